"""The whole state of the box at one moment, and what it looks like."""

from math import inf
from typing import Any, NamedTuple

from firmware.app.actions import Action, Keep, Mode, Nav
from firmware.app.buttons import ACTIONS
from firmware.app.describe import cards_of
from firmware.app.effects import Effect
from firmware.app.events import Press
from firmware.app.game_night import GameNight
from firmware.app.keys import Key, meaning
from firmware.app.memo import remembers_last
from firmware.app.questions import Question
from firmware.app.screen import Screen
from firmware.board import Button
from firmware.view.animations import Cheer, Tumble
from firmware.view.scene import GameInPlay, Scene, TurnScene, View
from firmware.view.text import Text, say
from yacht.frozen import frozen, replace

DIMMED = 0.08
NOTICE = 2.0
NOT_SAVING = say("NOT SAVING")


class Unsaved(NamedTuple):
    """A move that is not shown until it has been saved."""

    number: int
    view: View | None  # shown meanwhile; a throw hides behind its tumble instead


class Saves(NamedTuple):
    """How saving stands. Each save has a number, which the store sends back when it is done."""

    night: GameNight  # as last sent to the store
    sent: int = 0  # the number of that save
    answered: int = 0  # the highest number that has come back
    due: float = inf  # when play goes on without waiting for the store
    stalled: bool = False  # that time has passed
    failing: bool = False  # the store has answered, but could not save for good
    retry: float = inf  # when to try again


@frozen
class State:
    night: GameNight
    screens: tuple[Screen, ...]  # the last is on top
    saves: Saves
    now: float
    active_at: float  # the last press or move, from which the panel dims
    changed_at: float  # the last change on the screen, from which its timer runs
    guard: float = -inf  # Select is ignored until then
    cursor: int | None = None  # the die that a stick has been moved to
    waking: bool = False  # the press that woke the panel may still be held
    queued: tuple[Press, ...] = ()  # presses that wait for the throw or the save
    throwing: Screen | None = None  # the screen that waits for the dice
    unsaved: Unsaved | None = None
    animation: Tumble | Cheer | None = None
    asked: tuple[Question[Any], ...] = ()
    notice: Text = ""
    notice_until: float = -inf
    effects: tuple[Effect, ...] = ()  # gathered during one update

    def with_effects(self, *effects: Effect) -> "State":
        return replace(self, effects=(*self.effects, *effects))

    def with_notice(self, notice: Text) -> "State":
        return replace(self, notice=notice, notice_until=self.now + NOTICE)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def dark_at(self) -> float:
        return self.active_at + self.night.settings.dark_after

    @property
    def dark(self) -> bool:
        return self.now >= self.dark_at

    @property
    def timer_at(self) -> float:
        interval = (
            None if self.is_blocked or self.animation or self.dark else self.screen.timer_interval(self.night)
        )
        return inf if interval is None else self.changed_at + interval

    @property
    def is_blocked(self) -> bool:
        return self.throwing is not None or self.unsaved is not None

    @property
    def waits_for_a_person(self) -> bool:
        working = self._is_moving or self.screen.request(self.night)
        return not working and (self.dark or not self.screen.plays_itself(self.night))

    @property
    def is_busy(self) -> bool:
        """Whether a press had better wait. In a computer's turn it need not, as it would mean nothing."""
        return self._is_moving and not self.screen.plays_itself(self.night)

    @property
    def _is_moving(self) -> bool:
        return bool(self.is_blocked or self.animation or self.now < self.guard)

    @property
    def may_keep(self) -> bool:
        return self.screen.may_keep(self.night)

    @property
    def pointed_die(self) -> int | None:
        """Where the stick's cursor is shown. With keep buttons there is none, until a stick is moved."""
        if not self.may_keep:
            return None
        return 0 if self.cursor is None and self.night.controls.has_stick else self.cursor

    def action_of(self, press: Press) -> Action | None:
        mode = self.screen.mode(self.night)
        meant = meaning(press.control, mode) if isinstance(press.control, Key) else press.control
        action = ACTIONS[mode][meant] if isinstance(meant, Button) else meant
        if action is Keep.CLICK and mode is not Mode.FACES and self.screen.asked_die(self.night) is None:
            return Nav.SELECT
        return action

    def ids(self) -> tuple[str, str]:
        """The ids of the screen and of the row that the arrow is on. Neither gives a tumbling throw away."""
        if isinstance(self.animation, Tumble):
            return "dice", "throw"
        return self.screen.name(self.night), self.screen.pointed(self.night).id

    def scene(self) -> Scene:
        notice = self.notice if self.now < self.notice_until else ""
        if self.saves.failing or self.saves.stalled:
            notice = NOT_SAVING
        if self.unsaved and self.unsaved.view:
            return replace(self.unsaved.view.scene, notice=notice)
        if isinstance(self.animation, Cheer):
            in_play = _in_play(self.screens, self.night)
            return replace(self.animation.scene(self.now), notice=notice, in_play=in_play)
        scene = _scene_at_rest(self.screens, self.night, self.pointed_die, notice)
        return self.animation.over(scene, self.now, may_settle=not self.unsaved) if self.animation else scene

    def view(self) -> View:
        settings, dark = self.night.settings, self.dark
        brightness = DIMMED if self.now >= self.active_at + settings.dim_after else settings.brightness / 100
        held = self.unsaved and self.unsaved.view
        return View(
            self.scene(),
            0 if dark else brightness,
            settings.language,
            held.large_text if held else self.screen.in_large_text(self.night),
            colours=held.colours if held else _colours(self.screens, self.night),
            asked_die=None if dark else self.screen.asked_die(self.night),
        )

    def next_wake(self) -> float:
        """When time alone will next change something."""
        times = [self.saves.due, self.saves.retry]
        if not self.dark:
            dim_at = self.active_at + self.night.settings.dim_after
            frame_at = self.animation.next_frame(self.now) if self.animation else inf
            times += (dim_at, self.dark_at, self.guard, self.notice_until, self.timer_at, frame_at)
        return min((time for time in times if time > self.now), default=inf)


@remembers_last  # The loop asks at every step, and most steps change nothing.
def _scene_at_rest(screens: tuple[Screen, ...], night: GameNight, pointed: int | None, notice: Text) -> Scene:
    scene = screens[-1].full_scene(night)
    if isinstance(scene, TurnScene) and pointed is not None:
        dice = tuple(die._replace(pointed=at == pointed) for at, die in enumerate(scene.dice))
        scene = replace(scene, dice=dice)
    return replace(scene, notice=notice, in_play=_in_play(screens, night))


def _in_play(screens: tuple[Screen, ...], night: GameNight) -> GameInPlay | None:
    """There is none beside a screen about other players, since their colours would be mixed up."""
    if not night.match or _colours(screens, night) != night.game.colours:
        return None
    return GameInPlay(cards_of(night.game.players), night.game.player)


@remembers_last
def _colours(screens: tuple[Screen, ...], night: GameNight) -> tuple[int, ...]:
    in_play = night.game.colours if night.match else ()
    return next(filter(None, (screen.colours() for screen in screens)), in_play)
