"""The types of the solver's questions and answers. Importing this module does not load NumPy."""

from collections.abc import Sequence

from yacht.dice import HAND, Dice
from yacht.errors import BadDice, YachtError
from yacht.frozen import frozen, replace
from yacht.game import Game
from yacht.levels import LEVELS
from yacht.moves import NONE_KEPT, Turn
from yacht.players import Player, is_foreseeable
from yacht.rules import Rules
from yacht.scorecard import ScoreCard


class BadPosition(YachtError):
    """No game under these rules can reach this position."""


@frozen
class Position:
    """Everything about a card that affects the points it can still score."""

    open: frozenset[str]
    upper: int = 0  # the sum of the face boxes
    scored: frozenset[str] = frozenset()  # those of the rules' key boxes that hold more than 0

    @classmethod
    def of(cls, card: ScoreCard) -> "Position":
        scored = card.scored.intersection(card.rules.key_boxes)
        return cls(frozenset(box.id for box in card.open), card.upper, scored)


@frozen
class GameSnapshot:
    """A snapshot of a game for the solver: every card, and the current player's dice.

    It leaves out which dice are kept, so an answer stays valid while the player changes their keeps.
    """

    players: tuple[Player, ...]
    seat: int | None  # None when the game is over
    dice: Dice = ()
    throws_left: int = 0  # This means nothing until the dice have been thrown.

    @classmethod
    def of(cls, game: Game) -> "GameSnapshot":
        return cls(game.players, game.player, game.dice, game.throws_left)

    @property
    def rules(self) -> Rules:
        return self.players[0].card.rules

    @property
    def current_player(self) -> Player:
        assert self.seat is not None, "the game is over"
        return self.players[self.seat]

    @property
    def last_turn(self) -> bool:
        """Whether this turn is all that is left of a game against others."""
        return len(self.players) > 1 and sum(player.turns_left for player in self.players) == 1

    @property
    def is_last_round_early(self) -> bool:
        """Whether the game is finishing early, and nobody has more than one turn left."""
        return self.players[0].ends_early and is_foreseeable(self.players)

    @property
    def admiral_is_up(self) -> bool:
        """Whether it is the turn of a computer that plays to win, and has others to beat."""
        level = LEVELS.get(self.current_player.level or "")
        can_plan = len(self.players) > 1 and is_foreseeable(self.players)
        return can_plan and level is not None and level.plays_to_win

    def before(self, turn: Turn) -> "GameSnapshot":
        """The game as it stood when one of its turns began, with no early finish in view."""
        players = []
        for player in self.players:
            turns_played = sum(1 for other in player.card.turns if other.order < turn.order)
            players.append(replace(player, card=player.card.before(turns_played), last_round=None))
        seat = next(seat for seat, player in enumerate(self.players) if turn in player.card.turns)
        return GameSnapshot(tuple(players), seat)


Chances = tuple[float, ...]  # each seat's chance of winning, with ties shared


@frozen
class Advice:
    """A move, which is either a keep or a box, and what it is worth."""

    keep: Dice | None  # sorted faces; () throws all five
    box: str | None
    value: float  # points still expected, this turn included
    chance: float | None = None  # the chance of winning or of scoring enough, if that is the goal


@frozen
class Aim:
    """What a keep is going for."""

    box: str
    # This is the chance of making the box if nothing else matters. It is None if the result is certain.
    chance: float | None
    least: int = 0  # For a face box, it takes this many dice of the face to make it.


@frozen
class HintAdvice:
    """A hint. It plays for the win if its moves have a `chance`."""

    best: Advice
    aim: Aim | None  # None for a box, and for a keep with nothing in particular to go for
    runner_up: Advice | None  # None where no other move is allowed


@frozen
class Decision:
    """A move that a player made, beside the best move that they had."""

    round: int  # from 1
    dice: Dice  # in the order that the player saw them
    throws_left: int
    made: Advice
    hint: HintAdvice  # for the best move for points

    @property
    def better(self) -> Advice:
        return self.hint.best

    @property
    def cost(self) -> float:
        return self.better.value - self.made.value


@frozen
class Review:
    """A card's score, split so that score = expected + luck - cost - unplayed."""

    score: int
    expected: float  # by perfect play, before the first throw
    luck: float  # what the throws gave above their average
    cost: float  # what the choices gave away
    mistakes: tuple[Decision, ...]  # every one that cost more than a point, worst first
    unplayed: float = 0  # what the open boxes were still worth when a served hand ended the game


def dice_indexes(keep: Dice, dice: Dice, kept: Sequence[bool] = NONE_KEPT) -> tuple[int, ...]:
    """Turn the faces to keep into indexes for `Game.keep`, preferring dice that are already kept."""
    wanted = list(keep)
    found = []
    for index in sorted(range(HAND), key=lambda index: not kept[index]):
        if dice[index] in wanted:
            wanted.remove(dice[index])
            found.append(index)
    if wanted:
        raise BadDice(f"can't keep {keep} from {dice}")
    return tuple(sorted(found))
