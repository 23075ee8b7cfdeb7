"""The ladder of formats. A file of any of them is read as the newest, with nothing written."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from firmware.storage import format1
from firmware.storage.database import Damaged, RowSource, TooNew, check_pages, reading, tables_of
from firmware.storage.format2 import HEAD, Head, documents, intact


class Format(NamedTuple):
    schema: int  # its checksum
    upgrade: Callable[[RowSource], RowSource] | None = None  # its tables as the next format would hold them


FORMATS = {1: Format(0x69F2241E, format1.upgrade), 2: Format(0x252F1856)}


class Contents(NamedTuple):
    version: int  # of the file; the rest is in the newest format
    head: Head
    tables: RowSource


@contextmanager
def opened(path: Path, checked: bool = False) -> Iterator[Contents]:
    """Raises Damaged if the head is; or, with `checked`, if any page or row is."""
    with reading(path) as db:
        version = _version(db)
        tables = climb(tables_of(db), version)
        head = next(documents(tables, "state", HEAD), None)
        if head is None:
            raise Damaged("the game in play and the settings fail their checksum")
        if checked:
            check_pages(db)
            _count(tables, "state")
            if (games := _count(tables, "games")) != head["filed"]:
                raise Damaged(f"it has {games} of its {head['filed']} games")
        yield Contents(version, head, tables)


def schema_checksum(db: sqlite3.Connection) -> int:
    query = "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"
    return zlib.crc32(repr(sorted(db.execute(query), key=repr)).encode())


def climb(tables: RowSource, version: int) -> RowSource:
    upgrade = FORMATS[version].upgrade
    return climb(upgrade(tables), version + 1) if upgrade else tables


def _count(tables: RowSource, name: str) -> int:
    count = 0
    for count, row in enumerate(tables(name), 1):
        if not intact(name, row):
            raise Damaged(f"row {count} of its {name} is spoilt")
    return count


def _version(db: sqlite3.Connection) -> int:
    stated: int = db.execute("PRAGMA user_version").fetchone()[0]
    version = {known.schema: number for number, known in FORMATS.items()}.get(schema_checksum(db))
    if stated == version:
        return stated
    # Every format has a schema of its own, which shows up a flipped bit in its number.
    if stated > max(FORMATS) and not (version and (stated ^ version).bit_count() == 1):
        raise TooNew(f"the store is from a newer version of Yacht (format {stated})")
    raise Damaged(f"its schema is not that of format {stated}" if stated else "it is empty, or no store")
