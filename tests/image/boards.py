"""A television with a USB keyboard, and the HATs."""

from firmware.app.controls import KEYBOARD
from firmware.app.events import ControlsInUse
from firmware.board import BOARDS, BUS_PINS, KEEPS
from firmware.sim.mock_box import MockPanel
from firmware.ui.panels import TELEVISION
from tests.guests.checks import require, wait_for
from tests.guests.player import BOOT
from tests.rig.hats import HATS

from .pi import PI_3B, PI_400, ZERO_2

ONE_HAT_FOR_EACH_BUS = ("waveshare-lcd", "adafruit-oled")
SERIAL_LOG = {14, 15}  # The second only listens.
PLUG_IN, PULL_OUT = "device_add usb-kbd,id=keyboard", "device_del keyboard"
WHOLE_LOG = "loglevel=7"


def plays_a_game_on_a_television(player) -> str:
    player.new_card("tv")
    player.plug_in(ZERO_2)
    player.start_twin()
    _asks_for_a_keyboard_until_it_has_one(player)
    player.choose("en", "start")
    for turn in range(len(player.twin.state.night.rules.boxes)):
        player.throw()
        player.tap(KEEPS[turn % len(KEEPS)])
        if turn == 1:
            player.guest.monitor.order(PULL_OUT)
            _asks_for_a_keyboard_until_it_has_one(player)
        player.throw()
        player.fill_a_box()
    require(player.twin.game["over"], "the game is not over")
    player.power_off()
    _left_the_header_alone(player)
    require("report.txt" not in player.card.names(), "it left a report")
    return f"{player.pictures} pictures agreed; the keyboard was pulled out and put back; no pin was driven"


def _asks_for_a_keyboard_until_it_has_one(player) -> None:
    player.twin.tell(ControlsInUse(None))
    require(player.twin.screen == "plug-in", "the simulator doesn't ask for a keyboard")
    player.expect_the_twins_picture(BOOT)
    player.guest.monitor.order(PLUG_IN)
    player.twin.tell(ControlsInUse(KEYBOARD))
    player.expect_the_twins_picture(BOOT)


def plays_on_a_pi_400(player) -> str:
    player.configure(player.config.replace('board = "console"', 'board = "tv"'))
    player.plug_in(PI_400, options=WHOLE_LOG)
    _plug_in_a_keyboard(player)
    player.expect_the_stored_game()
    player.choose("start")
    player.play_a_turn()
    player.power_off()
    _left_the_header_alone(player)
    return "on the console's card, with only its board changed"


def plays_a_turn_on(name: str, player) -> str:
    player.new_card(name)
    player.switch_on(model=ZERO_2, television=True)
    player.choose("start")
    player.throw()
    player.tap("right", "keep", "left", "left", "click")
    require(sum(player.twin.game["kept"]) == 2, "the stick did not keep two dice")
    _shows_the_game_on_the_television_too(player)
    player.throw()
    player.fill_a_box()
    driven, bus = player.guest.wires.driven - SERIAL_LOG, BUS_PINS[player.board.display.bus].values()
    require(driven and driven <= {*HATS[name].inputs, *bus}, f"it drove {driven}")
    require("report.txt" not in player.card.names(), "it left a report")
    return f"and on a television; it drove only {sorted(driven)}"


def _shows_the_game_on_the_television_too(player) -> None:
    television = MockPanel(TELEVISION.blank().image)
    television.connected = True
    player.twin.replace_parts(second_screen=(television, TELEVISION))
    player.tap("right")
    player.expect(player.television, player.as_televised(television.picture), "the television")


def stays_closed_with_an_unknown_board(player) -> str:
    """No game holds the keyboard here, so its keys reach the kernel."""
    player.card.put("yacht.toml", 'board = "wavshare"')
    player.plug_in(PI_3B, options=WHOLE_LOG, television=True)
    require(all(name in player.report() for name in BOARDS), "the report doesn't list the boards")
    player.guest.monitor.order("drive_add 0 id=stick,if=none,file=null-co://,format=raw", answer="OK")
    player.guest.monitor.order("device_add usb-storage,drive=stick")
    _plug_in_a_keyboard(player)
    player.guest.monitor.type("alt-sysrq-b", *["ctrl-alt-delete"] * 12)
    player.pause(30)
    require(not player.guest.is_off(), "a key restarted it")
    log = player.log()
    require("QEMU USB HARDDRIVE" in log and "usb-storage" not in log, "the stick has a driver, or never came")
    _left_the_header_alone(player)
    wait_for(lambda: player.television().getbbox(), "the television to say why", BOOT)
    player.television().save(player.folder / "shown.png")

    # This is the control: with SysRq turned on, the same keys must restart it.
    player.plug_in(PI_3B, options=f"{WHOLE_LOG} sysctl.kernel.sysrq=1")
    _plug_in_a_keyboard(player)
    player.guest.monitor.type("alt-sysrq-b")
    wait_for(player.guest.is_off, "SysRq to restart the control", 60)
    return "it drove no pin, listed the names, and ignored SysRq, Ctrl-Alt-Del and a USB stick"


def _plug_in_a_keyboard(player) -> None:
    player.guest.monitor.order(PLUG_IN)
    wait_for(lambda: "USB HID v1.11 Keyboard" in player.log(), "the keyboard's driver", BOOT, every=1)
    player.pause(3)  # Its device file is handed over a moment later.


def _left_the_header_alone(player) -> None:
    require(player.guest.wires.driven <= SERIAL_LOG, f"it drove {player.guest.wires.driven}")
