"""Plays for the best chance of reaching a goal, such as a given score or the win, instead of for points."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from yacht.dice import Dice
from yacht.frozen import replace
from yacht.solver.advice import advise, round_off
from yacht.solver.context import SolverContext
from yacht.solver.hands import KEEP_ROW, Indexes, Values, hand_row, keep_values
from yacht.solver.outcomes import TurnOutcomes
from yacht.solver.position import Advice, Position
from yacht.solver.states import POINTS_LIMIT, NextTurn, estimated_odds, next_turns, starting_states
from yacht.solver.table import StrategyTable, entry_of


class Goal(NamedTuple):
    # Item n is the chance of success if the card gains n more points. The last also covers any higher gain.
    chances: Values
    # If this is false, a served win counts only as its box's points.
    served_win_succeeds: bool = False

    @classmethod
    def at_least(cls, points: int) -> "Goal":
        return cls(np.append(np.zeros(min(max(points, 0), POINTS_LIMIT - 1)), 1))

    @property
    def max_points(self) -> int:
        """Gaining more points than this makes no difference."""
        return len(self.chances) - 1

    def chance(self, odds: Values) -> Values:
        """The chance of success for each row of `odds`, whose column n is the odds of gaining n points."""
        chance: Values = np.einsum("sp,p", odds, self.chances.take(np.arange(odds.shape[1]), mode="clip"))
        return chance


class Plan(NamedTuple):
    """The chance of reaching a goal after each outcome of the present turn."""

    table: StrategyTable
    position: Position
    outcomes: TurnOutcomes
    chances: Values  # by outcome, in a single column

    def chance(self) -> float:
        """The chance before the turn's first throw."""
        return round_off(float(self.outcomes.turn_value(self.chances)[0]))

    def moves(self, dice: Dice, throws_left: int) -> list[Advice]:
        """Return the moves, best chance first. Among equals, the one that expects most points is first."""
        moves = advise(self.table, self.position, dice, throws_left)
        box_ids = [self.table.rules.boxes[index].id for index in self.outcomes.open_boxes]
        fills = self.outcomes.fill_values(self.chances, throws_left)[:, hand_row(dice), 0]
        box_chances = dict(zip(box_ids, fills, strict=True))
        keep_chances = keep_values(self.outcomes.final_hand_values(self.chances), throws_left)[:, 0]
        rated = []
        for move in moves:
            chance = box_chances[move.box] if move.box else keep_chances[KEEP_ROW[move.keep or ()]]
            rated.append(replace(move, chance=round_off(float(chance))))
        return sorted(rated, key=lambda move: -(move.chance or 0))


class _StateChances(NamedTuple):
    states: Indexes  # sorted
    chances: Values


def plan_for(tables: SolverContext, position: Position, goal: Goal, exact: bool, turns: int = 0) -> Plan:
    """An `exact` plan follows the card to its end. Any other looks one turn ahead, and estimates the rest.

    `turns` is how many are left, if the game may end before the card is full.
    """
    table = tables.strategy
    turn = NextTurn(table, starting_states(entry_of(table.rules, position)), goal.max_points)
    after = _chances_after(tables, [turn], (turns or len(position.open)) - 1, goal, exact)
    return Plan(table, position, turn.outcomes, _outcome_chances(turn, goal, after))


def _chances_after(
    tables: SolverContext, turns: list[NextTurn], boxes_left: int, goal: Goal, exact: bool
) -> _StateChances:
    """Find every state that these turns lead to, and the chance of reaching the goal from it."""
    states = reduce(np.union1d, (np.unique(turn.next_states()[turn.allowed()]) for turn in turns))
    if not boxes_left:
        return _StateChances(states, goal.chances[states % POINTS_LIMIT])
    if exact:
        following = [turn for _, turn in next_turns(tables.strategy, states, goal.max_points)]
        after = _chances_after(tables, following, boxes_left - 1, goal, exact)
        blocks = [turn.outcomes.turn_value(_outcome_chances(turn, goal, after)) for turn in following]
    else:
        blocks = [goal.chance(odds) for _, odds in estimated_odds(tables, states)]
    return _StateChances(states, np.concatenate(blocks))


def _outcome_chances(turn: NextTurn, goal: Goal, after: _StateChances) -> Values:
    """Give each outcome the chance of the state that it leads to, or minus infinity if it isn't allowed."""
    allowed = turn.allowed()
    chances = np.full(allowed.shape, -np.inf)
    chances[allowed] = after.chances[after.states.searchsorted(turn.next_states()[allowed])]
    if goal.served_win_succeeds:
        chances[allowed & turn.outcomes.is_served_win[:, turn.column_of_state]] = 1
    return chances
