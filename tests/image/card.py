"""An SD card in a file, as a laptop handles it: flashing, and the files on its drive."""

import lzma
import os
import re
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path

from image.__main__ import IMAGE, TOOLS
from image.partitions import DRIVE, GAMES, MIB, ROOT
from image.tools import Tools

SIZE = 4096 * MIB  # qemu wants a power of two, and above 2 GB it is an SDHC card, as real ones are


@cache
def tools() -> Tools:
    return Tools("tools", *TOOLS)


class Card:
    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("wb") as file:
            file.truncate(SIZE)

    def flash(self, image: Path = IMAGE) -> None:
        """As dd does: nothing beyond the image's end is touched."""
        self.write_at(0, unpacked(image))

    def root_is_as_shipped(self) -> bool:
        shipped = unpacked(IMAGE)[ROOT.start :]
        return (
            self.read_at(0, 512) == unpacked(IMAGE)[:512]
            and self.read_at(ROOT.start, len(shipped)) == shipped
        )

    def drive_is_as_shipped(self) -> bool:
        return (
            self.read_at(DRIVE.start, DRIVE.size) == unpacked(IMAGE)[DRIVE.start : DRIVE.start + DRIVE.size]
        )

    def drive_is_clean(self) -> bool:
        """Linux sets this bit while it has a FAT32 partition mounted for writing."""
        return not self.read_at(DRIVE.start + 65, 1)[0] & 1

    def names(self) -> list[str]:
        return [line.removeprefix("::/") for line in self._mtools("mdir", "-b", "::").decode().splitlines()]

    def read(self, name: str) -> bytes:
        return self._mtools("mcopy", f"::{name}", "-")

    def put(self, name: str, data: bytes | str) -> None:
        file = self.path.with_name("to-copy")
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        self._mtools("mcopy", "-o", file, f"::{name}")

    def read_at(self, place: int, size: int) -> bytes:
        with self.path.open("rb") as file:
            file.seek(place)
            return file.read(size)

    def write_at(self, place: int, data: bytes) -> None:
        with self.path.open("r+b") as file:
            file.seek(place)
            file.write(data)

    def copy_store(self, folder: Path) -> Path:
        """The store, as it would be found at the next power-on."""
        copy = self.path.with_name("games.ext4")
        with self.path.open("rb") as card, copy.open("wb") as file:
            file.truncate(GAMES.size)
            place = GAMES.start
            with suppress(OSError):  # when only holes are left
                while (place := os.lseek(card.fileno(), place, os.SEEK_DATA)) < GAMES.start + GAMES.size:
                    size = os.lseek(card.fileno(), place, os.SEEK_HOLE) - place
                    os.pwrite(file.fileno(), os.pread(card.fileno(), size, place), place - GAMES.start)
                    place += size
        replay = *emulator_tools().command("e2fsck"), "-y", "-Ejournal_only", copy
        subprocess.run(replay, capture_output=True)
        names = "yacht.db", "yacht.db-journal", "yacht.db.next"
        orders = "".join(f"dump /{name} {name}\n" for name in names)
        emulator_tools().run("debugfs", "-f-", copy, cwd=folder, stdin=orders)
        return folder / "yacht.db"

    def edit_games(self, orders: list[str]) -> None:
        """With debugfs, once the journal has been played back."""
        partition = f"{self.path}?offset={GAMES.start}"
        subprocess.run([*emulator_tools().command("e2fsck"), "-y", partition], capture_output=True)
        emulator_tools().run("debugfs", "-w", "-f-", partition, stdin="\n".join(orders))

    def tables_built(self) -> list[str]:
        """By the box itself, as of the last `copy_store`. Those that it came with are links."""
        listing = emulator_tools().run("debugfs", "-R", "ls -p /tables", self.path.with_name("games.ext4"))
        return re.findall(r"(?m)^/\d+/10\d{4}/\d+/\d+/([^/]+)/[1-9]", listing)

    def _mtools(self, program: str, *words: str | Path) -> bytes:
        command = *tools().command(program), "-i", f"{self.path}@@{DRIVE.start}", *words
        return subprocess.run(command, check=True, capture_output=True).stdout


@cache
def emulator_tools() -> Tools:
    # raspi4b needs qemu 9 or later.
    return Tools("emulator", "qemu-system-arm", "e2fsprogs")


@cache
def unpacked(image: Path) -> bytes:
    return lzma.decompress(image.read_bytes())
