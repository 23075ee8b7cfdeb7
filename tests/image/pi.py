"""An emulated Pi with a card in it. docs/card.md lists how it differs from a real one."""

import os
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from firmware.board import Board
from tests.guests.checks import wait_for
from tests.guests.monitor import Monitor

from .card import Card, emulator_tools, tools
from .wires import Wires

GPIO, GPSET, GPCLR, GPLEV = 0x200000, 0x1C, 0x28, 0x34
TIMER = 0x3004  # It counts microseconds.
PWM = "/soc/pwm@7e20c000"

# qemu has no power domains, and the kernel panics on them.
OPTIONS = "initcall_blacklist=bcm2835_power_driver_init"
# Under the trace, a start or an LCD's frame can take longer than systemd allows. One check turns the
# service's watchdog on again.
OPTIONS += " systemd.default_timeout_start_sec=600 systemd.service_watchdogs=0"
# Nor a PWM block. At this address writes are harmless, and show in the trace.
TREE_CHANGES = (("-tx", PWM, "reg", "7e600000", "28"),)
# Its Pi 4 has none of these.
MISSING = (
    "interrupt-controller@7ef00100",
    "clock@7ef00000",
    "i2c@7ef04500",
    "i2c@7ef09500",
    "serial@7e215040",
)
PI_4_CHANGES = (
    *(("-ts", f"/soc/{node}", "status", "disabled") for node in MISSING),
    ("-r", "/soc/serial@7e201000/bluetooth"),
    # Its card is on the controller that a real one has for Wi-Fi.
    ("-d", "/soc/mmc@7e300000", "mmc-pwrseq"),
    ("-ts", "/soc/mmc@7e300000", "status", "okay"),
)
TELEVISION = (640, 480)  # qemu has a framebuffer of this size, in 16 bits, which the tree must name.
FRAMEBUFFER = "/chosen/framebuffer"


class Model(NamedTuple):
    machine: str
    tree: str
    base: int  # of the peripherals
    framebuffer: int
    changes: tuple[tuple[str, ...], ...] = ()
    options: str = ""


PI_3 = Model("raspi3ap", "bcm2837-rpi-3-a-plus.dtb", 0x3F000000, 0x1C100000)  # 512 MB
PI_3B = PI_3._replace(machine="raspi3b", tree="bcm2837-rpi-3-b.dtb", framebuffer=0x3C100000)
PI_3B_PLUS = PI_3B._replace(tree="bcm2837-rpi-3-b-plus.dtb")
ZERO_2 = PI_3._replace(tree="bcm2837-rpi-zero-2-w.dtb")  # qemu has none, but it is the same chip
# The buses' interrupts are not wired up. SPI's driver can poll instead; I2C's only times out.
PI_4 = Model(
    "raspi4b",
    "bcm2711-rpi-4-b.dtb",
    0xFE000000,
    0x3C100000,
    PI_4_CHANGES,
    "console=ttyAMA0 spi_bcm2835.polling_limit_us=1000000",
)
PI_400 = PI_4._replace(tree="bcm2711-rpi-400.dtb")


def _framebuffer_node(address: int) -> tuple[tuple[str, ...], ...]:
    """The boot firmware adds such a node when there is a television."""
    width, height = TELEVISION
    numbers = {"width": width, "height": height, "stride": 2 * width}
    return (
        ("-tu", "/chosen", "#address-cells", "1"),
        ("-tu", "/chosen", "#size-cells", "1"),
        ("-tu", "/chosen", "ranges"),
        ("-pts", FRAMEBUFFER, "compatible", "simple-framebuffer"),
        ("-ts", FRAMEBUFFER, "format", "r5g6b5"),
        ("-tu", FRAMEBUFFER, "reg", str(address), str(2 * width * height)),
        *(("-tu", FRAMEBUFFER, key, str(value)) for key, value in numbers.items()),
    )


