"""Runs the real installer and service in a qemu guest. docs/installing.md says what it needs and shows."""

import argparse
import fcntl
import shutil
import signal
import sys
import time
from contextlib import suppress

from . import card, cuts, installing, service
from .box import Box
from .guest import Guest
from .host import CACHE, Failure, check_tools
from .parts import PYTHONS

# Each starts from where the one before it left the guest.
CHECKS = (
    installing.refuses_mistakes,
    installing.installs,
    service.starts_at_boot,
    service.starts_while_cloud_init_is_stuck,
    service.plays_a_turn,
    service.commands_work_beside_it,
    service.watchdog_restarts_it_only_when_frozen,
    service.stopping_darkens_the_panel,
    service.waits_for_a_late_gpio_chip,
    service.powers_off_from_the_menu,
    cuts.resumes_after_power_cuts,
    cuts.a_careless_writer_is_caught,
    installing.upgrades,
    installing.an_upgrade_without_packages_changes_nothing,
    installing.an_upgrade_that_wont_start_is_taken_back,
    installing.uninstalling_keeps_games,
    installing.installs_again_for_i2c,
    installing.keeps_an_lcds_backlight_dark_at_boot,
    installing.purging_leaves_nothing,
)


def check_release(release: str, working_tree: bool) -> bool:
    folder = CACHE / f"run-{release}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    version = card.export(folder / "source", working_tree)
    card.write(folder / "card", release, folder / "source")
    print(f"{release}, with {version}; logs are in {folder / 'card'}", flush=True)
    began = time.monotonic()
    box = Box(Guest(folder / "card"), folder / "source")
    try:
        box.guest.plug_in()
        passed = all(_passes(check, box) for check in CHECKS)
    finally:
        box.close()
        box.guest.unplug()
    print(f"{release}: {'passed' if passed else 'FAILED'} in {(time.monotonic() - began) / 60:.1f} min")
    return passed


def _passes(check, box: Box) -> bool:
    name, began = check.__name__.replace("_", " "), time.monotonic()
    try:
        detail = check(box)
    except Failure as failure:
        print(f"  FAILED {name}: {failure}")
        if not box.guest.is_off():
            with suppress(Failure):
                print(box.guest.run("journalctl -b -u yacht.service -n 40", 30))
        return False
    print(f"  ok {time.monotonic() - began:4.0f} s  {name}{f': {detail}' if detail else ''}", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.system.run", description=__doc__)
    parser.add_argument("--release", choices=PYTHONS, help="only this one")
    parser.add_argument("--working-tree", action="store_true", help="install the files as they are, not HEAD")
    arguments = parser.parse_args()
    # So that qemu doesn't outlive this process.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    try:
        check_tools()
        CACHE.mkdir(parents=True, exist_ok=True)
        with (CACHE / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Failure("another run is going; wait for it to finish") from None
            releases = [arguments.release] if arguments.release else PYTHONS
            results = [check_release(release, arguments.working_tree) for release in releases]
    except Failure as failure:
        print(f"test-system: {failure}", file=sys.stderr)
        return 2
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
