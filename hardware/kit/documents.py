"""Every file that follows from the pin map and needs no CAD tool."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from firmware.board import PANEL_MODELS, Board, Display
from hardware.kit import HARDWARE, currents, harness, header_picture, parts, wires
from hardware.kit.markdown import filled, table
from hardware.kit.panels import PANELS

BUILDS: dict[str, Callable[[Board], list[wires.Wire]]] = {
    "console": wires.console,
    "breadboard": wires.breadboard,
}
CHEAPEST = Display.usual("ssd1306", "i2c")


@dataclass(frozen=True)
class Hookup:
    """The panels that are wired alike."""

    name: str
    bus: str
    drivers: Sequence[str]

    @property
    def title(self) -> str:
        return f"{' / '.join(self.drivers)} on {self.bus}".upper().replace(" ON ", " on ")


def hookups() -> list[Hookup]:
    alike = defaultdict(list)
    for driver, controller in PANEL_MODELS.items():
        for bus in controller.buses:
            alike[controller.kind, bus].append(driver)
    return [Hookup(f"{kind}-{bus}", bus, drivers) for (kind, bus), drivers in alike.items()]


def generate(board: Board) -> dict[Path, str]:
    files = {}
    for build, wire_up in BUILDS.items():
        for hookup in hookups():
            wired = wire_up(replace(board, display=Display.usual(hookup.drivers[0], hookup.bus)))
            title = f"{build.capitalize()} with {hookup.title}"
            folder = HARDWARE / "wiring" / f"{build}-{hookup.name}"
            files[folder / "README.md"] = _wiring_page(title, wired)
            files[folder / "header.svg"] = header_picture.draw(title, wired)
            files[folder / "harness.yml"] = harness.source(wired)

    lists = {
        "console": parts.console(board),
        "breadboard": parts.breadboard(replace(board, display=CHEAPEST)),
    }
    files[HARDWARE / "parts.csv"] = _csv(lists)
    tables = {build: _parts_table(its) for build, its in lists.items()}
    pages = {
        HARDWARE / "parts.md": {**tables, "panels": _panels_table(), "current": _current_table(board)},
        HARDWARE / "wiring" / "README.md": {"pages": _index()},
    }
    return files | {path: filled(path.read_text(encoding="utf-8"), its) for path, its in pages.items()}


def _wiring_page(title: str, wired: Sequence[wires.Wire]) -> str:
    blocks = [
        "<!-- Generated from firmware/board.py by `make hardware`. -->",
        f"# {title}",
        "Read the [notes on wiring](../README.md) first.",
        "![The header, with every wire labelled](header.svg)",
    ]
    for group, numbered in groupby(enumerate(wired, 1), lambda row: row[1].group):
        rows = [(number, wire.source, wire.target, wire.colour) for number, wire in numbered]
        blocks += [f"## {group}", table(("Wire", "From", "To", "Colour"), rows)]
    blocks += ["## Harness", "![The harness](harness.svg)", "WireViz source: [harness.yml](harness.yml)"]
    return "\n\n".join(blocks) + "\n"


def _index() -> str:
    rows = [
        (hookup.title, *(f"[{build}]({build}-{hookup.name}/README.md)" for build in BUILDS))
        for hookup in hookups()
    ]
    return table(("Panel", *map(str.capitalize, BUILDS)), rows)


def _csv(lists: dict[str, Sequence[parts.Part]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("build", "part", "quantity", "specification", "estimated_usd_for_all"))
    for build, its in lists.items():
        writer.writerows((build, p.name, p.quantity, p.specification, f"{p.dollars:.2f}") for p in its)
    return text.getvalue()


def _parts_table(its: Sequence[parts.Part]) -> str:
    rows = [(part.name, part.quantity, part.specification, f"{part.dollars:.2f}") for part in its]
    total = ("**Total**", "", "", f"**about {sum(part.dollars for part in its):.0f}**")
    return table(("Part", "Quantity", "What matters", "Estimate, US$"), [*rows, total])


def _panels_table() -> str:
    rows = []
    for driver, controller in PANEL_MODELS.items():
        panel = PANELS[driver]
        look = f"{panel.inches}-inch, {controller.size[0]}x{controller.size[1]}, {controller.kind}"
        buses = ", ".join(controller.buses)
        text = f"{panel.text_mm:.1f} mm"
        rows.append((f"`{driver}`", buses, look, text, panel.most_ma, panel.dollars, f"`{panel.enclosure}`"))
    return table(("Driver", "Bus", "Panel", "Capitals", "Most mA", "Estimate, US$", "Enclosure"), rows)


def _current_table(board: Board) -> str:
    rows = [
        (supply, load, f"{ma:.1f}" if ma < 1 else f"{ma:.0f}", limit)
        for supply, load, ma, limit in currents.budget(board)
    ]
    return table(("Supply", "Load", "Draws, mA", "Limit, mA"), rows)
