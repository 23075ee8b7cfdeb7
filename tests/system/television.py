"""The installer with --board: a television, a keyboard, a gamepad and an encoder, and then a HAT."""

from firmware.app.controls import GAMEPAD, KEYBOARD
from firmware.app.events import ControlsInUse
from image.boot import files_for
from tests.guests.checks import require, wait_for

from .card import CHECKOUT
from .installing import CONFIG, INSTALL, SLOW, added_boot_settings

# The guest has no udev, so this also hands the new device over.
PLUG_IN = (
    f"python3 {CHECKOUT}/tests/rig/uinput_controls.py {{}} & while [[ $(jobs -r) ]]; do "
    "chgrp -f input /dev/input/event*; chmod -f 660 /dev/input/event*; sleep 0.5; done; wait $!"
)


def installs(player) -> str:
    output = _install(player, "tv")
    require(not added_boot_settings(player.guest), "config.txt gained a line")
    bits, tables = player.guest.run("getconf LONG_BIT"), player.guest.run("ls /var/lib/yacht/tables").split()
    require(bits == "64" or (len(tables) == 2 and "other tables" in output), f"it solved {tables}")
    return f"on {bits} bits, with {len(tables)} tables"


def plays_with_a_keyboard(player) -> None:
    player.reboot()
    player.guest.run("systemctl start getty@tty1")
    player.expect_a_clean_start()
    player.choose("start")
    player.throw()
    player.tap("keep1", "keep3")
    player.throw()
    player.fill_a_box()
    held = player.guest.run(f"ls -l /proc/{player.service('MainPID')}/fd")
    require("gpiochip" not in held, "it has opened the header")


def plays_with_a_gamepad(player) -> str:
    return _throws_keeps_and_throws(player, "gamepad SOUTH HAT0X=1 EAST SOUTH")


def sets_up_an_arcade_encoder(player) -> str:
    """It is asked for Select, Up, Down, Left, Right and Keep, and must still know them after a restart."""
    player.guest.run(PLUG_IN.format("encoder BASE Y=0 Y=255 X=0 X=255 TOP BASE"))
    player.guest.run("systemctl restart yacht.service")
    player.expect_the_stored_game()
    return _throws_keeps_and_throws(player, "encoder BASE X=255 TOP BASE")


def _throws_keeps_and_throws(player, taps: str) -> str:
    count = len(player.moves())
    player.guest.run(PLUG_IN.format(taps))
    moves = player.moves()[count:]
    require(len(moves) == 2 and moves[1].split(":")[1].count("1") == 1, f"it made the moves {moves}")
    player.twin.tell(ControlsInUse(GAMEPAD))  # With a stick in use, the cursor is on the first die already.
    player.follow(moves[:1])
    player.twin.tap("right", "keep")
    player.follow(moves[1:])
    player.twin.tell(ControlsInUse(KEYBOARD))  # The keyboard is all that is left.
    player.expect_the_twins_picture()
    if player.twin.game["dice"]:
        player.fill_a_box()
    return " ".join(moves)


def keeps_its_keys_from_the_login_prompt(player) -> str:
    guest = player.guest

    def prompt():
        return guest.run("cat /dev/vcs1")

    require(
        "login:" in prompt() and guest.run("fgconsole") == "8", "the login prompt is missing, or in front"
    )
    # Even with the prompt in front, the keys are the game's.
    guest.run("chvt 1")
    count = len(player.moves())
    guest.monitor.type(*"www", "ret")
    throw = wait_for(lambda: player.moves()[count:], "the throw", every=1)
    require("www" not in prompt() and "Password" not in prompt(), "the prompt got the game's keys")
    guest.run("chvt 8")  # Until now the prompt's cursor blinked in the picture.
    player.follow(throw)
    player.expect_the_twins_picture()

    guest.monitor.type("ctrl-alt-f1")
    wait_for(
        lambda: guest.monitor.type("ctrl-alt-f1") or guest.run("fgconsole") == "1", "the prompt", every=2
    )
    guest.monitor.type(*"zzz")
    wait_for(lambda: "login: zzz" in prompt(), "the keys to reach the prompt", 30, every=1)
    guest.run("systemctl stop yacht.service && sleep 3 && systemctl start yacht.service")
    player.expect_the_stored_game()
    guest.run("systemctl stop yacht.service")
    wait_for(lambda: guest.run("fgconsole") == "1", "the prompt to come back", 30, every=1)
    return "until Ctrl+Alt+F1, or until it is stopped"


def changes_to_a_hat(player) -> None:
    # An earlier install, for a console with an LCD, drove a pin that is a switch on other boards.
    player.guest.run(r"printf '\n[all]\n# For Yacht\ngpio=4=op,dl\n' >>/boot/firmware/config.txt")
    moves = player.moves()
    _install(player, "waveshare-oled")
    require((added := added_boot_settings(player.guest)) == ["dtparam=spi=on"], f"config.txt has {added}")
    player.reboot()
    player.expect_a_clean_start()
    require(player.moves() == moves, "the game did not come back")
    player.tap("right", "keep")
    player.throw()
    player.fill_a_box()


def _install(player, board: str) -> str:
    output = player.guest.run(f"{INSTALL} --board {board}", SLOW)
    require("sudo reboot" in output and "install.sh:" not in output, f"it warned, or ran at once:\n{output}")
    player.config = files_for(board)["yacht.toml"]
    require(player.guest.run(f"cat {CONFIG}") == player.config.strip(), "yacht.toml is not the card's")
    player.guest.run(f"cmp {CONFIG} /var/lib/yacht/last-good.toml")
    return output
