"""A player at the guest that stands in for Raspberry Pi OS."""

import base64
import gzip
import time

from tests.guests.checks import require, wait_for
from tests.guests.player import BOOT, Player

from .guest import TELEVISION, Guest

STORE = "/var/lib/yacht/yacht.db"


class SystemPlayer(Player):
    television_size = TELEVISION
    # A pixel of a soft edge averages 16 samples, and Pillow's versions differ by one at a polygon's corners.
    tolerance = 256 // 16

    def plug_in(self):
        self.unplug()
        self.guest = Guest(self.folder, self.board)
        self.guest.wait_for_its_shell()

    def reboot(self):
        self.guest.run("systemctl --no-block reboot")
        wait_for(self.guest.is_off, "the guest to shut down")
        self.plug_in()

    def service(self, key):
        return self.guest.run(f"systemctl show -P {key} yacht.service")

    def wait_until_ready(self):
        wait_for(lambda: self.service("ActiveState") == "active", "the service to be ready", BOOT, every=2)
        if not self.board.buttons:
            keyboard = f"ls -l /proc/{self.service('MainPID')}/fd | grep /dev/input/event"
            wait_for(lambda: self.guest.attempt(keyboard)[0] == 0, "the keyboard to be opened", every=1)
            self.pause(2)

    def expect_a_clean_start(self):
        self.expect_the_stored_game()
        require(self.service("NRestarts") == "0", "the service needed more than one start")

    def start_without_syncs(self):
        careless = "Environment=LD_PRELOAD=libeatmydata.so"
        self.guest.write("/run/systemd/system/yacht.service.d/careless.conf", "[Service]", careless)
        self.guest.run("systemctl daemon-reload && systemctl restart yacht.service")
        self.guest.run(f"grep -q eatmydata /proc/{self.service('MainPID')}/maps")
        self.expect_the_stored_game()

    def tap_pin(self, pin):
        self.guest.run(f"tap {pin}")

    def lamps(self):
        files = " ".join(f"/run/virtual-pi/pins/sim_gpio{pin}/value" for pin in self.board.lamps)
        return [level == "1" for level in self.guest.run(f"cat {files}").split()]

    def copy_store(self, folder):
        # The newest save comes first, since it moves from there into the store.
        for name in ("yacht.db.next", "yacht.db-journal", "yacht.db"):
            if packed := self.guest.run(f"gzip 2>/dev/null </var/lib/yacht/{name} | base64"):
                (folder / name).write_bytes(gzip.decompress(base64.b64decode(packed)))

    def cut_in_a_save(self, moment):
        """The cut comes that many seconds after the save has begun."""
        time.sleep(1)  # This is longer than the guard against a double press.
        self.guest.run(f"tap {self.board.buttons['select']} {STORE}")
        time.sleep(moment)
        self.unplug()
