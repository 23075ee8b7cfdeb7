"""What is shown, but not where: the screens make scenes, and a layout draws them."""

from typing import Literal, NamedTuple

from firmware.board import Button
from firmware.frozen import Frozen

Lamps = tuple[bool, ...]
UNLIT: Lamps = (False,) * 5


class Row(NamedTuple):
    """Something that the arrow can point at."""

    id: str
    label: str
    value: str = ""


class Die(NamedTuple):
    face: int  # 0 for a place that has no die yet
    kept: bool = False
    spin: int | None = None  # the frame of its tumble


class Line(NamedTuple):
    """One box on one player's card."""

    id: str
    name: str
    short: str
    score: int | None  # None while it is open


class Card(NamedTuple):
    name: str
    total: int
    place: int
    lines: tuple[Line, ...]
    bonus: str = ""  # "41/63" on the way, "35" once earned; empty where the rules have none

    @property
    def bonus_earned(self) -> bool:
        return self.bonus.isdigit()


class Scene(Frozen):
    title: str = ""
    note: str = ""  # beside the title
    rows: tuple[Row, ...] = ()
    arrow: str = ""
    lamps: Lamps = UNLIT


class ListScene(Scene):
    boat: bool = False


class PageScene(Scene):
    """A few words, and a row or two to answer them."""

    text: str
    dice: tuple[Die, ...] = ()


class SheetScene(Scene):
    """A scene about the player in `seat`. Panels with room show the others' cards too."""

    cards: tuple[Card, ...]
    seat: int

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def on_a_box(self) -> bool:
        return any(line.id == self.arrow for line in self.card.lines)


class CardScene(SheetScene):
    pass


class HandoverScene(SheetScene):
    last: tuple[str, ...]  # what the last player scored, in ever fewer words
    standing: tuple[str, ...]


class TurnScene(SheetScene):
    dice: tuple[Die, ...]
    throws: int  # in a turn; 0 with real dice
    throws_left: int
    offers: tuple[tuple[str, int], ...]  # what each allowed box would score
    words: tuple[str, ...] = ()  # a hint, or what a computer is doing
    tip: str = ""  # for beginners, where there is room


class ResultsScene(Scene):
    cards: tuple[Card, ...]


class HandScene(Scene):
    """Real dice being entered."""

    dice: tuple[Die, ...]


class SpellScene(Scene):
    name: str
    groups: tuple[str, ...]  # the letters that each keep button jumps to


class ChartScene(Scene):
    counts: tuple[int, ...]  # of each face


class SelfTestScene(Scene):
    buttons: tuple[tuple[Button, Literal["untried", "held", "good"]], ...]
    # Goes beside a red patch on a colour panel: a heading, then each colour that it may show, with its mend.
    colour_key: tuple[tuple[str, str], ...]


class CheerScene(Scene):
    frame: int


class View(NamedTuple):
    """Everything that the panel and lamps show at one moment."""

    scene: Scene
    notice: str
    brightness: float  # 0 is dark

    @property
    def lamps(self) -> Lamps:
        return self.scene.lamps if self.brightness else UNLIT
