"""Working out a table, from the last turn back to the first."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from yacht.rules import Rules
from yacht.solver.hands import Indexes, Values, turn_worth
from yacht.solver.marks import YACHTS, Marks, marks_for
from yacht.solver.table import StrategyTable, face_scores, shape

# Positions solved at once: enough to pay for each call to NumPy, few enough to stay in the cache.
BLOCK = 256


def solve(rules: Rules, progress: Callable[[float], None] | None = None) -> StrategyTable:
    """The table for these rules, in memory. `progress` is told the share done, rising to 1."""
    marks = marks_for(rules)
    wanted, hopeless = _survey(marks)
    values = np.full(shape(rules), -np.inf, np.float32)
    values[0] = 0
    boxes_open = np.array([opened.bit_count() for opened in range(len(values))])
    done, total = 0, np.count_nonzero(wanted[1:])
    for count in range(1, len(rules.boxes) + 1):
        layer = np.flatnonzero(boxes_open == count)
        nth, pays, short = np.nonzero(wanted[layer])
        positions = layer[nth], pays, short
        for start in range(0, len(nth), BLOCK):
            block = tuple(axis[start : start + BLOCK] for axis in positions)
            hands = _final_hands(marks, values, *block)
            values[block] = turn_worth(hands, rules.throws)
            done += len(block[0])
            if progress:
                progress(float(done / total))
        # A bonus that is out of reach leaves as much to come as one that is already paid.
        values[layer] = np.where(hopeless[layer, None], values[layer, :, :1], values[layer])
    return StrategyTable(rules, values.data.cast("B").toreadonly())


def _survey(marks: Marks) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """The positions to solve; and by open boxes, the shortfalls that can no longer be made up."""
    cards, jokers, shorts = shape(marks.rules)
    # Each box doubles the rows: first those where it is filled, then those where it is open.
    made = np.arange(shorts)[None] == 0
    most = np.zeros(1, np.intp)
    for box in marks.rules.boxes:
        scores = face_scores(box) if box.face else {0}
        filled = np.zeros_like(made)
        for score in scores:
            filled[:, score:] |= made[:, : max(shorts - score, 0)]
        made = np.concatenate([filled, made])
        most = np.concatenate([most, most + max(scores)])
    hopeless = np.arange(shorts) > most[:, None]
    wanted = np.repeat((made[:, ::-1] & ~hopeless)[:, None], jokers, axis=1)
    wanted[:, :, 0] = True
    wanted[np.arange(cards) & marks.joker_bit > 0, 1:] = False
    return wanted, hopeless


def _final_hands(marks: Marks, values: Values, opened: Indexes, pays: Indexes, short: Indexes) -> Values:
    """What each hand is worth in its best box. Filled boxes lead to unsolved entries, and so lose."""
    worth = marks.worth(values, opened, pays, short, np.float32)
    anywhere = int(np.bitwise_or.reduce(opened))
    first, *others = (rows for at, rows in enumerate(marks.rows) if anywhere >> at & 1)
    hands: Values = worth.take(first, axis=0)
    for rows in others:
        np.maximum(hands, worth.take(rows, axis=0), out=hands)
    if marks.joker_bit:
        jokers = marks.joker_worth(worth, opened, pays).max(axis=0)
        hands[YACHTS] = np.where(opened & marks.joker_bit, hands[YACHTS], jokers)
    return hands
