"""Input guards: which presses count, and which are accidents."""

from math import inf

from firmware.app.actions import Answer, Choose, Keep, Nav, TryButton
from firmware.app.core.state import State
from firmware.app.events import Press
from firmware.board import Button
from firmware.view.animations import Tumble
from yacht.frozen import replace
from yacht.moves import Fill

GUARD = 0.3  # a Select this soon after one that did something is taken for an accident
SAME_HAND = 0.1  # buttons that go down this soon after the waking one were hit by the same hand


def admit(state: State, press: Press) -> State:
    """Queue the press, unless it is an accident or only wakes the panel."""
    if press.repeat and (state.waking or state.is_blocked or not state.screen.repeats()):
        return state
    if state.waking and press.at < state.active_at + SAME_HAND:
        return state
    awake = replace(state, active_at=state.now, waking=state.dark, notice_until=-inf)
    if state.dark:
        return ignore_select(replace(awake, changed_at=state.now), press.at)
    if is_too_soon(state, press) or _is_repeated_fill(state, press):
        return awake
    return replace(awake, queued=(*state.queued, press))


def selects(state: State, press: Press) -> bool:
    """Whether this press is one that takes a row, and so must not act twice by accident."""
    action = state.action_of(press)
    return action in (Nav.SELECT, Keep.CLICK, TryButton(Button.SELECT)) or isinstance(action, Answer | Choose)


def is_too_soon(state: State, press: Press) -> bool:
    # Select hurries a computer, whatever its dice are doing.
    tumbling = isinstance(state.animation, Tumble) and not state.night.game.current_player.level
    return selects(state, press) and (press.at < state.guard or tumbling)


def ignore_select(state: State, since: float) -> State:
    return replace(state, guard=since + GUARD)


def _is_repeated_fill(state: State, press: Press) -> bool:
    """Whether Select was pressed again while a box is being saved. That would throw, and so end Undo."""
    filling = state.is_blocked and isinstance(state.night.last_move, Fill)
    return filling and selects(state, press) and not state.queued
