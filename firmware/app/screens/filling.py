"""Filling a box, and what may be asked first: whether to waste it, or whether its hand was served."""

from collections.abc import Callable
from contextlib import suppress

from firmware.app import offers
from firmware.app.describe import dice_of
from firmware.app.game_night import GameNight
from firmware.app.names import box_name
from firmware.app.screen import Home, Open, Outcome
from firmware.app.screens.common import Confirm, page
from firmware.app.screens.help import only_after
from firmware.view.text import say
from yacht.dice import Dice
from yacht.errors import IllegalMove
from yacht.frozen import replace
from yacht.game import Game


def fill_or_ask(night: GameNight, box: str) -> Outcome:
    """A box that would gain nothing asks first, except with real dice, where a wrong one is soon undone."""
    game = night.game
    if offers.gains(game)[box] or not game.throws:
        return fill(night, box)
    title = say("Waste {box} for 0?", box=box_name(game.rules, box).brief)
    why = say("These dice don't fit it.")
    if game.current_player.card.is_locked(game.rules.box(box)):
        why = only_after(game.rules, game.rules.box(box))
    asks = replace(page(title, why, dice=dice_of(game.dice, game.kept)), lamps=game.kept, seat=game.seat)
    question = Confirm("waste", asks, lambda night: fill(night, box))
    advised = box == offers.best_box(game) or not any(offers.gains(game).values())
    return Open(question.at("yes") if advised and not game.throws_left else question)


def fill(night: GameNight, box: str) -> Outcome:
    game = night.game
    if game.throws:
        return Home(night.play(game.fill(box)))
    return ask_if_served(night, game.seat, box, game.dice, lambda served: game.fill(box, served=served))


def ask_if_served(night: GameNight, seat: int, box: str, dice: Dice, move: Callable[[bool], Game]) -> Outcome:
    """Nobody sees how often real dice were thrown, so this asks if the answer would change the seat's card.

    `move` takes the answer, and gives the game with the dice in the box.
    """
    unserved = move(False)
    with suppress(IllegalMove):  # these dice can't have been served
        served = move(True)
        one, other = served.players[seat].card, unserved.players[seat].card
        if (one.total, one.won) != (other.total, other.won):
            extra = night.rules.box(box).first_throw
            reward = say("If so, you win!") if extra == "win" else say("If so, {points} more.", points=extra)
            asks = replace(page(say("On the first throw?"), reward, dice=dice_of(dice)), seat=seat)
            return Open(Confirm("served", asks, _playing(served), _playing(unserved)))
    return Home(night.play(unserved))


def _playing(game: Game) -> Callable[[GameNight], Home]:
    return lambda night: Home(night.play(game))
