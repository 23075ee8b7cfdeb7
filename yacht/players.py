"""The players: their seats, their names and their cards."""

import reprlib
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from typing import TypeVar

from yacht.errors import BadPlayers
from yacht.frozen import frozen, replace
from yacht.rules import Rules
from yacht.scorecard import ScoreCard

MAX_PLAYERS = 6
MAX_NAME = 10

Rank = TypeVar("Rank", int, tuple[bool, int])


@frozen
class Seat:
    name: str
    level: str | None = None  # None for a person
    head_start: int = 0
    hints: bool | None = None  # None follows the whole game's setting.
    large_text: bool | None = None  # None follows the box's setting.


@frozen
class Player:
    name: str
    card: ScoreCard = field(repr=False)
    level: str | None = None
    hinted: bool = False
    head_start: int = field(default=0, repr=False)
    hints: bool | None = field(default=None, repr=False)
    large_text: bool | None = field(default=None, repr=False)
    chair: int = field(default=0, repr=False)  # Seats are in this order, but close up when someone leaves.
    colour: int = field(default=0, repr=False)  # 0 to 5
    last_round: int | None = field(default=None, repr=False)  # if the game is to finish early
    stands_in_for: "Player | None" = field(default=None, repr=False)  # as they were when they left

    @classmethod
    def seated(cls, seat: Seat, rules: Rules, chair: int = 0) -> "Player":
        return cls(card=ScoreCard(rules), chair=chair, colour=chair, **vars(seat))

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.level, self.head_start, self.hints, self.large_text)

    @property
    def ends_early(self) -> bool:
        return self.last_round is not None

    @property
    def rounds(self) -> int:
        return len(self.card.rules.boxes) if self.last_round is None else self.last_round

    @property
    def turns_left(self) -> int:
        """Any turn in progress is one of them."""
        return self.rounds - len(self.card.turns)

    @property
    def boxes(self) -> Mapping[str, int]:
        return self.card.boxes

    @property
    def upper(self) -> int:
        return self.card.upper

    @property
    def bonus(self) -> int:
        return self.card.bonus

    @property
    def total(self) -> int:
        return self.card.total + self.head_start

    def handed_back(self) -> "Player":
        """The player whose card this is. Turns that a computer played for them count as hints."""
        if not (owner := self.stands_in_for):
            return self
        hinted = self.hinted or len(self.card.turns) > len(owner.card.turns)
        return replace(self, name=owner.name, level=owner.level, hinted=hinted, stands_in_for=None)


def check_seats(seats: Iterable[str | Seat]) -> tuple[Seat, ...]:
    """Return the seats, or raise BadPlayers unless there are one to six with different, valid names."""
    if isinstance(seats, str) or not isinstance(seats, Iterable):
        raise BadPlayers(f"players are a list of names, not {reprlib.repr(seats)}")
    checked = tuple(_check_seat(seat if isinstance(seat, Seat) else Seat(seat)) for seat in seats)
    if not 1 <= len(checked) <= MAX_PLAYERS:
        raise BadPlayers(f"a game takes 1 to {MAX_PLAYERS} players, not {len(checked)}")
    # `name_in` would be too strict here, because a saved game may have both a Sıla and a Sila.
    names = [seat.name.casefold() for seat in checked]
    for at, seat in enumerate(checked):
        if names[at] in names[:at]:
            raise BadPlayers(f"two players are called {seat.name!r}: give each a name of their own")
    return checked


def is_foreseeable(players: Sequence[Player]) -> bool:
    """Whether the solver can plan this game. It looks to the end of the card, or just one turn ahead."""
    return not any(player.ends_early and player.turns_left > 1 for player in players)


def places_at(players: Sequence[Player]) -> tuple[int, ...]:
    """Each player's place, by total. A served win comes first whatever its total."""
    return places_of([(player.card.won, player.total) for player in players])


def places_of(ranks: Sequence[Rank]) -> tuple[int, ...]:
    """The place of each rank, where the highest is first. Equals share a place, as in 1, 1, 3."""
    return tuple(1 + sum(1 for other in ranks if other > rank) for rank in ranks)


def name_in(name: str, names: Iterable[str]) -> bool:
    """Whether the name is in the list, ignoring letter case and the dot of an i, which a capital may lose."""
    return _folded(name) in map(_folded, names)


def _folded(name: str) -> str:
    return name.replace("İ", "i").replace("ı", "i").casefold()


def _check_seat(seat: Seat) -> Seat:
    # NFC joins an accent to its letter, so that the pair counts as one letter and has a glyph in the font.
    name = unicodedata.normalize("NFC", seat.name).strip() if isinstance(seat.name, str) else ""
    if not 1 <= len(name) <= MAX_NAME or not name.isprintable():
        raise BadPlayers(f"a name is 1 to {MAX_NAME} printable letters, not {reprlib.repr(seat.name)}")
    return replace(seat, name=name)
