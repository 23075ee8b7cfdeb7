"""Tables on disk. A file is the table's bytes, then a checksum of them and of the rules."""

import hashlib
import os
import sys
import zlib
from contextlib import suppress
from math import prod
from pathlib import Path

from yacht.dice import FACES, HAND
from yacht.rules import Box, Rules
from yacht.solver.table import Table, shape

FORMAT = 1  # raise it when a table's layout or meaning changes
_FLOAT_BYTES = 4


def table_path(rules: Rules, folder: Path) -> Path:
    """Rules that score alike share a table, whatever they and their boxes are called."""
    return folder / f"{_key(rules)}.table"


def load(rules: Rules, folder: Path) -> Table | None:
    """None if the table is missing, unreadable, damaged or half-written."""
    size = prod(shape(rules)) * _FLOAT_BYTES
    try:
        with table_path(rules, folder).open("rb") as file:
            data, checksum = file.read(size), file.read(16)
    except OSError:
        return None
    table = Table(rules, memoryview(data))
    return table if checksum == _checksum(table) else None


def save(table: Table, folder: Path) -> None:
    """Put the whole table in place, or raise OSError and leave what was there."""
    path = table_path(table.rules, folder)
    folder.mkdir(parents=True, exist_ok=True)
    for leftover in folder.glob(f"{path.stem}.*.part"):
        leftover.unlink(missing_ok=True)
    part = path.with_suffix(f".{os.getpid()}.part")
    try:
        with part.open("xb") as file:
            file.write(table.data)
            file.write(_checksum(table))
            file.flush()
            os.fsync(file.fileno())
        # If the part is gone, another process took it for a leftover and is saving the same table.
        with suppress(FileNotFoundError):
            part.chmod(0o644)
            part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _key(rules: Rules) -> str:
    boxes = [(box.needs, box.pays) for box in rules.boxes]
    joker = rules.joker and (rules.boxes.index(rules.box(rules.joker.box)), rules.joker.points)
    content: tuple[object, ...] = (FORMAT, sys.byteorder, rules.throws, boxes, rules.bonus, joker)
    if joker and any(map(_matches_by_joker, rules.boxes)):
        content += ("in full",)  # tables under the plain key pay such a joker nothing
    return hashlib.sha256(repr(content).encode()).hexdigest()[:20]


def _matches_by_joker(box: Box) -> bool:
    """Whether a lower box pays the matched dice, and some five alike fits it only as a joker."""
    fits = all(box.match((face,) * HAND) for face in FACES)
    return box.pays == "matched" and box.face is None and not fits


def _checksum(table: Table) -> bytes:
    return zlib.crc32(table.data, zlib.crc32(_key(table.rules).encode())).to_bytes(4, "big")
