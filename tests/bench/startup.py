"""Process start to first frame, beside a bare import; and with 10,000 finished games, beside 100."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from firmware.storage.copies import Copies
from firmware.storage.formats.documents import Change
from firmware.storage.records.tally import tallied
from tests.bench.common import Targets
from tests.rig.box import Box
from tests.rig.preload import preloaded

ROUNDS = 15
BARE = "import gpiozero, luma.oled.device, os; os._exit(0)"
# `yacht run` on the real lgpio, without the panel's reset wait, until the command that lights the glass.
FIRST_FRAME = """
import os, sys, types
import gpiozero.pins.local, luma.core.interface.serial
gpiozero.pins.local.get_pi_revision = lambda: 0x902120
luma.core.interface.serial.sleep = lambda seconds: None
def write(data):
    if bytes(data) == b"\\xaf":
        os._exit(0)
bus = types.SimpleNamespace(open=lambda *_: None, writebytes2=write)
sys.modules["spidev"] = types.SimpleNamespace(SpiDev=lambda: bus)
from firmware.cli import main
sys.exit(main(["run", "--state", sys.argv[1]]) or 1)
"""
# The simulator checks the whole store before its first line, where the box does so after its first frame.
WHOLE_CHECK = r"""
import re, sys
from firmware.cli import main
sys.stdin = None
main(["sim", "--headless", "--state", sys.argv[1]])
print(re.search(r"VmHWM:\s*(\d+)", open("/proc/self/status").read())[1])
"""


def _varied(game, number):
    players = [
        {**player, "name": f"{player['name']}{number % 3}", "total": player["total"] + number * 7 % 150}
        for player in game["result"]["players"]
    ]
    return {**game, "number": number, "result": {**game["result"], "players": players}}


def store_of(games, folder):
    """Copies of a real game of four under twelve names, and then a game of six in its last rounds."""
    box = Box(folder).start("Anna", "Ben", "Cleo", "Dan")
    box.play_on()
    box.unplug()
    copies = Copies(folder, print)
    copies.read_head()
    (game,) = copies.head["open"]
    filed = [_varied(game, number) for number in range(1, games + 1)]
    head = copies.head | {
        "open": [],
        "begun": games,
        "filed": games,
        "finished": games,
        "playing": 0,
        "saves": copies.head["saves"] + 1,
    }
    copies.write(Change(head, filed, tallied({}, filed)))
    box.start(*"ABCDEF").play_on(60)
    box.unplug()
    return folder


def seconds(env, *arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", *arguments], env=env, check=True, capture_output=True)
    return time.perf_counter() - start


def mend(env, folder):
    """Lose the page through which every game is found, and report what getting them back takes."""
    with (folder / "yacht.db").open("r+b") as file:
        file.seek(2 * 4096)
        file.write(bytes(4096))
    start = time.perf_counter()
    out = subprocess.check_output([sys.executable, "-c", WHOLE_CHECK, folder], env=env, text=True)
    took, megabytes = time.perf_counter() - start, int(out.split()[-1]) * 1024 / 1e6
    verdict = targets.check(
        megabytes < 100 and "No game was lost" in " ".join(json.loads(out.splitlines()[0])["text"])
    )
    size = (folder / "yacht.db").stat().st_size / 1e6
    print(f"Fixing 10,000 games ({size:.0f} MB): {took:.1f} s, in {megabytes:.0f} MB of memory{verdict}")


def records_seconds(box):
    start = time.perf_counter()
    box.choose("records", "best", "rules:0", "back", "back", "careers", "back", "fairness", "back", "back")
    return time.perf_counter() - start


def side_by_side(*trials):
    return [
        median(times) for times in zip(*([trial() for trial in trials] for _ in range(ROUNDS)), strict=True)
    ]


def report(what, time, other, base, target, reached=0):
    verdict = targets.at_most(time / base, target, reached)
    print(f"{what}: {time * 1000:.0f} ms, {time / base:.2f} times {other} ({base * 1000:.0f} ms){verdict}")


if __name__ == "__main__":
    targets = Targets()
    with TemporaryDirectory() as scratch:
        env = {**preloaded("gpiochip", scratch), "RUNTIME_DIRECTORY": scratch}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        few, many = store_of(100, Path(scratch, "few")), store_of(10_000, Path(scratch, "many"))

        def first_frame(folder):
            Path(scratch, "unfinished-starts").unlink(missing_ok=True)
            return seconds(env, FIRST_FRAME, folder)

        bare, small, large = side_by_side(
            lambda: seconds(env, BARE), lambda: first_frame(few), lambda: first_frame(many)
        )
        report("Start to first frame", small, "a bare import", bare, 1.5, reached=2.1)
        report("The same with 10,000 games", large, "with 100", small, 1.5)
        small, large = side_by_side(*(lambda at=at: seconds(env, WHOLE_CHECK, at) for at in (few, many)))
        report("Start and check both files, with 10,000 games", large, "with 100", small, 1.5)
        mend(env, many)
        boxes = [Box(folder).switch_on() for folder in (few, many)]
        for box in boxes:
            box.choose("menu")
        small, large = side_by_side(*(lambda box=box: records_seconds(box) for box in boxes))
        report("A tour of the records with 10,000 games", large, "with 100", small, 1.5)
    targets.finish()
