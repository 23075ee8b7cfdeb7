"""Before a game: who plays, and by which rules."""

from firmware.app.screen import MENU, Back, Home, Open, Outcome, Screen, Stay, seat_of, seat_row
from firmware.app.screens.menu import Menu
from firmware.app.screens.pages import Message
from firmware.app.screens.seats import SeatScreen, seat_rows
from firmware.app.table import Table, new_seat
from firmware.app.words import plural
from firmware.scene import ListScene, Row
from yacht.players import MAX_PLAYERS
from yacht.rulebook import BUILT_IN, built_in


class Setup(Screen):
    id = "setup"

    def rows(self, table: Table) -> tuple[Row, ...]:
        lineup = table.lineup
        return (
            Row("start", f"Play {lineup.rules.name}" if lineup.missing_rules else "Start the game"),
            *seat_rows(table),
            *([Row("add", "Add a player")] if len(lineup.seats) < MAX_PLAYERS else []),
            Row("rules", "Rules", lineup.rules.name),
            Row("real-dice", "Real dice", "Yes" if lineup.real_dice else "No"),
            Row("hints", "Hints", "On" if lineup.hints else "Off"),
            MENU,
        )

    def select(self, table: Table, row: str) -> Outcome:
        lineup = table.lineup
        match row:
            case "start":
                return Home(table.start())
            case "add":
                seats = (*lineup.seats, new_seat(lineup.seats))
                # With the table full this row goes; one press too many must not start the game.
                arrow = "add" if len(seats) < MAX_PLAYERS else seat_row(MAX_PLAYERS - 1)
                return Stay(self.at(arrow), table.choose(seats=seats))
            case "rules":
                return Open(ChooseRules(arrow=lineup.rules.id))
            case "real-dice":
                return Stay(self, table.choose(real_dice=not lineup.real_dice))
            case "hints":
                return Stay(self, table.choose(hints=not lineup.hints))
            case "menu":
                return Open(Menu())
        return Open(SeatScreen(seat=seat_of(row)))

    def scene(self, table: Table) -> ListScene:
        if missing := table.lineup.missing_rules:
            return ListScene(title="Rules missing:", note=missing[1], boat=True)
        return ListScene(title="YACHT", note=plural(len(table.seats), "player"), boat=True)


class ChooseRules(Screen):
    id = "rules"

    def rows(self, table: Table) -> tuple[Row, ...]:
        offered = (*map(built_in, BUILT_IN), *table.house_rules)
        good = (Row(rules.id, rules.name, plural(len(rules.boxes), "box", "boxes")) for rules in offered)
        return *good, *(Row(f"broken:{name}", name, "Mend") for name, _ in table.broken_rules)

    def select(self, table: Table, row: str) -> Outcome:
        for name, why in table.broken_rules:
            if row == f"broken:{name}":
                return Open(Message.saying("House rules", f"{name}: {why}"))
        return Back(table.choose(rules=table.rulebook(row)))

    def scene(self, table: Table) -> ListScene:
        return ListScene(title="Which rules?")
