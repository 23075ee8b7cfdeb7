"""Making and replacing files, so that a power cut leaves the old one or the new."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

CHUNK = 2**18


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True)
        own_like_folder(folder)


def own_like_folder(path: Path) -> None:
    """What root makes in the service's folder must be the service's."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(OSError):  # FAT has no owners
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which then takes this one's place. After a power cut it is the old or the new."""
    part = path.with_name(f"{path.name}.part")
    part.unlink(missing_ok=True)
    try:
        yield part
        own_like_folder(part)
        _sync(part)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
    _sync(path.parent)


def keep_aside(path: Path, journal: Path, label: str | None) -> None:
    """Give a file that is about to be replaced a second name, such as damaged-1.db, and take its journal."""
    if label and path.exists():
        names = (path.with_name(f"{label}-{number}.db") for number in count(1))
        # A power cut may have come after an earlier try.
        aside = next(name for name in names if not name.exists() or name.samefile(path))
        try:
            with suppress(FileExistsError):
                os.link(path, aside)  # needs no room, and works where a sector can't be read
        except OSError:  # FAT has no links
            with replacing(aside) as part:
                shutil.copyfile(path, part)
        with suppress(FileNotFoundError):
            journal.replace(f"{aside}-journal")
    journal.unlink(missing_ok=True)
    _sync(path.parent)


def _sync(path: Path) -> None:
    if sys.platform != "win32" or path.is_file():
        descriptor = os.open(path, os.O_RDWR if path.is_file() else os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def same_bytes(one: Path, other: Path) -> bool:
    """False if either can't be read."""
    with suppress(OSError), one.open("rb") as first, other.open("rb") as second:
        while (chunk := first.read(CHUNK)) == second.read(CHUNK):
            if not chunk:
                return True
    return False
