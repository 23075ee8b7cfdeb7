"""The ladder of formats. A file of any of them is read as the newest, with nothing written."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from firmware.storage import format1, format2, pages
from firmware.storage.database import Damaged, Tables, TooNew, check_pages, reading, tables_of
from firmware.storage.format2 import HEAD, Head, documents, intact


class Format(NamedTuple):
    schema: str  # to the letter: a file whose schema differs is damaged
    upgrade: Callable[[Tables], Tables] | None = None  # its tables as the next format would hold them


FORMATS = {1: Format(format1.SCHEMA, format1.upgrade), 2: Format(format2.SCHEMA)}


class Contents(NamedTuple):
    version: int  # of the file; the rest is in the newest format
    head: Head
    tables: Tables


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


def create(db: sqlite3.Connection) -> None:
    """Begin a transaction that makes an empty file a store of the newest format."""
    newest = max(FORMATS)
    db.executescript(
        f"PRAGMA page_size = {pages.PAGE}; BEGIN; {FORMATS[newest].schema} PRAGMA user_version = {newest}"
    )


def climb(tables: Tables, version: int) -> Tables:
    upgrade = FORMATS[version].upgrade
    return climb(upgrade(tables), version + 1) if upgrade else tables


def _count(tables: Tables, name: str) -> int:
    count = 0
    for count, row in enumerate(tables(name), 1):
        if not intact(name, row):
            raise Damaged(f"row {count} of its {name} is spoilt")
    return count


def _version(db: sqlite3.Connection) -> int:
    stated: int = db.execute("PRAGMA user_version").fetchone()[0]
    found = _objects(db)
    if stated in FORMATS and _objects_of(FORMATS[stated].schema) <= found:
        return stated
    # Every format has a schema of its own.
    flipped = any(
        (stated ^ version).bit_count() == 1 and _objects_of(known.schema) == found
        for version, known in FORMATS.items()
    )
    if stated > max(FORMATS) and not flipped:
        raise TooNew(
            f"the store is from a newer version of Yacht (format {stated}; this one reads {max(FORMATS)})"
        )
    raise Damaged(f"its schema is not that of format {stated}" if found else "it is empty")


def _objects(db: sqlite3.Connection) -> set[tuple[bytes, ...]]:
    return set(db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


@cache
def _objects_of(schema: str) -> set[tuple[bytes, ...]]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.text_factory = bytes
        db.executescript(schema)
        return _objects(db)
