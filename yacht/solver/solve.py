"""Builds a strategy table, working from the last turn back to the first."""

import numpy as np

from yacht.rules import Rules
from yacht.solver.box_scores import BoxScores, Positions, box_scores_for
from yacht.solver.hands import FIVE_ALIKE_ROWS, Values, max_over_boxes, turn_value
from yacht.solver.order import Progress, blocks_from_last_turn
from yacht.solver.table import StrategyTable, table_shape


def solve(rules: Rules, progress: Progress | None = None) -> StrategyTable:
    """Build the table for these rules in memory."""
    scores, served_scores = box_scores_for(rules), box_scores_for(rules, served=True)
    table = np.full(table_shape(rules), -np.inf, np.float32)
    table[0] = 0  # A full card has no points to come.
    for block in blocks_from_last_turn(rules, table, progress):
        served = _final_hand_values(served_scores, table, block) if rules.rewards_serving else None
        # The variable keeps this array alive until the next block, or the heap would shrink and regrow.
        final = _final_hand_values(scores, table, block)
        table[block] = turn_value(final, rules.throws, served)
    return StrategyTable(rules, table.data.cast("B").toreadonly())


def _final_hand_values(scores: BoxScores, table: Values, positions: Positions) -> Values:
    """Value each hand in its best box. A filled box never wins, since it leads to an unsolved entry."""
    values = scores.values(table, positions, np.float32)
    final = max_over_boxes(values, scores.rows[positions.open_boxes()])
    if scores.may_have_joker(positions):
        as_joker = scores.joker_values(values, positions).max(axis=0)
        final[FIVE_ALIKE_ROWS] = np.where(scores.has_joker(positions), as_joker, final[FIVE_ALIKE_ROWS])
    return final
