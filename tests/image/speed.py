"""The time from power-on to the first frame, beside the last release's card."""

import sys
from statistics import median

from image.__main__ import IMAGE
from image.shell import PROJECT, WORK, emptied, run
from tests.guests.checks import require, wait_for
from tests.rig import last_release

from .card import Card

TARGET, PAIRS = 0.7, 3
NO_DMA = "spi_bcm2835.polling_limit_us=40000"  # The older card lacks this, and qemu's SPI hangs on DMA.


def _last_releases_image():
    tree = WORK / last_release.COMMIT
    image = tree / IMAGE.relative_to(PROJECT)
    if not image.exists():
        last_release.unpack_into(emptied(tree))
        run(sys.executable, "-m", "image", cwd=tree)
    return image


def _card_in_mid_game(player, image, name):
    """The twin is no match for an older card, so Select is pressed until the store has a throw."""
    player.card = card = Card(player.folder / f"{name}.img")
    card.flash(image)
    player.plug_in(options=NO_DMA)
    player.wait_until_ready()
    for _ in ("language", "start", "throw"):
        before = player.picture()
        player.pause(1)
        player.press("select")
        wait_for(lambda before=before: player.picture() != before, "the next screen")
    wait_for(player.moves, "the throw to be saved", every=1)
    return card


def _seconds_to_first_frame(player, card):
    """By the Pi's own clock, and by this machine's."""
    player.card = card
    player.plug_in(options=NO_DMA)
    player.wait_until_ready()
    return player.guest.uptime(), player.guest.wires.first_lit - player.guest.began


def _compared(pairs):
    """The ratio, and its words."""
    ratio = median(new / old for new, old in pairs)
    new, old = map(median, zip(*pairs, strict=True))
    return ratio, f"{new:.1f} s against {old:.1f} s, or {ratio:.2f}"


def first_frame(player) -> str:
    """Each boot follows a power cut, and resumes a game. This machine's clock is too unsteady to judge by."""
    cards = _card_in_mid_game(player, IMAGE, "new"), _card_in_mid_game(player, _last_releases_image(), "old")
    boots = [[_seconds_to_first_frame(player, card) for card in cards] for _ in range(PAIRS)]
    ratio, by_its_clock = _compared([(new[0], old[0]) for new, old in boots])
    _, by_ours = _compared([(new[1], old[1]) for new, old in boots])
    result = f"beside {last_release.COMMIT}, {by_its_clock} by the Pi's clock; {by_ours} by this machine's"
    require(ratio <= TARGET, f"{result}, where the target is {TARGET}")
    return result
