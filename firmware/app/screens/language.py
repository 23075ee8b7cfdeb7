"""The list of languages: in the settings, and as a new box's one question."""

from functools import partial

from firmware.app.game_night import GameNight
from firmware.app.languages import GLOBE, LANGUAGES
from firmware.app.screen import Back, Outcome, Row, Rows, Screen
from firmware.view.scene import ListScene
from yacht.frozen import replace


class ChooseLanguage(Screen):
    """It has no Back, which would be in one language. The arrow starts on the one in use."""

    id = "language"

    def rows(self, night: GameNight) -> Rows:
        for code, language in LANGUAGES.items():
            yield Row(code, language.name, partial(_speak, night, code))

    def scene(self, night: GameNight) -> ListScene:
        return ListScene(title=f"{GLOBE} {LANGUAGES[self.pointed(night).id].heading}", boat=True)


def _speak(night: GameNight, code: str) -> Outcome:
    night = night.with_setting("language", code)
    return Back(replace(night, brand_new=False).with_local_rules() if night.brand_new else night)
