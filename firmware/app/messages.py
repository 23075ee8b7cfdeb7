"""The values that pass between the screens, the core and the loop."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from firmware.app.table import Table
from firmware.board import Button
from firmware.tunes import Tune
from yacht.dice import Dice
from yacht.moves import Turn
from yacht.rules import Rules
from yacht.solver.position import Position

if TYPE_CHECKING:
    from firmware.app.screen import Screen


# Questions: what a screen needs to know that is too slow to work out on the loop.


class WhatMove(NamedTuple):
    """Answered by an Advice."""

    rules: Rules
    position: Position
    dice: Dice
    throws_left: int
    level: str


class HowPlayed(NamedTuple):
    """Answered by a Review."""

    rules: Rules
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class WhatRecords:
    """Answered by Records."""


Question = WhatMove | HowPlayed | WhatRecords


# Effects: what the core wants done.


class ThrowDice(NamedTuple):
    dice: int
    then: "Screen"


class Save(NamedTuple):
    table: Table
    number: int


class Ask(NamedTuple):
    question: Question


class PowerOff(NamedTuple):
    then: "Screen"


Effect = ThrowDice | Save | Ask | Tune | PowerOff


# Events: what has happened.


class Press(NamedTuple):
    button: Button
    at: float
    repeat: bool = False


class Release(NamedTuple):
    button: Button


@dataclass(frozen=True)
class Tick:
    """Only time has passed."""


class Thrown(NamedTuple):
    faces: Dice
    then: "Screen"


class Saved(NamedTuple):
    number: int
    lasting: bool  # false if it failed, or won't outlive a reboot
    retry: bool = False


class Loaded(NamedTuple):
    """What the store holds, when that could be read only after power-on."""

    table: Table


class Answered(NamedTuple):
    question: Question
    answer: object  # None if there is none to be had


class Solving(NamedTuple):
    fraction: float | None


class Trouble(NamedTuple):
    """Something that people at the table should be told."""

    title: str
    text: str


Event = Press | Release | Tick | Thrown | Saved | Loaded | Answered | Solving | Trouble


class Edge(NamedTuple):
    """A raw change on a button's pin. The loop makes presses of these."""

    button: Button
    down: bool
    at: float


Post = Callable[[Event | Edge], None]  # puts one on the loop's queue, from any thread
