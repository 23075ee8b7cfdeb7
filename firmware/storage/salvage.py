"""What is left in the two files of a damaged store."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from firmware.storage import pages
from firmware.storage.database import Damaged, RowSource
from firmware.storage.format2 import EMPTY, HEAD, Head, SavedGame, documents
from firmware.storage.formats import FORMATS, climb, opened
from firmware.storage.state_folder import FILE, SECOND


def latest_head(folder: Path) -> Head:
    heads = _documents(folder, "state", HEAD)
    return max(heads, key=lambda head: (head["saves"], head["begun"], len(head["settings"])), default=EMPTY)


def filed_games(folder: Path, head: Head) -> Iterator[SavedGame]:
    """In no order. A game may come more than once, and then the last is the best."""
    return (game for game in _documents(folder, "games") if game["era"] >= head["era"])


def _documents(folder: Path, table: str, number: int | None = None) -> Iterator[Any]:
    with suppress(Damaged), opened(folder / SECOND):
        pass  # raises TooNew if the damaged file is a later version's
    # The file's header may be lost, so it is read as each format in turn.
    for version in FORMATS:
        for name in (SECOND, FILE):
            yield from documents(climb(_all_rows(folder / name), version), table, number)


def _all_rows(path: Path) -> RowSource:
    return lambda table: pages.scan(path)
