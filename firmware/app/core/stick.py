"""The stick: a cursor that runs round the dice, so that one key does the work of five keep buttons."""

from firmware.app.actions import Action, Keep, Nav, PickDie, Side
from firmware.app.core.state import State
from firmware.app.screen import Outcome, Stay
from yacht.dice import HAND
from yacht.frozen import replace


def act(state: State, action: Action) -> tuple[State, Outcome]:
    """Move or use the cursor if the action is for it, and otherwise leave the action to the screen."""
    screen, night, die = state.screen, state.night, state.pointed_die
    match action:
        case Side() if state.may_keep:
            moved = 0 if die is None else (die + action.value) % HAND
            # On a small panel, the card hides the dice.
            in_sight = screen if screen.name(night) == "dice" else screen.at("throw")
            return replace(state, cursor=moved), Stay(in_sight)
        case Keep() if state.may_keep:
            return replace(state, cursor=die or 0), screen.act(night, PickDie(die or 0))
        case PickDie():
            return replace(state, cursor=None), screen.act(night, action)
    outcome = screen.act(night, action)
    if outcome is None and isinstance(action, Side):
        outcome = screen.act(night, Nav.NEXT if action is Side.RIGHT else Nav.PREVIOUS)
    return state, outcome


def back_to_the_first_die(state: State) -> State:
    return replace(state, cursor=state.cursor and 0)
