"""Correcting a box: whose card, which turn, and where its dice should have gone."""

from contextlib import suppress
from functools import lru_cache, partial

from firmware.app.describe import spaced
from firmware.app.game_night import GameNight
from firmware.app.names import box_name, player_name
from firmware.app.screen import BACK, Open, Outcome, Row, Rows, Screen, Stay
from firmware.app.screens.common import Listing, Message, box_row, player_row
from firmware.app.screens.filling import ask_if_served
from firmware.app.screens.typing_dice import TypeHand, change_row
from firmware.view.scene import ListScene, TurnScene
from firmware.view.text import say
from firmware.view.tunes import Tune
from yacht.dice import Dice
from yacht.errors import IllegalMove
from yacht.frozen import frozen, replace
from yacht.game import Game
from yacht.moves import Turn
from yacht.players import Player

# Translators: Move a past turn's dice to another box.
TITLE = say("Correct a box")
STUCK = Message.saying(
    say("No other box"), say("In any other box, this turn or a later one would break the rules.")
)


def correct_rows(game: Game) -> Rows:
    if any(map(_correctable, game.players)):
        yield Row("correct", TITLE, lambda: Open(_seats(game)))


def _correctable(player: Player) -> list[Turn]:
    """A computer's boxes are as it meant them, unless it took over from someone."""
    card = player.card
    if player.handed_back().level:
        return []
    can_move = card.open and not card.rules.in_order
    return [turn for turn in card.turns if can_move or not turn.throws]


def _seats(game: Game) -> Listing:
    rows = (
        player_row(game, at, partial(_turns, game, at))
        for at, player in enumerate(game.players)
        if _correctable(player)
    )
    return Listing("correct", ListScene(title=say("Whose box?")), tuple(rows))


def _turns(game: Game, seat: int) -> Open:
    """The latest turn comes first, since it is the likeliest to be wrong."""
    player, rows = game.players[seat], []
    for turn in reversed(_correctable(player)):
        about = say("Round {round}: {dice}", round=player.card.turns.index(turn) + 1, dice=spaced(turn.dice))
        opens = partial(_destinations, game, seat, turn)
        rows.append(box_row(game.rules, turn.box, opens, str(turn.score), about))
    scene = ListScene(title=say("Which is wrong?"), notes=(player_name(player),))
    return Open(Listing("correct-from", scene, tuple(rows)))


def _destinations(game: Game, seat: int, turn: Turn) -> Open:
    stuck = turn.throws and not _corrections(game, seat, turn.box, ())
    return Open(STUCK if stuck else MoveDice(seat, turn))


@frozen
class MoveDice(Screen):
    """The boxes that a turn's dice may move to. No question follows, since they can be moved back."""

    id = "correct-to"
    seat: int
    turn: Turn
    retyped: Dice = ()

    def rows(self, night: GameNight) -> Rows:
        yield BACK
        if not self.turn.throws:
            yield change_row(RetypeHand(moving=self))
        before = night.game.players[self.seat].total
        for box, game in _corrections(night.game, self.seat, self.turn.box, self.retyped).items():
            player = game.players[self.seat]
            # Translators: A player's total, before and after a correction.
            about = say("Total: {before} becomes {after}", before=before, after=player.total)
            yield box_row(game.rules, box, partial(self._move, night, box), str(player.boxes[box]), about)

    def scene(self, night: GameNight) -> ListScene:
        # Translators: {dice} are five faces, such as 3 3 3 5 5.
        return ListScene(title=say("Put {dice} in…", dice=spaced(self._dice)))

    @property
    def _dice(self) -> Dice:
        return self.retyped or self.turn.dice

    def _move(self, night: GameNight, box: str) -> Outcome:
        def corrected(served: bool) -> Game:
            return night.game.correct(self.seat, self.turn.box, box, self.retyped, served=served)

        return ask_if_served(night, self.seat, box, self._dice, corrected)


@frozen(kw_only=True)
class RetypeHand(TypeHand):
    """Nothing changes until a box is chosen. The arrow starts on the one that the turn is in."""

    moving: MoveDice

    def rows(self, night: GameNight) -> Rows:
        yield BACK._replace(on_select=self.cancel(night))

    def seat(self, night: GameNight) -> int:
        return self.moving.seat

    def complete(self, night: GameNight, faces: Dice) -> Outcome:
        return Stay(replace(self.moving, retyped=faces).at(self.moving.turn.box, "box"), tune=Tune.KEEP)

    def cancel(self, night: GameNight) -> Outcome:
        return Stay(self.moving)

    def scene(self, night: GameNight) -> TurnScene:
        """The box is shown open, since the new hand may go back into it."""
        scene, box = super().scene(night), self.moving.turn.box
        lines = tuple(line._replace(score=None) if line.id == box else line for line in scene.card.lines)
        cards = list(scene.cards)
        cards[scene.seat] = scene.card._replace(lines=lines)
        title = box_name(night.rules, box).brief
        return replace(scene, title=title, notes=(scene.card.name,), cards=tuple(cards))


@lru_cache(maxsize=1)  # asked at every frame
def _corrections(game: Game, seat: int, box: str, dice: Dice) -> dict[str, Game]:
    """The game as each legal correction would leave it, by the box that the dice go to."""
    games = {}
    for to in game.rules.boxes:
        with suppress(IllegalMove):
            games[to.id] = game.correct(seat, box, to.id, dice)
    return games
