"""Navigation: the stack of screens, and how their outcomes change it."""

from collections.abc import Iterable

from firmware.app.backups import Backup
from firmware.app.core.state import Saves, State
from firmware.app.effects import PowerOff, ThrowDice
from firmware.app.events import Alert
from firmware.app.game_night import GameNight
from firmware.app.screen import Back, Home, Open, Outcome, Roll, Screen, ShutDown, Stay
from firmware.app.screens.backups import ask_to_restore, list_backups
from firmware.app.screens.common import Message, Waiting
from firmware.app.screens.computer import ComputerTurn
from firmware.app.screens.handover import Handover
from firmware.app.screens.language import ChooseLanguage
from firmware.app.screens.results import Results
from firmware.app.screens.setup import Setup
from firmware.app.screens.turn import PersonTurn
from firmware.board import Button
from firmware.view.text import say
from yacht.dice import Dice
from yacht.frozen import replace

WELCOME = say("Welcome back")
FOUND = Alert(say("Saved game found"), say("It is safe. Resume, in the menu, brings it back."))


def home(night: GameNight) -> Screen:
    """The screen for wherever the game stands."""
    if not night.match:
        return ChooseLanguage() if night.brand_new else Setup()
    if night.game.over:
        return Results()
    if not night.game.dice:
        return Handover()
    return ComputerTurn() if night.game.current_player.level else PersonTurn().with_default_arrow(night)


def at_power_on(night: GameNight, now: float, stored: GameNight | None = None) -> State:
    """`stored` is what the store holds, if options have changed `night` since it was loaded."""
    state = State(night, (home(night),), Saves(stored or night), now, active_at=now, changed_at=now)
    return state.with_notice(WELCOME) if night.match and night.match.was_loaded else state


def follow(state: State, outcome: Outcome) -> State:
    under = state.screens[:-1]
    match outcome:
        case None:
            return state
        case Stay(screen, night):
            return _go(state, (*under, screen), night)
        case Open(screen):
            return _go(state, (*under, state.screen.when_uncovered(state.night), screen))
        case Back(night, job):
            state = _go(state, under or (home(night or state.night),), night)
            return state.with_effects(job) if job else state
        case Home(night, arrow):
            return _go(state, (home(night).at(*arrow) if arrow else home(night),), night)
        case Roll(screen, night):
            state = replace(state, night=night or state.night, throwing=screen)
            return state.with_effects(ThrowDice(state.night.game.kept.count(False)))
        case ShutDown(screen):
            return _go(state, (*under, screen)).with_effects(PowerOff())


def leaves(before: State, after: State, outcome: Outcome) -> bool:
    """Whether an outcome threw, or led to another screen."""
    if isinstance(outcome, Stay):
        return after.screen.name(after.night) != before.screen.name(before.night)
    return outcome is not None


def release(state: State, button: Button) -> State:
    return replace(state, screens=(*state.screens[:-1], state.screen.release(button)))


def thrown(state: State, faces: Dice) -> State:
    assert state.throwing
    night = state.night.play(state.night.game.throw(faces, sort=state.night.settings.sort_dice))
    return _go(replace(state, throwing=None), (state.throwing.with_default_arrow(night),), night)


def tell(state: State, alert: Alert) -> State:
    return follow(replace(state, active_at=state.now), Open(Message.saying(alert.title, alert.text)))


def loaded(state: State, stored: GameNight) -> State:
    """The store could be read at last. Its game comes back, unless people have started another."""
    night = state.night.merged_with_stored(stored)
    if state.night.brand_new or (stored.match and not state.night.match):
        return _go(state, (home(night), *_jobs_under_way(state)), night)
    state = replace(state, night=night)
    return tell(state, FOUND) if stored.mid_game else state


def restored(state: State, stored: GameNight) -> State:
    old = state.night
    night = replace(stored, games_started=old.games_started, solving=old.solving, controls=old.controls)
    # The drive may now have a copy of the games that were replaced, so an open list of it is read again.
    screens = [list_backups() if screen.id == "backups" else screen for screen in state.screens[1:]]
    return _go(state, (home(night), *(_jobs_under_way(state) if night.match else screens)), night)


def records_cleared(state: State) -> State:
    night = replace(state.night, any_finished=False)
    return _go(state, (state.screens[0], *_jobs_under_way(state)), night)


def _jobs_under_way(state: State) -> Iterable[Screen]:
    """A backup, restore or clearing must stay open until it has said how it went."""
    return (screen for screen in state.screens if isinstance(screen, Waiting) and not screen.can_leave)


def offer(state: State, backups: tuple[Backup, ...]) -> State:
    if state.night.match:
        return state
    return _go(state, (*state.screens, *map(ask_to_restore, reversed(backups))))


def _go(state: State, screens: tuple[Screen, ...], night: GameNight | None = None) -> State:
    old, new = state.night.match, night and night.match
    state = replace(state, screens=screens, night=night or state.night, changed_at=state.now)
    returned = new and new.was_loaded and not (old and old.serial == new.serial)
    return state.with_notice(WELCOME) if returned else state
