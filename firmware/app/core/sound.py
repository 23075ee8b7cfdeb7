"""Sound: which tune goes with what."""

from firmware.app.core.state import State
from firmware.app.screen import Outcome, Stay
from firmware.view.tunes import Tune
from yacht.frozen import replace
from yacht.moves import Correct, Fill, TakeBack, Undo


def play(state: State, tune: Tune | None) -> State:
    """The tune replaces any other from this update. The self-test is heard even with the sound off."""
    if not tune or not (state.night.settings.sound or tune is Tune.TEST):
        return state
    return replace(state, effects=(*(each for each in state.effects if not isinstance(each, Tune)), tune))


def of_outcome(state: State, outcome: Outcome) -> State:
    return play(state, outcome.tune) if isinstance(outcome, Stay) else state


def of_press(state: State, outcome: Outcome) -> State:
    return of_outcome(play(state, Tune.CLICK), outcome) if outcome else state


def of_move(state: State) -> State:
    night = state.night
    match night.last_move:
        case _ if night.match and night.game.over:
            return play(state, Tune.WIN)
        case Fill():
            turn = night.game.played[-1][1]
            return play(state, Tune.SCORE if turn.score + turn.extra else Tune.WASTE)
        case Undo() | TakeBack() | Correct():
            return play(state, Tune.UNDO)
    return play(state, Tune.YACHT) if night.made_five_alike else state
