"""Ready-made screens: a fixed list, pages, a message and a question."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from firmware.app.effects import HowManyPages, Question
from firmware.app.screen import BACK, Back, Outcome, Row, Rows, Screen, Stay
from firmware.app.table import Table
from firmware.view.scene import Die, PageScene, Scene
from firmware.view.text import Text, say


def page(title: Text, *text: Text, dice: tuple[Die, ...] = ()) -> PageScene:
    return PageScene(title=title, text=text, dice=dice)


@dataclass(frozen=True)
class Listing(Screen):
    """Back, and rows that only lead to other screens."""

    id: str = field()
    picture: Scene
    items: tuple[Row, ...]

    def rows(self, table: Table) -> Rows:
        return BACK, *self.items

    def scene(self, table: Table) -> Scene:
        return self.picture


@dataclass(frozen=True)
class Pages(Screen):
    """Pages to leaf through with Select."""

    id: str = field()
    pages: tuple[PageScene, ...]
    page: int = 0

    def rows(self, table: Table) -> Rows:
        if self.page + 1 < len(self.pages):
            yield Row("next", say("Next"), Stay(replace(self, page=self.page + 1)))
        yield BACK

    def scene(self, table: Table) -> Scene:
        return replace(self.pages[self.page], notes=_count(self.page, len(self.pages)))


@dataclass(frozen=True)
class Message(Screen):
    """Text of any length. Only the layout knows how many pages it takes."""

    id = "message"
    title: Text = field()
    text: Text
    pages: int = 0
    page: int = 0

    def question(self, table: Table) -> Question | None:
        return None if self.pages else HowManyPages(self.text, table.settings.language)

    def answered(self, table: Table, answer: object) -> Screen:
        return replace(self, pages=answer if isinstance(answer, int) else 1)

    def rows(self, table: Table) -> Rows:
        more = Row("next", say("More"), Stay(replace(self, page=self.page + 1)))
        yield more if self.page + 1 < self.pages else Row("ok", say("OK"), Back())

    def scene(self, table: Table) -> Scene:
        return replace(page(self.title, self.text), notes=_count(self.page, self.pages), page=self.page)


@dataclass(frozen=True)
class Confirm(Screen):
    """A question. The arrow starts on No, so a slip of the finger does nothing."""

    id: str = field()
    asks: PageScene
    yes: Callable[[Table], Outcome]

    def rows(self, table: Table) -> Rows:
        return Row("no", say("No"), Back()), Row("yes", say("Yes"), lambda: self.yes(table))

    def scene(self, table: Table) -> Scene:
        return self.asks


def _count(page: int, pages: int) -> tuple[Text, ...]:
    return (f"{page + 1}/{pages}",) if pages > 1 else ()
