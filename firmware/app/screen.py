"""What a screen is, and where its rows can lead."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from firmware.app.actions import Action, Answer, Mode, Nav
from firmware.app.effects import Effect
from firmware.app.game_night import GameNight
from firmware.app.memo import remembers_last
from firmware.app.questions import CountPages, Question
from firmware.board import Button
from firmware.view.scene import Die, ListScene, RowKind, RowView, Scene, View
from firmware.view.text import Text, say
from firmware.view.tunes import Tune
from yacht.frozen import frozen, replace

T = TypeVar("T")


class Stay(NamedTuple):
    """Show this screen in place of the present one."""

    screen: "Screen"
    night: GameNight | None = None
    tune: Tune | None = None


class Open(NamedTuple):
    """Show this screen over the present one, until it goes Back."""

    screen: "Screen"


class Back(NamedTuple):
    """Close the present screen. From the last one, that leads Home."""

    night: GameNight | None = None
    job: Effect | None = None


class Home(NamedTuple):
    """Close everything, and show wherever the game now stands."""

    night: GameNight
    arrow: tuple[str, RowKind] | None = None


class Roll(NamedTuple):
    """Throw the dice that aren't kept, then show this screen."""

    screen: "Screen"
    night: GameNight | None = None


class ShutDown(NamedTuple):
    """Power off, showing this screen meanwhile."""

    screen: "Screen"


Outcome = Stay | Open | Back | Home | Roll | ShutDown | None
OnSelect = Outcome | Callable[[], Outcome]  # a function where the outcome is costly to work out


class Request(NamedTuple, Generic[T]):
    """A question, and the screen that will replace the asking one."""

    question: Question[T]
    on_answer: Callable[[T], "Screen"]
    on_failure: "Screen"

    def next_screen(self, answer: T | None) -> "Screen":
        return self.on_failure if answer is None else self.on_answer(answer)


class Row(NamedTuple):
    """Something that the arrow can point at."""

    id: str
    label: Text
    on_select: OnSelect
    value: Text = ""
    kind: RowKind = "action"
    short: Text = ""  # the label, for a tight place
    about: Text = ""  # shown while the arrow is on the row
    seat: int | None = None
    dice: tuple[Die, ...] = ()

    def select(self) -> Outcome:
        return self.on_select() if callable(self.on_select) else self.on_select

    def view(self, pointed: bool) -> RowView:
        words = self.label, self.short or self.label, self.value, self.about
        return RowView(self.id, self.kind, *words, self.seat, self.dice, pointed)


FIRST: tuple[str, RowKind] = ("", "action")  # an arrow that names no row is on the first
Rows = Iterable[Row]
BACK = Row("back", say("Back"), Back())


@frozen(kw_only=True)
class Screen:
    """A frozen value with an arrow that moves round its `rows`. Selecting a row gives that row's outcome."""

    id = ""  # as the headless simulator reports it
    title = cast(Text, "")
    arrow: tuple[str, RowKind] = FIRST

    def rows(self, night: GameNight) -> Rows:
        yield BACK

    def scene(self, night: GameNight) -> Scene:
        """What the screen shows. `full_scene` adds the rows."""
        return ListScene(title=self.title)

    def full_scene(self, night: GameNight) -> Scene:
        rows, pointed = self._rows_and_index(night)
        views = (row.view(at == pointed) for at, row in enumerate(rows))
        return replace(self.scene(night), rows=tuple(views))

    def name(self, night: GameNight) -> str:
        """The id, for screens whose id depends on where the arrow is."""
        return self.id

    def pointed(self, night: GameNight) -> Row:
        rows, pointed = self._rows_and_index(night)
        return rows[pointed]

    @property
    def pointed_box(self) -> str:
        """The id of the box that the arrow has been put on, if it is on one."""
        return self.arrow[0] if self.arrow[1] == "box" else ""

    def find_row(self, night: GameNight, row_id: str, kind: RowKind = "action") -> Row | None:
        return next((row for row in self.rows(night) if (row.id, row.kind) == (row_id, kind)), None)

    def at(self, row: str, kind: RowKind = "action") -> Self:
        """Put the arrow on this row."""
        return replace(self, arrow=(row, kind))

    def with_default_arrow(self, night: GameNight) -> Self:
        """Put the arrow where it should be once dice have been thrown."""
        return self

    def when_uncovered(self, night: GameNight) -> Self:
        """The screen that people will come back to, when another is opened over this one."""
        return self

    def mode(self, night: GameNight) -> Mode:
        return Mode.ROWS

    def act(self, night: GameNight, action: Action) -> Outcome:
        rows, pointed = self._rows_and_index(night)
        match action:
            case Nav.SELECT:
                return rows[pointed].select()
            case Nav.NEXT | Nav.PREVIOUS:
                row = rows[(pointed + (1 if action is Nav.NEXT else -1)) % len(rows)]
                return Stay(self.at(row.id, row.kind))
            case Answer() if answer := self.find_row(night, action.value):
                return answer.select()
        return None

    def back(self, night: GameNight) -> Outcome:
        """What Escape does. On the game's own screen, going Back only puts the arrow where it started."""
        return None if self.plays_itself(night) else Back()

    def in_large_text(self, night: GameNight) -> bool:
        return night.large_text

    def count_pages(self, night: GameNight, scene: Scene) -> CountPages:
        return CountPages(View(scene, 1, night.settings.language, self.in_large_text(night)))

    def with_count(self, pages: int) -> Self:
        """The screen once `count_pages` has been answered."""
        return self

    def uncounted(self) -> Self:
        """The screen as it was before that."""
        return self

    def colours(self) -> tuple[int, ...]:
        """The seats' colours here and on any screen opened from here, if that is not the game in play."""
        return ()

    def may_keep(self, night: GameNight) -> bool:
        """Whether dice can be kept here."""
        return False

    def asked_die(self, night: GameNight) -> int | None:
        """The die that an Answer would keep or let go, if there is one."""
        return None

    def release(self, button: Button) -> "Screen":
        return self

    def repeats(self) -> bool:
        """Whether a held Up or Down acts again."""
        return True

    def timer_interval(self, night: GameNight) -> float | None:
        """After how many seconds without a press `on_timer` is called; None for never."""
        return None

    def on_timer(self, night: GameNight) -> Outcome:
        return None

    def plays_itself(self, night: GameNight) -> bool:
        """Whether the box goes on from here without a person."""
        return False

    def request(self, night: GameNight) -> Request[Any] | None:
        """What the screen is waiting to know, whether or not it is on top."""
        return None

    @remembers_last
    def _rows_and_index(self, night: GameNight) -> tuple[list[Row], int]:
        rows = list(self.rows(night))
        return rows, next((at for at, row in enumerate(rows) if (row.id, row.kind) == self.arrow), 0)
