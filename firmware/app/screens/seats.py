"""Who sits where: in setup, and as people come and go in mid-game."""

from collections.abc import Callable
from functools import partial

from firmware.app.actions import Action, Mode, TypeLetter
from firmware.app.game_night import GameNight
from firmware.app.names import READY_NAMES, default_names, level_name, level_strength, new_seat, player_name
from firmware.app.screen import BACK, Back, Home, OnSelect, Open, Outcome, Row, Rows, Screen, Stay
from firmware.app.screens.common import Confirm, Listing, Message, page
from firmware.app.screens.spell import Spell, seated
from firmware.app.settings import ON_OFF
from firmware.view.scene import ListScene
from firmware.view.text import Text, say, say_as
from yacht.frozen import frozen, replace
from yacht.levels import LEVELS
from yacht.players import MAX_PLAYERS, Player, Seat, name_in

HEAD_STARTS = (0, 10, 20, 30, 50, 75, 100)


def seat_rows(night: GameNight) -> Rows:
    for at, seat in enumerate(night.seats):
        value = say("CPU") if seat.level else f"+{seat.head_start}" if seat.head_start else ""
        screen = ChangeSeat(at) if night.match or _is_named(seat) else ChangeSeat(at).at("spell")
        yield Row(f"seat{at + 1}", player_name(seat), Open(screen), value, seat=at)


def _is_named(seat: Seat) -> bool:
    return seat.name not in default_names(None)


class Players(Screen):
    id = "players"

    def rows(self, night: GameNight) -> Rows:
        yield BACK
        yield from seat_rows(night)
        if len(night.seats) < MAX_PLAYERS or night.game.away:
            yield Row("join", say("Someone joins"), Open(ChangeSeat(len(night.seats))))

    def scene(self, night: GameNight) -> ListScene:
        return ListScene(title=say("Players"))


@frozen
class ChangeSeat(Screen):
    """A seat with no name yet lists the names first. A named one lists its other options first."""

    id = "seat"
    seat: int  # one past the last for someone who joins

    def rows(self, night: GameNight) -> Rows:
        others = night.seats[: self.seat] + night.seats[self.seat + 1 :]
        joining, sit = self.seat == len(night.seats), partial(seated, night, self.seat)
        named = not night.match and _is_named(night.seats[self.seat])
        yield BACK
        if joining:
            yield from (_rejoin_row(night, player) for player in night.game.away.values())
        if self.seat == MAX_PLAYERS:
            return
        if named:
            yield from self._setup_rows(night, others)
        if night.match and not joining:
            yield from self._leaving_rows(night, others)
            yield from _option_rows(night, night.seats[self.seat], partial(self._adjust, night))
        yield Row("spell", say("Spell a name"), Stay(Spell(self.seat)))
        if joining:
            yield Row("default", player_name(new_seat(others)), partial(sit, new_seat(others)))
        remembered = night.choices.names
        for name in (*remembered, *(name for name in READY_NAMES if not name_in(name, remembered))):
            if not name_in(name, (seat.name for seat in night.seats)):
                # Translators: Beside the name of someone who left: they would start again from nothing.
                afresh = say("New card") if joining and name in night.game.away else ""
                yield Row(f"name:{name}", player_name(Seat(name)), partial(sit, Seat(name)), afresh)
        for level in LEVELS if joining or not night.match else ():
            yield _level_row(level, partial(sit, new_seat(others, level)))
        if not night.match and not named:
            yield from self._setup_rows(night, others)

    def mode(self, night: GameNight) -> Mode:
        return Mode.ROWS if self.seat == MAX_PLAYERS else Mode.ROWS_OR_LETTERS

    def act(self, night: GameNight, action: Action) -> Outcome:
        """Typing a letter starts a name."""
        if isinstance(action, TypeLetter):
            return Spell(self.seat).act(night, action)
        return super().act(night, action)

    def scene(self, night: GameNight) -> ListScene:
        if self.seat == len(night.seats):
            return ListScene(title=say("Who joins?"))
        name = player_name(night.seats[self.seat])
        return ListScene(title=say("Seat {number}", number=self.seat + 1), notes=(name,))

    def _setup_rows(self, night: GameNight, others: tuple[Seat, ...]) -> Rows:
        seat = night.seats[self.seat]

        def put(seat: Seat, at: int = self.seat) -> Stay:
            return Stay(replace(self, seat=at), night.with_seats((*others[:at], seat, *others[at:])))

        yield from _option_rows(night, seat, put)
        if self.seat:
            yield Row("move-up", say("Play sooner"), put(seat, self.seat - 1))
        if self.seat < len(others):
            yield Row("move-down", say("Play later"), put(seat, self.seat + 1))
        if others:
            without = Back(night.with_seats(others))
            yield Row("remove", say("Remove this seat"), without, short=say("Remove"))

    def _adjust(self, night: GameNight, seat: Seat) -> Stay:
        return Stay(
            self, night.play(night.game.adjust(self.seat, seat.head_start, seat.hints, seat.large_text))
        )

    def _leaving_rows(self, night: GameNight, others: tuple[Seat, ...]) -> Rows:
        at, name = self.seat, player_name(night.seats[self.seat])
        if others:
            text = say("{name} leaves, and can come back. The others play on.", name=name)
            leave = Confirm(
                "leave",
                page(say("Leave the game?"), text),
                lambda night: Home(night.play(night.game.leave(at))),
            )
            yield Row("leave", say("Leave the game"), Open(leave))
        if night.seats[at].level is None:
            rows = tuple(_take_over_row(at, name, new_seat(others, level), level) for level in LEVELS)
            levels = Listing("take-over", ListScene(title=say("Who takes over?")), rows)
            yield Row("take-over", say("Computer takes over"), Open(levels), short=say("CPU takes over"))


