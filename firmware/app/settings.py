"""The settings that people change on the box. A line in `Settings` gives one its row, and stores it."""

from collections.abc import Mapping
from dataclasses import field, fields
from typing import NamedTuple, TypeVar

from firmware.app.languages import LANGUAGES
from firmware.view.text import Text, say, say_count
from yacht.frozen import frozen, replace

SettingValue = int | str
T = TypeVar("T", bound=SettingValue)

ON_OFF = {True: say("On"), False: say("Off")}
OFF_ON = dict(reversed(ON_OFF.items()))
# Translators: How fast the computers play.
SPEEDS = {"brisk": say("Brisk"), "instant": say("At once"), "slow": say("Slow")}
# Translators: Brightness.
BRIGHTNESSES = {100: say("High"), 60: say("Medium"), 30: say("Low")}  # per cent


def _setting(label: Text, choices: Mapping[T, Text]) -> T:
    """The first choice is the default."""
    return field(default=next(iter(choices)), metadata={"row": (label, choices)})


def _minutes(*counts: int) -> dict[int, Text]:
    return {count * 60: say_count("{count} min", "{count} min", count) for count in counts}


@frozen
class Settings:
    language: str = _setting(say("Language"), {code: each.name for code, each in LANGUAGES.items()})
    large_text: bool = _setting(say("Large text"), OFF_ON)
    sound: bool = _setting(say("Sound"), ON_OFF)
    brightness: int = _setting(say("Brightness"), BRIGHTNESSES)
    animation: bool = _setting(say("Animation"), ON_OFF)
    computers: str = _setting(say("Computers"), SPEEDS)
    sort_dice: bool = _setting(say("Sort the dice"), OFF_ON)
    chances: bool = _setting(say("Chances"), ON_OFF)
    dim_after: int = _setting(say("Dim after"), _minutes(2, 5, 10, 1))
    dark_after: int = _setting(say("Dark after"), _minutes(10, 30, 60, 2, 5))

    def choose(self, key: str, value: object) -> "Settings":
        """Change one setting. Raises ValueError if the value is not one of its choices."""
        values = list(SETTINGS[key].choices)
        return replace(self, **{key: values[values.index(value)]})  # type: ignore[arg-type]

    def next_choice(self, key: str) -> SettingValue:
        values = list(SETTINGS[key].choices)
        return values[(values.index(getattr(self, key)) + 1) % len(values)]


class Setting(NamedTuple):
    label: Text
    choices: Mapping[SettingValue, Text]


SETTINGS = {each.name: Setting(*each.metadata["row"]) for each in fields(Settings)}
