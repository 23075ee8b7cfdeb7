"""The end of a game."""

from firmware.app.screen import Home, Row, Rows, Screen
from firmware.app.screens.handover import cards_row, undo_rows
from firmware.app.screens.menu import MENU
from firmware.app.screens.review import open_review
from firmware.app.table import Table
from firmware.app.words import cards_of, headline
from firmware.view.scene import ResultsScene
from firmware.view.text import say


class Results(Screen):
    id = "results"

    def rows(self, table: Table) -> Rows:
        yield cards_row(table.game)
        yield Row("again", say("Again"), lambda: Home(table.choose(rules=table.rules).start()))
        yield from undo_rows(table)
        if any(seat.level is None for seat in table.seats):
            yield Row("review", say("Review"), open_review(table))
        yield MENU

    def scene(self, table: Table) -> ResultsScene:
        game = table.game
        return ResultsScene(title=headline(game), cards=cards_of(game.players), seat=game.winners[0])
