"""gpiozero's pins on libgpiod 2, for the card image: lgpio has no build for its Python.

It offers only what the box uses: outputs, and inputs that report both edges.
"""

import os
import select
from collections.abc import Collection
from pathlib import Path
from threading import Lock, Thread
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero.pins.local import LocalPiFactory, LocalPiPin

from firmware.errors import Refusal

CHIPS = "/dev/gpiochip*"
PI_3B = 0xA02082
BIASES = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
POLL = 0.01


def find_chip(labels: Collection[str]) -> Path:
    for node in sorted(Path("/").glob(CHIPS.lstrip("/"))):
        with gpiod.Chip(str(node)) as chip:
            if chip.get_info().label in labels:
                return node
    raise Refusal("found no GPIO chip for the header: this card is for a Pi Zero 2 W, 3, 4 or 400")


class GpiodFactory(LocalPiFactory):  # type: ignore[misc]
    def __init__(self, node: Path) -> None:
        super().__init__()
        self.chip = gpiod.Chip(str(node))
        self.pin_class = GpiodPin
        self.watcher = _Watcher()

    def _get_revision(self) -> int:
        """This kernel may not name the board. gpiozero needs only the header, which all of them share."""
        return PI_3B

    def close(self) -> None:
        super().close()
        self.watcher.close()
        self.chip.close()


class GpiodPin(LocalPiPin):  # type: ignore[misc]
    """The line is claimed at its first setting, so an output never floats or glitches on the way."""

    def __init__(self, factory: GpiodFactory, info: Any) -> None:
        super().__init__(factory, info)
        self.line: Any = None
        self._function, self._pull = "input", info.pull or "floating"

    def output_with_state(self, state: bool) -> None:
        self._claim(direction=Direction.OUTPUT, output_value=Value(bool(state)))
        self._function = "output"

    def close(self) -> None:
        self.when_changed = None
        if self.line:
            self.line.release()
        self.line = None

    def report(self, ticks: float, level: int) -> None:
        if self._when_changed:
            self._call_when_changed(ticks, level)

    def _claim(self, **settings: Any) -> None:
        if self.line:
            self.line.release()
        try:
            self.line = self.factory.chip.request_lines(
                {self._number: gpiod.LineSettings(**settings)}, "yacht"
            )
        except OSError as error:
            raise Refusal(f"this card can't use {self} ({error.strerror}): choose another pin") from error

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        if value == "output":
            self.output_with_state(False)
        else:
            self._set_pull(self._pull)

    def _get_pull(self) -> str:
        return str(self._pull)

    def _set_pull(self, value: str) -> None:
        self._claim(direction=Direction.INPUT, bias=BIASES[value])
        self._function, self._pull = "input", value

    def _get_state(self) -> bool:
        return bool(self.line.get_value(self._number).value)

    def _set_state(self, value: bool) -> None:
        self.line.set_value(self._number, Value(bool(value)))

    def _get_edges(self) -> str:
        return "both"

    def _set_edges(self, value: str) -> None:
        assert value == "both"

    def _enable_event_detect(self) -> None:
        self._claim(direction=Direction.INPUT, bias=BIASES[self._pull], edge_detection=Edge.BOTH)
        self.factory.watcher.add(self)

    def _disable_event_detect(self) -> None:
        self.factory.watcher.remove(self)


class _Watcher:
    """Watches all the pins for edges, on one thread.

    Where the chip raises no interrupts, as in qemu, the kernel accepts the request and then stays silent.
    So levels are polled as well until the first edge comes. After that, nothing wakes an idle box.
    """

    def __init__(self) -> None:
        self._pins: dict[int, GpiodPin] = {}  # The keys are file descriptors.
        self._levels: dict[int, bool] = {}
        self._lock = Lock()  # A line must not be released while it is being read.
        self._files, self._stop = select.epoll(), os.eventfd(0)
        self._files.register(self._stop, select.EPOLLIN)
        self._thread = Thread(target=self._watch, name="edges", daemon=True)
        self._thread.start()

    def add(self, pin: GpiodPin) -> None:
        with self._lock:
            self._pins[pin.line.fd], self._levels[pin.line.fd] = pin, pin.state
            self._files.register(pin.line.fd, select.EPOLLIN)

    def remove(self, pin: GpiodPin) -> None:
        with self._lock:
            if pin.line and self._pins.pop(pin.line.fd, None):
                self._files.unregister(pin.line.fd)

    def close(self) -> None:
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        self._files.close()
        os.close(self._stop)

    def _watch(self) -> None:
        polling = True
        while self._stop not in (ready := dict(self._files.poll(POLL if polling else None))):
            polling = polling and not ready
            with self._lock:
                edges = [
                    (event.timestamp_ns / 1e9, event.event_type is event.Type.RISING_EDGE, pin)
                    for file, pin in self._pins.items()
                    if file in ready and pin.line.wait_edge_events(0)
                    for event in pin.line.read_edge_events()
                ]
                for file, pin in self._pins.items() if polling else ():
                    if pin.state != self._levels[file]:
                        self._levels[file] ^= True
                        edges.append((pin.factory.ticks(), self._levels[file], pin))
            # Each line has a queue of its own, and the debouncer needs them in the order they happened.
            for ticks, level, pin in sorted(edges, key=lambda edge: edge[0]):
                pin.report(ticks, level)
