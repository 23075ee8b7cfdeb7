"""Every board, panel and bus, and a whole game."""

from firmware.board import KEEPS
from firmware.drivers.brightness import GAMMA
from firmware.drivers.card_image import NO_SOUND
from firmware.view.tunes import Tune
from tests.guests.checks import require, wait_for
from tests.rig.controller import as_shown

from .pi import PI_3, PI_3B, PI_3B_PLUS, PI_4, ZERO_2

ALT0, PIEZO = 4, 12
BUILDS = {
    "Pi 4, ssd1309 on SPI": (PI_4, "ssd1309", "spi"),
    "Zero 2 W, ssd1306 on SPI": (ZERO_2, "ssd1306", "spi"),
    "Zero 2 W, ssd1309 on I2C": (ZERO_2, "ssd1309", "i2c"),
    "Zero 2 W, st7789": (ZERO_2, "st7789", "spi"),
    "Pi 3 A+, sh1106 on I2C": (PI_3, "sh1106", "i2c"),
    "Pi 3 A+, ili9341": (PI_3, "ili9341", "spi"),
    "Pi 3 B, ssd1306 on I2C": (PI_3B, "ssd1306", "i2c"),
    "Pi 3 B, sh1106 on SPI": (PI_3B, "sh1106", "spi"),
    "Pi 3 B+, ssd1322": (PI_3B_PLUS, "ssd1322", "spi"),
}
# Buttons and lamps take the pins of I2C, the serial log and the piezo.
OTHER_PINS = """
display = { dc = 5, reset = 4 }
buttons = { keep1 = 2, keep2 = 3, down = 15 }
lamps = { keep1 = 12, keep2 = 24, keep3 = 14 }
piezo = { pin = 25 }
"""


def plays_a_turn_on(build: str, player) -> None:
    model, driver, bus = BUILDS[build]
    player.configure(f'[display]\ndriver = "{driver}"\nbus = "{bus}"\n')
    player.switch_on(model=model)
    _every_button_works(player)
    require(Tune.CLICK.notes[0][0] in player.guest.wires.tones, "the piezo did not click")
    if player.board.display.is_lcd:
        require(player.guest.is_high(player.board.display.backlight), "the backlight is off")
        _dims_by_its_picture(player)
    require("report.txt" not in player.card.names(), "it left a report")


def _every_button_works(player) -> None:
    player.tap("down", "up")
    player.choose("start")
    player.throw()
    for keep in KEEPS:
        player.tap(keep)
        player.expect_the_twins_lamps()
    require(all(player.lamps()), "five dice are kept, and not all lamps are lit")


def _dims_by_its_picture(player) -> None:
    seconds = player.twin.state.night.settings.dim_after
    player.twin.wait(1000 * seconds)
    player.pause(seconds)
    shade = player.twin.sim.loop.view.brightness ** (1 / GAMMA)
    dimmed = as_shown(player.twin.picture.point(lambda value: round(value * shade))).tobytes()
    require(shade < 0.5, "the simulator has not dimmed")
    wait_for(lambda: player.guest.panel.picture().tobytes() == dimmed, "the picture to dim", every=1)


def plays_on_other_pins(player) -> str:
    player.configure(OTHER_PINS)
    player.plug_in(ZERO_2)
    player.wait_until_ready()
    player.start_twin()
    player.twin.tell(NO_SOUND)
    player.expect_the_twins_picture()
    player.choose("ok", "en")
    _every_button_works(player)
    return "it says that the piezo can't sound there"


def keeps_the_language_that_it_asked_for(player) -> None:
    player.switch_on(language="de")
    player.choose("start")
    player.play_a_turn()
    player.switch_on()
    require("Würfeln" in player.twin.says and player.twin.game["rules"] == "german", "it is not German")


def plays_the_captain(player) -> str:
    player.switch_on()
    require(player.guest.function(PIEZO) == ALT0, "the piezo's pin is not on the PWM block")
    player.choose("add", "seat2", "cpu:captain", "start")
    for turn in range(len(player.twin.state.night.rules.boxes)):
        player.throw()
        player.tap(KEEPS[turn % len(KEEPS)])
        player.expect_the_twins_lamps()
        player.throw()
        player.aim_at_a_box()
        player.select_and_follow(until=lambda moves: sum(move.startswith("fill:") for move in moves) == 2)
    moves = player.moves()
    require(not player.card.tables_built(), "the captain's table was not ready")
    for tune in (Tune.KEEP, Tune.RATTLE, Tune.SCORE):
        require(_was_played(tune, player), f"the piezo never played {tune.name}")
    totals = player.twin.totals
    player.power_off()
    require(not player.guest.panel.lit, "the panel was left lit")
    require(player.guest.wires.tones[-1] == 0, "the piezo was left sounding")
    require(player.card.drive_is_as_shipped(), "the drive was written to")
    require(player.card.root_is_as_shipped(), "the root was written to")
    return f"{len(moves)} moves, {totals[0]} to {totals[1]}; {player.pictures} pictures agreed; powered off"


def _was_played(tune: Tune, player) -> bool:
    """Within the 1% that whole ticks of the PWM clock allow."""
    heard, notes = [hertz for hertz in player.guest.wires.tones if hertz], [n for n, _ in tune.notes if n]
    return any(
        all(abs(hertz - note) < note / 100 for hertz, note in zip(heard[at:], notes, strict=False))
        for at in range(len(heard) - len(notes) + 1)
    )
