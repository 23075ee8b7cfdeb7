"""Splits a card's score into luck and skill: score = expected + luck - cost - unplayed.

A throw's luck is the value of the dice that came, minus the average value of that throw. A decision's cost is
the value of the best move, minus that of the move made. Unplayed is what the open boxes were still worth when
the game ended early.
"""

from itertools import compress

from yacht.dice import Dice
from yacht.frozen import replace
from yacht.moves import Turn
from yacht.solver.advice import advise
from yacht.solver.coach import as_a_hint, in_the_last_rounds
from yacht.solver.context import SolverContext
from yacht.solver.position import Advice, BadPosition, Decision, GameSnapshot, Position, Review
from yacht.solver.winning import winning_moves

# A mistake costs more than a point. The rest allows for the table's rounding, where it costs exactly one.
LEAST_MISTAKE = 1.0005


def review(tables: SolverContext, snapshot: GameSnapshot, seat: int) -> Review:
    """Replay one seat's card, adding up the luck of each throw and the cost of each decision."""
    table, card = tables.strategy, snapshot.players[seat].card
    if not all(turn.throws for turn in card.turns):
        raise BadPosition("a game with real dice has no review: its throws aren't known")
    luck = cost = 0.0
    mistakes = []
    for turns_played, turn in enumerate(card.turns):
        position = Position.of(card.before(turns_played))
        value_before_throw = table.value(position)
        dice: Dice = ()
        for throws_made, throw in enumerate(turn.throws, 1):
            dice, _ = throw.dice_after(dice)
            throws_left = table.rules.throws - throws_made
            moves = advise(table, position, dice, throws_left)
            made, best = _move_made(moves, turn, throws_made, dice), moves[0]
            # A served win is never a mistake, whatever it scores. Nor is the best try at winning the game.
            then = replace(snapshot.before(turn), dice=dice, throws_left=throws_left)
            excused = turn.wins or turn.excused
            if excused or (made.value < best.value and _was_best_for_winning(tables, then, made, best)):
                best = made
            luck += best.value - value_before_throw
            cost += best.value - made.value
            if best.value - made.value > LEAST_MISTAKE:
                hint = as_a_hint(tables, then, best, moves)
                mistakes.append(Decision(turns_played + 1, dice, throws_left, made, hint))
            value_before_throw = made.value
    mistakes.sort(key=lambda decision: -decision.cost)
    return Review(
        score=card.total,
        expected=table.expected,
        luck=luck,
        cost=cost,
        mistakes=tuple(mistakes),
        unplayed=table.value(Position.of(card)),
    )


def _move_made(moves: list[Advice], turn: Turn, throws_made: int, dice: Dice) -> Advice:
    """Find what the player did after this many throws."""
    if throws_made == len(turn.throws):
        return next(move for move in moves if move.box == turn.box)
    keep = tuple(sorted(compress(dice, turn.throws[throws_made].kept)))
    return next(move for move in moves if move.keep == keep)


def _was_best_for_winning(
    tables: SolverContext, snapshot: GameSnapshot, made: Advice, for_points: Advice
) -> bool:
    """Whether a move's chance was as good as the hint's, and better than that of the best move for points."""
    if not in_the_last_rounds(snapshot):
        return False
    moves = winning_moves(tables, snapshot)
    chances = {(move.keep, move.box): move.chance or 0 for move in moves}
    hint_chance = moves[0].chance or 0
    return chances[made.keep, made.box] >= hint_chance > chances[for_points.keep, for_points.box]
