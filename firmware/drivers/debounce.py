"""Turns raw edges into presses and repeats, in the same way on every back end."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Generic, TypeVar

from firmware.app.events import Press, Release
from firmware.board import Button

HOLD = 0.001  # Anything shorter is a glitch picked up by a long wire.
CHATTER = 0.010
REPEAT_AFTER = 0.4
REPEAT_EVERY = 0.12
REPEAT_LIMIT = 5.0  # A button that is held for longer is taken to be stuck.
REPEATING = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)

T = TypeVar("T")


class Repeater(Generic[T]):
    """Whatever was pressed last acts again and again while it is held, if it is one that repeats."""

    def __init__(self) -> None:
        self._held: T | None = None
        self._since = self._repeat_at = 0.0

    def press(self, pressed: T, at: float, repeats: bool) -> None:
        self._held, self._since, self._repeat_at = pressed if repeats else None, at, at + REPEAT_AFTER

    def release(self, released: T) -> None:
        if self._held == released:
            self._held = None

    def due(self, now: float) -> T | None:
        if now < self.next_wake():
            return None
        self._repeat_at = now + REPEAT_EVERY
        if now - self._since >= REPEAT_LIMIT:
            self._held = None
        return self._held

    def next_wake(self) -> float:
        return inf if self._held is None else self._repeat_at


@dataclass
class _Contact:
    down: bool  # This is what was last reported.
    level: bool  # This is what the last edge said, unless the pin was read and said otherwise.
    since: float = -inf
    last_edge: tuple[bool, float] | None = None  # This is its level and time.
    ignore_until: float = -inf
    edge_expected: bool = False
    reread_at: float = inf  # The pin is read again then, in case the last edge of a bounce was lost.

    @property
    def due(self) -> float:
        """When the new level will count as a press or a release, if it lasts that long."""
        return max(self.since + HOLD, self.ignore_until)


class Debouncer:
    def __init__(self, is_down: Callable[[Button], bool]) -> None:
        self._is_down = is_down
        # A button that is down from the start makes no press.
        self._contacts = {button: _Contact(down := is_down(button), down) for button in Button}
        self._repeater: Repeater[Button] = Repeater()

    def edge(self, button: Button, down: bool, at: float) -> Iterator[Press | Release]:
        contact = self._contacts[button]
        if contact.last_edge and at < contact.since:  # This edge was taken for lost, but was only late.
            contact.level, contact.since = contact.last_edge
        # Edges can arrive late and in a bunch: their own times say how long each level held.
        for due in self._due_by(at):
            yield self._accept(due)
        contact.level, contact.since = contact.last_edge = down, at
        contact.edge_expected, contact.reread_at = False, at + CHATTER

    def advance(self, now: float) -> Iterator[Press | Release]:
        for button in self._due_by(now):
            contact = self._contacts[button]
            if self._is_down(button) == contact.level:
                yield self._accept(button)
            elif not contact.edge_expected:
                contact.edge_expected, contact.reread_at = True, now + CHATTER
        for button, contact in self._contacts.items():
            if contact.reread_at <= now:
                contact.edge_expected, contact.reread_at = False, inf
                if self._is_down(button) != contact.level:
                    contact.level, contact.since = not contact.level, now
        if held := self._repeater.due(now):
            if self._is_down(held):
                yield Press(held, now, repeat=True)
            else:
                self._repeater.release(held)

    def coming(self, now: float) -> Press | None:
        """The press that will come within the glitch filter's time, if its button stays down."""
        for button in self._due_by(now + HOLD)[:1]:
            contact = self._contacts[button]
            if contact.level and contact.due > now:
                return Press(button, contact.due)
        return None

    def next_wake(self) -> float:
        settling = [contact.due for _, contact in self._changing() if not contact.edge_expected]
        rereading = [contact.reread_at for contact in self._contacts.values()]
        return min(*settling, *rereading, self._repeater.next_wake())

    def _due_by(self, time: float) -> list[Button]:
        due = {button: contact.due for button, contact in self._changing() if contact.due <= time}
        return sorted(due, key=due.__getitem__)

    def _changing(self) -> list[tuple[Button, _Contact]]:
        return [(button, each) for button, each in self._contacts.items() if each.level != each.down]

    def _accept(self, button: Button) -> Press | Release:
        contact = self._contacts[button]
        at = contact.due
        contact.down, contact.ignore_until = contact.level, at + CHATTER
        if not contact.down:
            self._repeater.release(button)
            return Release(button)
        self._repeater.press(button, at, repeats=button in REPEATING)
        return Press(button, at)
