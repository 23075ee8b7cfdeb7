"""Every wire of a build, worked out from the firmware's pin map."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from firmware.board import BUS_PINS, KEEPS, Board, Button
from hardware.kit import header

PI = "Pi"
DRIVER = "ULN2003"
PIEZO_OHMS = 330

# One colour for each button and its lamp; red and black are kept for power.
BUTTON_COLOURS = dict(
    zip(Button, ("brown", "orange", "yellow", "green", "blue", "violet", "grey", "white"), strict=True)
)
# A tactile switch covers three columns of a breadboard. These are the first of each.
COLUMNS = dict(zip(Button, (1, 4, 7, 10, 13, 19, 22, 28), strict=True))

# What each kind of module prints beside its pins.
PANEL_PINS = {
    "mono": {"clock": "SCK", "data": "SDA", "select": "CS", "dc": "DC", "reset": "RES"},
    "grey": {"clock": "4 SCLK", "data": "5 SDIN", "select": "16 CS", "dc": "14 DC", "reset": "15 RES"},
    "colour": {"clock": "SCK", "data": "MOSI", "select": "CS", "dc": "DC", "reset": "RESET"},
}


@dataclass(frozen=True)
class End:
    part: str
    terminal: str
    pin: int | None = None

    def __str__(self) -> str:
        if self.pin:
            return f"{self.part} pin {self.pin} ({self.terminal})"
        return f"{self.part}: {self.terminal}" if self.terminal else self.part


@dataclass(frozen=True)
class Wire:
    group: str
    colour: str
    source: End
    target: End


def console(board: Board) -> list[Wire]:
    wires = list(_panel(board))
    for button, gpio in board.buttons.items():
        wires.append(Wire("Buttons", BUTTON_COLOURS[button], _gpio(gpio), End(name(button), "switch A")))
    names = [name(button) for button in Button]
    wires += _chain("Buttons", "black", 39, "Keep ground chain", names[: len(KEEPS)], "switch B")
    wires += _chain("Buttons", "black", 34, "Menu ground chain", names[len(KEEPS) :], "switch B")
    return [*wires, *_lamps(board), *_piezo(board)]


def breadboard(board: Board) -> list[Wire]:
    wires = list(_panel(board))
    rail = End("Ground rail", "")
    # Opposite corners of a tactile switch are joined only by a press.
    for button, gpio in board.buttons.items():
        hole = End(name(button), f"hole a{COLUMNS[button]}")
        wires.append(Wire("Buttons", BUTTON_COLOURS[button], _gpio(gpio), hole))
    wires.append(Wire("Buttons", "black", _pin(39), rail))
    for button in board.buttons:
        wires.append(Wire("Buttons", "black", rail, End(name(button), f"hole j{COLUMNS[button] + 2}")))
    return wires


def name(button: Button) -> str:
    return f"Keep {KEEPS.index(button) + 1}" if button in KEEPS else button.capitalize()


def _pin(number: int) -> End:
    return End(PI, header.NAMES[number], number)


def _gpio(gpio: int) -> End:
    return _pin(header.pin_of(gpio))


def _panel(board: Board) -> Iterator[Wire]:
    def wire(colour: str, source: End, terminal: str) -> Wire:
        return Wire("Panel", colour, source, End("Panel", terminal))

    display = board.display
    bus, kind = BUS_PINS[display.bus], display.model.kind
    spi, numbered = display.bus == "spi", kind == "grey"
    labels = PANEL_PINS[kind] if spi else {"clock": "SCL", "data": "SDA"}
    yield wire("black", _pin(20 if spi else 9), "1 GND" if numbered else "GND")
    yield wire("red", _pin(17 if spi else 1), "2 VCC" if numbered else "VCC")
    for colour, gpio, terminal in (
        ("yellow", bus["clock"], labels["clock"]),
        ("blue", bus["data"], labels["data"]),
        ("white", display.reset, labels.get("reset")),
        ("green", display.dc, labels.get("dc")),
        ("orange", bus.get("select"), labels.get("select")),
        ("grey", display.backlight, "LED"),
    ):
        if gpio is not None and terminal:
            yield wire(colour, _gpio(gpio), terminal)
    if numbered:
        yield wire("black", _pin(25), "7 to 13, joined")


def _chain(group: str, colour: str, pin: int, title: str, parts: Sequence[str], tab: str) -> Iterator[Wire]:
    chain = End(title, "")
    yield Wire(group, colour, _pin(pin), chain)
    for part in parts:
        yield Wire(group, colour, chain, End(part, tab))


def _lamps(board: Board) -> Iterator[Wire]:
    if not board.lamps:
        return
    channels = list(enumerate(zip(KEEPS, board.lamps, strict=True), 1))
    for channel, (button, gpio) in channels:
        yield Wire("Lamps", BUTTON_COLOURS[button], _gpio(gpio), End(DRIVER, f"IN{channel}", channel))
    yield Wire("Lamps", "black", _pin(14), End(DRIVER, "GND", 8))
    # Each output faces its input across the chip.
    for channel, (button, _) in channels:
        output = End(DRIVER, f"OUT{channel}", 17 - channel)
        yield Wire("Lamps", BUTTON_COLOURS[button], output, End(f"{name(button)} lamp", "minus"))
    yield from _chain("Lamps", "red", 2, "Lamp 5 V chain", [f"{name(keep)} lamp" for keep in KEEPS], "plus")


def _piezo(board: Board) -> Iterator[Wire]:
    if board.piezo is None:
        return
    resistor = f"{PIEZO_OHMS} Ω resistor"
    yield Wire("Piezo", "violet", _gpio(board.piezo), End(resistor, "one leg"))
    yield Wire("Piezo", "bare", End(resistor, "other leg"), End("Piezo", "plus"))
    yield Wire("Piezo", "black", _pin(30), End("Piezo", "minus"))
