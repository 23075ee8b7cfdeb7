import ctypes
import os
import subprocess
import sys
import time
from array import array
from itertools import pairwise
from pathlib import Path
from unittest import mock

import pytest
from PIL import Image

from firmware.app.controls import CONSOLE, GAMEPAD, KEYBOARD, with_typing
from firmware.app.events import ControlsInUse
from firmware.board import BOARDS, Button
from firmware.cli.sim import COLOUR_PANEL
from firmware.sim.artwork import KEEP_LIT
from firmware.sim.case import Case
from firmware.sim.speaker import RATE, samples
from firmware.sim.window import Gamepads, pygame
from firmware.ui.panels import LAYOUTS, TELEVISION
from firmware.ui.rect import Rect
from firmware.view.tunes import Tune
from tests.rig.desktop import desk, until, virtual_screen
from tests.rig.effort import trials

TURN = ("--players", "Anna,Ben", "--dice", "3532653")


@pytest.fixture
def screen(need):
    need("Xvfb", "xdotool", "setxkbmap")
    with virtual_screen() as screen:
        yield screen


def until_it_shows(screen, picture, zoom, place):
    wanted = picture.resize((picture.width * zoom, picture.height * zoom), Image.Resampling.NEAREST).tobytes()
    corners = place.x, place.y, place.right, place.bottom
    until(lambda: screen.picture().crop(corners).tobytes() == wanted, every=0.3)


def kept(at):
    return [place for place, keep in enumerate(at.game.kept, 1) if keep]


@pytest.mark.parametrize("sound", trials(["disk"], ["disk", "alsa"]))
def test_the_command_shows_the_colour_console_quietly(screen, box, tmp_path, sound):
    heard, no_cards = tmp_path / "sound.raw", tmp_path / "alsa.conf"
    no_cards.touch()
    env = {"SDL_AUDIODRIVER": sound, "SDL_DISKAUDIOFILE": str(heard), "ALSA_CONFIG_PATH": str(no_cards)}
    env |= {"DISPLAY": screen.name}
    box.start("Anna", "Ben", dice="3532653", panel="ili9341").tell(ControlsInUse(with_typing(CONSOLE)))
    case = Case(COLOUR_PANEL, BOARDS["console"], (1152, 648))
    left, top, *_ = Rect(0, 0, 1280, 720).centred(*case.size)
    panel = case.panel._replace(x=left + case.panel.x, y=top + case.panel.y)
    command = [sys.executable, "-m", "firmware.cli", "sim", *TURN]
    with subprocess.Popen(command, env=os.environ | env, stderr=subprocess.PIPE) as sim:
        try:
            until_it_shows(screen, box.picture, 2, panel)
            for button in (Button.SELECT, Button.KEEP4):
                x, y = left + case.knobs[button].x, top + case.knobs[button].y
                screen.xdotool("mousemove", x, y, "click", 1)
                box.tap(button)
            until_it_shows(screen, box.picture, 2, panel)
            assert screen.picture().getpixel((x - 18, y)) == KEEP_LIT
            screen.keys("q")
            assert sim.communicate(timeout=20) == (None, b"") and sim.returncode == 0
        finally:
            sim.kill()
    assert sound == "alsa" or any(heard.read_bytes())


