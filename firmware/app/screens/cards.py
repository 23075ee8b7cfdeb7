"""The standings, and everyone's card."""

from dataclasses import dataclass
from functools import partial

from firmware.app import describe
from firmware.app.screen import BACK, Open, Row, Rows, Screen
from firmware.app.screens.common import Listing
from firmware.app.screens.help import explain
from firmware.app.table import Table
from firmware.view.scene import CardScene, ListScene
from firmware.view.text import say
from yacht.game import Game


def standings(game: Game) -> Listing:
    rows = []
    for seat, card in sorted(enumerate(describe.cards_of(game.players)), key=lambda entry: entry[1].place):
        label = say("{place} {name}", place=describe.PLACES[card.place], name=card.name)
        rows.append(Row(f"seat{seat + 1}", label, Open(PlayerCard(game, seat)), str(card.total), seat=seat))
    notes = (say("Final"),) if game.over else describe.round_of(game)
    return Listing("cards", ListScene(title=say("Score cards"), notes=notes), tuple(rows))


@dataclass(frozen=True)
class PlayerCard(Screen):
    """Select on a box explains it."""

    id = "player-card"
    game: Game
    seat: int

    def rows(self, table: Table) -> Rows:
        yield BACK
        for line in describe.cards_of(self.game.players)[self.seat].lines:
            score = "" if line.score is None else str(line.score)
            yield Row(
                line.id, line.name, partial(explain, self.game.rules, line.id), score, "box", line.short
            )

    def scene(self, table: Table) -> CardScene:
        title = describe.name_and_total(self.game.players[self.seat])
        return CardScene(title=title, cards=describe.cards_of(self.game.players), seat=self.seat)
