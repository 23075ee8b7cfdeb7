"""Entering the turn's hand of real dice."""

from firmware.app import offers
from firmware.app.game_night import GameNight
from firmware.app.screen import Home, Outcome, Row, Rows, Stay
from firmware.app.screens.menu import MENU
from firmware.app.screens.typing_dice import TypeHand
from firmware.view.text import say
from firmware.view.tunes import Tune
from yacht.dice import HAND, Dice
from yacht.frozen import frozen, replace


def choose_row(night: GameNight) -> Row:
    best = Home(night, (offers.best_box(night.game), "box"))
    return Row("card", say("Choose a box"), best, short=say("Choose box"))


@frozen
class EnterHand(TypeHand):
    """The last die leads to the box on offer, so a hand is whole here only when it is being changed."""

    def rows(self, night: GameNight) -> Rows:
        yield choose_row(night) if len(self.faces) == HAND and all(self.faces) else MENU

    def seat(self, night: GameNight) -> int:
        return night.game.seat

    def complete(self, night: GameNight, faces: Dice) -> Outcome:
        return Home(night.play(night.game.enter(faces)))

    def cancel(self, night: GameNight) -> Outcome:
        return Home(night)  # where the last box can still be undone

    def rub_out(self, night: GameNight) -> Outcome:
        without = night.play(night.game.erase_hand()) if night.game.dice else None
        return Stay(replace(self, faces=self.faces[:-1]), without, Tune.LET_GO)
