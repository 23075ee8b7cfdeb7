"""Switching a box on: the wiring that `yacht run` and `yacht sim` share."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import NamedTuple

from firmware.app.messages import Saved, Trouble
from firmware.app.table import Table
from firmware.brain import Brain, Puzzle, Thinker
from firmware.loop import SET_ASIDE, Inbox
from firmware.storage.database import TooNew
from firmware.storage.folder import tables_folder
from firmware.storage.store import Store
from firmware.storage.worker import StoreWorker
from yacht.dice import Dice

log = logging.getLogger(__name__)


class Workers(NamedTuple):
    table: Table  # as the store has it
    clerk: StoreWorker
    think: Callable[[Puzzle], None]


def start_workers(
    folder: Path,
    blank: Table,
    inbox: Inbox,
    cleanup: ExitStack,
    *,
    chance: Random,
    lasting: bool,
    resume: bool = True,
    inline: bool = False,
    tables: Path | None = None,
) -> Workers:
    """Open the store and start the two workers. Whatever is wrong goes to the screen by way of `inbox`."""
    store = Store(folder, blank, inbox.put)
    table = _load(store, blank, inbox, resume)
    if not lasting:
        log.error("%s is in memory, and won't outlive a reboot", folder)
        inbox.put(Saved(0, lasting=False))
    clerk = StoreWorker(store, inbox.put, lasting, inline)
    cleanup.callback(clerk.close)
    tables = tables or tables_folder(folder)
    brain = Thinker(tables, inbox.put) if inline else Brain(tables, inbox.put)
    if isinstance(brain, Brain):
        cleanup.callback(brain.close)
    return Workers(table, clerk, lambda puzzle: brain.think(puzzle, chance.random()))


def cup(chance: Random, fixed: Dice = ()) -> Callable[[int], Dice]:
    """Throws dice: the fixed faces first, if there are any."""
    faces = iter(fixed)
    return lambda count: tuple(next(faces, 0) or chance.randint(1, 6) for _ in range(count))


def _load(store: Store, blank: Table, inbox: Inbox, resume: bool) -> Table:
    try:
        table = store.load(resume)
    except (OSError, sqlite3.Error) as error:
        log.error("can't read %s: %s", store.path, error)
        if isinstance(error, TooNew):
            inbox.put(
                Trouble("Newer store", "A newer Yacht saved these games. They are safe: upgrade to use them.")
            )
        else:
            inbox.put(Trouble("Store unreadable", f"The saved games can't be read ({error}). Still trying."))
        return blank
    if not resume:
        log.error("the box failed to start several times in a row, so it starts without the saved game")
        inbox.put(SET_ASIDE)
    return table
