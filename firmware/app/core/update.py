"""`update(state, event, now)` gives the next state, and the effects that the loop must carry out."""

from firmware.app import events
from firmware.app.actions import Action, Choose, Nav
from firmware.app.core import animation, asking, guards, navigation, plugging, saving, sound, stick
from firmware.app.core.state import State
from firmware.app.effects import Effect
from firmware.app.notices import about_damage
from firmware.app.screen import Home, Outcome, Stay
from firmware.view.animations import Cheer, Tumble
from firmware.view.text import say
from firmware.view.tunes import Tune
from yacht.frozen import replace


def update(state: State, event: events.Event, now: float) -> tuple[State, tuple[Effect, ...]]:
    if isinstance(event, events.Release) and state.screen.release(event.button) is state.screen:
        return state, ()  # The very same state tells the loop that there is nothing to draw.
    state = replace(state, now=now, effects=())
    state = _after_change(state, _apply_event(state, event))
    while state.queued and not state.is_blocked:
        state = _after_change(state, _press(replace(state, queued=state.queued[1:]), state.queued[0]))
    if now >= state.timer_at:
        state = _after_change(state, _on_timer(state))
    state = asking.ask(state)
    return state, state.effects


def after_a_bug(state: State, now: float) -> State:
    """Close every screen, and keep only the game and how its saving stands. An unsaved move stays hidden."""
    fresh = State(state.night, (navigation.home(state.night),), state.saves, now, state.active_at, now)
    hiding = state.animation if state.unsaved else None
    return replace(fresh, unsaved=state.unsaved, animation=hiding).with_notice(say("Sorry! A bug"))


def _apply_event(state: State, event: events.Event) -> State:
    match event:
        case events.Press():
            return guards.admit(state, event)
        case events.Release(button):
            return navigation.release(state, button)
        case events.ControlsInUse(controls):
            return plugging.use(state, controls)
        case events.SwitchClosed():
            return plugging.switch_closed(state, event)
        case events.SetUpWanted(encoder):
            return plugging.set_up(state, encoder)
        case events.Thrown(faces):
            state = stick.back_to_the_first_die(state)
            return sound.play(animation.tumble(state, navigation.thrown(state, faces)), Tune.RATTLE)
        case events.Saved():
            return saving.saved(state, event)
        case events.Loaded(stored):
            return navigation.loaded(state, stored)
        case events.Restored(stored):
            return navigation.restored(state, stored)
        case events.RecordsCleared():
            return navigation.records_cleared(state)
        case events.BackupsFound(backups):
            return navigation.offer(state, backups)
        case events.StoreDamaged():
            return navigation.tell(state, about_damage(event))
        case events.Answered():
            return asking.answered(state, event)
        case events.Solving(fraction):
            return replace(state, night=replace(state.night, solving=fraction))
        case events.Alert():
            return navigation.tell(state, event)
        case events.Tick():
            return state


def _press(state: State, press: events.Press) -> State:
    if guards.is_too_soon(state, press):
        return state
    if isinstance(state.animation, Cheer):
        return guards.ignore_select(animation.stop(state), press.at)
    action = state.action_of(press)
    if isinstance(action, Choose):
        state, action = _point_at(state, action)
    if action is None:
        return state
    state, outcome = _act(state, action)
    after = navigation.follow(sound.of_press(animation.interrupt(state, action), outcome), outcome)
    if guards.selects(state, press) and navigation.leaves(state, after, outcome):
        return guards.ignore_select(after, press.at)
    return after


def _act(state: State, action: Action) -> tuple[State, Outcome]:
    if action is Nav.MENU and (menu := state.screen.find_row(state.night, "menu")):
        return state, menu.select()
    if action in (Nav.BACK, Nav.MENU):
        return state, state.screen.back(state.night)
    return stick.act(state, action)


def _point_at(state: State, click: Choose) -> tuple[State, Nav | None]:
    """The row may have gone since the picture that was clicked on."""
    if not state.screen.find_row(state.night, click.id, click.kind):
        return state, None
    return navigation.follow(state, Stay(state.screen.at(click.id, click.kind))), Nav.SELECT


def _on_timer(state: State) -> State:
    outcome = state.screen.on_timer(state.night)
    state = navigation.follow(sound.of_outcome(replace(state, changed_at=state.now), outcome), outcome)
    # A Select meant to hurry the computer must not throw for the next player.
    return guards.ignore_select(state, state.now) if isinstance(outcome, Home) else state


def _after_change(before: State, state: State) -> State:
    """Save any change. Once a move may be shown, play its tune and any celebration."""
    state = saving.save(before, state)
    if saving.can_reveal(state):
        state = animation.let_dice_settle(saving.reveal(state))
        if not isinstance(state.animation, Tumble):
            state = sound.of_move(animation.cheer(state))
    if animation.is_over(state):
        landed, state = isinstance(state.animation, Tumble), animation.stop(state)
        if landed:
            state = sound.of_move(animation.cheer(state))
    return state
