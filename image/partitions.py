"""The card's three partitions, and the file that holds the first two."""

import shutil
from pathlib import Path
from typing import NamedTuple

from image.shell import WORK, BuildError
from image.tools import Tools

MIB, SECTOR = 2**20, 512


class Partition(NamedTuple):
    start: int
    size: int
    kind: str


DRIVE = Partition(4 * MIB, 256 * MIB, "c")  # FAT32
ROOT = Partition(260 * MIB, 252 * MIB, "83")
# This lies beyond the end of the image file, so flashing again spares it. No later image may move it.
GAMES = Partition(512 * MIB, 512 * MIB, "83")


def write(card: Path, drive: Path, root: Path, date: int, tools: Tools) -> None:
    erofs = WORK / "root.erofs"
    # Larger clusters compress better, so a start has less to read.
    tools.run("mkfs.erofs", "-zlz4hc", "-C16384", "--all-root", "-x-1", f"-T{date}", "-Uclear", erofs, root)
    if erofs.stat().st_size > ROOT.size:
        raise BuildError(f"the root takes {erofs.stat().st_size // MIB} MB, and would reach the games")
    with card.open("wb") as file:
        file.truncate(GAMES.start + GAMES.size)
    table = (f"{part.start // SECTOR},{part.size // SECTOR},{part.kind}\n" for part in (DRIVE, ROOT, GAMES))
    tools.run("sfdisk", card, stdin="label: dos\nlabel-id: 0x59414348\n" + "".join(table))
    where = (
        f"--offset={DRIVE.start // SECTOR}",
        "-h",
        str(DRIVE.start // SECTOR),
        card,
        str(DRIVE.size // 1024),
    )
    tools.run("mkfs.fat", "-F32", "-s4", "-nYACHT", "-i59414348", *where)
    tools.run("mcopy", "-s", "-i", f"{card}@@{DRIVE.start}", *sorted(drive.iterdir()), "::")
    with card.open("r+b") as file, erofs.open("rb") as source:
        file.seek(ROOT.start)
        shutil.copyfileobj(source, file)
        file.truncate(-(-file.tell() // MIB) * MIB)
