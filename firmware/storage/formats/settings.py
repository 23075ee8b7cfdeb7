"""People's choices to and from the `settings` of the head."""

import logging
from collections.abc import Mapping
from typing import Any

from firmware.app.choices import LINEUP_FIELDS, Choices
from firmware.app.lineup import HouseRules
from firmware.app.settings import SETTINGS
from firmware.storage.formats.notation import UNREADABLE, read_lineup, write_lineup
from yacht.frozen import replace
from yacht.players import check_seats

log = logging.getLogger(__name__)


def write_choices(choices: Choices) -> dict[str, object]:
    """Settings that nobody picked are left out, so that they follow the defaults or a restored backup."""
    return {
        **{key: value for key, value in vars(choices.settings).items() if key in choices.picked},
        "lineup": write_lineup(choices.lineup),
        "names": list(choices.names),
        "picked": sorted(choices.picked),
    }


def read_choices(stored: Mapping[str, object], defaults: Choices, house_rules: HouseRules) -> Choices:
    choices = defaults
    for key, value in stored.items():
        try:
            choices = _with_value(choices, key, value, house_rules)
        except UNREADABLE as error:
            log.warning("the stored setting %r is unreadable (%s); using its default", key, error)
    return choices


def read_evening(stored: Mapping[str, object]) -> tuple[str, ...]:
    try:
        return _read_names(stored.get("evening", ()))
    except UNREADABLE:
        return ()


def _with_value(choices: Choices, key: str, value: Any, house_rules: HouseRules) -> Choices:
    match key:
        case "lineup":
            return replace(choices, lineup=read_lineup(value, house_rules))
        case "names":
            return replace(choices, names=_read_names(value))
        case "picked":
            return replace(choices, picked=frozenset(value) & {*SETTINGS, *LINEUP_FIELDS})
        case "evening":  # it is saved with the game in play
            return choices
    return replace(choices, settings=choices.settings.choose(key, value))


def _read_names(names: Any) -> tuple[str, ...]:
    return tuple(seat.name for name in names for seat in check_seats([name]))
