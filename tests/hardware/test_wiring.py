"""The committed wiring and parts files are the firmware's pin map."""

import re
from dataclasses import replace

import pytest
from gpiozero.pins.pi import PiBoardInfo

from firmware.board import BUS_PINS, PANEL_MODELS, Board, Button, Display
from hardware.kit import HARDWARE, currents, documents, harness, header, wires

FILES = documents.generate(Board())
REFERENCE = HARDWARE / "wiring" / "console-mono-spi"
DISPLAYS = [Display.usual(driver, bus) for driver, its in PANEL_MODELS.items() for bus in its.buses]
STALE = "is stale: run make -C hardware wiring"


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(HARDWARE)))
def test_a_committed_file_is_what_the_pin_map_gives(path):
    assert path.read_text(encoding="utf-8") == FILES[path], f"{path} {STALE}"


def test_each_harness_was_drawn_from_its_source_and_none_is_left_over():
    drawings = set(HARDWARE.glob("wiring/*/harness.svg"))
    assert drawings == {path.with_suffix(".svg") for path in FILES if path.name == "harness.yml"}
    for drawing in drawings:
        stamp = harness.stamp(FILES[drawing.with_suffix(".yml")])
        assert drawing.read_text(encoding="utf-8").endswith(stamp), f"{drawing} {STALE}"


@pytest.mark.parametrize(
    "moved",
    [
        Board(buttons={**Board().buttons, Button.UP: 20, Button.DOWN: 16}),
        Board(lamps=Board().lamps[::-1]),
        Board(piezo=14),
    ],
)
def test_moving_a_pin_changes_the_table_the_picture_and_the_harness(moved):
    files = documents.generate(moved)
    for name in ("README.md", "header.svg", "harness.yml"):
        assert files[REFERENCE / name] != FILES[REFERENCE / name]


def test_the_header_is_the_one_that_gpiozero_knows():
    pins = PiBoardInfo.from_revision(0x902120).headers["J8"].pins
    spelt = {"3V3": "3.3 V", "5V": "5 V"}
    assert {number: spelt.get(pin.name, pin.name) for number, pin in pins.items()} == header.NAMES


@pytest.mark.parametrize("build", documents.BUILDS)
@pytest.mark.parametrize("display", DISPLAYS, ids=lambda display: f"{display.driver}-{display.bus}")
def test_a_panels_page_wires_each_pin_that_the_firmware_uses_once(build, display):
    board = Board(display) if build == "console" else Board(display, lamps=(), piezo=None)
    page = HARDWARE / "wiring" / f"{build}-{display.model.kind}-{display.bus}" / "README.md"
    rows = re.findall(r"\| Pi pin (\d+) \((.+?)\) \| (.+?) \|", page.read_text(encoding="utf-8"))
    goes_to = {use: target for _, use, target in rows}
    bus = [gpio for use, gpio in BUS_PINS[display.bus].items() if use in ("clock", "data", "select")]

    assert len({pin for pin, _, _ in rows}) == len(rows)
    assert {use for use in goes_to if "GPIO" in use} == {f"GPIO{n}" for n in (*board.pins().values(), *bus)}
    for button, gpio in board.buttons.items():
        assert goes_to[f"GPIO{gpio}"].lower().replace(" ", "").startswith(button)
    for channel, gpio in enumerate(board.lamps, 1):
        assert goes_to[f"GPIO{gpio}"].endswith(f"(IN{channel})")


@pytest.mark.parametrize("display", DISPLAYS, ids=lambda display: f"{display.driver}-{display.bus}")
def test_power_goes_only_where_it_belongs(display):
    for wire in wires.console(Board(display)) + wires.breadboard(Board(display)):
        supply, target = wire.source.terminal, str(wire.target)
        if wire.source.part == wires.PI:
            assert (supply == "5 V") == (target == "Lamp 5 V chain")
            assert (supply == "3.3 V") == target.endswith("VCC")
            assert (supply == "GND") == (wire.colour == "black")
        elif wire.source.part == "Lamp 5 V chain":
            assert target.endswith("lamp: plus")


@pytest.mark.parametrize("driver", PANEL_MODELS)
def test_every_panel_is_within_the_current_budget(driver):
    board = replace(Board(), display=Display.usual(driver, "spi"))
    assert [supply for supply, _, draws, limit in currents.budget(board) if draws > limit] == []
