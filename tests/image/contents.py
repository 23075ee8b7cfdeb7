"""What is on the card, and what must not be. Nothing is booted."""

import gzip
import hashlib
import re
import socket
from pathlib import Path
from urllib.parse import urlparse

from firmware.board import BUS_PINS, Board, Display
from image.__main__ import IMAGE
from image.boot import TREES
from image.debian import mirror
from image.partitions import ROOT
from image.shell import PROJECT, WORK
from tests.guests.checks import require
from yacht.rulebook import BUILT_IN

from .card import tools, unpacked

LARGEST = 85_000_000
# The root may have these modules. The initrd has those for the card and the processor.
DRIVERS = (
    r"drivers/(hid/.*|input/(evdev|ff-memless|joystick/xpad)|leds/led-class.*|reset/.*|(spi|i2c|pwm)/.*bcm2835"
    r"|usb/(core|common|host|dwc2|phy|roles|gadget/udc)/[^/]*)\.ko"
)
LONGEST_LINE = 98  # of config.txt: the boot firmware ignores the rest


def holds_what_it_should(player) -> str:
    size, digest = IMAGE.stat().st_size, hashlib.sha256(IMAGE.read_bytes()).hexdigest()
    require(size <= LARGEST, f"it takes {size} bytes")
    require(Path(f"{IMAGE}.sha256").read_text().split() == [digest, IMAGE.name], "the checksum is wrong")
    root, erofs = player.folder / "root", player.folder / "root.erofs"
    erofs.write_bytes(unpacked(IMAGE)[ROOT.start :])
    tools().run("fsck.erofs", f"--extract={root}", erofs)
    files = {str(path.relative_to(root)): _bytes_of(path) for path in root.rglob("*")}
    service = (PROJECT / "systemd/yacht.service").read_bytes()
    require(files["etc/systemd/system/yacht.service"] == service, "it has another service")
    require(len(list(root.glob("opt/yacht/tables/*"))) == 2 * len(BUILT_IN), "it lacks a table")
    ways_in = [
        name for name in files if re.search(r"getty|login$|sshd|networkd|(shell|rescue)\.service", name)
    ]
    require(not ways_in, f"it has a way in: {ways_in}")
    modules = {name.partition("/kernel/")[2] for name in files if name.endswith(".ko")}
    others = [name for name in modules if not re.fullmatch(DRIVERS, name)]
    require(modules and not others, f"it has drivers for more than buses and controls: {others}")

    files |= {name: player.card.read(name) for name in player.card.names() if not name.endswith("/")}
    files["initrd.img"] = gzip.decompress(files["initrd.img"])
    traces = [str(PROJECT), f"{Path.home()}/.", urlparse(mirror()).netloc, socket.gethostname()]
    # A short name would turn up by chance.
    found = {
        (trace, name) for trace in traces if len(trace) > 7 for name in files if trace.encode() in files[name]
    }
    require(not found, f"it names this machine: {sorted(found)[:10]}")
    return f"{size / 1e6:.0f} MB; none of its {len(files)} files names this machine or its mirror"


def _bytes_of(path: Path) -> bytes:
    return bytes(path.readlink()) if path.is_symlink() else path.read_bytes() if path.is_file() else b""


def boots_as_debian_would(player) -> str:
    """qemu reads no config.txt, so this holds it against the script with which Debian writes its own."""
    hook = (WORK / "kernel/etc/kernel/postinst.d/z50-raspi-firmware").read_text()
    lines, names = player.card.read("config.txt").decode().splitlines(), player.card.names()
    require(max(map(len, lines)) <= LONGEST_LINE, "a line of config.txt is too long")
    for start in ("arm_64bit=1", "enable_uart=1", "upstream_kernel=1", "kernel=", "initramfs "):
        require(start in hook, f"Debian no longer writes {start}")
        require(any(line.startswith(start) for line in lines), f"config.txt lacks {start}")
    for name in re.findall(r"(?m)^(?:kernel=|initramfs |device_tree=)(\S+)", "\n".join(lines)):
        require(name in names, f"config.txt names {name}, which is not on the drive")
    ours = {*Board(Display.usual("ili9341", "spi")).pins().values(), BUS_PINS["spi"]["select"]} - {
        Board.piezo
    }
    for name in TREES:
        (tree := player.folder / "tree.dtb").write_bytes(player.card.read(f"{name}.dtb"))
        taken = ours & _pins_in_use(tools().run("dtc", "-q", "-Odts", tree))
        require(not taken, f"{name} gives GPIO{taken} to something else")
    return f"and none of {len(TREES)} trees takes a pin of the box"


def _pins_in_use(source: str) -> set[int]:
    """By any device that is turned on. A group lists its pins by number, or by name in its children."""
    wanted, pins = set(), set()
    for own in re.split(r"[{}]", source):  # a node's own properties come before its children
        if (used := re.search(r"pinctrl-0 = <(.*)>", own)) and 'status = "disabled"' not in own:
            wanted.update(used[1].split())
    for indent, handle in re.findall(r"(?m)^(\t+)phandle = <(\w+)>", source):
        if handle in wanted:
            before, _, after = source.partition(f"\n{indent}phandle = <{handle}>")
            group = before.rpartition("{")[2] + after.partition(f"\n{indent[1:]}}};")[0]
            numbers = " ".join(re.findall(r"brcm,pins = <(.*)>", group)).split()
            pins |= {int(pin, 16) for pin in numbers} | set(map(int, re.findall(r'"gpio(\d+)"', group)))
    require({BUS_PINS["spi"]["clock"], BUS_PINS["i2c"]["clock"]} <= pins, "the tree gives a bus no pins")
    return pins
