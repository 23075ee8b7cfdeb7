"""The time from a button's edge to the last byte of the new screen: ours, the libraries' own, and the limit.

`yacht run` plays a game in one process. In another, gpiozero's `Button` and luma's `display()` answer each
press in turn with the same screen. They are on the real lgpio, as ours is on Pi OS; on the card, ours is on
the real libgpiod. The real spidev's bus takes no time, so the time on the wire is computed from the bits and
added. Name setups as arguments to measure only those.
"""

import pickle
import sys
import time
import warnings
from contextlib import contextmanager
from itertools import pairwise, product
from math import inf
from pathlib import Path
from statistics import median, quantiles
from threading import Event
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

from firmware import loop
from firmware.app.events import Press
from firmware.board import BOARDS
from firmware.config.parser import parse_board
from firmware.drivers.debounce import HOLD
from firmware.drivers.panel import LumaPanel
from firmware.ui.layout import Layout
from firmware.ui.panels import LAYOUTS
from tests.bench.common import Serial, Targets, luma_device, print_table, started_on_lgpio
from tests.bench.mid_game import MidGame, SpidevBus, messages, panel_config, send
from tests.rig.controller import MODELS
from tests.rig.device import PANELS, ChipPins
from tests.rig.on_gpiod import lay_out_the_card

# The SSD1306 gets the same bytes as the SSD1309.
SETUPS = {f"{driver}-{bus}": panel_config(driver, bus) for driver, bus in PANELS if driver != "ssd1306"}
SETUPS |= {
    name: f"board = '{name}'" for name, board in BOARDS.items() if board.is_ready_made and board.display
}
I2C_HERTZ = 400_000
TARGETS = {"limit": 1.5, "libraries": 1}  # the most that a keep may take, as a multiple of each
# The limit is the same on a slow machine as on a fast one, so only the other ratio can be guarded.
REACHED = {
    "ssd1322-spi, card": 1.35,
    "ili9341-spi, card": 1.1,
    "ssd1322-spi, pi_os": 1.6,
    "ili9341-spi, pi_os": 1.3,
}
STAGES = (
    "Edge arrives",
    "Game and scene",
    "Drawing",
    "Rest of the filter",
    "Packing and sending",
    "Wire",
)


class Timing(NamedTuple):
    stages: list[float]  # in seconds
    bytes: int

    @property
    def seconds(self):
        return sum(self.stages)


class Sample(NamedTuple):
    kind: str
    ours: Timing
    theirs: Timing
    changed: int  # bytes of the controller's memory
    limit: float


def hertz(display):
    return I2C_HERTZ if display.bus == "i2c" else display.speed_mhz * 1_000_000


class Stopwatch:
    """Times one press: from the edge, by way of any marks, to the last byte of its frame."""

    def __init__(self, bus, hertz):
        self._bus, self._hertz = bus, hertz
        self._marks = []
        self.timing = None

    def start(self):
        self._marks, self.timing = [time.monotonic()], None

    def mark(self):
        self._marks.append(time.monotonic())

    @contextmanager
    def frame(self):
        """Only what is sent in here counts, and not the upkeep of the panel between presses."""
        bus = self._bus
        bits, count = bus.bits, bus.model.bytes
        yield
        stages = [end - start for start, end in pairwise((*self._marks, bus.model.at))]
        self.timing = Timing([*stages, (bus.bits - bits) / self._hertz], bus.model.bytes - count)


def card(folder, setup):
    lay_out_the_card(Path(folder, "card"))
    pi_os(folder, setup)


def pi_os(folder, setup):
    board = parse_board(SETUPS[setup])
    device = MidGame(folder, SETUPS[setup], board)
    watch = Stopwatch(device.bus, hertz(board.display))
    update, draw, show = loop.update, Layout.draw, LumaPanel.show

    def marked_update(state, event, now):
        if isinstance(event, Press):
            watch.mark()
        return update(state, event, now)

    def marked_draw(layout, view):
        watch.mark()
        canvas = draw(layout, view)
        watch.mark()
        return canvas

    def marked_show(panel, *frame):
        watch.mark()
        with watch.frame():
            show(panel, *frame)

    def script():
        for kind, button in device.presses():
            watch.start()
            device.tap(button)
            device.until(lambda: device.loop.view == device.loop.state.view())
            assert not kind or watch.timing, f"{button} drew nothing on {device.says!r}"
            assert not kind or len(watch.timing.stages) == len(STAGES), "one press, and one frame"
            send(sys.stdout.buffer, (kind, button, device.loop.view, watch.timing))
            pickle.load(sys.stdin.buffer)

    with (
        mock.patch.object(loop, "update", marked_update),
        mock.patch.object(Layout, "draw", marked_draw),
        mock.patch.object(LumaPanel, "show", marked_show),
    ):
        device.run(script)


