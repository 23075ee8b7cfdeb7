"""The laptop's keyboard: keys become edges on the mock pins, at a pace that the debounce can follow."""

from collections import deque
from collections.abc import Callable

from firmware.app.core.state import State
from firmware.app.screen import FIRST
from firmware.app.screens.common import Confirm
from firmware.app.screens.turn import PersonTurn
from firmware.board import KEEPS, Button
from firmware.sim.mock_box import MockWires

# Keys by the character that they type, or by name.
KEYS = {
    **{str(number): keep for number, keep in enumerate(KEEPS, 1)},
    **dict.fromkeys(("*", "up"), Button.UP),
    **dict.fromkeys(("/", "down"), Button.DOWN),
    **dict.fromkeys((" ", "enter"), Button.SELECT),
}
ANSWERS = {"y": True, "n": False}
QUIT = "q"
GAP = 0.02  # between edges, which may have been typed in the same instant


class Keyboard:
    def __init__(self, wires: MockWires, state: Callable[[], State]) -> None:
        self._wires = wires
        self._state = state
        self._todo: deque[tuple[Button, bool] | bool] = deque()  # edges, and Y or N
        self._free_at = 0.0
        self._answered = (0, 0)  # the save that a row of answers began at, and how many there have been

    def push(self, button: Button, down: bool) -> None:
        self._todo.append((button, down))

    def type(self, key: str) -> None:
        if key in KEYS:
            self._todo.extend(_taps(KEYS[key]))
        elif key in ANSWERS:
            self._todo.append(ANSWERS[key])

    @property
    def next_die(self) -> int | None:
        """The die that Y or N would answer for."""
        state = self._state()
        screen, table = state.screen, state.table
        if not isinstance(screen, PersonTurn) or not table.game.can_keep or state.dark:
            return None
        if not screen.offering and screen.arrow not in (FIRST, ("throw", "action"), ("card", "action")):
            return None
        return self._answered[1] if self._answered[0] == state.saves.sent else 0

    def move(self, now: float) -> bool:
        """Make the next edge if it is time. True while there is more to do."""
        if self._todo and now >= self._free_at:
            step = self._todo[0]
            if isinstance(step, tuple):
                self._todo.popleft()
                self._wires.push(*step)
                self._free_at = now + GAP
            elif self._ready_for_an_answer():
                self._todo.popleft()
                self._todo.extendleft(reversed(_taps(*self._presses_for(step))))
        return bool(self._todo)

    def _ready_for_an_answer(self) -> bool:
        # Answers typed while dice tumble wait for them; in a computer's turn they mean nothing.
        state = self._state()
        return state.waits_for_a_person or state.screen.plays_itself(state.table)

    def _presses_for(self, yes: bool) -> list[Button]:
        state, die = self._state(), self.next_die
        if state.dark:
            return [Button.UP]
        if isinstance(state.screen, Confirm):
            there = (state.screen.pointed(state.table).id == "yes") == yes
            return [Button.SELECT] if there else [Button.DOWN, Button.SELECT]
        if die is None:
            return []
        self._answered = (state.saves.sent, (die + 1) % len(KEEPS))
        toggle = [KEEPS[die]] if state.table.game.kept[die] != yes else []
        if die < len(KEEPS) - 1 or (yes and all(state.table.game.kept[:die])):
            return toggle
        # A keep button puts the arrow on Throw. If none is pressed, the arrow may be on an offer.
        offering = not toggle and isinstance(state.screen, PersonTurn) and state.screen.offering
        return [*toggle, *[Button.UP] * offering, Button.SELECT]


def _taps(*buttons: Button) -> list[tuple[Button, bool]]:
    return [(button, down) for button in buttons for down in (True, False)]
