"""What all screens share: the game in play, the games put aside, and people's choices."""

from dataclasses import field

from firmware.app.choices import Choices
from firmware.app.commands import Command, FileGame, PutAside
from firmware.app.controls import CONSOLE, Controls
from firmware.app.languages import LANGUAGES
from firmware.app.lineup import HouseRules, Lineup, Match
from firmware.app.settings import Settings, SettingValue
from firmware.view.text import ENGLISH
from yacht.frozen import frozen, replace
from yacht.game import Game
from yacht.moves import Hand, Move, Throw
from yacht.players import Seat
from yacht.rulebook import built_in
from yacht.rules import Rules

# Every save rewrites the games that are put aside, and every start replays them, so they are kept few.
MOST_ASIDE = 5


@frozen
class GameNight:
    choices: Choices
    match: Match | None = None
    aside: tuple[Match, ...] = ()  # unfinished games, the last one put aside first
    evening: tuple[str, ...] = ()  # the winners of this evening's earlier games
    commands: tuple[Command, ...] = ()  # for the store; the core sends them and empties this
    games_started: int = 0  # since power-on
    any_finished: bool = False  # the store may have a last game
    brand_new: bool = False  # there is no store yet, so the box asks for the language
    house_rules: HouseRules = field(default_factory=HouseRules)
    controls: Controls = CONSOLE
    has_drive: bool = False  # for backups
    solving: float | None = None  # how much of a strategy table is built

    @classmethod
    def blank(cls, language: str = ENGLISH) -> "GameNight":
        """The defaults, before anything is played or chosen."""
        return cls(Choices(Lineup.first(), Settings(language)))

    @property
    def settings(self) -> Settings:
        return self.choices.settings

    @property
    def lineup(self) -> Lineup:
        return self.choices.lineup

    @property
    def playing(self) -> Match:
        assert self.match, "this screen needs a game"
        return self.match

    @property
    def game(self) -> Game:
        return self.playing.game

    @property
    def last_move(self) -> Move | None:
        return self.game.moves[-1] if self.match and self.game.moves else None

    @property
    def made_five_alike(self) -> bool:
        return isinstance(self.last_move, Throw | Hand) and len(set(self.game.dice)) == 1

    @property
    def mid_game(self) -> bool:
        return self.match is not None and not self.game.over

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.seats if self.match else self.lineup.seats

    @property
    def rules(self) -> Rules:
        return self.game.rules if self.match else self.lineup.rules

    @property
    def winners(self) -> tuple[str, ...]:
        """The winners of the evening's games, this one included. A game played alone has none."""
        seats = self.game.winners if self.match and len(self.seats) > 1 and self.game.played else ()
        return (*self.evening, *(self.seats[seat].name for seat in seats))

    @property
    def large_text(self) -> bool:
        """A seat's own choice holds for the whole of that person's turn, whatever screen is open."""
        if self.mid_game and self.game.current_player.level is None:
            return self.wants_large_text(self.game.current_player.seat)
        return self.settings.large_text

    def wants_large_text(self, seat: Seat) -> bool:
        return self.settings.large_text if seat.large_text is None else seat.large_text

    def wants_hints(self, seat: Seat) -> bool:
        lineup = self.playing.opening if self.match else self.lineup
        return lineup.hints if seat.hints is None else seat.hints

    def has_hints(self, seat: Seat) -> bool:
        """Whether a hint is on offer to this seat now."""
        return self.wants_hints(seat) and (not self.match or self.game.is_foreseeable)

    def with_setting(self, key: str, value: SettingValue) -> "GameNight":
        return replace(self, choices=self.choices.with_setting(key, value))

    def with_seats(self, seats: tuple[Seat, ...]) -> "GameNight":
        return replace(self, choices=self.choices.with_lineup(seats=seats))

    def with_rules(self, rules: Rules) -> "GameNight":
        return replace(self, choices=self.choices.with_lineup(rules=rules))

    def with_local_rules(self) -> "GameNight":
        """Suggest the language's own game. Nobody picked it, so a backup's rules will replace it."""
        lineup = replace(self.lineup, rules=built_in(LANGUAGES[self.settings.language].local_rules))
        return replace(self, choices=replace(self.choices, lineup=lineup))

    def play(self, game: Game) -> "GameNight":
        night = replace(self, match=replace(self.playing, game=game))
        # The next game starts with whoever finishes this one.
        return night if game.players is self.game.players else night.with_seats(game.seats)

    def start(self) -> "GameNight":
        """Start a game with the lineup from setup."""
        lineup = replace(self.lineup, missing_rules=None)
        return replace(self, choices=replace(self.choices, lineup=lineup)).begin(lineup)

    def again(self) -> "GameNight":
        """Start the same game again, begun by the next player."""
        starter, colours = (self.game.starter + 1) % len(self.seats), self.game.colours
        return self.begin(replace(self.playing.opening, seats=self.seats, starter=starter, colours=colours))

    def begin(self, opening: Lineup) -> "GameNight":
        serial = self.games_started + 1
        people = (seat.name for seat in opening.seats if seat.level is None)
        return replace(
            self.without_game(),
            choices=self.choices.with_names(people),
            match=Match(opening, opening.new_game(), serial),
            games_started=serial,
        )

    def without_game(self) -> "GameNight":
        """Close the game. One with no move is dropped, so that it doesn't bury a real one in `aside`."""
        if not self.match:
            return self
        night = replace(self, match=None, evening=self.winners)
        return night.close(self.match) if self.game.moves else night.file(self.match)

    def resume(self, match: Match) -> "GameNight":
        """Bring back a game that was put aside, and close the one in play."""
        others = tuple(other for other in self.aside if other.serial != match.serial)
        night = replace(self, match=match, aside=others, evening=self.winners)
        return night.close(self.match) if self.match else night

    def close(self, match: Match) -> "GameNight":
        """File a finished game, or put an unfinished one aside."""
        if match.game.over:
            return self.file(match)
        night = replace(self, aside=(match, *self.aside), commands=(*self.commands, PutAside(match.serial)))
        for oldest in night.aside[MOST_ASIDE:]:
            night = night.file(oldest)
        return replace(night, aside=night.aside[:MOST_ASIDE])

    def file(self, match: Match) -> "GameNight":
        commands = (*self.commands, FileGame(match.serial))
        return replace(self, commands=commands, any_finished=self.any_finished or match.game.over)

    def merged_with_stored(self, stored: "GameNight") -> "GameNight":
        """Add what the store holds, when it could be read only after power-on."""
        night = replace(
            self,
            choices=self.choices.merged_over(stored.choices),
            aside=(*self.aside, *stored.aside),
            any_finished=self.any_finished or stored.any_finished,
            brand_new=False,
        )
        if not stored.match:
            return night
        if self.match:
            return night.close(stored.match)
        return replace(night, match=stored.match, evening=stored.evening)
