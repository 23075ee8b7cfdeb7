"""Who sits where: in setup, and as people come and go in mid-game."""

from dataclasses import dataclass
from functools import partial

from firmware.app.names import level_name, level_strength, new_seat, player_name
from firmware.app.screen import BACK, Back, Home, Open, Row, Rows, Screen, Stay
from firmware.app.screens.common import Confirm, Listing, page
from firmware.app.screens.spell import Spell, seated
from firmware.app.table import Table
from firmware.view.scene import ListScene
from firmware.view.text import capitals, say
from yacht.levels import LEVELS
from yacht.players import MAX_PLAYERS, Seat, among


def seat_rows(table: Table) -> Rows:
    for at, seat in enumerate(table.seats):
        yield Row(f"seat{at + 1}", player_name(seat), Open(ChangeSeat(at)), say("CPU") if seat.level else "")


def players(table: Table) -> Listing:
    rows = tuple(seat_rows(table))
    if len(rows) < MAX_PLAYERS:
        rows += (Row("join", say("Someone joins"), Open(ChangeSeat(len(rows)))),)
    return Listing("players", ListScene(title=say("Players"), notes=(say("Rename or leave"),)), rows)


@dataclass(frozen=True)
class ChangeSeat(Screen):
    id = "seat"
    seat: int  # one past the last for someone who joins

    def rows(self, table: Table) -> Rows:
        others = table.seats[: self.seat] + table.seats[self.seat + 1 :]
        joining, sit = self.seat == len(table.seats), partial(seated, table, self.seat)
        yield BACK
        yield Row("spell", say("Spell a name"), Stay(Spell(self.seat)))
        if joining:
            yield Row("default", player_name(new_seat(others)), partial(sit, new_seat(others)))
        elif others and table.match:
            yield Row("leave", say("Leave the game"), Open(_leaving(self.seat, table.seats[self.seat])))
        elif others:
            yield Row("remove", say("Remove this seat"), Back(table.choose(seats=others)))
        for name in table.names:
            if not among(name, (seat.name for seat in table.seats)):
                yield Row(f"name:{name}", capitals(name), partial(sit, Seat(name)))
        for level in LEVELS if joining or not table.match else ():
            strength = say("CPU, {strength}", strength=level_strength(level))
            yield Row(f"cpu:{level}", level_name(level), partial(sit, new_seat(others, level)), strength)

    def scene(self, table: Table) -> ListScene:
        if self.seat == len(table.seats):
            return ListScene(title=say("Who joins?"))
        name = player_name(table.seats[self.seat])
        return ListScene(title=say("Seat {number}", number=self.seat + 1), notes=(name,))


def _leaving(at: int, seat: Seat) -> Confirm:
    text = say("{name} leaves, and the card is gone. The others play on.", name=player_name(seat))
    asks = page(say("Leave the game?"), text)
    return Confirm("leave", asks, lambda table: Home(table.play(table.game.leave(at))))