def _option_rows(night: GameNight, seat: Seat, change: Callable[[Seat], Outcome]) -> Rows:
    if seat.level:
        return
    more = next((points for points in HEAD_STARTS if points > seat.head_start), 0)
    points: Text = f"+{seat.head_start}" if seat.head_start else say_as("head start", "None")
    yield Row("head-start", say("Head start"), partial(change, replace(seat, head_start=more)), points)
    hints = night.wants_hints(seat)
    yield Row("hints", say("Hints"), partial(change, replace(seat, hints=not hints)), ON_OFF[hints])
    large = night.wants_large_text(seat)
    # A seat that agrees with the box's setting goes on following it.
    other = replace(seat, large_text=not large if large == night.settings.large_text else None)
    yield Row("large-text", say("Large text"), partial(change, other), ON_OFF[large])


def _rejoin_row(night: GameNight, player: Player) -> Row:
    name, game = player_name(player), night.game
    on_select: OnSelect
    if name_in(player.name, (seat.name for seat in game.seats)):
        text = say("Another {name} is playing, and must first leave or take a new name.", name=name)
        on_select = Open(Message.saying(say("Name taken"), text))
    elif not game.has_seat_for(player):
        text = say("All six seats are taken. Someone must leave first.")
        on_select = Open(Message.saying(say("No free seat"), text))
    else:
        on_select = Home(night.play(game.rejoin(player.name)))
    return Row(
        f"rejoin:{player.name}", say("{name} is back", name=name), on_select, str(player.total), short=name
    )


def _take_over_row(at: int, name: Text, computer: Seat, level: str) -> Row:
    text = say(
        "{name} leaves, and {computer} plays on with the card.", name=name, computer=player_name(computer)
    )
    question = Confirm(
        "ask-take-over",
        page(say("Hand over the card?"), text),
        lambda night: Home(night.play(night.game.take_over(at, computer.name, level))),
    )
    return _level_row(level, Open(question))


def _level_row(level: str, on_select: OnSelect) -> Row:
    strength = say("CPU, {strength}", strength=level_strength(level))
    return Row(f"cpu:{level}", level_name(level), on_select, strength)
