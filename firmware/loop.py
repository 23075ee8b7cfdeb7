"""The event loop: it gives events to the core, carries out its effects, and draws."""

import logging
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import Empty
from typing import Any, NamedTuple, Protocol

from PIL.Image import Image

from firmware.app import effects, events, questions
from firmware.app.core.asking import count_pages_again, with_more_pages
from firmware.app.core.state import State
from firmware.app.core.update import after_a_bug, update
from firmware.app.notices import SET_ASIDE
from firmware.board import Button
from firmware.drivers.debounce import Debouncer
from firmware.drivers.mailbox import Mailbox
from firmware.drivers.television import SLICE, TelevisionPanel
from firmware.ui.canvas import Canvas
from firmware.ui.layout import Layout
from firmware.view.scene import Lamps, SheetScene, View
from firmware.view.text import say
from firmware.view.tunes import Tune
from yacht.dice import Dice
from yacht.frozen import frozen, replace

log = logging.getLogger(__name__)

BUGS_IN_A_ROW = 3
BLINK = 0.25
READING_SECONDS = 2.8  # for each of the texts that take turns on the screen
NO_PANEL_CODE = (True, False, True, *[False] * 9)  # all lamps, twice every three seconds
# Translators: On the television, when the box's own small screen does not answer.
NO_PANEL = say("NO PANEL")


class Panel(Protocol):
    @property
    def working(self) -> bool: ...

    def show(self, picture: Image, brightness: float) -> None: ...

    def refresh_if_due(self) -> float:
        """Resend part of the picture if that is due. Returns when to call again."""


class Refit(NamedTuple):
    """Go on with another panel and layout, as when the window fills the screen."""

    panel: Panel
    layout: Layout


Arrival = events.Event | events.Edge | Refit | None  # None stops the loop
Inbox = Mailbox[Arrival]


@frozen
class Parts:
    """Everything outside the core that the loop works with."""

    clock: Callable[[], float]
    is_down: Callable[[Button], bool]
    light: Callable[[Lamps], None]
    panel: Panel
    layout: Layout
    play: Callable[[Tune], None]
    throw: Callable[[int], Dice]
    store: Callable[[effects.StoreJob], None]
    solve: Callable[[questions.SolverQuestion[Any]], None]
    cancel: Callable[[questions.SolverQuestion[Any]], None]
    power_off: Callable[[], None]
    # Called after every frame with whether the box waits for a person; says when it must be called again.
    alive: Callable[[bool], float] = lambda waiting: inf
    second_screen: tuple[TelevisionPanel, Layout] | None = None  # shows the game as well as the panel does
    after_first_frame: Callable[[], None] = lambda: None
    remember: Callable[[effects.RememberWiring], None] = lambda wiring: None


class Rehearsal(NamedTuple):
    """What a press will do, worked out while the glitch filter waits. None of it has been carried out."""

    before: State
    press: events.Press
    after: State
    todo: tuple[effects.Effect, ...]


class Showing:
    """What one screen shows. Its texts take turns at their own pace, since each layout has other ones."""

    def __init__(self) -> None:
        self.view: View | None = None
        self.canvas: Canvas | None = None  # the last frame; None while dark
        self._rotating_since = 0.0
        self._prepared: tuple[View, Canvas] | None = None

    def prepare(self, view: View, layout: Layout) -> None:
        """Draw a view that will probably be the next, without showing it."""
        if view.brightness and view != self.view and not self._canvas_prepared_for(view):
            self._prepared = view, layout.draw(view)

    def draw(self, view: View, panel: Panel, layout: Layout, now: float, active_at: float) -> None:
        # Texts that take turns start again from the first when they appear, and after each press.
        self._rotating_since = max(self._rotating_since if self._rotates else now, active_at)
        view = view._replace(rotation_index=int((now - self._rotating_since) / READING_SECONDS + 1e-6))
        if view != self.view:
            self.canvas = (self._canvas_prepared_for(view) or layout.draw(view)) if view.brightness else None
            panel.show((self.canvas or layout.blank()).image, view.brightness)
            self.view, self._prepared = view, None

    def next_rotation(self) -> float:
        if not (self.view and self._rotates):
            return inf
        return self._rotating_since + (self.view.rotation_index + 1) * READING_SECONDS

    def _canvas_prepared_for(self, view: View) -> Canvas | None:
        return self._prepared[1] if self._prepared and self._prepared[0] == view else None

    @property
    def _rotates(self) -> bool:
        return self.canvas is not None and self.canvas.rotates


