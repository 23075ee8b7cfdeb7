"""Effects: what the core wants done. The loop does them."""

from dataclasses import dataclass
from typing import NamedTuple

from firmware.app.table import Table
from firmware.view.text import Text
from firmware.view.tunes import Tune
from yacht.dice import Dice
from yacht.scorecard import ScoreCard

# Questions: what a screen needs to know, but can't work out itself at once.


class WhatMove(NamedTuple):
    """The solver answers with an Advice."""

    card: ScoreCard
    rivals: tuple[ScoreCard, ...]  # in the order of their turns
    dice: Dice
    throws_left: int
    level: str


class HowPlayed(NamedTuple):
    """The solver answers with a Review."""

    card: ScoreCard


@dataclass(frozen=True)
class WhatRecords:
    """The store answers with Records."""


class HowManyPages(NamedTuple):
    """The layout answers with how many this text takes."""

    text: Text
    language: str


SolverQuestion = WhatMove | HowPlayed
Question = SolverQuestion | WhatRecords | HowManyPages


class Cancel(NamedTuple):
    """No screen is waiting for the answer any more."""

    question: Question


class ThrowDice(NamedTuple):
    dice: int


class Save(NamedTuple):
    table: Table
    number: int


class PowerOff:
    """Shut the Pi down."""


Effect = Question | Cancel | ThrowDice | Save | Tune | PowerOff
