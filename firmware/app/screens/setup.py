"""Before a game: who plays, and by which rules."""

from firmware.app.names import new_seat, rules_name
from firmware.app.screen import Back, Home, Open, Outcome, Row, Rows, Screen, Stay
from firmware.app.screens.common import Message
from firmware.app.screens.menu import MENU
from firmware.app.screens.seats import seat_rows
from firmware.app.settings import ON_OFF
from firmware.app.table import Table
from firmware.view.scene import ListScene
from firmware.view.text import say, say_count
from yacht.players import MAX_PLAYERS
from yacht.rulebook import BUILT_IN, built_in


class Setup(Screen):
    id = "setup"

    def rows(self, table: Table) -> Rows:
        lineup, rules = table.lineup, rules_name(table.rules.name)
        start = say("Play {rules}", rules=rules) if lineup.missing_rules else say("Start the game")
        yield Row("start", start, lambda: Home(table.start()))
        yield from seat_rows(table)
        if len(lineup.seats) < MAX_PLAYERS:
            yield Row("add", say("Add a player"), lambda: self._add(table))
        yield Row("rules", say("Rules"), Open(ChooseRules().at(lineup.rules.id, "rules")), rules)
        other_dice = Stay(self, table.choose(real_dice=not lineup.real_dice))
        yield Row("real-dice", say("Real dice"), other_dice, say("Yes") if lineup.real_dice else say("No"))
        other_hints = Stay(self, table.choose(hints=not lineup.hints))
        yield Row("hints", say("Hints"), other_hints, ON_OFF[lineup.hints])
        yield MENU

    def scene(self, table: Table) -> ListScene:
        if missing := table.lineup.missing_rules:
            return ListScene(title=say("Rules missing:"), notes=(missing[1],), boat=True)
        players = say_count("{count} player", "{count} players", len(table.seats))
        return ListScene(title=say("YACHT"), notes=(players,), boat=True)

    def _add(self, table: Table) -> Outcome:
        seats = (*table.seats, new_seat(table.seats))
        # With the table full this row goes; one press too many must not start the game.
        screen = self if len(seats) < MAX_PLAYERS else self.at(f"seat{MAX_PLAYERS}")
        return Stay(screen, table.choose(seats=seats))


class ChooseRules(Screen):
    id = "rules"
    title = say("Which rules?")

    def rows(self, table: Table) -> Rows:
        for rules in (*map(built_in, BUILT_IN), *table.house_rules):
            boxes = say_count("{count} box", "{count} boxes", len(rules.boxes))
            yield Row(rules.id, rules_name(rules.name), Back(table.choose(rules=rules)), boxes, kind="rules")
        for file, why in table.broken_rules:
            message = Message(say("House rules"), say("{file}: {error}", file=file, error=why))
            yield Row(f"broken:{file}", file, Open(message), say("Mend"))
