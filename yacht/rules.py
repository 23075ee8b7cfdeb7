"""A rule set: the boxes of the card, and the bonus and joker if it has them."""

import re
import reprlib
from collections.abc import Container, Sequence
from dataclasses import field
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from yacht.dice import HAND, Dice
from yacht.errors import UnknownBox
from yacht.frozen import frozen, replace
from yacht.patterns import Alike, Anything, Face, Pattern

Pays = Literal["matched", "all"] | int
FirstThrow = Literal["win"] | int


class JokerKind(NamedTuple):
    """Where a joker may go, and whether a lower box that it doesn't fit pays in full."""

    forced: bool  # it follows JokerPlace; otherwise any open box will do
    full_before: bool  # while the box of its own face is open
    full_after: bool


JOKER_KINDS = {
    "forced": JokerKind(forced=True, full_before=True, full_after=True),
    "free": JokerKind(forced=False, full_before=False, full_after=True),
    "wild": JokerKind(forced=False, full_before=True, full_after=True),
    "plain": JokerKind(forced=False, full_before=False, full_after=False),
}
USUAL_JOKER = "forced"
NO_JOKER = "none"


class JokerPlace(IntEnum):
    """Where a forced joker must go: in an open box of the first of these that has one."""

    OWN_FACE = 0
    LOWER = 1
    OTHER_FACE = 2


@frozen
class Box:
    id: str
    name: str
    short: str
    needs: tuple[Pattern, ...]  # any one of them will do
    pays: Pays
    plus: int = 0  # on top of what it pays
    first_throw: FirstThrow = 0  # for a hand that is served: made by the turn's first throw
    after: str = ""  # the id of a box that must hold more than 0 before any dice fit this one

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

    @property
    def needs_five_alike(self) -> bool:
        return self.needs == (Alike((HAND,)),)

    def is_locked(self, scored: Container[str]) -> bool:
        """Whether it can only be wasted while just these boxes hold more than 0. `score` ignores this."""
        return bool(self.after) and self.after not in scored

    def joker_place(self, face: int) -> JokerPlace:
        if self.face is None:
            return JokerPlace.LOWER
        return JokerPlace.OWN_FACE if self.face == face else JokerPlace.OTHER_FACE

    def match(self, dice: Dice) -> Dice:
        return max((need.match(dice) for need in self.needs), key=sum)

    def score(self, dice: Dice, *, joker: bool = False, served: bool = False) -> int:
        """A `joker` is paid in full in a lower box, with as many dice as the box's largest pattern takes."""
        matched = self.match(dice)
        more = self.plus + (self.first_throw if matched and served and self.first_throw != "win" else 0)
        if not matched and joker and self.face is None:
            matched = dice[: max(need.size for need in self.needs)]
        if not matched:
            return 0
        if isinstance(self.pays, int):
            return self.pays + more
        return sum(dice if self.pays == "all" else matched) + more

    def rewards_serving(self, dice: Dice) -> bool:
        """Whether these dice do better here if they were served."""
        return bool(self.first_throw and self.match(dice))

    def wins(self, dice: Dice, served: bool) -> bool:
        return served and self.first_throw == "win" and self.rewards_serving(dice)


class Step(NamedTuple):
    """`points` more once the face boxes add up to `at`."""

    at: int
    points: int


@frozen
class Bonus:
    steps: tuple[Step, ...]  # rising; the highest that is reached counts
    each: int = 0  # more for each point above the last step

    def earned(self, upper: int) -> int:
        reached = max((points for at, points in self.steps if upper >= at), default=0)
        return reached + self.each * max(upper - self.steps[-1].at, 0)

    def rises(self, low: int, high: int) -> list[Step]:
        """Each sum above `low` and up to `high` at which the bonus grows, with how much it grows by."""
        sums = [at for at, _ in self.steps if low < at <= high]
        if self.each:
            sums += range(max(low, self.steps[-1].at) + 1, high + 1)
        return [Step(at, self.earned(at) - self.earned(at - 1)) for at in sums]

    def next_at(self, upper: int) -> int | None:
        """Where the next step is, if there is one."""
        return next((at for at, _ in self.steps if upper < at), None)


