"""The configuration file, read into a Board."""

from collections.abc import Sequence
from dataclasses import fields

from firmware.board import (
    BOARDS,
    BUS_PINS,
    KEEPS,
    PANEL_MODELS,
    SWAP_AXES,
    Board,
    Button,
    Display,
    ReservedPin,
)
from yacht.errors import BadForm
from yacht.forms import Form, whole_number
from yacht.frozen import replace

PINS = range(2, 28)  # The Pi uses GPIO0 and GPIO1 to detect HATs.
SPI_SPEEDS = (1, 2, 4, 8, 16, 20, 24, 28, 32, 36, 40, 44, 48, 50, 52)  # luma accepts no others.
ADDRESSES = range(0x08, 0x78)
# Modules are often marked with twice their address. I2C reserves these two numbers, so there is no ambiguity.
MARKED_ADDRESSES = {0x78: 0x3C, 0x7A: 0x3D}
KEYS = {
    "display": tuple(field.name for field in fields(Display)),
    "buttons": tuple(map(str, Button)),
    "lamps": ("enabled", *map(str, KEEPS)),
    "piezo": ("enabled", "pin"),
}
HOMES = {"board": "", **{key: table for table, keys in reversed(KEYS.items()) for key in keys}}
MADCTLS = range(0, 0x100, 0x10)  # Its lower bits don't turn the picture.
CONSOLE = Board()

ConfigTable = dict[str, str | int | bool]


def parse_board(text: str, reserved: Sequence[ReservedPin] = (), name: str | None = None) -> Board:
    """`name` is a board to start from, whichever one the text names."""
    form = Form.parse(text)
    form.allow(("board", *KEYS), elsewhere=HOMES)
    named = form.choice("board", BOARDS, CONSOLE.name)
    usual = BOARDS[name or named]
    display, buttons, lamps, piezo = tables = [form.table(table) for table in KEYS]
    for table, keys in zip(tables, KEYS.values(), strict=True):
        table.allow(keys, elsewhere=HOMES)
    # Lamps or a piezo that are added to another board go on the console's pins, unless others are given.
    assert CONSOLE.piezo
    lamp_pins = tuple(_pin(lamps, *each) for each in zip(KEEPS, usual.lamps or CONSOLE.lamps, strict=True))
    piezo_pin = _pin(piezo, "pin", usual.piezo or CONSOLE.piezo)
    board = replace(
        usual,
        display=_display(display, usual),
        buttons={**usual.buttons, **{Button(key): _pin(buttons, key, 0) for key in buttons}},
        lamps=lamp_pins if lamps.flag("enabled", bool(usual.lamps) or any(lamps)) else (),
        piezo=piezo_pin if piezo.flag("enabled", bool(usual.piezo) or any(piezo)) else None,
    )
    _check_clashes(board, reserved)
    return board


def board_settings(board: Board) -> dict[str, ConfigTable]:
    """The settings in force, by table and key."""
    settings: dict[str, ConfigTable] = {
        "display": _display_settings(board.display) if board.display else {"driver": "none"},
        "buttons": {},
        "lamps": {"enabled": bool(board.lamps)},
        "piezo": {"enabled": board.piezo is not None},
    }
    for name, pin in board.pins().items():
        table, key = name.split(".")
        settings[table][key] = pin
    return settings


def _display_settings(display: Display) -> ConfigTable:
    return {
        "driver": display.driver,
        "bus": display.bus,
        **({"address": display.address} if display.bus == "i2c" else {"speed_mhz": display.speed_mhz}),
        "upside_down": display.upside_down,
        **({"invert": display.invert, "bgr": display.bgr} if display.is_lcd else {}),
        **({"width": display.width, "madctl": display.madctl} if display.driver == "st7789" else {}),
    }


def _display(form: Form, board: Board) -> Display | None:
    own = board.display
    if not own and "driver" not in form and any(form):
        form.refuse("driver", f"is missing: the {board.name} board has no panel of its own")
    driver = form.choice("driver", (*PANEL_MODELS, "none"), own.driver if own else "none")
    if driver == "none":
        return None
    bus = form.choice("bus", BUS_PINS, own.bus if own else Display.bus)
    if bus not in PANEL_MODELS[driver].buses:
        form.refuse("bus", f"must be spi for the {driver}")
    usual = Display.usual(driver, bus)
    if own and own.bus == bus and board.is_ready_made:
        # Its panel's pins are tracks on the board, whichever controller is at their end.
        usual = own if driver == own.driver else replace(own, driver=driver, speed_mhz=usual.speed_mhz)
    dc = _pin(form, "dc", usual.dc or PINS[0])
    backlight = _optional_pin(form, "backlight", usual.backlight)
    display = replace(
        usual,
        address=_address(form, usual.address),
        speed_mhz=form.number("speed_mhz", SPI_SPEEDS, usual.speed_mhz, f"one of {SPI_SPEEDS}"),
        dc=dc if bus == "spi" else None,
        reset=_optional_pin(form, "reset", usual.reset),
        backlight=backlight if usual.is_lcd else None,
        upside_down=form.flag("upside_down", usual.upside_down),
        invert=form.flag("invert", usual.invert) and usual.is_lcd,
        bgr=form.flag("bgr", usual.bgr) and usual.is_lcd,
        width=form.number("width", (240, 320), usual.width, "240 or 320"),
        madctl=form.number("madctl", MADCTLS, usual.madctl, "one of 0x00, 0x10 and so on to 0xF0"),
    )
    if display.width == 320 and not display.madctl & SWAP_AXES:
        form.refuse("madctl", "must lay a panel of width 320 on its side, as 0x60 and 0xA0 do")
    return display


def _address(form: Form, default: int) -> int:
    what, allowed = "an I2C address such as 0x3C", (*ADDRESSES, *MARKED_ADDRESSES)
    typed = whole_number(form.value("address"))
    if typed is not None and typed in range(0x100) and typed not in allowed:
        form.refuse("address", f"must be {what}, not 0x{typed:02X}")
    address = form.number("address", allowed, default, what)
    return MARKED_ADDRESSES.get(address, address)


def _pin(form: Form, key: str, default: int) -> int:
    if key not in form:
        return default
    word = form.word(key)
    pin = whole_number(word.removeprefix("gpio").removeprefix("bcm") if word else form.value(key))
    if pin is None or pin not in PINS:
        form.expected(key, f"a GPIO number from {PINS[0]} to {PINS[-1]}")
    return pin


def _optional_pin(form: Form, key: str, default: int | None) -> int | None:
    if key not in form:
        return default
    return None if form.value(key) is False or form.word(key) == "none" else _pin(form, key, 0)


def _check_clashes(board: Board, reserved: Sequence[ReservedPin]) -> None:
    bus = board.display.bus if board.display else ""
    switches = BOARDS[board.name].buttons.values() if board.is_ready_made else ()
    users: dict[int, str] = {}
    for key, pin in board.pins().items():
        is_button = key.startswith("buttons.")
        if bus and pin in BUS_PINS[bus].values():
            raise BadForm(f"{key} is GPIO{pin}, which the {bus.upper()} bus owns: choose another pin")
        if pin in switches and not is_button:
            raise BadForm(f"{key} is GPIO{pin}, which is a switch on the {board.name}: choose another pin")
        for taken in reserved:
            if pin == taken.pin and (is_button or not taken.only_from_buttons):
                raise BadForm(f"{key} is GPIO{pin}, which {taken.reason}: choose another pin")
        if pin in users:
            raise BadForm(f"{users[pin]} and {key} are both GPIO{pin}: choose another pin for one")
        users[pin] = key
