import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from contextlib import contextmanager
from functools import partial

import pyte
import pytest

from firmware.app.keys import Key
from firmware.app.languages import LANGUAGES
from firmware.cli.sim import COLOUR_PANEL
from firmware.sim.held_keys import HeldKeys
from firmware.sim.plain_text import as_text, printable
from firmware.sim.terminal import COLUMNS, ROWS
from firmware.view.scene import View
from tests.rig import scenes
from tests.rig.effort import trials

SIM = [sys.executable, "-m", "firmware.cli", "sim", "--dice", "3532653"]
DOWN = "\x1b[B"


class Session:
    def __init__(self, near, far, process):
        self.near, self.far, self.process, self.raw = near, far, process, b""
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)

    def type(self, keys):
        os.write(self.near, keys.encode())

    def hold(self, key, seconds, delay=0.66):
        self.type(key)
        self.watch(delay)
        for _ in range(int(seconds * 30)):
            self.type(key)
            self.watch(1 / 30)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self.near, (rows, columns))

    def watch(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end, every=0.005)

    def until(self, condition, every=0.2):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.text
            if select.select([self.near], [], [], every)[0]:
                self.raw += (data := os.read(self.near, 65536))
                self._stream.feed(data)

    def sees(self, *words):
        self.until(lambda: all(map(self.text.__contains__, words)))

    def settle(self):
        """Waits until all keys have been read, and the guard against a second Select has passed."""
        self.watch(0.05)
        self.until(lambda: not select.select([self.far], [], [], 0)[0], every=0.02)
        self.watch(0.35)

    def enters(self, keys, *words):
        self.settle()
        self.type(keys)
        self.sees(*words)

    @property
    def text(self):
        return "\n".join(self.screen.display)


@contextmanager
def terminal(*options, encoding="utf-8"):
    near, far = pty.openpty()
    termios.tcsetwinsize(far, (24, 80))
    before = termios.tcgetattr(far)
    env = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": encoding}
    # A shell's background job ignores SIGINT, and a child would inherit that.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), far)
    with subprocess.Popen([*SIM, *options], **streams, env=env, preexec_fn=heed_ctrl_c) as process:
        try:
            session = Session(near, far, process)
            session.sees(" Q ")
            yield session
            session.until(lambda: process.poll() is not None and b"\x1b[?1049l" in session.raw)
        finally:
            process.kill()
    assert termios.tcgetattr(far) == before and not session.screen.cursor.hidden
    assert b"Traceback" not in session.raw
    os.close(near), os.close(far)


def test_a_name_and_a_turn_where_there_is_no_screen():
    with terminal() as session:
        session.type(DOWN + "\rQuinx\x7fé")
        session.sees("QUINÉ_")
        session.enters("\r", "▶ Add a player")
        session.enters("**\r", "to play")
        session.enters(" ", "Dice: 3 5 3 2 6. 2 throws left")
        session.type("\x1b\r\x1b[1;5;2~")  # Alt+Enter, and a sequence that no library knows
        session.enters("yyy", "Kept: 3 5 3.")
        assert session.text.count("╔") == 3
        assert sum(line.count("●") for line in session.screen.display if "║" in line) == 3 + 5 + 3 + 2 + 6
        assert session.screen.display[session.screen.cursor.y].startswith("  Dice:")

        session.type("/")
        session.sees("▶ Ones")
        session.type("\x1b")
        session.sees("▶ Throw")

        session.resize(50, 12)
        session.sees("too small")
        session.enters("4")
        session.settle()
        session.resize(COLUMNS, ROWS)
        session.sees("Kept: 3 5 3. 2 throws left")
        session.type("q")
    assert session.process.returncode == 0


def test_it_speaks_the_systems_language_in_whatever_characters_there_are(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    with terminal("--players", "Jörg", "--board", "adafruit-oled", encoding="ascii") as session:
        session.type("\r")
        session.sees("JORG", "Wurfel: 3 5 3 2 6", "| *   * |")
        session.type("\x1b[Ck")
        session.sees("Behalten: 5.", "#########", "2 ^")
        session.process.send_signal(signal.SIGTERM)
    assert session.raw.isascii() and session.process.returncode == 0


@pytest.mark.soak
def test_a_language_that_is_chosen_is_kept(state, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "sv")
    for options in (("--language", "es"), ()):
        with terminal("--players", "Anna", "--state", state, *options, encoding="latin-1") as session:
            session.sees("Tirar")
            session.process.send_signal(signal.SIGINT)
        assert session.process.returncode in (0, 130)


@pytest.mark.soak
def test_a_held_space_throws_once_and_a_held_down_stops_when_it_is_let_go():
    with terminal("--players", "Anna,Ben") as session:
        session.hold(" ", 2)
        session.watch(1)
        assert "Dice: 3 5 3 2 6. 2 throws left. ▶ Throw" in session.text
        session.hold(DOWN, 0.6)
        session.watch(0.15)
        stopped_at = session.text
        session.watch(1)
        assert session.text == stopped_at and not any(f"▶ {row}" in stopped_at for row in ("Throw", "Twos"))
        session.type("q")


def presses(times, harmless=False):
    """How many presses a key makes that comes at these times, in milliseconds."""
    held, strokes = HeldKeys(), []
    for now in range(0, max(times) + 500, 10):
        for _ in range(times.count(now)):
            strokes += held.take(Key(" "), now / 1000, harmless)
        strokes += [] if now in times else held.nothing_came(now / 1000)
    return sum(not stroke.repeat for stroke in strokes)


@pytest.mark.parametrize("delay", [30, 200, 500, 660, 1000])
@pytest.mark.parametrize("every", [20, 30, 90])
def test_a_held_key_is_one_press(delay, every):
    hold = [0, *range(delay, 3000, every)]
    assert presses(hold) == 1
    assert presses([at for at in hold if not 1500 < at < 1900]) == 1  # a network stalls
    assert presses([*hold, 3300]) == 2


@pytest.mark.parametrize(
    "times",
    [[0, 140], [0, 660], [0, 150, 300, 450, 600], [0, 500, 1000], [0] * 10, [0, 400, 400], [0, 30, 60]],
)
def test_taps_and_pastes_all_count(times):
    assert presses(times) == presses(times, harmless=True) == len(times)


def test_a_press_that_is_in_doubt_keeps_its_place():
    held = HeldKeys()
    strokes = [held.take(Key(letter), at * 0.09) for at, letter in enumerate("anna")]
    assert [stroke.key.name for some in strokes for stroke in some] == list("anna")


def test_no_control_code_reaches_the_terminal():
    assert printable("A\x1b[2J\x9b\u202e\x07\nÅ\u00a0▶", "utf-8") == "A?[2J??? Å ▶"


def test_every_scene_fits_with_all_its_words_and_its_arrow(tables):
    every = scenes.shared(tables).scenes
    one_of_each = {(type(scene), hasattr(scene, "dice")): (name, scene) for name, scene in every}.values()
    for name, scene in trials(one_of_each, every):
        for language in trials(["de"], LANGUAGES):
            view = View(scene, 1, language)
            canvas = COLOUR_PANEL.draw(view)
            lines = [line.rstrip() for line in as_text(canvas, view).lines]
            assert len(lines) <= ROWS and max(map(len, lines)) < COLUMNS, "\n".join((name, *lines))
            assert all(any(text.text.strip() in line for line in lines) for text in canvas.texts), name
            tumbling = any(die.spin is not None for die in getattr(scene, "dice", ()))
            assert tumbling or not scene.rows or "▶" in "".join(lines), name