@frozen
class Joker:
    """Five alike after `box` is filled. It earns `points` more unless that box was wasted."""

    box: str
    points: int
    goes: str = USUAL_JOKER

    @property
    def kind(self) -> JokerKind:
        return JOKER_KINDS[self.goes]


class Switches(NamedTuple):
    """What people have changed in a rule set without editing its file. None is as written."""

    in_order: bool | None = None
    joker: str | None = None  # a kind, or NO_JOKER


AS_WRITTEN = Switches()


@frozen
class Rules:
    id: str
    name: str
    throws: int
    boxes: tuple[Box, ...]
    bonus: Bonus | None = None
    joker: Joker | None = None
    in_order: bool = False
    built_in: bool = False
    about: str = field(default="", compare=False)  # one line on how they differ from other rules
    # The TOML that these were read from: a saved game keeps it, so it outlives any change to the file.
    source: str = field(default="", compare=False, repr=False)
    unswitched: "Rules | None" = field(default=None, compare=False, repr=False)

    def fillable(self, open_boxes: Sequence[Box]) -> Sequence[Box]:
        """Those of a card's open boxes that a turn may fill, unless a joker is forced."""
        return open_boxes[:1] if self.in_order else open_boxes

    def is_first_throw(self, throws_left: int) -> bool:
        return throws_left == self.throws - 1

    @property
    def rewards_serving(self) -> bool:
        return any(box.first_throw for box in self.boxes)

    @property
    def key_boxes(self) -> tuple[str, ...]:
        """The boxes whose being wasted changes what others score. A joker's that earns extra comes first."""
        joker = [self.joker.box] if self.joker and self.joker.points else []
        return tuple(dict.fromkeys([*joker, *(box.after for box in self.boxes if box.after)]))

    @property
    def five_alike_box(self) -> Box | None:
        """The box for five alike, rather than one for a second five alike."""
        boxes = (box for box in self.boxes if box.needs_five_alike)
        return min(boxes, key=lambda box: bool(box.after), default=None)

    @property
    def forces_joker(self) -> bool:
        return self.joker is not None and self.joker.kind.forced and not self.in_order

    @property
    def joker_goes(self) -> str:
        return self.joker.goes if self.joker else NO_JOKER

    @property
    def written(self) -> "Rules":
        """The rules as their file has them, without switches."""
        return self.unswitched or self

    @property
    def switches(self) -> Switches:
        return Switches(
            None if self.in_order == self.written.in_order else self.in_order,
            None if self.joker_goes == self.written.joker_goes else self.joker_goes,
        )

    @property
    def jokers(self) -> dict[str, Joker | None]:
        """The jokers that can be switched to. One that is added earns no extra, so it can't be plain."""
        own = self.written.joker
        added = Joker(self.five_alike_box.id, 0) if self.five_alike_box else None
        kinds = (goes for goes, kind in JOKER_KINDS.items() if own or kind.full_after)
        joker = own or added
        return {NO_JOKER: None} | ({goes: replace(joker, goes=goes) for goes in kinds} if joker else {})

    def switched(self, switches: Switches) -> "Rules":
        """Apply these switches to the written rules. A kind of joker that they can't have is ignored."""
        written = self.written
        in_order = written.in_order if switches.in_order is None else switches.in_order
        joker = self.jokers.get(switches.joker, written.joker) if switches.joker else written.joker
        return replace(written, in_order=in_order, joker=joker, unswitched=written)

    def box(self, name: str) -> Box:
        """The box whose id, or else whose name, someone typed."""
        if isinstance(name, str) and (box := find_box(self.boxes, name)):
            return box
        choices = ", ".join(box.id for box in self.boxes)
        raise UnknownBox(f"the {self.id} rules have no box {reprlib.repr(name)}: choose from {choices}")


def find_box(boxes: Sequence[Box], name: str) -> Box | None:
    wanted = spelling(name)
    by_id = next((box for box in boxes if spelling(box.id) == wanted), None)
    return by_id or next((box for box in boxes if spelling(box.name) == wanted), None)


@lru_cache(maxsize=256)
def spelling(box: str) -> str:
    """Normalise a box's id or name, so that letter case, spaces and hyphens don't matter."""
    letters = re.sub(r"[\s_-]", "", box.casefold())
    return "choice" if letters == "chance" else letters
