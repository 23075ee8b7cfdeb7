"""The ways in which a turn can end. The spread, the chances and the hints need more than their average."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from yacht.dice import HAND, Dice
from yacht.rules import Rules
from yacht.solver.advice import PRECISION
from yacht.solver.box_scores import BoxScores, Positions, box_scores_for
from yacht.solver.hands import (
    FIVE_ALIKE_ROWS,
    HANDS,
    KEEP_ROW,
    KEEPS,
    Indexes,
    Mask,
    Values,
    hand_row,
    keep_values,
    keeps_from,
    max_over_boxes,
    odds_after_throw,
    turn_value,
)
from yacht.solver.table import StrategyTable

_SERVED_WIN_POINTS = 1e6  # No card scores this much, so a served win is always preferred.


class MidTurn(NamedTuple):
    """A turn in progress. `keep` is None until the player has chosen what to keep."""

    dice: Dice
    throws_left: int
    keep: Dice | None = None


class TurnOutcomes:
    """What one turn can do to a card, starting from each of several table entries.

    An *outcome* is a box and the score put in it. Arrays have a row for each outcome and a column for each
    starting entry. Methods take the outcomes' `values` in that shape, so a turn can be played for any goal.
    """

    def __init__(self, table: StrategyTable, entries: Indexes) -> None:
        rules = self._rules = table.rules
        positions = self._positions = Positions.at(rules, entries)
        self.open_boxes = positions.open_boxes()

        # To save time, only the outcomes of open boxes are kept, and they are numbered again.
        numbering = _number_outcomes(rules)
        rows = numbering.rows[:, self.open_boxes]
        is_used = np.bincount(rows.ravel()) > 0
        used, rows = np.flatnonzero(is_used), (is_used.cumsum() - 1).take(rows)
        self.rows: Indexes = rows[0]  # by open box and hand, for a hand that isn't served
        self._served_rows: Indexes = rows[-1]
        self.box: Indexes = numbering.box[used]
        self._wins_unless_locked: Mask = numbering.is_served_win[used, None]

        # Many outcomes share a step, so a table is read for each step and then spread out by `step`.
        self.step: Indexes = numbering.step[used]
        steps = [part for scores in numbering.scores for part in _entries(scores, positions)]
        self.entry_after_step = np.concatenate(steps)
        gains = [part for scores in numbering.scores for part in _gains(scores, positions)]
        self.gain: Values = np.concatenate(gains).take(used, axis=0)
        value_after_step = np.frombuffer(table.data, np.float32).take(self.entry_after_step)
        self.next_value: Values = value_after_step.take(self.step, axis=0)
        is_open = numbering.scores[0].is_open(positions).take(self.box, axis=0)
        self.allowed: Mask = is_open & (self.gain + self.next_value > -np.inf)
        forbidden = ~self.allowed
        self.gain[forbidden] = self.next_value[forbidden] = 0

    @cached_property
    def is_served_win(self) -> Mask:
        is_locked = box_scores_for(self._rules).is_locked(self._positions)
        wins: Mask = self._wins_unless_locked & ~is_locked[self.box]
        return wins

    def values_for_points(self) -> Values:
        """Value each outcome as the captain does, who plays for points but always takes a served win."""
        values = self.next_value.astype(np.float64) + self.gain + self.is_served_win * _SERVED_WIN_POINTS
        return np.where(self.allowed, values, -np.inf)

    def fill_values(self, values: Values, throws_left: int) -> Values:
        """Look up the outcomes' values by open box, hand and starting entry."""
        return values.take(self._rows_at(throws_left), axis=0)

    def final_hand_values(self, values: Values) -> Values:
        """Value each hand in its best box, if it isn't served."""
        return max_over_boxes(values, self.rows)

    def turn_value(self, values: Values) -> Values:
        """Value the whole turn from each starting entry, if it is played as well as possible."""
        served = max_over_boxes(values, self._served_rows) if self._rules.rewards_serving else None
        return turn_value(self.final_hand_values(values), self._rules.throws, served)

    def odds(self, values: Values, mid_turn: MidTurn | None = None) -> Values:
        """How likely each outcome is with the best play. Ties are broken as `advise` breaks them."""
        dice, throws_left, keep = mid_turn or MidTurn((), self._rules.throws, keep=())
        columns = np.arange(values.shape[1])
        if keep is None:
            hand_odds: Values = np.zeros((len(HANDS), len(columns)))
            hand_odds[hand_row(dice)] = 1
        else:
            keep_odds = np.zeros((len(KEEPS), len(columns)))
            keep_odds[KEEP_ROW[keep]] = 1
            hand_odds = odds_after_throw(keep_odds)
            throws_left -= 1
        final, odds = self.final_hand_values(values), np.zeros(values.shape)
        for left in range(throws_left, 0, -1):
            outcome, stop_value = self._best_fill(values, left)
            keeps = np.round(keep_values(final, left) / PRECISION)
            best_keep = _best_keep(keeps)
            stops = stop_value >= keeps[best_keep, columns]
            odds += _sum_into_rows(hand_odds * stops, outcome, len(values))
            hand_odds = odds_after_throw(_sum_into_rows(hand_odds * ~stops, best_keep, len(KEEPS)))
        outcome, _ = self._best_fill(values, 0)
        return odds + _sum_into_rows(hand_odds, outcome, len(values))

    def _best_fill(self, values: Values, throws_left: int) -> tuple[Indexes, Values]:
        """Return each hand's best outcome if the turn stops now, and its value in units of `PRECISION`."""
        fills = np.round(self.fill_values(values, throws_left) / PRECISION)
        outcome = self._rows_at(throws_left)[fills.argmax(axis=0), np.arange(len(HANDS))[:, None]]
        return outcome, fills.max(axis=0)

    def _rows_at(self, throws_left: int) -> Indexes:
        return self._served_rows if self._rules.is_first_throw(throws_left) else self.rows


