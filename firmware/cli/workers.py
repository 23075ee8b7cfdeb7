"""Starting the store and the solver: the wiring that `yacht run` and `yacht sim` share."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from firmware.app.events import Post, Saved
from firmware.app.game_night import GameNight
from firmware.app.lineup import HouseRules
from firmware.app.notices import NEWER_STORE, SET_ASIDE, about_unreadable_store
from firmware.app.questions import SolverQuestion
from firmware.loop import Inbox
from firmware.solving.process import ABOUT_CHANCES, SolverProcess
from firmware.storage.backups.drive import Drive
from firmware.storage.backups.jobs import Backups
from firmware.storage.disk.database import TooNew
from firmware.storage.state_folder import strategies_folder
from firmware.storage.store import Store
from firmware.storage.worker import StoreWorker
from yacht.dice import Dice
from yacht.frozen import replace

log = logging.getLogger(__name__)


class Workers(NamedTuple):
    night: GameNight  # as the store has it
    store: StoreWorker
    solve: Callable[[SolverQuestion[Any]], None]
    cancel: Callable[[SolverQuestion[Any]], None] = lambda question: None


def start_workers(
    folder: Path,
    blank: GameNight,
    house_rules: Callable[[], HouseRules],
    inbox: Inbox,
    cleanup: ExitStack,
    *,
    rng: Random,
    durable: bool,
    resume: bool = True,
    ask_language: bool = False,
    inline: bool = False,
    strategies: Path | None = None,
    drive: Drive | None = None,
) -> Workers:
    """Whatever is wrong goes to the screen by way of `inbox`. `inline` workers answer before they return."""
    blank = replace(blank, house_rules=house_rules(), has_drive=drive is not None)
    store = Store(folder, blank, inbox.put)
    night = _load(store, blank, inbox, resume, ask_language)
    if not durable:
        log.error("%s is in memory, and won't outlive a reboot", folder)
        inbox.put(Saved(0, durable=False))
    worker = StoreWorker(store, Backups(store, drive, house_rules), inbox.put, durable, inline)
    cleanup.callback(worker.close)
    strategies = strategies or strategies_folder(folder)

    def random_for(question: SolverQuestion[Any]) -> float:
        """Looking at the chances must not change how a computer plays with a given seed."""
        return 0 if isinstance(question, ABOUT_CHANCES) else rng.random()

    if inline:
        ask = cache(lambda: _inline_solver(strategies, inbox.put))
        return Workers(night, worker, lambda question: ask()(question, random_for(question)))
    solver = SolverProcess(strategies, inbox.put)
    cleanup.callback(solver.close)
    return Workers(night, worker, lambda question: solver.ask(question, random_for(question)), solver.cancel)


def _inline_solver(strategies: Path, post: Post) -> Callable[[SolverQuestion[Any], float], None]:
    from firmware.solving.answers import Solver  # noqa: PLC0415 - a game between people needs no NumPy

    return Solver(strategies, post).ask


def dice_source(rng: Random, fixed: Dice = ()) -> Callable[[int], Dice]:
    """Return a function that throws dice. They take the `fixed` faces first."""
    faces = iter(fixed)
    return lambda count: tuple(next(faces, 0) or rng.randint(1, 6) for _ in range(count))


def _load(store: Store, blank: GameNight, inbox: Inbox, resume: bool, ask_language: bool) -> GameNight:
    try:
        night = store.load(resume, ask_language)
    except (OSError, sqlite3.Error) as error:
        log.error("can't read %s: %s", store.path, error)
        inbox.put(NEWER_STORE if isinstance(error, TooNew) else about_unreadable_store(str(error)))
        return blank
    if not resume:
        log.error("the box failed to start several times in a row, so it starts without the saved game")
        inbox.put(SET_ASIDE)
    return night
