"""The standings, and everyone's card."""

from dataclasses import dataclass
from functools import partial

from firmware.app import words
from firmware.app.names import box_name
from firmware.app.screen import BACK, Open, Row, Rows, Screen
from firmware.app.screens.common import Listing
from firmware.app.screens.help import explain
from firmware.app.table import Table
from firmware.view.scene import CardScene, ListScene
from firmware.view.text import say
from yacht.game import Game


def standings(game: Game) -> Listing:
    rows = []
    for seat, card in sorted(enumerate(words.cards_of(game.players)), key=lambda entry: entry[1].place):
        label = say("{place} {name}", place=words.PLACES[card.place], name=card.name)
        rows.append(Row(f"seat{seat + 1}", label, Open(PlayerCard(seat)), str(card.total)))
    notes = (say("Final"),) if game.over else words.round_of(game)
    return Listing("cards", ListScene(title=say("Score cards"), notes=notes), tuple(rows))


@dataclass(frozen=True)
class PlayerCard(Screen):
    """Select on a box explains it."""

    id = "player-card"
    seat: int

    def rows(self, table: Table) -> Rows:
        yield BACK
        for box in table.rules.boxes:
            yield Row(box.id, box_name(table.rules, box).name, partial(explain, table.rules, box), kind="box")

    def scene(self, table: Table) -> CardScene:
        players = table.game.players
        title = words.name_and_total(players[self.seat])
        return CardScene(title=title, cards=words.cards_of(players), seat=self.seat)
