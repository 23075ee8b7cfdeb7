"""The heart of the box: `update(state, event, now)` gives the next state and what to do about it."""

from dataclasses import replace
from math import inf
from typing import Any

from firmware.app import messages as m
from firmware.app.screen import Back, Home, Open, Outcome, Screen, Stay
from firmware.app.screens.computer import ComputerTurn
from firmware.app.screens.pages import Message
from firmware.app.screens.results import headline
from firmware.app.shows import CHEER, TUMBLE, Cheer, Tumble
from firmware.app.state import Saves, State, Unsaved, home
from firmware.app.table import Table
from firmware.board import KEEPS, Button
from firmware.tunes import Tune
from yacht.game import played
from yacht.moves import Fill, Hand, TakeBack, Undo

GUARD = 0.3  # a Select this soon after one that did something is a slip
PALM = 0.1  # buttons that go down this soon after the waking one were hit by the same hand
SAVE_PATIENCE = 2.0
SAVE_RETRY = 10.0


def update(state: State, event: m.Event, now: float) -> tuple[State, list[m.Effect]]:
    step = _Step(replace(state, now=now))
    step.take(event)
    step.pass_time()
    step.ask()
    return step.state, [*step.effects, *([step.tune] if step.tune else [])]


def after_a_bug(state: State, now: float) -> State:
    """Everything closed and dropped but the table and its saving. An unsaved move stays out of sight."""
    fresh = State(state.table, (home(state.table),), state.saves, now, touched=state.touched, stirred=now)
    show = state.show if state.unsaved else None
    return replace(fresh, unsaved=state.unsaved, show=show).noting("Sorry! A bug")


