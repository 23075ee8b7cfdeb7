"""What is shown, but not where: the screens make scenes, and a layout draws them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from firmware.view.text import Text

Lamps = tuple[bool, ...]
UNLIT: Lamps = (False,) * 5

# Boxes and rule sets have ids that people choose, so a row is known by its kind and its id together.
RowKind = Literal["action", "box", "rules", "letter"]
Offers = tuple[tuple[str, int], ...]  # a box, and what the dice would score there
UPPER_LINES = 6  # a card is drawn in two parts; on the built-in ones these are Ones to Sixes


class RowView(NamedTuple):
    id: str
    kind: RowKind
    label: Text
    short: Text  # the label, for a tight place
    value: Text
    pointed: bool


class Die(NamedTuple):
    face: int  # 0 for a place that has no die yet
    kept: bool = False
    spin: int | None = None  # the frame of its tumble


class Line(NamedTuple):
    """One box on one player's card."""

    id: str
    name: Text
    brief: Text  # between the name and the short one in length
    short: Text
    face: int | None
    score: int | None  # None while it is open


class CardView(NamedTuple):
    name: Text
    total: int
    place: int
    lines: tuple[Line, ...]
    upper: int = 0  # the sum of the face boxes
    bonus_at: int = 0  # 0 where the rules have no bonus
    bonus: int = 0  # once earned

    @property
    def parts(self) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
        return self.lines[:UPPER_LINES], self.lines[UPPER_LINES:]


@dataclass(frozen=True, kw_only=True)
class Scene:
    title: Text = ""
    notes: tuple[Text, ...] = ()  # beside the title: the first that fits
    notice: Text = ""  # takes the notes' place
    rows: tuple[RowView, ...] = ()
    lamps: Lamps = UNLIT

    @property
    def box(self) -> str:
        """The id of the box that the arrow is on, if it is on one."""
        return next((row.id for row in self.rows if row.pointed and row.kind == "box"), "")


@dataclass(frozen=True, kw_only=True)
class ListScene(Scene):
    boat: bool = False


@dataclass(frozen=True, kw_only=True)
class PageScene(Scene):
    """A few words, and a row or two to answer them."""

    text: tuple[Text, ...]  # each begins a new line
    dice: tuple[Die, ...] = ()
    page: int | None = None  # of text that may run over several


@dataclass(frozen=True, kw_only=True)
class CardScene(Scene):
    """The card of the player in `seat`. Panels with room show the others' too."""

    cards: tuple[CardView, ...]
    seat: int

    @property
    def card(self) -> CardView:
        return self.cards[self.seat]


@dataclass(frozen=True, kw_only=True)
class HandoverScene(CardScene):
    last: tuple[Text, ...]  # what the last player scored, in ever fewer words
    standing: tuple[Text, ...]


@dataclass(frozen=True, kw_only=True)
class TurnScene(CardScene):
    dice: tuple[Die, ...]
    throws: int  # in a turn; 0 with real dice
    throws_left: int
    offers: Offers
    text: tuple[Text, ...] = ()  # a hint, or what a computer is doing
    beginner: bool = False  # so say how to keep dice, where there is room


class ResultsScene(CardScene):
    pass


@dataclass(frozen=True, kw_only=True)
class HandScene(Scene):
    """Real dice being entered."""

    dice: tuple[Die, ...]


@dataclass(frozen=True, kw_only=True)
class SpellScene(Scene):
    name: Text
    groups: tuple[str, ...]  # the letters that each keep button jumps to


@dataclass(frozen=True, kw_only=True)
class ChartScene(Scene):
    counts: tuple[int, ...]  # of each face


@dataclass(frozen=True, kw_only=True)
class SelfTestScene(Scene):
    buttons: tuple[tuple[Text, Literal["untried", "held", "good"]], ...]  # the five keeps come first


@dataclass(frozen=True, kw_only=True)
class CheerScene(Scene):
    frame: int


class View(NamedTuple):
    """Everything that the panel and lamps show at one moment."""

    scene: Scene
    brightness: float  # 0 is dark
    language: str

    @property
    def lamps(self) -> Lamps:
        return self.scene.lamps if self.brightness else UNLIT
