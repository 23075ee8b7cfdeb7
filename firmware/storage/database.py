"""Opening SQLite files, and telling damage from a disk that fails."""

import errno
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

SqlRow = tuple[Any, ...]  # its rowid, then its columns, with text as bytes
RowSource = Callable[[str], Iterable[SqlRow]]  # the rows of the table with this name


class Damaged(sqlite3.DatabaseError):
    """The file is corrupt, or no store. A full, busy or read-only disk is not damage."""


class TooNew(sqlite3.DatabaseError):
    """A later version wrote the store."""


def connect(path: Path, mode: str) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True, isolation_level=None)
    db.text_factory = bytes  # damaged text need not be UTF-8
    return db


def tables_of(db: sqlite3.Connection) -> RowSource:
    return lambda name: db.execute(f"SELECT rowid, * FROM {name}")


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def roll_back(path: Path) -> None:
    """Undo a save that a power cut interrupted, if the disk allows."""
    if journal_of(path).exists():
        with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(path, "rw")) as db:
            db.execute("SELECT count(*) FROM sqlite_master")


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction, which is on the card when the block ends."""
    with _naming_damage(path), closing(connect(path, "rw")) as db:
        # EXTRA also syncs the journal's removal, without which a power cut would undo the commit.
        # Deleted rows are wiped, so that no mend brings them back.
        db.executescript("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; BEGIN IMMEDIATE")
        yield db
        db.execute("COMMIT")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """The file as it is at one moment, with nothing written and no file made beside it."""
    with _naming_damage(path):
        with closing(connect(path, "ro")) as db:
            try:
                db.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                    raise
            else:
                yield db
                return
        # A power cut left a journal that only a writer may roll back, so roll back a copy.
        with TemporaryDirectory() as scratch:
            for file in (journal_of(path), path):
                shutil.copyfile(file, Path(scratch, file.name))
            with closing(connect(Path(scratch, path.name), "rw")) as db:
                yield db


def check_pages(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != b"ok":
        raise Damaged(" ".join(verdict.decode(errors="replace").split()))


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    if not path.exists():
        raise Damaged("it is missing")
    try:
        with path.open("rb") as file:
            # SQLite takes a bad byte here for a later file format, which it reads but won't write.
            if file.read(19)[18:] > b"\2":
                raise Damaged("the header is malformed")
        yield
    except OSError as error:
        if error.errno == errno.EIO:
            raise Damaged("a sector can't be read") from error
        raise
    except UnicodeDecodeError as error:
        # SQLite's complaint about a mangled schema quotes the mangled bytes.
        raise Damaged("the schema is malformed") from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "unsupported file format" in str(error):
            raise Damaged(str(error)) from error
        raise
