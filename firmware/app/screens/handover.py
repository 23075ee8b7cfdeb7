"""Between turns: whose turn it is, and the last chance to undo."""

from firmware.app.names import box_name, player_name, rules_name
from firmware.app.screen import Home, Open, Outcome, Roll, Row, Rows, Screen, Stay
from firmware.app.screens.cards import standings
from firmware.app.screens.computer import ComputerTurn
from firmware.app.screens.menu import MENU
from firmware.app.screens.turn import WAITING, EnterHand, PersonTurn
from firmware.app.table import Table
from firmware.app.words import PLACES, cards_of, round_of
from firmware.view.scene import HandoverScene
from firmware.view.text import Text, say, say_count
from yacht.game import Game

PAUSE = 2.5  # before a computer throws: time to undo


def cards_row(game: Game) -> Row:
    return Row("cards", say("Cards"), lambda: Open(standings(game)))


def undo_rows(table: Table) -> Rows:
    game = table.game
    if game.can_undo:
        seat, turn = game.played[-1]
        if game.players[seat].level is None:  # a computer would only fill the same box again
            yield Row("undo", say("Undo"), lambda: Home(table.play(game.undo()), turn.box))


class Handover(Screen):
    id = "handover"

    def rows(self, table: Table) -> Rows:
        if table.game.up.level:
            throw = Row("throw", say("Throw"), Roll(ComputerTurn(hurried=True)))
        elif table.playing.opening.real_dice:
            throw = Row("throw", say("Enter"), Stay(EnterHand()))
        else:
            throw = Row("throw", say("Throw"), Roll(PersonTurn()))
        return throw, cards_row(table.game), *undo_rows(table), MENU

    def plays_itself(self, table: Table) -> bool:
        # Moving the arrow holds a computer up, so that people can reach the other rows.
        return table.game.up.level is not None and self.pointed(table).id == "throw"

    def pace(self, table: Table) -> float | None:
        return PAUSE if self.plays_itself(table) else None

    def beat(self, table: Table) -> Outcome:
        return Roll(ComputerTurn())

    def scene(self, table: Table) -> HandoverScene:
        game = table.game
        held_up = game.up.level and not self.plays_itself(table)
        lines = (
            *([_standing(game)] if len(game.players) > 1 else []),
            say_count("{count} point", "{count} points", game.up.total),
            WAITING if held_up else round_of(game)[0],
        )
        return HandoverScene(cards=cards_of(game.players), seat=game.seat, last=_last(game), standing=lines)


def _standing(game: Game) -> Text:
    """Behind the leader, or ahead of the next."""
    lead = game.up.total - max(player.total for player in game.players if player is not game.up)
    place = PLACES[game.places[game.seat]]
    if lead > 0:
        return say_count("{place}, {count} ahead", "{place}, {count} ahead", lead, place=place)
    if lead < 0:
        return say_count("{place}, {count} behind", "{place}, {count} behind", -lead, place=place)
    return say("Tied for 1st")


def _last(game: Game) -> tuple[Text, ...]:
    if not game.played:
        rules = rules_name(game.rules.name)
        return say("{rules} rules", rules=rules), rules
    seat, turn = game.played[-1]
    card, name, box = game.players[seat].card, player_name(game.players[seat]), box_name(game.rules, turn.box)
    gain = card.total - card.before(-1).total
    score: Text = f"+{turn.score}"
    if gain > turn.score:
        score = say("+{points}, bonus +{bonus}!", points=turn.score, bonus=gain - turn.score)
    return (
        *(say("{name}: {box} {score}", name=name, box=label, score=score) for label in (box.name, box.short)),
        *(say("{name} {score}", name=name, score=figure) for figure in (score, f"+{gain}")),
    )
