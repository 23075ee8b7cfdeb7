"""A rule set as arrays: what it is worth to put each score in each box."""

from functools import lru_cache

import numpy as np
from numpy.typing import DTypeLike

from yacht.dice import FACES, HAND
from yacht.rules import JokerPlace, Rules
from yacht.solver.hands import HANDS, ROW, Indexes, Values
from yacht.solver.table import shape

YACHTS = np.array([ROW[(face,) * HAND] for face in FACES])


class Marks:
    """A *mark* is one score in one box. There are far fewer of them than pairs of box and hand."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        boxes = rules.boxes
        plain = [[box.score(hand) for hand in HANDS] for box in boxes]
        wild = [[box.score((face,) * HAND, joker=True) for face in FACES] for box in boxes]
        marks = sorted({(at, score) for at in range(len(boxes)) for score in plain[at] + wild[at]})
        row = {mark: row for row, mark in enumerate(marks)}
        self.rows: Indexes = np.array([[row[at, s] for s in scores] for at, scores in enumerate(plain)])
        self._joker_marks = np.array([[row[at, s] for s in scores] for at, scores in enumerate(wild)])
        self.scores: Indexes = np.array(plain)  # by box and hand, like `rows`
        self._points = np.array([[score] for _, score in marks], np.float32)

        # Marks that lead to the same position share one look-up in the table.
        _, self._jokers, self._shorts = shape(rules)
        steps = [self._step(at, score) for at, score in marks]
        distinct = sorted(set(steps))
        self._step_rows = np.array([distinct.index(step) for step in steps])
        self._bit, self._arms, self._upper = np.array(distinct).T[:, :, None]

        places = [[box.joker_place(face) for face in FACES] for box in boxes]
        self._places = np.array(places, np.int8)[:, :, None]
        self._bits = 1 << np.arange(len(boxes))[:, None]
        self.joker_bit = 1 << boxes.index(rules.box(rules.joker.box)) if rules.joker else 0

    def _step(self, at: int, score: int) -> tuple[int, int, int]:
        """How a mark moves along each axis of the table."""
        box, joker = self.rules.boxes[at], self.rules.joker
        arms = joker is not None and joker.points > 0 and box.id == joker.box and score > 0
        return 1 << at, arms, score if box.face and self.rules.bonus else 0

    def worth(
        self, table: Values, opened: Indexes, pays: Indexes, short: Indexes, dtype: DTypeLike
    ) -> Values:
        """For each mark (rows) in each position (columns), its points and all those still to come.

        A mark in a filled box leads to a position with one more box open. The caller must
        ignore it, or have minus infinity there.
        """
        after = ((opened ^ self._bit) * self._jokers + (pays | self._arms)) * self._shorts
        after += np.maximum(short - self._upper, 0)
        ahead: Values = table.take(after).astype(dtype, copy=False)
        if self.rules.bonus:
            ahead += ((short > 0) & (short <= self._upper)) * np.float32(self.rules.bonus.points)
        worth = ahead.take(self._step_rows, axis=0)
        worth += self._points
        return worth

    def joker_worth(self, worth: Values, opened: Indexes, pays: Indexes) -> Values:
        """By box, face and position, what a joker is worth; minus infinity where it may not go."""
        places = np.where((opened & self._bits)[:, None] > 0, self._places, np.int8(len(JokerPlace)))
        offers = worth.take(self._joker_marks, axis=0)
        offers[places > places.min(axis=0)] = -np.inf
        if self.rules.joker:
            offers += (pays * self.rules.joker.points).astype(np.float32)
        return offers


@lru_cache(maxsize=8)
def marks_for(rules: Rules) -> Marks:
    return Marks(rules)
