"""Which box the dice screen names, and which it offers. Only the dice count: the solver's view is a hint."""

from functools import lru_cache

from yacht.dice import HAND, Dice
from yacht.game import Game
from yacht.scorecard import ScoreCard


def gains(game: Game) -> dict[str, int]:
    return _gains(game.up.card, game.dice)


def best_box(game: Game) -> str:
    """The box that gains most: Choice only if nothing else gains, and the first among equals."""

    def worth(box: str) -> tuple[bool, bool, int]:
        return gains(game)[box] > 0, not game.rules.box(box).takes_anything, gains(game)[box]

    return max(gains(game), key=worth)


def made_hand(game: Game) -> str:
    """The best box for which all five dice make a hand, if any. Five alike do for any box that pays."""
    if len(set(game.dice)) == 1:
        return best_box(game) if any(gains(game).values()) else ""
    return _best_fitting(game, least=HAND)


def named_hand(game: Game) -> str:
    """The best lower box that the dice fit, such as a short run with one die to spare."""
    return made_hand(game) or _best_fitting(game, least=3)


def _best_fitting(game: Game, least: int) -> str:
    boxes = (box for box in game.up.card.open if not box.takes_anything and not box.face)
    fitting = (box.id for box in boxes if len(box.match(game.dice)) >= least)
    return max(fitting, key=gains(game).__getitem__, default="")


@lru_cache(maxsize=2)  # asked several times for each frame, and unchanged by a keep
def _gains(card: ScoreCard, dice: Dice) -> dict[str, int]:
    return card.gains(dice)