class _Numbering(NamedTuple):
    scores: list[BoxScores]  # the usual scores, then those of served hands if they differ
    rows: Indexes  # the outcome, by item of `scores`, box and hand
    box: Indexes  # by outcome
    step: Indexes  # by outcome, counting on from one item of `scores` to the next
    is_served_win: Mask  # by outcome


def _five_alike_is_special(scores: BoxScores) -> bool:
    """Whether five alike may bring more than another hand with the same score: as a joker, or by winning."""
    return bool(scores.joker_bit or scores.served)


def _joker_may_unlock(scores: BoxScores) -> bool:
    """Whether a joker may score where five alike otherwise wouldn't, and so unlock a box that waits."""
    return bool(scores.joker_bit) and any(box.after for box in scores.rules.boxes)


@lru_cache(maxsize=4)
def _number_outcomes(rules: Rules) -> _Numbering:
    """Give every outcome of these rules a row.

    The rows of `BoxScores` come first. If five alike is special, it then gets a row for each box and face.
    If a joker may unlock a box, each of those rows has a step of its own too.
    """
    all_scores = [box_scores_for(rules)]
    if rules.rewards_serving:
        all_scores.append(box_scores_for(rules, served=True))
    rows: list[Indexes] = []
    boxes: list[int] = []
    steps: list[int] = []
    wins: list[bool] = []
    for scores in all_scores:
        own_rows, pairs = scores.rows.copy(), np.arange(len(scores.box_of_row))
        if _five_alike_is_special(scores):
            five_alike = scores.rows[:, FIVE_ALIKE_ROWS]
            own_rows[:, FIVE_ALIKE_ROWS] = len(pairs) + np.arange(five_alike.size).reshape(five_alike.shape)
            pairs = np.append(pairs, five_alike)
        own_wins = np.zeros(len(pairs), bool)
        own_wins[own_rows] = [[box.wins(hand, scores.served) for hand in HANDS] for box in rules.boxes]
        rows.append(own_rows + len(boxes))
        boxes += list(scores.box_of_row[pairs])
        own_steps = scores.step_of_row[pairs]
        if _joker_may_unlock(scores):
            own_steps[len(scores.box_of_row) :] = scores.step_count + np.arange(five_alike.size)
        steps += list(own_steps + max(steps, default=-1) + 1)
        wins += list(own_wins)
    return _Numbering(all_scores, np.array(rows), np.array(boxes), np.array(steps), np.array(wins))


def _gains(scores: BoxScores, positions: Positions) -> list[Values]:
    """The gains of `BoxScores`, then any rows for five alike, in the order of `_number_outcomes`."""
    gains = scores.gains(positions)
    if not _five_alike_is_special(scores):
        return [gains]
    five_alike = gains.take(scores.rows[:, FIVE_ALIKE_ROWS], axis=0)
    if scores.may_have_joker(positions):
        np.copyto(five_alike, scores.joker_values(gains, positions), where=scores.has_joker(positions))
    return [gains, five_alike.reshape(-1, gains.shape[1])]


def _entries(scores: BoxScores, positions: Positions) -> list[Indexes]:
    """The entry after each step of `BoxScores`, then after any steps for five alike."""
    entries = scores.next_entries(positions)
    if not _joker_may_unlock(scores):
        return [entries]
    by_pair = entries.take(scores.step_of_row, axis=0)
    five_alike = by_pair.take(scores.rows[:, FIVE_ALIKE_ROWS], axis=0)
    np.copyto(five_alike, scores.joker_entries(by_pair, positions), where=scores.has_joker(positions))
    return [entries, five_alike.reshape(-1, entries.shape[1])]


def _best_keep(keeps: Values) -> Indexes:
    """For each hand and column, the row in `KEEPS` of the hand's most valuable keep."""
    choices = _keeps_of_each_hand()
    best: Indexes = np.take_along_axis(choices, keeps.take(choices, axis=0).argmax(axis=1), axis=1)
    return best


@lru_cache(maxsize=1)
def _keeps_of_each_hand() -> Indexes:
    """Each hand's rows in `KEEPS`. A hand with fewer than the most keeps is padded by repeating its last."""
    most_keeps = 2**HAND - 1
    rows_by_hand = [list(keeps_from(hand).values()) for hand in HANDS]
    return np.array([rows + rows[-1:] * (most_keeps - len(rows)) for rows in rows_by_hand])


def _sum_into_rows(odds: Values, target_rows: Indexes, row_count: int) -> Values:
    """Add each cell of `odds` to its target row of a new array, in the same column."""
    width = odds.shape[1]
    cells = target_rows * width + np.arange(width)
    return np.bincount(cells.ravel(), odds.ravel(), row_count * width).astype(np.float64).reshape(-1, width)
