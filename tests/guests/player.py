"""A guest as a player meets it. A twin in the simulator gets each press too, and must show the same."""

import sqlite3
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from random import Random

from PIL import ImageChops

from firmware.app.actions import Nav
from firmware.board import Button
from firmware.cli.workers import dice_source
from firmware.config.parser import parse_board
from firmware.storage.state_folder import has_store
from image.shell import emptied
from tests.rig.box import Box
from tests.rig.controller import as_shown
from tests.rig.disks import stored_moves
from tests.rig.framebuffer import expected as on_a_television
from yacht.dice import read_faces

from .checks import Failure, require, wait_for

BOOT = 600  # seconds, at the most
BEFORE_SELECT = 0.5  # longer than the guard against a double press
NOTICE = 3000  # milliseconds, after which any notice has passed
KEYS = {"up": "up", "down": "down", "select": "ret", **{f"keep{die}": str(die) for die in range(1, 6)}}


class Player(ABC):
    """`guest` is the machine, while it is plugged in. It has a `panel`, a `monitor` and `unplug`."""

    has_drive = False
    tolerance = 0  # by how much a colour may differ from the twin's, out of 255

    def __init__(self, folder, tables):
        self.folder, self._tables = emptied(folder), tables
        tables.mkdir(parents=True, exist_ok=True)
        self.guest, self.twin = None, Box(folder / "twin")
        self.config = ""  # the yacht.toml that is in force
        self.pictures = 0  # that were compared

    @abstractmethod
    def plug_in(self, **options):
        """Cut the power if it is on, and start the guest."""

    @abstractmethod
    def wait_until_ready(self): ...

    @abstractmethod
    def tap_pin(self, pin): ...

    @abstractmethod
    def lamps(self): ...

    @abstractmethod
    def copy_store(self, folder):
        """Put a copy of yacht.db in the folder, if the guest has one."""

    @abstractmethod
    def cut_in_a_save(self, moment):
        """Press Select, and cut the power at this moment of the save."""

    @abstractmethod
    def start_without_syncs(self): ...

    @property
    def board(self):
        return parse_board(self.config)

    def switch_on(self, language="en", **options):
        self.plug_in(**options)
        self.expect_the_stored_game(language)

    def expect_the_stored_game(self, language="en"):
        """It must come up with the game that is on its card, or else ask for the language."""
        self.wait_until_ready()
        self.start_twin()
        self.expect_the_twins_picture(BOOT)
        if self.twin.screen == "language":
            self.choose(language)

    def unplug(self):
        if self.guest:
            self.guest.unplug()
        self.guest = None

    def close(self):
        self.unplug()
        self.twin.unplug()

    def moves(self):
        """All moves in the guest's store. A copy of it is left in the folder `store`."""
        for _ in range(20):
            self.copy_store(folder := emptied(self.folder / "store"))
            with suppress(sqlite3.Error):  # A copy that is made in mid-save may be torn.
                return stored_moves(folder / "yacht.db") if has_store(folder) else []
        raise Failure("the guest's store can't be read")

    def start_twin(self, backups=None):
        self.twin.unplug()
        self.moves()
        (self.folder / "store").replace(emptied(self.twin.folder))
        (self.twin.folder / "tables").symlink_to(self._tables)
        drive = emptied(self.folder / "drive")
        for name, data in {"yacht.toml": self.config.encode(), **(backups or {})}.items():
            (drive / name).write_bytes(data)
        brand_new = not has_store(self.twin.folder)
        self.twin.switch_on(f"--config={drive / 'yacht.toml'}", *[f"--drive={drive}"] * self.has_drive)
        if brand_new:
            self.twin.as_new()
        self.twin.wait(NOTICE)

    def picture(self):
        """What the panel shows, or the television if the board has no panel."""
        return self.guest.panel.picture() if self.board.display else self.television()

    def television(self):
        return in_16_bits(self.guest.monitor.television())

    def expected(self):
        return (as_shown if self.board.display else self.as_televised)(self.twin.picture)

    def as_televised(self, picture):
        return in_16_bits(on_a_television(picture, self.television_size))

    def expect_the_twins_picture(self, seconds=90):
        self.expect(self.picture, self.expected(), f"the {self.twin.screen} screen", seconds)
        require(not self.guest.panel.fault, f"the panel was sent nonsense: {self.guest.panel.fault}")

    def expect(self, look, expected, what, seconds=90):
        def is_shown():
            difference = ImageChops.difference(look().convert("RGB"), expected.convert("RGB"))
            return all(most <= self.tolerance for _, most in difference.getextrema())

        try:
            wait_for(is_shown, what, seconds, every=seconds / 400)
        except Failure as failure:
            look().save(self.folder / "shown.png")
            expected.save(self.folder / "expected.png")
            raise Failure(f"{failure}; see shown.png and expected.png") from None
        self.pictures += 1

    def expect_the_twins_lamps(self):
        wait_for(lambda: self.lamps() == self.twin.lamps, f"the lamps to be {self.twin.lamps}", 20)

    def wait_until_still(self):
        """Wait until the picture has changed, and then stood for two seconds."""
        pictures = [self.expected().tobytes()]

        def still():
            pictures.append(self.picture().tobytes())
            return len(set(pictures[-20:])) == 1 and pictures[-1] != pictures[0]

        wait_for(still, "the picture to settle", every=0.1)

    def pause(self, seconds):
        """Let this long pass on the guest's clock."""
        time.sleep(seconds)

    def press(self, button):
        """Press it on the guest alone: on the board if that has the button, and else on the keyboard."""
        if button == "select":
            self.pause(BEFORE_SELECT)
        if pin := self.board.buttons.get(Button(button)):
            self.tap_pin(pin)
        else:
            self.guest.monitor.type(KEYS[button])

    def tap(self, *buttons):
        for button in buttons:
            self.twin.tap(button)
            self.twin.wait(NOTICE)
            self.press(button)
            self.expect_the_twins_picture()

    def point_at(self, row):
        for _ in range(30):
            if self.twin.arrow == row:
                return
            rows = self.twin.rows
            down = (rows.index(row) - rows.index(self.twin.arrow)) % len(rows) if row in rows else 0
            # Up from an offer leads to Throw.
            self.tap("up" if down > len(rows) // 2 and self.twin.screen != "handover" else "down")
        raise Failure(f"the {self.twin.screen} screen has no row {row}")

    def choose(self, *rows):
        for row in rows:
            self.point_at(row)
            self.tap("select")

    def follow(self, moves):
        """Give the twin the Select with which the guest made these moves, and the same dice."""
        faces = "".join(move.split(":")[2] for move in moves if move.startswith("throw:"))
        self.twin.replace_parts(throw=dice_source(Random(), read_faces(faces)))
        self.twin.tap("select")
        self.twin.wait(NOTICE)

    def select_and_follow(self, until=bool):
        """Only the store knows how the dice fell. `until` says whether it has all the new moves yet."""
        count = len(self.moves())
        self.press("select")
        moves = wait_for(lambda: until((now := self.moves())[count:]) and now, "the save", 200, every=0.5)
        self.follow(moves[count:])
        require(stored_moves(self.twin.folder / "yacht.db") == moves, "the simulator made other moves")
        self.expect_the_twins_picture()

    def throw(self):
        self.point_at("throw")
        self.select_and_follow()

    def aim_at_a_box(self):
        """Leave the guest and the twin one Select short of filling it."""
        boxes = [box.id for box in self.twin.state.night.game.rules.boxes]
        if self.twin.arrow not in boxes:
            self.point_at(next(row for row in self.twin.rows if row in boxes))
        state = self.twin.state
        asked = getattr(state.screen.act(state.night, Nav.SELECT), "screen", None)
        if asked and asked.id == "waste":
            self.tap("select")
            self.point_at("yes")

    def fill_a_box(self):
        self.aim_at_a_box()
        self.select_and_follow()

    def play_a_turn(self):
        self.throw()
        self.fill_a_box()

    def power_off(self):
        self.choose("menu", "power-off")
        self.point_at("yes")
        self.press("select")
        wait_for(self.guest.is_off, "the guest to power off")


def in_16_bits(picture):
    return picture.convert("RGB").point([value & mask for mask in (0xF8, 0xFC, 0xF8) for value in range(256)])
