import os
import subprocess
import sys
import time
from array import array
from itertools import pairwise

import pytest
from PIL import ImageGrab

from firmware.board import Button
from firmware.sim.console import KEEP_LIT, Console
from firmware.sim.window import RATE, samples
from firmware.ui.panels import LAYOUTS
from firmware.view.tunes import Tune

CONSOLE = Console(LAYOUTS[128, 64])


@pytest.fixture
def display(need):
    need("Xvfb", "xdotool")
    size = "{}x{}x24".format(*CONSOLE.size)  # so that the window fills it
    # Without -noreset the server restarts after each screenshot, and may turn the window away.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


def test_the_real_window_by_keys_and_mouse(display, box, tmp_path):
    heard = tmp_path / "sound.raw"
    env = {**os.environ, "DISPLAY": display, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}
    box.start("Anna", dice="3532653")

    def xdotool(*words):
        subprocess.run(["xdotool", *map(str, words)], env=env, check=True, timeout=20)

    def click(button):
        knob = CONSOLE.knobs[Button(button)]
        xdotool("mousemove", knob.x, knob.y, "click", 1)

    def looks_like_the_box_after(*taps):
        box.tap(*taps)
        panel, deadline = CONSOLE.panel, time.monotonic() + 30
        while True:
            shot = ImageGrab.grab(xdisplay=display)
            glass = shot.crop((panel.x, panel.y, panel.right, panel.bottom)).convert("L").reduce(5)
            lit = [shot.getpixel((knob.x - 25, knob.y)) == KEEP_LIT for knob in CONSOLE.knobs.values()]
            if (
                glass.point([0] * 99 + [255] * 157).tobytes() == box.picture.convert("L").tobytes()
                and lit[:5] == box.lamps
            ):
                time.sleep(0.35)  # past the guard against a second Select
                return
            assert time.monotonic() < deadline, f"the window does not show {box.says!r}"
            time.sleep(0.05)

    command = [sys.executable, "-m", "firmware.cli", "sim", "--players", "Anna", "--dice", "3532653"]
    with subprocess.Popen(command, env=env) as sim:
        try:
            looks_like_the_box_after()
            click("select")
            looks_like_the_box_after("select")
            click("keep4")
            looks_like_the_box_after("keep4")
            xdotool("key", *"yyynn")
            looks_like_the_box_after("keep1", "keep2", "keep3", "keep4", "select")
            xdotool("key", "5", "slash", "Down", "Down", "Down", "asterisk")
            looks_like_the_box_after("keep5", "down", "down", "down")
            xdotool("key", "space")
            looks_like_the_box_after("select")
            xdotool("key", "q")
            assert sim.wait(20) == 0
        finally:
            sim.kill()
    assert any(heard.read_bytes())


def test_the_windows_sound_has_the_piezos_notes():
    wave = array("h", samples(Tune.TEST))
    for hertz, milliseconds in Tune.TEST.notes:
        note, wave = wave[: RATE * milliseconds // 1000], wave[RATE * milliseconds // 1000 :]
        crossings = sum(one != other for one, other in pairwise(note))
        assert crossings / 2 / (milliseconds / 1000) == pytest.approx(hertz, rel=0.02)
    assert not wave
