"""What is left in the two files of a damaged store."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from firmware.storage import pages
from firmware.storage.database import Damaged
from firmware.storage.format2 import EMPTY, HEAD, Head, SavedGame, documents
from firmware.storage.formats import FORMATS, climb, opened
from firmware.storage.state_folder import FILE, SECOND


def best_head(folder: Path) -> Head:
    with suppress(Damaged), opened(folder / SECOND):
        pass  # raises TooNew if the damaged file is a later version's
    return head_in(folder / FILE) or head_in(folder / SECOND) or EMPTY


def head_in(path: Path) -> Head | None:
    return next((head for head in _documents(path, "state", HEAD) if head != EMPTY), None)


def filed_games(folder: Path, head: Head) -> Iterator[SavedGame]:
    """In no order. A game may come more than once, and then the last is the best."""
    if (head_in(folder / SECOND) or head)["era"] == head["era"]:
        yield from _documents(folder / SECOND, "games")
    yield from _documents(folder / FILE, "games")


def _documents(path: Path, table: str, number: int | None = None) -> Iterator[Any]:
    # The file's header may be lost, so it is read as each format in turn.
    for version in reversed(FORMATS):
        yield from documents(climb(lambda table: pages.scan(path), version), table, number)