class Pi:
    def __init__(self, card: Card, model: Model, board: Board, options="", answers=True, television=False):
        """`answers` is whether an I2C panel is plugged in. A board with no panel has a television anyway."""
        self.card, self._model = card, model
        self._changes = [*TREE_CHANGES, *model.changes]
        if television or not board.display:
            self._changes += _framebuffer_node(model.framebuffer)
        folder = card.path.parent
        self.console = folder / "console.log"
        self._pins, theirs = socket.socketpair()
        self.monitor = Monitor(folder)
        trace, traced = os.pipe()
        command = [*emulator_tools().command("qemu-system-aarch64"), "-M", model.machine, "-S", "-no-reboot"]
        command += self._boot_files(folder, options)
        command += ["-nic", "none", "-display", "none", "-audio", "none", *self.monitor.options]
        command += ["-drive", f"file={card.path},format=raw,if=sd", "-accel", "tcg,thread=single"]
        command += ["-chardev", f"file,id=log,path={self.console},mux=on", *["-serial", "chardev:log"] * 2]
        command += ["-chardev", f"socket,id=pins,fd={theirs.fileno()}", "-qtest", "chardev:pins"]
        command += ["-qtest-log", "/dev/null", "-D", f"/dev/fd/{traced}"]
        command += ["-trace", "memory_region_ops_write", "-trace", "i2c_send", "-trace", "i2c_event"]
        command += ["-trace", "sdcard_normal_command"]
        # Its clock gives each instruction a nanosecond, so a busy machine turns no tap into a long press.
        command += ["-icount", "shift=0"]
        if board.display and board.display.bus == "i2c" and answers:
            # Any chip that acknowledges will do: the trace has the bytes.
            command += ["-device", f"at24c-eeprom,rom-size=256,bus=i2c-bus.1,address={board.display.address}"]
        with (folder / "qemu.log").open("w") as said:
            ends = theirs.fileno(), traced, self.monitor.their_end.fileno()
            self._qemu = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=said, stderr=said, pass_fds=ends
            )
        theirs.close()
        os.close(traced)
        self._answers = self._pins.makefile()
        self.wires = Wires(trace, board)
        self.panel = self.wires.panel
        self.monitor.connect()
        # qemu has no pull-ups.
        for pin in board.buttons.values():
            self._push(pin, False)
        self.monitor.order("cont")
        self.began = time.monotonic()

    def _boot_files(self, folder: Path, options: str) -> list[str | Path]:
        """qemu skips the Pi's boot firmware, so this does its job: the files come from the card."""
        model, config = self._model, self.card.read("config.txt").decode().splitlines()
        kernel = next(line.split("=")[1] for line in config if line.startswith("kernel="))
        initrd = next(line.split()[1] for line in config if line.startswith("initramfs "))
        for name in (kernel, initrd, model.tree):
            (folder / name).write_bytes(self.card.read(name))
        for option, *words in self._changes:
            tools().run("fdtput", option, folder / model.tree, *words)
        line = " ".join((self.card.read("cmdline.txt").decode().strip(), OPTIONS, model.options, options))
        files = "-kernel", folder / kernel, "-initrd", folder / initrd, "-dtb", folder / model.tree
        return [*files, "-append", line]

    def tap(self, pin: int) -> None:
        """qemu's chip raises no interrupts, so each level is held until the guest has polled it."""
        self.monitor.order("trace-event memory_region_ops_read on")
        for down in (True, False):
            seen = self.wires.watch(pin, high=not down)
            self._push(pin, down)
            wait_for(lambda seen=seen: seen.wait(0.1) or self.is_off(), "the pins to be read", every=0)
        self.monitor.order("trace-event memory_region_ops_read off")

    def _push(self, pin: int, down: bool) -> None:
        self._order(f"writel {self._model.base + GPIO + (GPCLR if down else GPSET)} {1 << pin}")

    def is_high(self, pin: int) -> bool:
        return bool(int(self._order(f"readl {self._model.base + GPIO + GPLEV}"), 16) >> pin & 1)

    def function(self, pin: int) -> int:
        """0 for an input, 1 for an output, 4 for ALT0."""
        return int(self._order(f"readl {self._model.base + GPIO + pin // 10 * 4}"), 16) >> pin % 10 * 3 & 7

    def uptime(self) -> float:
        """The seconds since power-on, by its own clock."""
        return int(self._order(f"readl {self._model.base + TIMER}"), 16) / 1e6

    def _order(self, line: str) -> str:
        """A Pi that is off has all its pins low."""
        with suppress(ConnectionError):
            self._pins.sendall(f"{line}\n".encode())
            return self._answers.readline().removeprefix("OK") or "0"
        return "0"

    def is_off(self) -> bool:
        return self._qemu.poll() is not None

    def cut(self) -> None:
        """Whatever the kernel has not yet written to the card is lost."""
        self._qemu.kill()

    def unplug(self) -> None:
        self.cut()
        self._qemu.wait()
        self.monitor.close()
        self._answers.close()
        self._pins.close()
        self.wires.drain()
