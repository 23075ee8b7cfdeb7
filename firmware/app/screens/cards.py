"""The score sheet, and each player's own card."""

from functools import partial
from typing import Any, Self

from firmware.app import describe
from firmware.app.game_night import GameNight
from firmware.app.needs import is_settled
from firmware.app.questions import GetChances
from firmware.app.screen import BACK, Open, Request, Row, Rows, Screen, Stay
from firmware.app.screens.common import box_row
from firmware.app.screens.help import explain
from firmware.view.scene import CardScene, Scene, SheetScene
from firmware.view.text import Text, say
from yacht.frozen import frozen, replace
from yacht.game import Game
from yacht.solver.position import Chances, GameSnapshot


@frozen
class ScoreCards(Screen):
    """The cards are shown at once, and the chances of winning are added when the solver has them."""

    id = "cards"
    game: Game
    pages: int | None = None  # of the sheet, once the layout has counted them; 0 where it shows a list
    chances: Chances | None = None  # () if the solver has none

    def request(self, night: GameNight) -> Request[Any] | None:
        if self.pages is None:
            question = self.count_pages(night, self.at("back").full_scene(night))
            return Request(question, self.with_count, self.with_count(0))
        if not self._awaits_chances(night):
            return None
        chances = GetChances(GameSnapshot.of(self.game))
        return Request(chances, lambda found: replace(self, chances=found), replace(self, chances=()))

    def with_count(self, pages: int) -> Self:
        return replace(self, pages=pages)

    def uncounted(self) -> Self:
        return replace(self, pages=None)

    def rows(self, night: GameNight) -> Rows:
        yield BACK
        # Each further page has a Back of its own, so Down scrolls the sheet and Select still leaves it.
        yield from (BACK._replace(id=f"page{page + 1}") for page in range(1, self.pages or 0))
        cards = list(enumerate(describe.cards_of(self.game.players)))
        for seat, card in cards if self.pages else sorted(cards, key=lambda entry: entry[1].place):
            label = say("{place} {name}", place=describe.PLACES[card.place], name=card.name)
            opens = Open(PlayerCard(self.game, seat))
            yield Row(f"seat{seat + 1}", label, opens, str(card.total), short=card.name, seat=seat)

    def scene(self, night: GameNight) -> SheetScene:
        # Translators: The game is over, so these totals are final.
        notes = (say("Final"),) if self.game.over else describe.round_of(self.game)
        waiting: tuple[Text, ...] = ()
        if self.chances:
            # Translators: the heading of a column of percentages.
            notes = say("Chance of winning"), say("% to win")
        elif self._awaits_chances(night) and night.solving is not None:
            waiting = describe.thinking(night.solving), describe.thinking(None), "…"
        _, at = self._rows_and_index(night)
        return SheetScene(
            title=say("Score cards"),
            notes=(*waiting[:1], *notes),
            cards=describe.cards_of(self.game.players),
            chances=self.chances or (),
            waiting=waiting,
            scroll=min(at / (self.pages - 1), 1) if self.pages and self.pages > 1 else 0,
        )

    def full_scene(self, night: GameNight) -> Scene:
        scene = super().full_scene(night)
        if not self.chances and not self._awaits_chances(night):
            return scene
        rows = (
            row if row.seat is None else row._replace(chance=self._chance(row.seat)) for row in scene.rows
        )
        return replace(scene, rows=tuple(rows))

    def _awaits_chances(self, night: GameNight) -> bool:
        wanted = night.settings.chances and len(self.game.players) > 1 and not self.game.over
        return wanted and self.chances is None

    def _chance(self, seat: int) -> Text:
        if not self.chances:
            return "…"
        exact = GameSnapshot.of(self.game).last_turn or is_settled(self.game.players, seat)
        return describe.percent(self.chances[seat], exact)


@frozen
class PlayerCard(Screen):
    """Select steps to the next player's card, until all have been seen. On a box, it explains the box."""

    id = "player-card"
    game: Game
    seat: int
    seen: int = 1  # cards, with this one

    def rows(self, night: GameNight) -> Rows:
        count = len(self.game.players)
        if self.seen < count:
            yield Row(
                "next", say("Next"), Stay(PlayerCard(self.game, (self.seat + 1) % count, self.seen + 1))
            )
        yield BACK
        for line in describe.cards_of(self.game.players)[self.seat].lines:
            score = "" if line.score is None else str(line.score)
            yield box_row(self.game.rules, line.id, partial(explain, self.game.rules, line.id), score)

    def scene(self, night: GameNight) -> CardScene:
        title = describe.name_and_total(self.game.players[self.seat])
        return CardScene(title=title, cards=describe.cards_of(self.game.players), seat=self.seat)
