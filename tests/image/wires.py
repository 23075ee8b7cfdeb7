"""The panel, the piezo and the card, worked out from qemu's trace of what the kernel sends them."""

import os
import subprocess
import time
from threading import Event, Lock, Thread

from firmware.board import BUS_PINS, Board
from firmware.config.parser import PINS
from tests.guests.panel import Panel

# Addresses within the block of peripherals.
GPFSEL = (0x200000, 0x200004, 0x200008)  # Each sets the functions of ten pins.
GPSET, GPCLR, SPI_FIFO = 0x20001C, 0x200028, 0x204004
PWM_RANGE, PWM_DATA, PWM_CLOCK = 0x600010, 0x600014, 10_000_000
SELECT = 1 << BUS_PINS["spi"]["select"]
READS = 48  # of the pins: six rounds of eight buttons, after which the debouncer has its answer
I2C_DATA = 0x40  # in the first byte of a message


class Wires:
    def __init__(self, trace: int, board: Board) -> None:
        self._display, self.panel, self._lock = board.display, Panel(board), Lock()
        self.driven: set[int] = set()  # every pin of the header that has ever been anything but an input
        self._levels, self._range, self._sent = SELECT, 0, bytearray()
        self.tones: list[int] = []  # in hertz, 0 for silence
        self.first_lit: float | None = None
        self.card_writes = 0
        self.on_card_write = lambda count: None  # as each write begins
        self._watched, self._reads, self._seen = (0, 0), 0, Event()
        # Most of the trace is the card's traffic, which Python could not keep up with.
        written = r"_write .*addr 0x(..20000[048]|..20001c|..200028|..204004|(..60)?001[04]|1[04]) "
        wanted = rf"{written}|_read .*addr 0x..200034 |^i2c_|^sdcard.*CMD2[45] "
        self._filter = subprocess.Popen(
            ["grep", "--line-buffered", "-E", wanted],
            stdin=trace,
            stdout=subprocess.PIPE,
            env={"LC_ALL": "C"},
        )
        os.close(trace)
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    def watch(self, pin: int, high: bool) -> Event:
        """It is set once the guest has read the pin at this level."""
        with self._lock:
            self._watched, self._reads, self._seen = (pin, high), 0, Event()
            return self._seen

    def drain(self) -> None:
        self._listener.join()
        self._filter.communicate()

    def _listen(self) -> None:
        for line in self._filter.stdout:
            words = line.split()
            if words[0] == b"i2c_send":
                self._sent.append(int(words[-1].removeprefix(b"data:"), 16))
            elif words[0].startswith(b"sdcard"):
                self.card_writes += 1
                self.on_card_write(self.card_writes)
            elif words[0] == b"i2c_event":
                self._deliver(self._sent[1:], is_data=self._sent[:1] == bytes([I2C_DATA]))
            elif words[0].endswith(b"_read"):
                self._read(int(words[8], 16))
            else:
                self._written(int(words[6], 16) & 0xFFFFFF, int(words[8], 16))

    def _read(self, levels: int) -> None:
        with self._lock:
            pin, high = self._watched
            if levels >> pin & 1 == high:
                self._reads += 1
            if self._reads >= READS:
                self._seen.set()

    def _written(self, address: int, value: int) -> None:
        if address == SPI_FIFO and not self._levels & SELECT:
            self._sent.append(value)
        elif address in (GPSET, GPCLR):
            if self._display and self._display.bus == "spi":
                self._deliver(self._sent, is_data=bool(self._levels >> self._display.dc & 1))
            self._levels = self._levels | value if address == GPSET else self._levels & ~value
        elif address in GPFSEL:
            pins = (10 * GPFSEL.index(address) + place for place in range(10) if value >> 3 * place & 7)
            self.driven.update(pin for pin in pins if pin in PINS)
        elif address == PWM_RANGE:
            self._range = value
        elif address == PWM_DATA:
            self.tones.append(round(PWM_CLOCK / self._range) if 0 < value < self._range else 0)

    def _deliver(self, data: bytearray, is_data: bool) -> None:
        self._sent = bytearray()
        if data:
            self.panel.receive(data, is_data)
        if self.panel.lit and self.first_lit is None:
            self.first_lit = time.monotonic()
