"""Who is in a game and how they stand, whatever the dice are doing. `Game` adds the turn in progress."""

from collections.abc import Iterable
from dataclasses import field
from typing import Self

from yacht.errors import BadPlayers, IllegalMove
from yacht.frozen import frozen, replace
from yacht.moves import Turn
from yacht.players import MAX_PLAYERS, Player, Seat, check_seats, is_foreseeable, places_at
from yacht.rules import Rules


@frozen
class Seating:
    rules: Rules = field(repr=False)
    players: tuple[Player, ...]
    starter: int = field(default=0, repr=False, kw_only=True)  # the seat that begins each round
    first_chair: int = field(default=0, repr=False, kw_only=True)  # whose right that is, unless they leave
    absent: tuple[Player, ...] = field(default=(), repr=False, kw_only=True)  # those who have left

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def colours(self) -> tuple[int, ...]:
        return tuple(player.colour for player in self.players)

    @property
    def played(self) -> list[tuple[int, Turn]]:
        """Every turn on the cards with its seat, oldest first."""
        turns = [(seat, turn) for seat, player in enumerate(self.players) for turn in player.card.turns]
        return sorted(turns, key=lambda entry: entry[1].order)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place so far. Equal totals share one, as in 1, 1, 3. A served win comes first."""
        return places_at(self.players)

    @property
    def rounds(self) -> int:
        """How many turns each player will have had at the end."""
        return self.players[0].rounds

    @property
    def ends_early(self) -> bool:
        return self.players[0].ends_early

    @property
    def has_served_win(self) -> bool:
        return any(player.card.won for player in self.players)

    @property
    def is_foreseeable(self) -> bool:
        return is_foreseeable(self.players)

    @property
    def away(self) -> dict[str, Player]:
        """Those who could come back, by name. Of two with one name, the fuller card is the one."""
        gone = (*self.absent, *(player.handed_back() for player in self.players if player.stands_in_for))
        return {player.name: player for player in sorted(gone, key=lambda player: len(player.card.turns))}

    def has_seat_for(self, player: Player) -> bool:
        """Whether a seat is free for someone who is away, or a computer is keeping theirs."""
        return len(self.players) < MAX_PLAYERS or self._seat_of(player) is not None

    def in_colours(self, colours: Iterable[int]) -> Self:
        """Give each seat a colour other than its own number's."""
        pairs = zip(self.players, colours, strict=True)
        return replace(self, players=tuple(replace(player, colour=colour) for player, colour in pairs))

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < len(self.players):
            raise IllegalMove(f"the seats are 0 to {len(self.players) - 1}, not {seat!r}")

    def _seat_of(self, player: Player) -> int | None:
        return next((seat for seat, other in enumerate(self.players) if other.chair == player.chair), None)

    def _next_seat(self) -> int | None:
        if self.has_served_win:
            return None
        # The first player with the fewest turns goes next, which lets a latecomer catch up.
        order = [*range(self.starter, len(self.players)), *range(self.starter)]
        seat = min(order, key=lambda seat: len(self.players[seat].card.turns))
        return seat if self.players[seat].turns_left else None

    def _with_player(self, seat: int, player: Player) -> Self:
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def _with_rounds(self, rounds: int, players: Iterable[Player] = ()) -> Self:
        last = rounds if rounds < len(self.rules.boxes) else None
        return replace(
            self, players=tuple(replace(each, last_round=last) for each in players or self.players)
        )

    def _renamed(self, seat: int, name: str) -> Player:
        self._check_seat(seat)
        others = [player.name for at, player in enumerate(self.players) if at != seat]
        return replace(self.players[seat], name=check_seats([*others, name])[-1].name)

    def _with_newcomer(self, seat: Seat) -> Self:
        chair = 1 + max(player.chair for player in (*self.players, *self.absent))
        return self._with_seated(replace(Player.seated(seat, self.rules, chair), colour=self._free_colour()))

    def _with_returner(self, name: str) -> Self:
        if not isinstance(name, str) or name not in self.away:
            raise BadPlayers(f"nobody called {name!r} has left this game")
        player = self.away[name]
        if (seat := self._seat_of(player)) is not None:
            self._renamed(seat, name)  # This refuses a name that has been taken since.
            return self._with_player(seat, player)
        check_seats([*self.seats, name])
        if player.colour in self.colours:
            player = replace(player, colour=self._free_colour())
        absent = tuple(other for other in self.absent if other.chair != player.chair)
        return replace(self._with_seated(player), absent=absent)

    def _with_seated(self, player: Player) -> Self:
        """Someone who comes back with more turns than an early finish allows has the others catch up."""
        seat = sum(other.chair < player.chair for other in self.players)
        players = (*self.players[:seat], player, *self.players[seat:])
        starter = seat if player.chair == self.first_chair else self.starter + (seat <= self.starter)
        rounds = max(self.rounds, len(player.card.turns))
        return replace(self._with_rounds(rounds, players), starter=starter)

    def _without(self, seat: int) -> Self:
        players = self.players[:seat] + self.players[seat + 1 :]
        starter = (self.starter - (seat < self.starter)) % len(players)
        absent = (*self.absent, self.players[seat].handed_back())
        return replace(self, players=players, starter=starter, absent=absent)

    def _free_colour(self) -> int:
        """One that nobody is using, and if possible one that nobody will come back for."""
        kept = [player.colour for player in self.absent]
        return min(set(range(MAX_PLAYERS)) - set(self.colours), key=lambda colour: (colour in kept, colour))
