"""Saving: every change goes to the store, and a move is not shown until the store has it."""

from math import inf

from firmware.app.commands import Command, SaveChoices, SaveGame
from firmware.app.core.state import Saves, State, Unsaved
from firmware.app.effects import Save
from firmware.app.events import Saved
from firmware.app.game_night import GameNight
from firmware.view.text import say
from yacht.frozen import replace
from yacht.moves import Correct

TIMEOUT = 2.0  # seconds, after which play goes on unsaved
RETRY = 10.0


def save(before: State, state: State) -> State:
    """Send whatever has changed, or a retry if one is due, and hide any move made since `before`."""
    if state.now >= state.saves.due:
        state = replace(state, saves=state.saves._replace(due=inf, stalled=True))
    saves, commands = state.saves, _commands(state.saves.night, state.night)
    if not commands and state.now < saves.retry:
        return state
    night = replace(state.night, commands=())
    due = inf if saves.stalled else min(saves.due, state.now + TIMEOUT)
    saves = saves._replace(night=night, sent=saves.sent + 1, due=due, retry=inf)
    state = replace(state, night=night, saves=saves).with_effects(Save(commands, saves.sent))
    if _progress(night) == _progress(before.night):
        return state
    if before.throwing:
        return replace(state, unsaved=Unsaved(saves.sent, None), active_at=state.now)
    return replace(state, unsaved=Unsaved(saves.sent, before.view()), active_at=state.now, animation=None)


def saved(state: State, answer: Saved) -> State:
    saves = state.saves._replace(answered=max(state.saves.answered, answer.number))
    if answer.number == saves.sent:
        retry = state.now + RETRY if answer.retry else inf
        saves = Saves(saves.night, saves.sent, saves.answered, failing=not answer.durable, retry=retry)
    return replace(state, saves=saves)


def can_reveal(state: State) -> bool:
    return state.unsaved is not None and (state.saves.stalled or state.saves.answered >= state.unsaved.number)


def reveal(state: State) -> State:
    """Show the move that was waiting for its save. A correction is announced, as it may not show."""
    if isinstance(state.night.last_move, Correct) and state.now >= state.notice_until:
        # Translators: A box has been corrected.
        state = state.with_notice(say("Corrected"))
    return replace(state, unsaved=None, changed_at=state.now)


def _commands(sent: GameNight, night: GameNight) -> tuple[Command, ...]:
    """What the store must do to catch up. Toggling a keep is no move, so it is not saved."""
    commands = night.commands
    if night.match and _progress(night) != _progress(sent):
        commands += (SaveGame(night.match, night.evening),)
    if night.choices != sent.choices:
        commands += (SaveChoices(night.choices),)
    return commands


def _progress(night: GameNight) -> tuple[int, int] | None:
    return (night.match.serial, len(night.game.moves)) if night.match else None
