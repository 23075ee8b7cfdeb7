"""The store's worker: saves in order, off the loop, and keeps what it could not write until it can."""

import logging
import sqlite3
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from firmware.app.effects import Save, WhatRecords
from firmware.app.events import Answered, Post, Saved
from firmware.app.table import Table
from firmware.storage.database import TooNew
from firmware.storage.store import Store

log = logging.getLogger(__name__)

LAST_SAVE_PATIENCE = 5.0


class StoreWorker:
    def __init__(self, store: Store, post: Post, lasting: bool, inline: bool = False) -> None:
        self._store = store
        self._post = post
        self._lasting = lasting
        self._backlog: list[Table] = []
        self._latest: Save | None = None
        self._complaint = ""
        self._jobs: SimpleQueue[Save | WhatRecords | None] = SimpleQueue()
        self._thread = None if inline else Thread(target=self._work, name="store", daemon=True)
        if self._thread:
            self._thread.start()
        else:
            self._upkeep(0, saved=False)

    def submit(self, job: Save | WhatRecords) -> None:
        if isinstance(job, Save):
            self._latest = job
        if self._thread:
            self._jobs.put(job)
        else:
            self._do(job)

    def close(self) -> None:
        """With one last try at whatever is not yet written."""
        if self._thread:
            self._jobs.put(None)
            self._thread.join(LAST_SAVE_PATIENCE)
        elif self._backlog:
            self._flush(0)

    def _work(self) -> None:
        self._upkeep(0, saved=False)
        while job := self._jobs.get():
            self._do(job)
        if self._backlog:
            self._flush(0)

    def _do(self, job: Save | WhatRecords) -> None:
        if isinstance(job, WhatRecords):
            if self._fails(lambda: self._post(Answered(job, self._store.records()))):
                self._post(Answered(job, None))
            return
        # The first table of a chapter says when the records were cleared, and the last holds all the rest.
        if len(self._backlog) > 1 and _chapter(self._backlog[-2]) == _chapter(job.table):
            self._backlog.pop()
        self._backlog.append(job.table)
        # On a slow card, saves that have piled up go together.
        if job is self._latest:
            self._flush(job.number)

    def _flush(self, number: int) -> None:
        while self._backlog:
            if error := self._fails(lambda: self._store.save(self._backlog[0])):
                self._post(Saved(number, lasting=False, retry=not isinstance(error, TooNew)))
                return
            del self._backlog[0]
        self._post(Saved(number, self._lasting))
        self._upkeep(number, saved=self._lasting)

    def _upkeep(self, number: int, saved: bool) -> None:
        if error := self._fails(self._store.upkeep):
            self._post(Saved(number, saved, retry=not isinstance(error, TooNew)))
        else:
            self._complaint = ""

    def _fails(self, work: Callable[[], None]) -> Exception | None:
        """Whatever goes wrong, the game must go on and this thread must live."""
        try:
            work()
        except Exception as error:
            if repr(error) != self._complaint:
                self._complaint = repr(error)
                a_bug = not isinstance(error, OSError | sqlite3.Error)
                log.error("can't use %s: %s", self._store.path, str(error) or repr(error), exc_info=a_bug)
            return error
        return None


def _chapter(table: Table) -> object:
    return table.match and table.match.serial, table.records_cleared
