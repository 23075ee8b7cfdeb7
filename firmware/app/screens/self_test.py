"""For the builder: every button, lamp, the piezo, and the edges and colours of the panel."""

from typing import Literal

from firmware.app.actions import Action, Mode, TryButton
from firmware.app.game_night import GameNight
from firmware.app.screen import Back, Outcome, Row, Rows, Screen, Stay
from firmware.board import KEEPS, Button
from firmware.view.scene import SelfTestScene
from firmware.view.text import say
from firmware.view.tunes import Tune
from yacht.frozen import frozen, replace


@frozen
class SelfTest(Screen):
    id = "self-test"
    tried: frozenset[Button] = frozenset()
    held: frozenset[Button] = frozenset()
    step: int = 0

    def rows(self, night: GameNight) -> Rows:
        leave = say("{key} again to leave", key=night.controls.names[Button.SELECT])
        yield Row("back", leave if Button.SELECT in self.tried else say("Press every button"), Back())

    def repeats(self) -> bool:
        return False

    def mode(self, night: GameNight) -> Mode:
        return Mode.SELF_TEST

    def act(self, night: GameNight, action: Action) -> Outcome:
        if not isinstance(action, TryButton):
            return None
        button = action.button
        if button is Button.SELECT and button in self.tried:
            return Back()
        return Stay(replace(self, tried=self.tried | {button}, held=self.held | {button}), tune=Tune.TEST)

    def release(self, button: Button) -> Screen:
        return replace(self, held=self.held - {button})

    def timer_interval(self, night: GameNight) -> float | None:
        return 0.4

    def on_timer(self, night: GameNight) -> Outcome:
        return Stay(replace(self, step=self.step + 1), tune=None if self.step else Tune.TEST)

    def scene(self, night: GameNight) -> SelfTestScene:
        # A held keep button lights its own lamp, which shows that the two are wired as a pair.
        lit = self.held & set(KEEPS) or {KEEPS[self.step % len(KEEPS)]}
        buttons = tuple((name, self._state(button)) for button, name in night.controls.names.items())
        lamps = tuple(keep in lit for keep in KEEPS)
        return SelfTestScene(title=say("Self-test"), lamps=lamps, buttons=buttons)

    def _state(self, button: Button) -> Literal["untried", "held", "good"]:
        return "held" if button in self.held else "good" if button in self.tried else "untried"