def test_a_french_keyboard_the_mouse_and_the_big_screen(screen, monkeypatch):
    with desk(screen, monkeypatch, "--panel", "ili9341", "--dice", "35326", keyboard="fr") as at:
        at.click("seat1")
        at.until_on("seat")
        screen.keys("a", "[", "e", "2", "x", "BackSpace", "space", "shift+2", "Return")  # a is Q, and [ is ^
        at.until_on("setup", "add")
        assert at.state.night.seats[0].name == "Qêé 2"
        screen.xdotool("click", "--repeat", 2, "--delay", 20, 4)
        at.until_on("setup", "start")
        screen.keys("KP_Enter")
        at.until_on("handover")
        at.click("throw", times=2)
        at.until_on("dice")
        screen.keys("alt+3", "super+3", "ctrl+3", "super+space", "1", "pad2")
        at.click("4")
        at.until(lambda: kept(at) == [1, 2, 5])

        small = screen.place()
        screen.keys("alt+Return")
        at.until(
            lambda: at.loop.sight.canvas.image.size == TELEVISION.size and at.state.night.controls is KEYBOARD
        )
        until_it_shows(screen, at.loop.sight.canvas.image, 2, Rect(0, 0, 1280, 720))
        assert at.game.throws_left == 2
        at.click("threes")
        at.until_on("handover")
        assert at.game.players[0].boxes == {"threes": 6}
        screen.keys("F11")
        at.until(lambda: screen.place() == small and at.loop.sight.canvas.image.size == (320, 240))
        at.click("menu")
        at.until_on("menu")
        screen.keys("Escape")
        at.until_on("handover")


@pytest.mark.soak
@pytest.mark.parametrize("keyboard", ["us", "be", "cz", "de", "ch", "ru", "gr", "il"])
def test_the_keys_work_under_any_layout(screen, monkeypatch, keyboard):
    yes, quits = ("z" if keyboard in ("cz", "de", "ch") else "y"), ("a" if keyboard == "be" else "q")
    with desk(screen, monkeypatch, *TURN, keyboard=keyboard) as at:
        screen.keys("space")
        at.until_on("dice")
        screen.keys("2", "pad4", "5", yes, "n")
        at.until(lambda: kept(at) == [1, 4, 5])
        screen.keys("KP_Divide", "KP_Divide", "shift+3" if keyboard == "ch" else "KP_Multiply", "3")
        at.until(lambda: kept(at) == [1, 3, 4, 5])
        if keyboard != "il":  # its Q types a slash
            screen.keys(quits)
            until(lambda: not at.running.is_alive())


@pytest.mark.soak
@pytest.mark.parametrize(
    ("keyboard", "keys", "name"),
    [
        ("se", "shift+[ s a", "Åsa"),
        ("de", "r e n = e", "René"),
        ("pl", "ISO_Level3_Shift+l u k alt+a", "Łuk"),
        ("ru", "q n y", "Йтн"),
    ],
)
def test_names_are_typed_under_any_layout(screen, monkeypatch, keyboard, keys, name):
    with desk(screen, monkeypatch, keyboard=keyboard) as at:
        screen.keys("Down", "Return")
        at.until_on("seat")
        screen.keys(*keys.split(), "Return")
        at.until_on("setup")
        assert at.state.night.seats[0].name == name


@pytest.mark.soak
def test_a_held_key_acts_once_and_comes_up_when_the_window_loses_the_keyboard(screen, monkeypatch):
    with desk(screen, monkeypatch, *TURN) as at:
        screen.xdotool("keydown", "space", "sleep", 2, "keyup", "space", "keydown", "Down")
        until(lambda: at.state.screen.arrow[0] == "threes")
        assert at.game.throws_left == 2
        screen.xdotool(
            "mousemove", 0, 0, "windowfocus", screen.xdotool("search", "--maxdepth", 0, "").strip()
        )
        until(lambda: not at.loop.sight.down)


@pytest.mark.soak
@pytest.mark.parametrize("panel", ["ili9341", "tv"])
def test_a_whole_game_with_the_mouse_alone(screen, monkeypatch, panel):
    with desk(screen, monkeypatch, "--panel", panel) as at:

        def click(name):
            before = at.state.screens, at.state.night
            at.click(name)
            at.until(lambda: (at.state.screens, at.state.night) != before)

        for name in ("seat1", "spell", "J", "O", "done", "start"):
            click(name)
        for box in at.game.rules.boxes:
            for name in ("throw", "0", "3", "throw", box.id):
                if name != "throw" or at.target(name):  # a made hand is on offer in its place
                    click(name)
            if at.state.ids()[0] == "waste":
                click("yes")
        assert at.game.over and at.game.players[0].name == "Jo"
        click("cards")
        screen.xdotool("click", 3)
        at.until_on("results")


