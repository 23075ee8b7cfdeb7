"""Trials of `yacht run` as on the card image, on the real libgpiod. They are run as on_lgpio.py's are."""

import socket
import sys
import time
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from unittest import mock

from firmware.drivers import card_image, gpiod_pins
from firmware.drivers.platform import detect_platform
from firmware.storage import state_folder
from tests.rig.device import PINS, ChipPins, Device
from tests.rig.on_lgpio import a_busy_pin, select_held  # noqa: F401

requests = SimpleQueue()


def a_turn(device, chip):
    def script():
        device.play_a_turn()
        with mock.patch.object(gpiod_pins.GpiodPin, "_get_state") as read:
            time.sleep(0.2)
        assert not read.called, "the pins are still polled, though edges have come"
        device.tap("select")
        chip.glitch(PINS.buttons["keep2"])
        device.tap("keep3")
        device.lights([False, False, True, False, False])
        assert not chip.driven(PINS.piezo), "claiming the piezo's pin takes it from the PWM block"

    assert device.run(script) == 0
    assert not device.model.on and not any(device.lamps)
    assert [(card_image.pwm_channel() / name).read_text() for name in ("enable", "duty_cycle")] == ["1", "0"]
    assert requests.empty()


def no_interrupts(device, chip):
    device.pins.push = chip.hold_unannounced
    assert device.run(device.play_a_turn) == 0


def a_button_on_gpio14(device, chip):
    """The last good configuration is no way round the refusal."""
    for file in (device.config, device.state / "last-good.toml"):
        file.write_text("buttons.up = 14")
    assert device.run(lambda: None) == 2 and device.bus.opened == 0


def back_up_and_power_off(device, chip):
    def script():
        device.choose("start", "menu", "back-up")
        device.until(lambda: "The drive is full" in device.says)
        line, data = requests.get()
        assert line == f"write {len(data)} yacht-backup-1.db" and data.startswith(b"SQLite")
        assert requests.get(timeout=20)[0] == "report"
        while device.arrow == "next":
            device.choose("next")
        device.choose("ok", "power-off", "yes")
        assert requests.get(timeout=20)[0] == "power-off"

    assert device.run(script) == 0


def _serve(listener):
    """As root's side does, with a drive that is full."""
    while True:
        with listener.accept()[0] as channel, channel.makefile("rb") as heard:
            words = heard.readline().decode().split()
            if words[0] == "start":
                channel.send(b"ok\n")
                continue
            requests.put((" ".join(words), heard.read(int(words[1])) if words[0] == "write" else b""))
            if words[0] != "report":
                channel.send(b"cat: write error: No space left on device\n" if words[1:] else b"ok\n")


def lay_out_the_card(root):
    card_image.VERSION, card_image.RUNTIME, card_image.DRIVE = root / "version", root, root / "drive"
    for folder in (card_image.pwm_channel(), card_image.DRIVE, root / "dev"):
        folder.mkdir(parents=True)
    card_image.VERSION.touch()
    for number in (0, 15):
        (root / f"dev/gpiochip{number}").symlink_to("/dev/null")
    gpiod_pins.CHIPS = f"{root}/dev/gpiochip*"
    listener = socket.create_server(str(root / "requests"), family=socket.AF_UNIX)
    Thread(target=_serve, args=(listener,), daemon=True).start()


if __name__ == "__main__":
    state_folder.MOUNTS = Path("no mounts")  # the state folder is in memory
    lay_out_the_card(Path(sys.argv[2], "card"))
    assert detect_platform().header_node().name == "gpiochip15"
    pins = ChipPins()
    globals()[sys.argv[1]](Device(sys.argv[2], pins), pins.chip)