class _Step:
    """One update under way: the state so far, and the effects gathered."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.effects: list[m.Effect] = []
        self.tune: Tune | None = None

    def take(self, event: m.Event) -> None:
        state = self.state
        match event:
            case m.Press():
                self._press(event)
            case m.Release(button):
                self._set(screens=(*state.screens[:-1], state.screen.release(button)))
            case m.Thrown():
                self._thrown(event)
            case m.Saved():
                self._saved(event)
            case m.Loaded(stored):
                self._loaded(stored)
            case m.Answered(question, answer) if question == state.asked:
                self._set(asked=None)
                self._follow(state.screen.answered(state.table, answer))
            case m.Solving(fraction):
                self._set(table=replace(state.table, solving=fraction))
            case m.Trouble(title, text):
                self._set(touched=state.now)
                self._follow(Open(Message.saying(title, text)))

    def pass_time(self) -> None:
        now = self.state.now
        if now >= self.state.saves.due:
            self._set(saves=replace(self.state.saves, due=inf, stalled=True))
            self._reveal()
        if _lasting(self.state.table) != _lasting(self.state.saves.table) or now >= self.state.saves.retry:
            self._save()
        show = self.state.show
        if show and now >= show.end and not self.state.unsaved:
            self._set(show=None, stirred=now)
            if isinstance(show, Tumble):
                self._cheer_a_yacht()
        while self.state.queued and not self.state.held_up:
            press, *rest = self.state.queued
            self._set(queued=tuple(rest))
            self._act(press)
        if now >= self.state.beat_at:
            self._beat()

    def ask(self) -> None:
        question = None if self.state.throwing else self.state.screen.question(self.state.table)
        if question != self.state.asked:
            self._set(asked=question)
            if question:
                self.effects.append(m.Ask(question))

    def _press(self, press: m.Press) -> None:
        state = self.state
        if press.repeat and (state.waking or state.held_up or not state.screen.repeats()):
            return
        if state.waking and press.at < state.touched + PALM:
            return
        self._set(touched=state.now, waking=state.dark, notice_until=-inf)
        if state.dark:
            self._set(guard=press.at + GUARD, stirred=state.now)
        elif not state.held_up:
            self._act(press)
        elif not self._too_soon(press) and not self._impatient(press):
            self._set(queued=(*state.queued, press))

    def _too_soon(self, press: m.Press) -> bool:
        state = self.state
        # Select hurries a computer, whatever its dice are doing.
        tumbling = isinstance(state.show, Tumble) and not isinstance(state.screen, ComputerTurn)
        return press.button is Button.SELECT and (press.at < state.guard or tumbling)

    def _impatient(self, press: m.Press) -> bool:
        """Select again while a box is being saved. It would throw for the next player, and end undo."""
        state = self.state
        moves = state.table.game.moves if state.table.match else ()
        filling = bool(moves) and isinstance(moves[-1], Fill)
        return filling and press.button is Button.SELECT and not state.queued

    def _act(self, press: m.Press) -> None:
        state = self.state
        if self._too_soon(press):
            return
        if isinstance(state.show, Cheer):
            self._set(show=None, stirred=state.now, guard=press.at + GUARD)
            return
        if press.button not in KEEPS:
            self._set(show=None)
        outcome = state.screen.press(state.table, press.button)
        if outcome:
            self._sound(Tune.CLICK)
        if self._follow(outcome) and press.button is Button.SELECT:
            self._set(guard=press.at + GUARD)

    def _beat(self) -> None:
        state = self.state
        self._set(stirred=state.now)
        outcome = state.screen.beat(state.table)
        self._follow(outcome)
        if isinstance(outcome, Home):
            # A Select meant to hurry the computer must not throw for the next player.
            self._set(guard=state.now + GUARD)

    def _follow(self, outcome: Outcome) -> bool:
        """Do as the screen says. True if that threw, or changed the screen."""
        state = self.state
        under = state.screens[:-1]
        match outcome:
            case None:
                return False
            case Stay(screen, table, tune):
                self._sound(tune)
                self._go((*under, screen), table)
                return screen.name(self.state.table) != state.screen.name(state.table)
            case Open(screen):
                self._go((*state.screens, screen), None)
            case Back(table):
                self._go(under, table)
            case Home(table, arrow):
                self._go((home(table, arrow),), table)
            case m.ThrowDice():
                self._set(throwing=True)
                self.effects.append(outcome)
            case m.PowerOff(then):
                self._go((*under, then), None)
                self.effects.append(outcome)
        return True

    def _thrown(self, event: m.Thrown) -> None:
        state = self.state
        game = state.table.game
        hurried = isinstance(event.then, ComputerTurn) and event.then.hurried
        seconds = TUMBLE / (3 if hurried else 1) if state.table.settings.animation else 0
        thrown = tuple(at for at, kept in enumerate(game.kept) if not kept)
        self._set(throwing=False, show=Tumble(state.now, seconds, thrown))
        self._sound(Tune.RATTLE)
        self._go((event.then,), state.table.play(game.throw(event.faces)), tumbling=True)

    def _go(self, screens: tuple[Screen, ...], table: Table | None, tumbling: bool = False) -> None:
        before = self.state
        table = table or before.table
        self._set(screens=screens, table=table, stirred=before.now)
        if len(table.waiting) < len(before.table.waiting):
            self.state = self.state.noting("Welcome back")
        if _lasting(table) == _lasting(before.saves.table):
            return
        self._save()
        if _moves(table) != _moves(before.table):
            unsaved = Unsaved(self.state.saves.number, before.table, None if tumbling else before.scene())
            self._set(unsaved=unsaved, touched=before.now, show=before.show if tumbling else None)
            if before.saves.stalled:
                self._reveal()

    def _save(self) -> None:
        state, saves = self.state, self.state.saves
        due = inf if saves.stalled else min(saves.due, state.now + SAVE_PATIENCE)
        self._set(saves=replace(saves, table=state.table, number=saves.number + 1, due=due, retry=inf))
        self.effects.append(m.Save(state.table, saves.number + 1))

    def _saved(self, saved: m.Saved) -> None:
        state = self.state
        if saved.number == state.saves.number:
            retry = state.now + SAVE_RETRY if saved.retry else inf
            self._set(saves=Saves(state.saves.table, saved.number, failing=not saved.lasting, retry=retry))
        if state.unsaved and saved.number >= state.unsaved.number:
            self._reveal()

    def _loaded(self, stored: Table) -> None:
        state = self.state
        table = state.table.joined(stored)
        self._set(table=table)
        if stored.match and state.table.match:
            self.take(m.Trouble("Saved game found", "It is safe, and comes back when you leave this game."))
        elif stored.match:
            self.state = replace(self.state, screens=(home(table),), stirred=state.now).noting("Welcome back")

    def _reveal(self) -> None:
        state = self.state
        if not state.unsaved:
            return
        show = state.show.released(state.now) if isinstance(state.show, Tumble) else None
        self._set(unsaved=None, stirred=state.now, show=show)
        if not state.table.match or not state.table.game.moves:
            return
        game = state.table.game
        match game.moves[-1]:
            case _ if game.over and state.unsaved.before.mid_game:
                self._cheer(headline(game), Tune.WIN)
            case Fill():
                turn = played(game)[-1][1]
                self._sound(Tune.SCORE if turn.score + turn.extra else Tune.WASTE)
            case Undo() | TakeBack():
                self._sound(Tune.UNDO)
            case Hand():
                self._cheer_a_yacht()

    def _cheer_a_yacht(self) -> None:
        if len(set(self.state.table.game.dice)) == 1:
            self._cheer("YACHT!", Tune.YACHT)

    def _cheer(self, title: str, tune: Tune) -> None:
        self._sound(tune)
        if self.state.table.settings.animation:
            self._set(show=Cheer(self.state.now, CHEER, title))

    def _sound(self, tune: Tune | None) -> None:
        # The self-test must be heard even with the sound off.
        if tune and (self.state.table.settings.sound or tune is Tune.TEST):
            self.tune = tune

    def _set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)


def _moves(table: Table) -> tuple[int, int] | None:
    return (table.match.serial, len(table.game.moves)) if table.match else None


def _lasting(table: Table) -> object:
    """What must outlive a power cut. Keeps toggled since the last move need not."""
    return _moves(table), table.lineup, table.names, table.settings, table.records_cleared
