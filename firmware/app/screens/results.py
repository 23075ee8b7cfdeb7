"""The end of a game."""

from collections.abc import Iterator

from firmware.app.describe import cards_of, headline
from firmware.app.game_night import GameNight
from firmware.app.names import player_name
from firmware.app.questions import GetPersonalBests
from firmware.app.records import PersonalBests
from firmware.app.screen import Home, Request, Row, Rows, Screen
from firmware.app.screens.finish import play_on
from firmware.app.screens.graph import graph_rows
from firmware.app.screens.handover import cards_row, undo_row, undo_rows
from firmware.app.screens.menu import MENU
from firmware.app.screens.review import review_rows
from firmware.view.scene import ResultsScene
from firmware.view.text import Text, say
from yacht.frozen import frozen, replace
from yacht.game import Game
from yacht.moves import Finish


@frozen
class Results(Screen):
    id = "results"
    bests: PersonalBests | None = None

    def rows(self, night: GameNight) -> Rows:
        # Translators: Play another game.
        game, again = night.game, Row("again", say("Again"), lambda: Home(night.again()))
        return cards_row(game), again, *_undo_rows(night), *review_rows(game), *graph_rows(night, game), MENU

    def request(self, night: GameNight) -> Request[PersonalBests] | None:
        if self.bests:
            return None
        question = GetPersonalBests(night.rules, night.playing.serial)
        return Request(
            question, lambda bests: replace(self, bests=bests), replace(self, bests=PersonalBests({}))
        )

    def _news(self, game: Game) -> tuple[tuple[int, Text], ...]:
        served = ((seat, say("Served win!")) for seat in game.winners if game.players[seat].card.won)
        return *served, *_beaten(game, self.bests.scores if self.bests else {})

    def scene(self, night: GameNight) -> ResultsScene:
        game, winners = night.game, [name.casefold() for name in night.winners]
        return ResultsScene(
            title=headline(game),
            cards=cards_of(game.players),
            seat=game.winners[0],
            wins=tuple(winners.count(seat.name.casefold()) for seat in game.seats) if night.evening else (),
            news=self._news(game),
        )


def _undo_rows(night: GameNight) -> Rows:
    """Undo takes back whatever ended the game."""
    if isinstance(night.last_move, Finish):
        return (undo_row(lambda: play_on(night)),)
    return undo_rows(night)


def _beaten(game: Game, bests: dict[str, int]) -> Iterator[tuple[int, Text]]:
    """News of records and personal bests. A first score, a head start and a part-filled card don't count."""
    full = (entry for entry in enumerate(game.players) if not entry[1].card.open)
    people = [(seat, player) for seat, player in full if player.level is None]
    record = max((*bests.values(), *(player.card.total for _, player in people)), default=0)
    for seat, player in sorted(people, key=lambda entry: -entry[1].card.total):
        if player.card.total == record > max(bests.values(), default=record):
            yield seat, say("New record: {name}!", name=player_name(player))
        elif player.card.total > bests.get(player.name.casefold(), record):
            yield seat, say("Personal best: {name}!", name=player_name(player))
