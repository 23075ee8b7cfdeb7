"""Controls that come and go: which ones the help names, and what an encoder's switches do."""

from firmware.app.controls import Controls
from firmware.app.core import guards, navigation, sound
from firmware.app.core.state import State
from firmware.app.encoders import Encoder, controls_for
from firmware.app.events import Press, SwitchClosed
from firmware.app.screen import Open, Stay
from firmware.app.screens.plugging import LEARNT, EncoderSetUp, PlugIn
from firmware.view.tunes import Tune
from yacht.frozen import replace


def use(state: State, controls: Controls | None) -> State:
    state = _without(state, PlugIn)
    if controls is None:
        return navigation.follow(state, Open(PlugIn()))
    return replace(state, night=replace(state.night, controls=controls))


def set_up(state: State, encoder: Encoder) -> State:
    """One encoder is set up at a time, so this takes the place of any other."""
    state = replace(_without(state, EncoderSetUp), active_at=state.now)
    return navigation.follow(state, Open(EncoderSetUp(encoder)))


def switch_closed(state: State, event: SwitchClosed) -> State:
    screen = state.screen
    if isinstance(screen, EncoderSetUp) and screen.encoder == event.encoder:
        return _learnt(replace(state, active_at=state.now), screen.learn(event.switch))
    if event.button:
        return guards.admit(state, Press(event.button, event.at))
    return state if event.is_set_up else set_up(state, event.encoder)


def _learnt(state: State, screen: EncoderSetUp) -> State:
    state = sound.play(state, Tune.CLICK)
    if not screen.is_done:
        return navigation.follow(state, Stay(screen))
    result = screen.result()
    state = use(state, controls_for(result.wiring))
    return navigation.follow(state, Stay(LEARNT)).with_effects(result)


def _without(state: State, kind: type[PlugIn | EncoderSetUp]) -> State:
    others = tuple(screen for screen in state.screens if not isinstance(screen, kind))
    if len(others) == len(state.screens):
        return state
    return replace(state, screens=others, active_at=state.now, changed_at=state.now)
