import pytest

from firmware.board import CONTROLLERS
from firmware.ui.canvas import Canvas, Rect
from firmware.ui.panels import LAYOUTS
from tests.rig import gallery


def test_a_pane_is_drawn_again_only_when_its_facts_change():
    drawn, area = [], Rect(10, 20, 50, 9)

    def label(canvas, text):
        drawn.append(text)
        canvas.write(area, text)

    for text in ("Anna", "Anna", "Ben"):
        canvas, plain = LAYOUTS[128, 64].blank(), LAYOUTS[128, 64].blank()
        canvas.pane(area, label, text)
        plain.write(area, text)
        assert (canvas.image, canvas.texts) == (plain.image, plain.texts)
        canvas.write(area, "Scribble")
    assert drawn == ["Anna", "Ben"]


@pytest.mark.parametrize("panel", gallery.PANELS)
def test_the_layouts_panes_clip_nothing_and_never_go_stale(box, panel, monkeypatch):
    box.start("Anna", "Ben", panel=panel)
    frames = []
    for button in ["select", "keep1", "down", "down", "keep2", "up", "down", "down", "select"] * 2:
        box.tap(button)
        frames.append((box.sim.loop.view, box.sim.loop.canvas))
    monkeypatch.setattr(Canvas, "pane", lambda canvas, area, draw, *facts: draw(canvas, *facts))
    for view, canvas in frames:
        plain = LAYOUTS[CONTROLLERS[panel].size].draw(view)
        assert (canvas.image.tobytes(), canvas.texts) == (plain.image.tobytes(), plain.texts)
