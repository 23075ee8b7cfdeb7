"""The CPU time of a keep, with its release: beside commit 5d65756, and on a television beside an LCD.

Each pair of boxes takes the same presses in turn, so a busy machine slows both alike.
"""

import pickle
import shutil
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.bench.common import Targets, print_table, started_on_lgpio
from tests.bench.mid_game import MidGame, messages, panel_config, send
from tests.rig.preload import ROOT

DRIVERS = ("ssd1309", "ssd1322", "ili9341")
OF_THE_RELEASE, OF_THE_LCD = (0.6, 0.7), (2, 2)  # the target, and the worst that is known


def cpu_time():
    """Of our threads, but for this one. lgpio's own C threads poll, whether or not anything is pressed."""
    ours = (thread for thread in threading.enumerate() if thread is not threading.current_thread())
    return sum(time.clock_gettime(time.pthread_getcpuclockid(thread.ident)) for thread in ours)


def plug_in_a_television(device):
    from tests.rig.framebuffer import FakeFramebuffer

    # The rig's check of each write would be timed too, so only its ioctl is put in.
    patch = SimpleNamespace(setattr=lambda module, name, new: name == "ioctl" and setattr(module, name, new))
    FakeFramebuffer(device.state / "dev/fb0", patch).appear((1920, 1080), "x8r8g8b8")


def play(folder, driver):
    device = MidGame(folder, panel_config(driver))
    if driver == "none":
        plug_in_a_television(device)

    def script():
        for kind, button in device.presses():
            start = cpu_time()
            device.tap(button)
            if kind == "keep":
                send(sys.stdout.buffer, cpu_time() - start)
                pickle.load(sys.stdin.buffer)
            time.sleep(0.05)  # so that no picture is still being written at the next press

    device.run(script)


def compare(name, ours, theirs, limit, targets):
    """Each of the two is a driver and a tree. Gives the cells of a row."""
    with ExitStack() as stack:
        boxes = [
            stack.enter_context(started_on_lgpio(__spec__.name, driver, tree=tree))
            for driver, tree in (ours, theirs)
        ]
        times = zip(*(_in_turn(box) for box in boxes), strict=True)
        now, other = map(median, zip(*times, strict=True))
    verdict = targets.at_most(now / other, *limit)
    return name, f"{1000 * now:.2f}", f"{1000 * other:.2f}", f"{now / other:.2f}{verdict}", f"{limit[0]}"


def _in_turn(box):
    for seconds in messages(box.stdout):
        yield seconds
        send(box.stdin, "your turn")


def main():
    from tests.rig.last_release import COMMIT, unpack_into  # `play` also runs in a tree that lacks it

    targets = Targets()
    with TemporaryDirectory() as old:
        unpack_into(old)
        shutil.copytree(Path(__file__).parent, Path(old, "tests/bench"), dirs_exist_ok=True)
        rows = [
            compare(f"{driver}, beside {COMMIT}", (driver, ROOT), (driver, old), OF_THE_RELEASE, targets)
            for driver in DRIVERS
        ]
    rows.append(compare("1920x1080, beside ili9341", ("none", ROOT), ("ili9341", ROOT), OF_THE_LCD, targets))
    print_table(("CPU time of a keep", "Ours, ms", "The other, ms", "Ratio", "Target"), rows)
    targets.finish()


if __name__ == "__main__":
    play(*sys.argv[1:]) if sys.argv[1:] else main()