def theirs(folder, setup):
    """They are spared the game, the sound and the lamps, and get our drawing code and our bus speed."""
    import gpiozero
    import lgpio
    from gpiozero.pins.lgpio import LGPIOFactory
    from luma.core.interface import serial

    board = parse_board(SETUPS[setup])
    pins, factory, bus, display = ChipPins(), LGPIOFactory(chip=15), SpidevBus(), board.display
    sys.modules.update(bus.modules())
    # luma's default, RPi.GPIO, needs a Pi. This is the shortest way to a pin without it.
    gpio = SimpleNamespace(
        LOW=0,
        HIGH=1,
        OUT=0,
        setup=lambda pin, _: lgpio.gpio_claim_output(factory._handle, pin),
        output=lambda pin, level: lgpio.gpio_write(factory._handle, pin, level),
        cleanup=lambda *_: None,
    )
    device = luma_device(display, serial.spi(gpio=gpio) if display.bus == "spi" else serial.i2c())
    layout, views, sent = LAYOUTS[device.size], [], Event()
    watch = Stopwatch(bus, hertz(display))

    def pressed():
        picture = layout.draw(views.pop()).image
        with watch.frame():
            device.display(picture if picture.mode == device.mode else picture.convert(device.mode))
        sent.set()

    buttons = [gpiozero.Button(pin, pin_factory=factory) for pin in board.buttons.values()]
    for button in buttons:
        button.when_pressed = pressed
    for button, view in messages(sys.stdin.buffer):
        views.append(view)
        watch.start()
        pins.push(board.buttons[button], True)
        assert sent.wait(10)
        sent.clear()
        pins.push(board.buttons[button], False)
        time.sleep(0.005)  # so that the release is over before our next press
        send(sys.stdout.buffer, watch.timing)


def changed_bytes(display, views):
    """How many bytes of the controller's memory each view changes. luma packs them, so we have no say."""
    model = MODELS[display.driver]()
    device = luma_device(display, Serial(model))
    for view in views:
        before = [bytes(row) for row in model.ram]
        device.display(LAYOUTS[device.size].draw(view).image.convert(device.mode))
        rows = (zip(old, new, strict=True) for old, new in zip(before, model.ram, strict=True) if old != new)
        yield sum(old != new for row in rows for old, new in row)


def measure(setup, system):
    display, views, timings = parse_board(SETUPS[setup]).display, [], []
    with (
        started_on_lgpio(__spec__.name, system, setup) as us,
        started_on_lgpio(__spec__.name, "theirs", setup) as them,
    ):
        for kind, button, view, timing in messages(us.stdout):
            send(them.stdin, (button, view))
            views.append(view)
            timings.append((kind, timing, pickle.load(them.stdout)))
            send(us.stdin, "your turn")
    a_byte = (9 if display.bus == "i2c" else 8) / hertz(display)
    counts = changed_bytes(display, views)
    return [Sample(*each, count, HOLD + count * a_byte) for each, count in zip(timings, counts, strict=True)]


def ms(seconds):
    return f"{1000 * median(seconds):.2f}"


def comparison(samples, verdict=lambda ratio, kind: ""):
    seconds = [sample.ours.seconds for sample in samples]
    ratios = {
        "limit": median(sample.ours.seconds / sample.limit for sample in samples),
        "libraries": median(sample.ours.seconds / sample.theirs.seconds for sample in samples),
    }
    counts = zip(*((s.changed, s.ours.bytes, s.theirs.bytes) for s in samples), strict=True)
    return (
        ms(seconds),
        ms([quantiles(seconds, n=10, method="inclusive")[-1]]),
        ms(sample.limit for sample in samples),
        ms(sample.theirs.seconds for sample in samples),
        *(f"{ratio:.2f}{verdict(ratio, kind)}" for kind, ratio in ratios.items()),
        " / ".join(f"{median(each):,.0f}" for each in counts),
    )


def main(setups):
    warnings.simplefilter("ignore")
    targets, rows = Targets(), {"keep": [], "arrow": [], "stages": []}
    for system, setup in product(("card", "pi_os"), setups):
        samples, name = measure(setup, system), f"{setup}, {system}"
        reached = {"limit": inf, "libraries": REACHED.get(name, 0)}
        keeps, arrows = ([sample for sample in samples if sample.kind == kind] for kind in ("keep", "arrow"))

        def verdict(ratio, kind, reached=reached):
            return targets.at_most(ratio, TARGETS[kind], reached[kind])

        rows["keep"].append((name, *comparison(keeps, verdict)))
        rows["arrow"].append((name, *comparison(arrows)))
        rows["stages"].append((name, *map(ms, zip(*(sample.ours.stages for sample in keeps), strict=True))))
    headings = ("Ours, ms", "90th percentile", "Limit, ms", "Libraries, ms", "Ours ÷ limit")
    headings += ("Ours ÷ libraries", "Bytes: changed / ours / theirs")
    print_table(("A keep", *headings), rows["keep"])
    print_table(("Down, to the card", *headings), rows["arrow"])
    print_table(("Our keep, in ms", *STAGES), rows["stages"])
    targets.finish()


if __name__ == "__main__":
    match sys.argv[1:]:
        case folder, "card" | "pi_os" | "theirs" as way, setup:
            globals()[way](folder, setup)
        case setups:
            main(setups or SETUPS)
