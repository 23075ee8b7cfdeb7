"""A player at an emulated Pi, which has a newly flashed card."""

from image.boot import files_for
from tests.guests.checks import require, wait_for
from tests.guests.player import BOOT, Player

from .card import Card
from .pi import PI_3, TELEVISION, Pi

LOG = "systemd.journald.forward_to_console=1"
CARELESS = """
import os, sqlite3
os.fsync = os.fdatasync = lambda file: None
class Careless(sqlite3.Connection):
    def executescript(self, script):
        return super().executescript(script.replace("EXTRA", "OFF"))
connect = sqlite3.connect
sqlite3.connect = lambda *words, **more: connect(*words, factory=Careless, **more)
"""


class PiPlayer(Player):
    has_drive, television_size = True, TELEVISION

    def __init__(self, folder):
        super().__init__(folder, folder.parent / "tables")
        self.new_card()

    def new_card(self, board="console"):
        """This is the card that `make image BOARD=...` writes."""
        self.unplug()
        self.card = Card(self.folder / "card.img")
        self.card.flash()
        for name, text in files_for(board).items():
            if self.card.read(name).decode() != text:
                self.card.put(name, text)
        self.config = files_for(board)["yacht.toml"]

    def configure(self, text):
        self.card.put("yacht.toml", text)
        self.config = text

    def plug_in(self, model=PI_3, hook="", options="", **more):
        """A `hook` is Python that runs inside the service before Yacht does. No user can ask for one."""
        self.unplug()
        if hook:
            self.card.put("sitecustomize.py", hook)
            options += f" {LOG} systemd.setenv=PYTHONPATH=/boot/firmware"
        self.guest = Pi(self.card, model, self.board, options, **more)

    def wait_until_ready(self):
        if self.board.display:
            wait_for(lambda: self.guest.panel.lit or self.guest.is_off(), "the panel to light", BOOT)
        require(not self.guest.is_off(), "the Pi has stopped")

    def start_without_syncs(self):
        self.switch_on(hook=CARELESS)

    def pause(self, seconds):
        end = self.guest.uptime() + seconds
        wait_for(lambda: self.guest.uptime() >= end or self.guest.is_off(), "the Pi's clock", BOOT)

    def tap_pin(self, pin):
        self.guest.tap(pin)

    def lamps(self):
        return [self.guest.is_high(pin) for pin in self.board.lamps]

    def copy_store(self, folder):
        self.card.copy_store(folder)

    def cut_in_a_save(self, moment):
        """The cut comes as that many writes to the card have begun."""
        pi, until = self.guest, self.guest.wires.card_writes + moment
        pi.wires.on_card_write = lambda count: count >= until and pi.cut()
        self.press("select")
        wait_for(pi.is_off, f"write {moment}", 90)

    def report(self):
        """The one that is left on the drive."""
        wait_for(lambda: "report.txt" in self.card.names(), "report.txt", BOOT, every=1)
        wait_for(self.card.drive_is_clean, "the drive to be read-only again", 60)
        return self.card.read("report.txt").decode()

    def log(self):
        return self.guest.console.read_text(errors="replace")
