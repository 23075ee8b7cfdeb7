"""All that the box has in mind at one moment, and what that looks like."""

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from firmware.app.messages import Press, Question
from firmware.app.screen import Screen
from firmware.app.screens.computer import ComputerTurn
from firmware.app.screens.handover import Handover
from firmware.app.screens.results import Results
from firmware.app.screens.setup import Setup
from firmware.app.screens.turn import PersonTurn
from firmware.app.shows import Cheer, Tumble
from firmware.app.table import Table
from firmware.scene import Scene, View

DIMMED = 0.08
NOTICE = 2.0


def home(table: Table, arrow: str = "") -> Screen:
    """The screen for wherever the game stands."""
    if not table.match:
        return Setup()
    if table.game.over:
        return Results()
    if not table.game.dice:
        return Handover()
    return ComputerTurn() if table.up.level else PersonTurn(arrow=arrow)


class Unsaved(NamedTuple):
    """A move that stays out of sight until its save is through."""

    number: int
    before: Table
    scene: Scene | None  # shown meanwhile; a throw hides behind its tumble instead


@dataclass(frozen=True)
class Saves:
    table: Table  # as last sent to the store
    number: int = 0
    due: float = inf  # when the store has taken too long
    stalled: bool = False
    failing: bool = False
    retry: float = inf


@dataclass(frozen=True)
class State:
    table: Table
    screens: tuple[Screen, ...]  # the last is on top
    saves: Saves
    now: float
    touched: float  # the last press or move
    stirred: float  # the last change on the screen, from which beats are counted
    guard: float = -inf  # Select is ignored until then
    waking: bool = False  # the press that woke the panel may still be held
    throwing: bool = False
    unsaved: Unsaved | None = None
    queued: tuple[Press, ...] = ()  # presses that wait for the throw or the save
    show: Tumble | Cheer | None = None
    asked: Question | None = None
    notice: str = ""
    notice_until: float = -inf

    @classmethod
    def at_power_on(cls, table: Table, now: float, stored: Table | None = None) -> "State":
        """`stored` is what the store holds, if that isn't `table`."""
        state = cls(table, (home(table),), Saves(stored or table), now, touched=now, stirred=now)
        return state.noting("Welcome back") if table.match and table.match.serial < 0 else state

    def noting(self, notice: str) -> "State":
        return replace(self, notice=notice, notice_until=self.now + NOTICE)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def dark_at(self) -> float:
        return self.touched + self.table.settings.dark_after

    @property
    def dark(self) -> bool:
        return self.now >= self.dark_at

    @property
    def beat_at(self) -> float:
        pace = None if self.held_up or self.show or self.dark else self.screen.pace(self.table)
        return inf if pace is None else self.stirred + pace

    @property
    def held_up(self) -> bool:
        return self.throwing or self.unsaved is not None

    @property
    def waits_for_a_person(self) -> bool:
        working = self.held_up or self.show or self.asked or self.now < self.guard
        return not working and (self.dark or not self.screen.plays_itself(self.table))

    def scene(self) -> Scene:
        if self.unsaved and self.unsaved.scene:
            return self.unsaved.scene
        if isinstance(self.show, Cheer):
            return self.show.scene(self.now)
        scene = self.screen.shown(self.table)
        return self.show.over(scene, self.now, may_settle=not self.unsaved) if self.show else scene

    def view(self) -> View:
        notice = self.notice if self.now < self.notice_until else ""
        if self.saves.failing or self.saves.stalled:
            notice = "NOT SAVING"
        settings = self.table.settings
        brightness = DIMMED if self.now >= self.touched + settings.dim_after else settings.brightness / 100
        return View(self.scene(), notice, 0 if self.dark else brightness)

    def next_wake(self) -> float:
        """When time alone will next change something."""
        saving = (self.saves.due, self.saves.retry)
        showing = (
            self.touched + self.table.settings.dim_after,
            self.dark_at,
            self.guard,
            self.notice_until,
            self.beat_at,
            self.show.next_frame(self.now) if self.show else inf,
        )
        times = saving if self.dark else saving + showing
        return min((time for time in times if time > self.now), default=inf)
