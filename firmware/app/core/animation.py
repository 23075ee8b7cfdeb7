"""Animation: when the dice tumble and the box cheers. view/animations.py has how they look."""

from firmware.app.actions import Action, Keep, PickDie, Side
from firmware.app.core.state import State
from firmware.app.describe import dice_of, headline
from firmware.app.names import five_alike
from firmware.app.screens.computer import ComputerTurn
from firmware.view.animations import Cheer, Tumble
from firmware.view.text import capitals, joined, say
from yacht.frozen import replace

TUMBLE = 0.6
CHEER = 1.6


def tumble(before: State, state: State) -> State:
    """Start a tumble. Even with animation off, one is needed to hide the throw until it is saved."""
    seconds = TUMBLE * (state.screen.time_scale(state.night) if isinstance(state.screen, ComputerTurn) else 1)
    old, new = before.night.game, state.night.game
    thrown = tuple(at for at, kept in enumerate(new.kept) if not kept)
    before_throw = dice_of(old.dice or new.dice, old.kept)
    return replace(
        state, animation=Tumble(state.now, seconds * state.night.settings.animation, thrown, before_throw)
    )


def let_dice_settle(state: State) -> State:
    """The dice may stop now that the throw is saved."""
    tumbling = state.animation
    return replace(state, animation=tumbling.released(state.now) if isinstance(tumbling, Tumble) else None)


def cheer(state: State) -> State:
    """Start a celebration if the last move won the game or made five alike."""
    night = state.night
    if not (night.settings.animation and night.match and (night.game.over or night.made_five_alike)):
        return state
    hand = capitals(five_alike(night.rules).name)
    title = headline(night.game) if night.game.over else say("{five_alike}!", five_alike=hand)
    seat = night.game.winners[0] if night.game.over else night.game.seat
    if night.game.players[seat].card.won:
        return replace(state, animation=Cheer(state.now, 2 * CHEER, joined((say("SERVED!"), title)), seat))
    return replace(state, animation=Cheer(state.now, CHEER, title, seat))


def interrupt(state: State, action: Action) -> State:
    """Dice can be kept while they tumble; any other press ends the animation."""
    return state if isinstance(action, PickDie | Side | Keep) else replace(state, animation=None)


def is_over(state: State) -> bool:
    return state.animation is not None and state.now >= state.animation.end and not state.unsaved


def stop(state: State) -> State:
    return replace(state, animation=None, changed_at=state.now)
