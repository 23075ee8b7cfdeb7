"""A game in progress. It never changes: each move returns the next game."""

from collections.abc import Iterable
from dataclasses import field
from functools import cached_property

from yacht.dice import HAND, Dice, check_faces, check_hand
from yacht.errors import IllegalMove
from yacht.frozen import frozen, replace
from yacht.moves import (
    NONE_KEPT,
    Adjust,
    Correct,
    Fill,
    Finish,
    Hand,
    Hint,
    Join,
    Keeps,
    Leave,
    Move,
    PlayOn,
    Rejoin,
    Rename,
    ServedFill,
    SortedThrow,
    TakeBack,
    TakeOver,
    Throw,
    Turn,
    Undo,
)
from yacht.players import Player, Seat, check_seats
from yacht.rulebook import DEFAULT_RULES, find_rules
from yacht.rules import Rules
from yacht.seating import Seating
from yacht.turns import corrected, written


@frozen
class Game(Seating):
    """Make one with `Game.start`. The caller throws the dice and says what came up.

    >>> game = Game.start(["Anna", "Ben"]).throw([3, 3, 1, 5, 3])
    >>> game = game.keep([0, 1, 3, 4]).throw([5]).fill("full-house")
    >>> game.players[0].total, game.player
    (19, 1)
    """

    player: int | None  # the seat whose turn it is; None when the game is over
    throws_left: int
    dice: Dice = ()
    kept: Keeps = NONE_KEPT
    can_undo: bool = False
    moves: tuple[Move, ...] = field(default=(), repr=False)
    throws: tuple[Throw, ...] = field(default=(), repr=False)  # this turn's

    @classmethod
    def start(cls, names: Iterable[str | Seat], rules: str | Rules = DEFAULT_RULES) -> "Game":
        if not isinstance(rules, Rules):
            rules = find_rules(rules)
        players = tuple(Player.seated(seat, rules, at) for at, seat in enumerate(check_seats(names)))
        return cls(rules, players, 0, rules.throws)

    def begun_by(self, seat: int) -> "Game":
        """Let this seat go first. Call it on a game that has just been started."""
        self._check_seat(seat)
        return replace(self, starter=seat, first_chair=seat)._next_turn()

    @property
    def over(self) -> bool:
        return self.player is None

    @property
    def seat(self) -> int:
        """The seat whose turn it is. Unlike `player`, it raises IllegalMove when the game is over."""
        return self._check_not_over()

    @property
    def current_player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.seat]

    @property
    def round(self) -> int:
        """The number of the current player's turn, counting from 1."""
        return self.rounds if self.over else len(self.current_player.card.turns) + 1

    @property
    def rounds_begun(self) -> int:
        return max(self.round if self.dice else 0, *(len(player.card.turns) for player in self.players))

    @property
    def amended(self) -> bool:
        """Whether turns were taken back or corrected."""
        return any(isinstance(move, TakeBack | Correct) for move in self.moves)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place, once the game is over."""
        return tuple(seat for seat, place in enumerate(self.places) if place == 1) if self.over else ()

    @property
    def served(self) -> bool:
        """Whether the dice come from the turn's first throw. With real dice, the game can't tell."""
        return bool(self.dice) and self.rules.is_first_throw(self.throws_left)

    @property
    def can_keep(self) -> bool:
        return bool(self.dice) and self.throws_left > 0

    @property
    def can_throw(self) -> bool:
        return self.throws_left > 0 and not all(self.kept)

    @property
    def can_finish(self) -> bool:
        return not (self.over or self.ends_early) and self.rounds_begun < self.rounds

    @property
    def legal_boxes(self) -> dict[str, int]:
        """The boxes that may be filled now, in card order, each with what it would score."""
        return dict(self._offers)

    def keep(self, positions: Iterable[int]) -> "Game":
        """Keep the dice at these positions (0 to 4) and let go of the others."""
        self._check_not_over()
        if not self.can_keep:
            why = "no throw is left to keep dice for" if self.dice else "throw before keeping dice"
            raise IllegalMove(why)
        if not isinstance(positions, Iterable):
            raise IllegalMove(f"keep takes a list of positions, not {positions!r}")
        wanted = list(positions)
        for position in wanted:
            if type(position) is not int or not 0 <= position < HAND:
                raise IllegalMove(f"the dice are at positions 0 to {HAND - 1}, not {position!r}")
        return replace(self, kept=tuple(position in wanted for position in range(HAND)))

    def throw(self, faces: Iterable[int], *, sort: bool = False) -> "Game":
        """Give these faces, left to right, to the dice that aren't kept."""
        self._check_not_over()
        if not self.can_throw:
            why = "all five dice are kept: let one go, or" if self.throws_left else "no throw is left:"
            raise IllegalMove(f"{why} fill a box")
        throw = (SortedThrow if sort else Throw)(self.kept, check_faces(faces, self.kept.count(False)))
        dice, kept = throw.dice_after(self.dice)
        return replace(
            self._record(throw),
            dice=dice,
            kept=kept,
            throws_left=self.throws_left - 1,
            can_undo=False,
            throws=(*self.throws, throw),
        )

    def enter(self, dice: Iterable[int]) -> "Game":
        """Enter the final hand of real dice, instead of throwing. It can be changed until a box is filled."""
        self._check_not_over()
        if self.throws:
            raise IllegalMove("this turn's dice are already thrown")
        hand = check_hand(dice)
        return replace(self._record(Hand(hand)), dice=hand, throws_left=0)

    def erase_hand(self) -> "Game":
        """Take back the hand of real dice that was entered."""
        if self.throws or not self.dice:
            raise IllegalMove("no hand has been entered")
        return self._record(Hand(()))._start_turn(self.seat)

    def note_hint(self) -> "Game":
        """Record that the player has been shown a hint."""
        return self._record(Hint())._with_player(self.seat, replace(self.current_player, hinted=True))

    def fill(self, box: str, *, served: bool = False) -> "Game":
        """Score the dice in a box, which ends the turn. `served` says that real dice took one throw."""
        player, chosen, dice = self.current_player, self.rules.box(box), self.dice
        if not dice:
            raise IllegalMove("throw before filling a box")
        if chosen.id in player.boxes:
            raise IllegalMove(f"{player.name} has already filled {chosen.id}")
        if served and len(self.throws) > 1:
            raise IllegalMove(f"these dice are not served: they took {len(self.throws)} throws")
        move = (ServedFill if served else Fill)(self.kept, chosen.id)
        turn = Turn(self.throws, chosen.id, 0, 0, dice, self.kept, len(self.moves))
        excused = player.ends_early or player.stands_in_for is not None
        card = written(player.card, replace(turn, served=served or self.served, excused=excused))
        filled = self._with_player(self.seat, replace(player, card=card))
        return replace(filled._record(move)._next_turn(), can_undo=True)

    def undo(self) -> "Game":
        """Take back the last box, until the next throw. Dice, keeps and throws left come back."""
        if not self.can_undo:
            raise IllegalMove("nothing to undo: a box can be taken back only until the next throw")
        game, turn = self._record(Undo())._without_last_turn()
        left = self.rules.throws - len(turn.throws) if turn.throws else 0
        return replace(game, dice=turn.dice, kept=turn.kept, throws_left=left, throws=turn.throws)

    def take_back(self) -> "Game":
        """Wipe out the turn in progress, or else the last one, to be played again from its start."""
        if self.dice:
            return self._record(TakeBack())._start_turn(self.seat)
        if not self.played:
            raise IllegalMove("no turn has been played")
        return self._record(TakeBack())._without_last_turn()[0]

    def correct(
        self, seat: int, box: str, to: str, dice: Iterable[int] = (), *, served: bool = False
    ) -> "Game":
        """Move a past turn's dice to an open box. Real dice can be given anew, and may then stay put."""
        self._check_seat(seat)
        hand = () if dice == () else check_hand(dice)
        move = Correct(seat, self.rules.box(box).id, self.rules.box(to).id, hand, served)
        player = self.players[seat]
        game = self._record(move)._with_player(seat, replace(player, card=corrected(player.card, move)))
        if any(turn.wins for _, turn in (game.played if self.dice else game.played[:-1])):
            raise IllegalMove("that would have won the game, and it has gone on since")
        # A served win may have come or gone.
        return game._next_turn() if self.over or game.players[seat].card.won else game

    def finish(self) -> "Game":
        """End the game when the round is complete: at once, if nobody has played in it."""
        self._check_not_over()
        if not self.can_finish:
            raise IllegalMove("this is the last round already")
        game = self._record(Finish())._with_rounds(self.rounds_begun)
        return game if self.dice else game._next_turn()

    def play_on(self) -> "Game":
        """Call off an early finish, even one that has been reached."""
        if not self.ends_early:
            raise IllegalMove("the game is not finishing early")
        game = self._record(PlayOn())._with_rounds(len(self.rules.boxes))
        return game._next_turn() if self.over else game

    def join(self, name: str | Seat) -> "Game":
        """Add a last seat. Its player takes turns in a row until level with the others."""
        self._check_not_over()
        seat = check_seats([*self.seats, name])[-1]
        game = self._record(Join(seat.name, seat.level))._with_newcomer(seat)
        return game if self.dice else game._next_turn()

    def leave(self, seat: int) -> "Game":
        """Take a player out of the game. Their card is kept, in case they come back."""
        up = self.current_player
        self._check_seat(seat)
        if len(self.players) == 1:
            raise IllegalMove("the only player can't leave")
        can_undo = self.can_undo and self.played[-1][0] != seat
        game = replace(self._record(Leave(seat))._without(seat), can_undo=can_undo)
        return game._next_turn() if seat == self.seat else replace(game, player=game._seat_of(up))

    def rejoin(self, name: str) -> "Game":
        """Give someone who left their card and their place back. They catch up as a latecomer does."""
        up = self.current_player
        game = self._record(Rejoin(name))._with_returner(name)
        return replace(game, player=game._seat_of(up)) if self.dice else game._next_turn()

    def rename(self, seat: int, name: str) -> "Game":
        player = self._renamed(seat, name)
        return self._record(Rename(seat, player.name))._with_player(seat, player)

    def take_over(self, seat: int, name: str, level: str) -> "Game":
        """Give a player's card, as it stands, to a computer."""
        self._check_not_over()
        player = self._renamed(seat, name)
        player = replace(player, level=level, stands_in_for=player.stands_in_for or self.players[seat])
        return self._record(TakeOver(seat, player.name, level))._with_player(seat, player)

    def adjust(self, seat: int, head_start: int, hints: bool | None, large_text: bool | None) -> "Game":
        """Change the options that a seat was given in setup."""
        self._check_seat(seat)
        if type(head_start) is not int or head_start < 0:
            raise IllegalMove(f"a head start is 0 or more points, not {head_start!r}")
        player = replace(self.players[seat], head_start=head_start, hints=hints, large_text=large_text)
        return self._record(Adjust(seat, head_start, hints, large_text))._with_player(seat, player)

    @cached_property
    def _offers(self) -> dict[str, int]:
        return self.current_player.card.offers(self.dice, self.served) if self.dice else {}

    def _check_not_over(self) -> int:
        if self.player is None:
            raise IllegalMove("the game is over")
        return self.player

    def _record(self, move: Move) -> "Game":
        return replace(self, moves=(*self.moves, move))

    def _start_turn(self, seat: int | None) -> "Game":
        throws = 0 if seat is None else self.rules.throws
        return replace(self, player=seat, throws_left=throws, dice=(), kept=NONE_KEPT, throws=())

    def _next_turn(self) -> "Game":
        return self._start_turn(self._next_seat())

    def _without_last_turn(self) -> tuple["Game", Turn]:
        seat, turn = self.played[-1]
        player = self.players[seat]
        game = self._with_player(seat, replace(player, card=player.card.before(-1)))._start_turn(seat)
        return replace(game, can_undo=False), turn