class Loop:
    def __init__(self, state: State, inbox: Inbox, parts: Parts) -> None:
        self.state = state
        self.wake_at = inf
        self.inbox = inbox
        self.parts = parts
        self._debouncer = Debouncer(parts.is_down)
        self._on_panel, self._on_television = Showing(), Showing()
        self._worked_on: State | None = None  # the state that the screens and lamps show
        self._work_at = -inf
        self._rehearsal: Rehearsal | None = None
        self._uncounted: list[tuple[questions.CountPages, int]] = []  # texts, with the panel's count of pages
        self._stopped = False
        self._bugs: list[float] = []  # for each recent bug, the time of the last press or move before it

    @property
    def view(self) -> View | None:
        return self._on_panel.view

    @property
    def canvas(self) -> Canvas | None:
        return self._on_panel.canvas

    def run(self) -> None:
        self.step()
        self.parts.after_first_frame()
        while not self._stopped:
            with suppress(Empty):
                self._take(self.inbox.get(timeout=self.wake_at - self.parts.clock()))
            self.step()

    def step(self) -> None:
        """Deal with all that has happened by now, then draw once. Most edges change nothing to draw."""
        self._drain()
        if self._is_at_rest and (coming := self._debouncer.coming(self.parts.clock())):
            self._rehearse(coming)
            self._drain()  # The button may have come up meanwhile.
        for press in self._debouncer.advance(self.parts.clock()):
            self._handle(press)
        if not self._is_at_rest:
            self._work_at = self._work()
            self._worked_on = self.state
        self.wake_at = min(self._work_at, self._debouncer.next_wake())

    @property
    def _is_at_rest(self) -> bool:
        return self.state is self._worked_on and self.parts.clock() < self._work_at

    def _work(self) -> float:
        """Bring the core, the screens and the lamps up to date. Returns when time alone will outdate them."""
        self._handle(events.Tick())
        self._drain()
        try:
            view = self._draw()
        except Exception:
            self._recover()
            view = self._draw()
        parts = self.parts
        work_at = min(
            parts.panel.refresh_if_due(),
            self.state.next_wake(),
            self._on_panel.next_rotation(),
            self._light(view),
            parts.alive(self.state.waits_for_a_person),
        )
        return min(work_at, self._serve_television(view, until=min(work_at, self._debouncer.next_wake())))

    def _rehearse(self, press: events.Press) -> None:
        if self._rehearsal_of(press):
            return
        with suppress(Exception):  # A bug will show again if the press is real.
            after, todo = update(self.state, press, press.at)
            self._rehearsal = Rehearsal(self.state, press, after, todo)
            if all(isinstance(effect, Tune) for effect in todo):  # Any other may change the picture.
                self._on_panel.prepare(after.view(), self.parts.layout)

    def _rehearsal_of(self, event: events.Event) -> tuple[State, tuple[effects.Effect, ...]] | None:
        done = self._rehearsal
        if done and done.before is self.state and isinstance(event, events.Press) and done.press == event:
            return done.after, done.todo
        return None

    def _drain(self) -> None:
        while not self.inbox.empty():
            self._take(self.inbox.get())

    def _take(self, item: Arrival) -> None:
        if item is None:
            self._stopped = True
        elif isinstance(item, events.Edge):
            for press in self._debouncer.edge(item.button, item.down, item.at):
                self._handle(press)
        elif isinstance(item, Refit):
            self._refit(item)
        else:
            self._handle(item)

    def _refit(self, refit: Refit) -> None:
        self.parts = replace(self.parts, panel=refit.panel, layout=refit.layout)
        self._on_panel = Showing()
        self.state = count_pages_again(self.state)

    def _handle(self, event: events.Event) -> None:
        try:
            self.state, todo = self._rehearsal_of(event) or update(self.state, event, self.parts.clock())
        except Exception:
            self._recover()
        else:
            for effect in todo:
                self._do(effect)

    def _recover(self) -> None:
        """After a bug, go back to the game. If the bug keeps coming, put the game aside and go to setup."""
        log.exception("a bug on %s; going back to the game", type(self.state.screen).__name__)
        before, now = self.state, self.parts.clock()
        self._bugs = [at for at in self._bugs if at == before.active_at] + [before.active_at]
        try:
            if len(self._bugs) >= BUGS_IN_A_ROW:
                raise RuntimeError("the same bug again, with no press or move in between")
            self.state, todo = update(after_a_bug(before, now), events.Tick(), now)
            self.parts.layout.draw(self.state.view())
        except Exception as error:
            log.error("setting the game aside: %r", error)
            without = replace(before, night=before.night.without_game(), unsaved=None)
            self.state, todo = update(after_a_bug(without, now), SET_ASIDE, now)
        for effect in todo:
            self._do(effect)

    def _do(self, effect: effects.Effect) -> None:
        parts = self.parts
        match effect:
            case effects.ThrowDice(count):
                self._handle(events.Thrown(parts.throw(count)))
            case effects.Save() | effects.DeclineBackups() | questions.StoreQuestion():
                parts.store(effect)
            case questions.CountPages():
                self._handle(events.Answered(effect, self._count_pages(effect)))
            case questions.SolverQuestion():
                parts.solve(effect)
            case effects.Cancel(questions.SolverQuestion() as question):
                parts.cancel(question)
            case effects.RememberWiring():
                parts.remember(effect)
            case Tune():
                parts.play(effect)
            case effects.PowerOff():
                parts.power_off()

    def _count_pages(self, question: questions.CountPages) -> int:
        """There must be enough for both screens. The one that needs fewer stays on its last."""
        pages, second = self.parts.layout.pages(question.view), self.parts.second_screen
        if not (second and second[0].connected):
            return pages
        # The sheet's count decides the order of the panel's rows too.
        if isinstance(question.view.scene, SheetScene):
            return max(pages, second[1].pages(question.view))
        self._uncounted.append((question, pages))
        return pages

    def _count_for_television(self, layout: Layout) -> bool:
        """Count the texts that the panel didn't wait for. Returns whether one needs more pages."""
        before = self.state
        while self._uncounted:
            question, on_the_panel = self._uncounted.pop()
            if (pages := layout.pages(question.view)) > on_the_panel:
                self.state = with_more_pages(self.state, question, pages)
        return self.state is not before

    def _draw(self) -> View:
        view, parts = self.state.view(), self.parts
        self._on_panel.draw(view, parts.panel, parts.layout, parts.clock(), self.state.active_at)
        return view

    def _serve_television(self, view: View, until: float) -> float:
        """It gets only the time that the panel and the buttons leave. Returns when it next needs some."""
        now = self.parts.clock()
        if not self.parts.second_screen:
            return inf
        if not self.inbox.empty():
            return now
        if until < now + SLICE:
            return until
        television, layout = self.parts.second_screen
        if not television.connected:
            look_at = television.refresh_if_due()
            return now if television.connected else look_at if view.brightness else inf
        if not (self.parts.panel.working or view.scene.notice):
            view = view._replace(scene=replace(view.scene, notice=NO_PANEL))
        try:
            if self._count_for_television(layout):
                return now
            self._on_television.draw(view, television, layout, now, self.state.active_at)
        except Exception:
            log.exception("a bug in the television's picture; the game goes on without it")
            self.parts = replace(self.parts, second_screen=None)
            television.darken()
        return min(television.refresh_if_due(), self._on_television.next_rotation())

    def _light(self, view: View) -> float:
        if self.parts.panel.working or not view.brightness:
            self.parts.light(view.lamps)
            return inf
        blink = int(self.parts.clock() / BLINK)
        self.parts.light((NO_PANEL_CODE[blink % len(NO_PANEL_CODE)],) * len(view.lamps))
        return (blink + 1) * BLINK
