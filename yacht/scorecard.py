"""One player's score card. The game, the screens and the solver all ask it the same questions."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from types import MappingProxyType

from yacht.dice import HAND, Dice
from yacht.frozen import frozen, replace
from yacht.moves import Turn
from yacht.rules import Box, JokerPlace, Rules


@frozen
class ScoreCard:
    rules: Rules = field(repr=False)
    turns: tuple[Turn, ...] = ()

    def __hash__(self) -> int:
        # Cards are cache keys at every frame, and hashing the rules and turns would cost more than it saves.
        return hash((len(self.turns), self.total))

    @property
    def boxes(self) -> Mapping[str, int]:
        """The score in each filled box, in the order of filling."""
        return MappingProxyType({turn.box: turn.score for turn in self.turns})

    @cached_property
    def open(self) -> tuple[Box, ...]:
        filled = self.boxes
        return tuple(box for box in self.rules.boxes if box.id not in filled)

    @cached_property
    def upper(self) -> int:
        """The sum of the face boxes."""
        filled = self.boxes
        return sum(filled.get(box.id, 0) for box in self.rules.boxes if box.face)

    def most_upper(self, turns: int | None = None) -> int:
        """The most that the face boxes can still come to, in so many turns or in all that the card has."""
        boxes = (box for box in self.open if not self.is_lost(box))
        best = [box.score((box.face,) * HAND, served=True) for box in boxes if box.face]
        return self.upper + sum(sorted(best, reverse=True)[:turns])

    @property
    def bonus(self) -> int:
        return self.rules.bonus.earned(self.upper) if self.rules.bonus else 0

    @property
    def won(self) -> bool:
        """Whether a served hand has won the game."""
        return bool(self.turns) and self.turns[-1].wins

    @cached_property
    def total(self) -> int:
        return sum(turn.score + turn.extra for turn in self.turns) + self.bonus

    @cached_property
    def scored(self) -> frozenset[str]:
        """The boxes that hold more than 0."""
        return frozenset(turn.box for turn in self.turns if turn.score)

    def is_locked(self, box: Box) -> bool:
        """Whether no dice fit the box, not even a joker, since the one it comes after hasn't scored."""
        return box.is_locked(self.scored)

    def is_lost(self, box: Box) -> bool:
        """Whether the box is locked for good."""
        return self.is_locked(box) and (box.after in self.boxes or self.is_lost(self.rules.box(box.after)))

    def is_joker(self, dice: Dice) -> bool:
        return self.rules.joker is not None and len(set(dice)) == 1 and self.rules.joker.box in self.boxes

    def extra(self, dice: Dice) -> int:
        """What these dice earn as a joker, whichever box they go in."""
        joker = self.rules.joker
        return joker.points if joker and self.is_joker(dice) and joker.box in self.scored else 0

    def offers(self, dice: Dice, served: bool = False) -> dict[str, int]:
        """The boxes that these dice may go in, with what each would score."""
        boxes, in_full = self.rules.fillable(self.open), False
        if self.rules.joker and self.is_joker(dice):
            first = min((box.joker_place(dice[0]) for box in self.open), default=None)
            kind = self.rules.joker.kind
            in_full = kind.full_before if first is JokerPlace.OWN_FACE else kind.full_after
            if self.rules.forces_joker:
                boxes = [box for box in boxes if box.joker_place(dice[0]) is first]
        return {
            box.id: 0 if self.is_locked(box) else box.score(dice, joker=in_full, served=served)
            for box in boxes
        }

    def gains(self, dice: Dice, served: bool = False) -> dict[str, int]:
        """How much the total would rise for each box on offer, including a joker's extra and any bonus."""
        return {box: card.total - self.total for box, card in self.outcomes(dice, served).items()}

    def outcomes(self, dice: Dice, served: bool = False) -> dict[str, "ScoreCard"]:
        """The card as each box on offer would leave it."""
        extra, offers = self.extra(dice), self.offers(dice, served)
        return {box: self.after(Turn((), box, score, extra)) for box, score in offers.items()}

    @property
    def pace(self) -> int | None:
        """How far the face boxes are ahead of par for the first bonus. None once it is won or missed."""
        open_faces = sum(box.face for box in self.open if box.face)
        if not self.rules.bonus or self.bonus or not open_faces:
            return None
        # Par shares the bonus's target among the face boxes in proportion to their faces.
        all_faces = sum(box.face for box in self.rules.boxes if box.face)
        par = round(self.rules.bonus.steps[0].at * (1 - open_faces / all_faces))
        return self.upper - par

    def after(self, turn: Turn) -> "ScoreCard":
        return replace(self, turns=(*self.turns, turn))

    def before(self, turn: int) -> "ScoreCard":
        """The card as it was before the turn with this index. -1 means its last turn."""
        return replace(self, turns=self.turns[:turn])
