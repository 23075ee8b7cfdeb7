"""The solver's worker. On the box it is a child process, which keeps NumPy and its work off the loop."""

import logging
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from firmware.app.messages import Answered, HowPlayed, Post, Solving, WhatMove
from firmware.storage.files import make_folder, own_like_folder
from yacht.rules import Rules
from yacht.solver.levels import choose
from yacht.solver.table import Table

if TYPE_CHECKING:
    from subprocess import Popen

log = logging.getLogger(__name__)

Puzzle = WhatMove | HowPlayed
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def fetch_table(rules: Rules, folder: Path, progress: Callable[[float], None], force: bool = False) -> Table:
    """From the shelf, or solved and put there. If the disk won't take it, it is still returned."""
    from yacht.solver import shelf

    if not force and (table := shelf.load(rules, folder)):
        return table
    from yacht.solver.solve import solve

    progress(0)
    table = solve(rules, progress)
    try:
        make_folder(folder)
        shelf.save(table, folder)
        own_like_folder(shelf.table_path(rules, folder))
    except OSError as error:
        log.warning("can't keep the strategy table in %s: %s", folder, error.strerror)
    return table


class Thinker:
    """Answers in the caller's own time, with the last table that it used at hand."""

    def __init__(self, folder: Path, post: Post) -> None:
        self._folder = folder
        self._post = post
        self._table: Table | None = None
        self._percent = -1

    def think(self, puzzle: Puzzle, chance: float) -> None:
        from yacht.solver.review import review

        answer: object = None
        try:
            if self._table is None or self._table.rules != puzzle.rules:
                self._table = None  # two at once may not fit in a Pi Zero
                self._table = fetch_table(puzzle.rules, self._folder, self._progress)
            if isinstance(puzzle, HowPlayed):
                answer = review(self._table, puzzle.turns)
            else:
                answer = choose(
                    puzzle.level, self._table, puzzle.position, puzzle.dice, puzzle.throws_left, chance
                )
        except Exception:
            log.exception("the solver failed")
        self._post(Solving(None))
        self._post(Answered(puzzle, answer))

    def _progress(self, fraction: float) -> None:
        if int(fraction * 100) != self._percent:
            self._percent = int(fraction * 100)
            self._post(Solving(fraction))


class Brain:
    """A Thinker in a child process, started by the first puzzle."""

    def __init__(self, folder: Path, post: Post) -> None:
        self._folder = folder
        self._post = post
        self._puzzles: SimpleQueue[tuple[Puzzle, float] | None] = SimpleQueue()
        self._child: Popen[bytes] | None = None
        self._closed = False
        Thread(target=self._relay, name="brain", daemon=True).start()

    def think(self, puzzle: Puzzle, chance: float) -> None:
        self._puzzles.put((puzzle, chance))

    def close(self) -> None:
        self._closed = True
        self._puzzles.put(None)
        self._dismiss()

    def _relay(self) -> None:
        while (job := self._puzzles.get()) and not self._closed:
            try:
                self._put_to_child(job)
            except (OSError, EOFError, ValueError, pickle.PickleError) as error:
                if not self._closed:
                    log.error("the solver's process failed: %r", error)
                self._dismiss()
                self._post(Solving(None))
                self._post(Answered(job[0], None))

    def _put_to_child(self, job: tuple[Puzzle, float]) -> None:
        from subprocess import PIPE, Popen

        child = self._child
        if child is None or child.poll() is not None:
            self._dismiss()
            # -P keeps the working directory, which could hold anything, off the import path.
            command = [sys.executable, "-P", "-m", __name__, str(self._folder)]
            child = self._child = Popen(command, stdin=PIPE, stdout=PIPE, env={**os.environ, **ONE_THREAD})
        assert child.stdin and child.stdout
        pickle.dump(job, child.stdin)
        child.stdin.flush()
        event = None
        while not isinstance(event, Answered):
            event = pickle.load(child.stdout)
            self._post(event)

    def _dismiss(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()


def _serve(folder: Path) -> None:
    def post(event: object) -> None:
        pickle.dump(event, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    if sys.platform != "win32":
        os.nice(19)
    thinker = Thinker(folder, post)
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            thinker.think(*pickle.load(sys.stdin.buffer))


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
