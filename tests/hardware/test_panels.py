"""The enclosure, the parts list and the firmware agree about each panel."""

import json
import re

import pytest

from firmware.board import PANEL_MODELS
from firmware.ui.panels import LAYOUTS
from hardware.kit import HARDWARE
from hardware.kit.panels import PANELS

pytestmark = pytest.mark.parametrize("driver", PANEL_MODELS)


def in_the_model(driver, key):
    boards = (HARDWARE / "enclosure" / "boards.scad").read_text(encoding="utf-8")
    return json.loads(re.search(rf'"{PANELS[driver].enclosure}".*?"{key}", (\[.+?\])', boards, re.DOTALL)[1])


def test_the_window_is_the_size_of_the_pixels(driver):
    size = [pixels * PANELS[driver].pitch_mm for pixels in PANEL_MODELS[driver].size]
    assert in_the_model(driver, "lit") == pytest.approx(size, abs=0.1)


def test_the_lines_start_under_the_dice(driver):
    size = PANEL_MODELS[driver].size
    row = LAYOUTS[size].dice
    first, step, width = in_the_model(driver, "dice")
    assert width == size[0]
    assert (first, first + 4 * step) == pytest.approx((row.x + row.h / 2, row.right - row.h / 2), abs=3)


def test_the_dice_are_spread_across_the_panel_like_their_buttons(driver):
    first, step, width = in_the_model(driver, "dice")
    fifths = [(at + 0.5) * width / 5 for at in range(5)]
    assert [first + at * step for at in range(5)] == pytest.approx(fifths, abs=2)
