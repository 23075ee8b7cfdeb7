"""A rule set as arrays: what each score in each box is worth, and which position it leads to."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from yacht.dice import FACES, HAND
from yacht.rules import JokerPlace, Rules
from yacht.solver.hands import FIVE_ALIKE_ROWS, HANDS, Indexes, Mask, Values
from yacht.solver.table import scored_bit, table_shape


class Positions(NamedTuple):
    """Several positions, as their indexes along each axis of a table. It can be used to index the table."""

    open_bits: Indexes
    scored_bits: Indexes
    shortfall: Indexes

    @classmethod
    def at(cls, rules: Rules, entries: Indexes) -> "Positions":
        return cls(*np.unravel_index(entries, table_shape(rules)))

    def open_boxes(self) -> list[int]:
        """The indexes of the boxes that are open in at least one of the positions."""
        bits = int(np.bitwise_or.reduce(self.open_bits))
        return [box for box in range(bits.bit_length()) if bits >> box & 1]


class _Step(NamedTuple):
    """How filling a box moves a position along each axis of the table."""

    box_bit: int
    scored_bit: int
    upper_points: int


class BoxScores:
    """Every distinct pair of a box and a score that it can hold, such as 12 in Fours.

    There are far fewer of these than pairs of box and hand, so the solver values them and then looks up
    each hand. The methods return a row for each pair and a column for each position.
    """

    def __init__(self, rules: Rules, served: bool) -> None:
        self.rules, self.served = rules, served
        boxes = rules.boxes
        usual = [[box.score(hand, served=served) for hand in HANDS] for box in boxes]
        as_joker = [[box.score((face,) * HAND, joker=True, served=served) for face in FACES] for box in boxes]
        possible = {(box, score) for box in range(len(boxes)) for score in usual[box] + as_joker[box]}
        lockable = [index for index, box in enumerate(boxes) if box.after]
        pairs = sorted(possible | {(box, 0) for box in lockable})
        row_of = {pair: row for row, pair in enumerate(pairs)}

        def rows_of(scores_by_box: list[list[int]]) -> Indexes:
            return np.array([[row_of[box, s] for s in scores] for box, scores in enumerate(scores_by_box)])

        self.scores: Indexes = np.array(usual)  # by box and hand
        self.rows = rows_of(usual)  # by box and hand
        self._joker_rows = rows_of(as_joker)  # by box and face
        self.box_of_row: Indexes = np.array([box for box, _ in pairs])
        self._points = np.array([[score] for _, score in pairs], np.float32)
        self._rows_of_lockable = {box: np.flatnonzero(self.box_of_row == box) for box in lockable}
        self._unlocking_bit = np.array([[scored_bit(rules, box.after)] for box in boxes])

        # Pairs that make the same step lead to the same position, so they share one look-up in the table.
        self._shape = table_shape(rules)
        steps = [self._step(box, score) for box, score in pairs]
        distinct = sorted(set(steps))
        self.step_of_row: Indexes = np.array([distinct.index(step) for step in steps])
        self.step_count = len(distinct)
        # Steps that differ only in their points lead to the same card, which is likewise worked out once.
        bits, card_of_step = np.unique(np.array(distinct)[:, :2], axis=0, return_inverse=True)
        self._box_bit, self._scored_bit = bits.T[:, :, None]
        self._card_of_step = card_of_step.ravel()
        # These two have a row for each step and a column for each shortfall.
        shortfalls, upper_points = np.arange(self._shape.shortfalls), np.array(distinct)[:, 2:]
        self._next_shortfall = np.maximum(shortfalls - upper_points, 0)
        self._bonus_gained = _bonus_gained(rules, shortfalls[::-1], upper_points)

        joker_places = [[box.joker_place(face) for face in FACES] for box in boxes]
        self._joker_places = np.array(joker_places, np.int8)[:, :, None]
        self._bit_of_box = 1 << np.arange(len(boxes))[:, None]
        self.joker_bit = 1 << boxes.index(rules.box(rules.joker.box)) if rules.joker else 0

    def _step(self, box_index: int, score: int) -> _Step:
        box = self.rules.boxes[box_index]
        return _Step(
            box_bit=1 << box_index,
            scored_bit=scored_bit(self.rules, box.id) if score else 0,
            upper_points=score if box.face and self.rules.bonus else 0,
        )

    def next_entries(self, positions: Positions) -> Indexes:
        """The entry that each distinct step (rows) leads to. `step_of_row` gives each pair's step."""
        open_bits = positions.open_bits ^ self._box_bit
        scored_bits = positions.scored_bits | self._scored_bit
        cards = (open_bits * self._shape.scored_sets + scored_bits) * self._shape.shortfalls
        entries: Indexes = cards.take(self._card_of_step, axis=0)
        entries += self._next_shortfall.take(positions.shortfall, axis=1)
        for box, rows in self._rows_of_lockable.items():
            _waste_where(self.is_locked(positions)[box], entries, self.step_of_row[rows])
        return entries

    def is_open(self, positions: Positions) -> Mask:
        """Whether each box (rows) is open in each position."""
        is_open: Mask = positions.open_bits & self._bit_of_box > 0
        return is_open

    def is_locked(self, positions: Positions) -> Mask:
        """Whether each box (rows) can only be wasted in each position."""
        locked: Mask = self._unlocking_bit & ~positions.scored_bits > 0
        return locked

    def gains(self, positions: Positions) -> Values:
        """The points that each pair gains, with any bonus."""
        return self._add_points(self._bonus_gained.take(positions.shortfall, axis=1), positions)

    def values(self, table: Values, positions: Positions, dtype: DTypeLike) -> Values:
        """Return each pair's points plus all the points that are still expected after it.

        If the box is already filled, the look-up lands on a position with one more box open. The caller must
        ignore that value, or have minus infinity there. A box that is out of order gives minus infinity.
        """
        to_come: Values = table.take(self.next_entries(positions)).astype(dtype, copy=False)
        if self.rules.bonus:
            to_come += self._bonus_gained.take(positions.shortfall, axis=1)
        return self._add_points(to_come, positions)

    def _add_points(self, by_step: Values, positions: Positions) -> Values:
        """Give each pair the value of its step, plus its own points."""
        by_pair: Values = by_step.take(self.step_of_row, axis=0)
        by_pair += self._points
        for box, rows in self._rows_of_lockable.items():
            _waste_where(self.is_locked(positions)[box], by_pair, rows)
        return by_pair

    def has_joker(self, positions: Positions) -> Mask:
        """Whether five alike would be a joker in each position."""
        has_joker: Mask = self.joker_bit & ~positions.open_bits > 0
        return has_joker

    def may_have_joker(self, positions: Positions) -> bool:
        """Whether five alike would be a joker in at least one of the positions."""
        return bool(self.joker_bit and self.has_joker(positions).any())

    def joker_values(self, values: Values, positions: Positions) -> Values:
        """Value a joker by box, face and position. Where it may not go, the value is minus infinity."""
        assert self.rules.joker
        places = self._open_places(positions)
        first = places.min(axis=0)
        offers: Values = self._as_joker(values, first)
        if self.rules.forces_joker:
            offers[places > first] = -np.inf
        # A joker that earns extra has the first of the key boxes.
        offers += ((positions.scored_bits & 1) * self.rules.joker.points).astype(np.float32)
        return offers

    def joker_entries(self, entries: Indexes, positions: Positions) -> Indexes:
        """The entry that a joker leads to, by box, face and position, given the entry after each pair."""
        return self._as_joker(entries, self._open_places(positions).min(axis=0))

    def _open_places(self, positions: Positions) -> NDArray[np.int8]:
        """A filled box ranks after every JokerPlace, so the minimum is the first place with an open box."""
        is_filled = ~self.is_open(positions)[:, None]
        places: NDArray[np.int8] = np.maximum(self._joker_places, is_filled * np.int8(len(JokerPlace)))
        return places

    def _as_joker(self, by_pair: NDArray[Any], first_place: NDArray[np.int8]) -> NDArray[Any]:
        """Look up the pair that a joker scores, by box, face and position."""
        assert self.rules.joker
        kind, in_full = self.rules.joker.kind, by_pair.take(self._joker_rows, axis=0)
        if kind.full_before and kind.full_after:
            return in_full
        pays_in_full = np.where(first_place == JokerPlace.OWN_FACE, kind.full_before, kind.full_after)
        return np.where(pays_in_full, in_full, by_pair.take(self.rows[:, FIVE_ALIKE_ROWS], axis=0))


def _waste_where(is_locked: Mask, results: NDArray[Any], rows_of_box: Indexes) -> None:
    """Where a box is locked, give each of its rows the result of its first, whose score is 0."""
    results[rows_of_box] = np.where(is_locked, results[rows_of_box[0]], results[rows_of_box])


def _bonus_gained(rules: Rules, subtotals: Indexes, points: Indexes) -> Values:
    """How much the bonus grows when these points are added to these subtotals."""
    after = subtotals + points
    earned = np.array([rules.bonus.earned(upper) if rules.bonus else 0 for upper in range(after.max() + 1)])
    gained: Values = (earned[after] - earned[subtotals]).astype(np.float32)
    return gained


def box_scores_for(rules: Rules, served: bool = False) -> BoxScores:
    """If no box pays more for a served hand, both values of `served` return the same object."""
    return _cached_box_scores(rules, served and rules.rewards_serving)


_cached_box_scores = lru_cache(maxsize=8)(BoxScores)
