"""The panels that are sold for each controller."""

from dataclasses import dataclass

from firmware.board import PANEL_MODELS
from firmware.ui.panels import LAYOUTS


@dataclass(frozen=True)
class Panel:
    driver: str
    inches: float
    pitch_mm: float
    most_ma: int  # an estimate, with everything lit
    dollars: int
    enclosure: str  # its name in enclosure/boards.scad

    @property
    def text_mm(self) -> float:
        return LAYOUTS[PANEL_MODELS[self.driver].size].font.capitals * self.pitch_mm


PANELS = {
    panel.driver: panel
    for panel in (
        Panel("ssd1309", 2.42, 0.43, 250, 14, "oled242"),
        Panel("ssd1306", 0.96, 0.17, 30, 3, "oled096"),
        Panel("sh1106", 1.3, 0.23, 40, 5, "oled130"),
        Panel("ssd1322", 3.12, 0.30, 350, 22, "oled312"),
        Panel("ili9341", 2.8, 0.18, 100, 9, "lcd280"),
        Panel("st7789", 2.8, 0.18, 100, 9, "lcd280"),
    )
}
