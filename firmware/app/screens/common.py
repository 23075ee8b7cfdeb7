"""Ready-made rows, and ready-made screens: a fixed list, pages, a message, a question and a wait."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, Self

from firmware.app.describe import thinking
from firmware.app.game_night import GameNight
from firmware.app.names import box_name, player_name
from firmware.app.screen import BACK, Back, OnSelect, Outcome, Request, Row, Rows, Screen, Stay
from firmware.view.scene import Die, PageScene, Scene
from firmware.view.text import Text, say
from yacht.frozen import frozen, replace
from yacht.game import Game
from yacht.players import Seat
from yacht.rules import Rules


def page(title: Text, *text: Text, dice: tuple[Die, ...] = ()) -> PageScene:
    return PageScene(title=title, text=text, dice=dice)


def box_row(rules: Rules, box: str, on_select: OnSelect, value: Text, about: Text = "") -> Row:
    name, _, short = box_name(rules, box)
    return Row(box, name, on_select, value, "box", short, about)


def player_row(game: Game, seat: int, on_select: OnSelect) -> Row:
    player = game.players[seat]
    return Row(f"seat{seat + 1}", player_name(player), on_select, str(player.total), seat=seat)


@frozen
class Listing(Screen):
    """A fixed list of rows, after Back."""

    id: str = field()
    base_scene: Scene
    items: tuple[Row, ...]

    def rows(self, night: GameNight) -> Rows:
        return BACK, *self.items

    def scene(self, night: GameNight) -> Scene:
        return self.base_scene


@frozen
class Pages(Screen):
    """Pages to leaf through with Select. A long one is split into parts, which only the layout can count."""

    id: str = field()
    pages: tuple[PageScene, ...]
    page: int = 0
    part: int = 0  # of that page; each fills the screen, and the layout calls it a page
    parts: int = 0  # 0 until the layout has counted them
    reader: Seat | None = None  # the one person whom they are for

    def in_large_text(self, night: GameNight) -> bool:
        return night.large_text or bool(self.reader and self.reader.large_text)

    def request(self, night: GameNight) -> Request[int] | None:
        if self.parts:
            return None
        question = self.count_pages(night, replace(self.pages[self.page], page=0))
        return Request(question, self.with_count, self.with_count(1))

    def with_count(self, pages: int) -> Self:
        return replace(self, parts=pages)

    def uncounted(self) -> Self:
        return replace(self, part=0, parts=0)

    def rows(self, night: GameNight) -> Rows:
        if self.part + 1 < self.parts:
            yield Row("next", say("More"), Stay(replace(self, part=self.part + 1)))
        elif self.page + 1 < len(self.pages):
            yield Row("next", say("Next"), Stay(replace(self, page=self.page + 1, part=0, parts=0)))
        yield BACK

    def scene(self, night: GameNight) -> Scene:
        at, count = (self.page, len(self.pages)) if len(self.pages) > 1 else (self.part, self.parts)
        notes = (f"{at + 1}/{count}",) if count > 1 else ()
        return replace(self.pages[self.page], notes=notes, page=self.part)


class Message(Pages):
    """Text of any length, which must be read to its end."""

    @classmethod
    def saying(cls, title: Text, text: Text) -> "Message":
        return cls("message", (page(title, text),))

    def rows(self, night: GameNight) -> Rows:
        more, *_ = super().rows(night)  # it is Back once there is no more
        yield Row("ok", say("OK"), Back()) if more is BACK else more


@frozen
class Confirm(Screen):
    """A question. The arrow starts on No, so a slip of the finger does nothing."""

    id: str = field()
    asks: PageScene
    yes: Callable[[GameNight], Outcome]
    no: Callable[[GameNight], Outcome] = lambda night: Back()

    def rows(self, night: GameNight) -> Rows:
        return Row("no", say("No"), lambda: self.no(night)), Row("yes", say("Yes"), lambda: self.yes(night))

    def scene(self, night: GameNight) -> Scene:
        return self.asks


@frozen
class Waiting(Screen):
    """A screen that only waits for an answer, which brings the next one."""

    id: str = field()
    title: Text = field()
    text: Text | None  # None shows how far the solver has got
    waits_for: Request[Any]
    can_leave: bool = True

    def rows(self, night: GameNight) -> Rows:
        yield BACK if self.can_leave else Row("wait", say("Wait"), None)

    def back(self, night: GameNight) -> Outcome:
        return Back() if self.can_leave else None

    def scene(self, night: GameNight) -> PageScene:
        return page(self.title, self.text or thinking(night.solving))

    def request(self, night: GameNight) -> Request[Any]:
        return self.waits_for


def looking(screen_id: str, title: Text, request: Request[Any]) -> Waiting:
    """Wait for the store."""
    return Waiting(screen_id, title, say("Looking…"), request)


def solver_failed(title: Text) -> Message:
    return Message.saying(title, say("The box could not work it out. Try again later."))
