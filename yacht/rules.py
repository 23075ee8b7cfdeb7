"""A rule set: the boxes of the card, and the bonus and joker if it has them."""

import re
import reprlib
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import Literal

from yacht.dice import Dice
from yacht.errors import UnknownBox
from yacht.patterns import Anything, Face, Pattern

Pays = Literal["matched", "all"] | int


class JokerPlace(IntEnum):
    """Where a joker must go: in an open box of the first of these that has one."""

    OWN_FACE = 0
    LOWER = 1
    OTHER_FACE = 2


@dataclass(frozen=True)
class Box:
    id: str
    name: str
    short: str
    needs: tuple[Pattern, ...]  # any one of them will do
    pays: Pays

    @property
    def face(self) -> int | None:
        """The face that Ones to Sixes count; None for a lower box."""
        match self.needs:
            case (Face(face),):
                return face
        return None

    @property
    def takes_anything(self) -> bool:
        return Anything() in self.needs

    def joker_place(self, face: int) -> JokerPlace:
        if self.face is None:
            return JokerPlace.LOWER
        return JokerPlace.OWN_FACE if self.face == face else JokerPlace.OTHER_FACE

    def match(self, dice: Dice) -> Dice:
        return max((need.match(dice) for need in self.needs), key=sum)

    def score(self, dice: Dice, *, joker: bool = False) -> int:
        """A joker fits every lower box, with as many dice as the box's largest pattern takes."""
        matched = self.match(dice)
        if not matched and joker and self.face is None:
            matched = dice[: max(need.size for need in self.needs)]
        if not matched:
            return 0
        if isinstance(self.pays, int):
            return self.pays
        return sum(dice if self.pays == "all" else matched)


@dataclass(frozen=True)
class Bonus:
    """`points` more once the face boxes add up to `at`."""

    at: int
    points: int


@dataclass(frozen=True)
class Joker:
    """Five alike after `box` is filled. It earns `points` more unless that box was wasted."""

    box: str
    points: int


@dataclass(frozen=True)
class Rules:
    id: str
    name: str
    throws: int
    boxes: tuple[Box, ...]
    bonus: Bonus | None = None
    joker: Joker | None = None
    # The TOML that these were read from: a saved game keeps it, so it outlives any change to the file.
    source: str = field(default="", compare=False, repr=False)

    def box(self, name: str) -> Box:
        """The box whose id, or else whose name, someone typed."""
        if isinstance(name, str):
            wanted = spelling(name)
            for box in self.boxes:
                if spelling(box.id) == wanted:
                    return box
            for box in self.boxes:
                if spelling(box.name) == wanted:
                    return box
        choices = ", ".join(box.id for box in self.boxes)
        raise UnknownBox(f"the {self.id} rules have no box {reprlib.repr(name)}: choose from {choices}")


@lru_cache(maxsize=256)
def spelling(box: str) -> str:
    """What is left of a box's id without the differences that don't matter."""
    letters = re.sub(r"[\s_-]", "", box.casefold())
    return "choice" if letters == "chance" else letters