@pytest.mark.soak
def test_the_panel_stays_sharp_as_the_window_is_resized(screen, monkeypatch):
    with desk(screen, monkeypatch, "--panel", "tv", *TURN) as at:
        screen.xdotool("search", "--class", "Yacht", "windowmove", 0, 0, "windowsize", 1280, 720)
        until_it_shows(screen, at.loop.sight.canvas.image, 2, Rect(0, 0, 1280, 720))
        screen.xdotool("search", "--class", "Yacht", "windowsize", 1000, 700)
        until_it_shows(screen, at.loop.sight.canvas.image, 1, Rect(180, 170, 640, 360))


def sdl():
    """The library that pygame has loaded, which can make a gamepad that nobody has to own."""
    mapped = (line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines())
    library = ctypes.CDLL(next(path for path in mapped if "libSDL2-2" in path))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


@pytest.mark.parametrize("is_known", trials([True], [True, False]))
def test_a_gamepad_is_plugged_in_and_pulled_out_in_mid_game(screen, monkeypatch, is_known):
    with desk(screen, monkeypatch, *TURN) as at:
        library = sdl()
        index = library.SDL_JoystickAttachVirtual(int(is_known), 2, 15, 1)
        pad = ctypes.c_void_p(library.SDL_JoystickOpen(index))
        time.sleep(0.2)  # for the window to open it too

        def push(part, number, value, button):
            for level in (value, 0):
                getattr(library, f"SDL_JoystickSetVirtual{part}")(pad, number, level)
                until(lambda level=level: at.loop.sight.down == ({button} if level else set()))

        push("Button", 0, 1, Button.SELECT)
        push("Axis", 0, 30000, Button.RIGHT)
        push(
            *(("Button", pygame.CONTROLLER_BUTTON_DPAD_RIGHT, 1) if is_known else ("Hat", 0, 2)), Button.RIGHT
        )
        push("Button", 1, 1, Button.KEEP)
        assert len(kept(at)) == 1 and kept(at) != [1] and at.state.night.controls == GAMEPAD
        library.SDL_JoystickSetVirtualAxis(pad, 1, 30000)
        until(lambda: at.loop.sight.down == {Button.DOWN})
        library.SDL_JoystickDetachVirtual(index)
        until(lambda: not at.loop.sight.down)


def test_a_stick_that_springs_back_past_its_middle_lets_go():
    inputs = mock.Mock()
    gamepads = Gamepads(inputs)
    for tilt in (1, 0.5, -0.5):
        inputs.let_go.assert_not_called()
        gamepads.take(pygame.event.Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=tilt))
    inputs.hold.assert_called_once_with(mock.ANY, Button.RIGHT)
    inputs.let_go.assert_called_once()
    gamepads.close()


@pytest.mark.parametrize("room", [(1152, 648), (1728, 972), (3456, 1944), (900, 1200)])
def test_each_board_fills_its_room_with_every_control_in_a_place_of_its_own(room):
    cases = [(LAYOUTS[board.display.model.size], board) for board in BOARDS.values() if board.display]
    for layout, board in (*cases, (COLOUR_PANEL, BOARDS["console"]), (LAYOUTS[256, 64], BOARDS["console"])):
        case = Case(layout, board, room)
        assert 0.7 < max(side / most for side, most in zip(case.size, room, strict=True)) <= 1
        assert case.knobs.keys() == board.buttons.keys()
        for knob in case.knobs.values():
            assert knob.radius < min(knob.x, knob.y, case.size[0] - knob.x, case.size[1] - knob.y)
            assert sum(other.holds(knob.x, knob.y) for other in case.knobs.values()) == 1


def test_the_windows_sound_has_the_piezos_notes():
    wave = array("h", samples(Tune.TEST))
    for hertz, milliseconds in Tune.TEST.notes:
        note, wave = wave[: RATE * milliseconds // 1000], wave[RATE * milliseconds // 1000 :]
        crossings = sum(one != other for one, other in pairwise(note))
        assert crossings / 2 / (milliseconds / 1000) == pytest.approx(hertz, rel=0.02)
    assert not wave
