"""Before a game: who plays, and by which rules."""

from dataclasses import replace

from firmware.app.names import default_names, new_seat, rules_name
from firmware.app.screen import Back, Home, Open, Outcome, Row, Rows, Screen, Stay
from firmware.app.screens.common import Message
from firmware.app.screens.menu import MENU
from firmware.app.screens.seats import seat_rows
from firmware.app.settings import ON_OFF
from firmware.app.table import Table
from firmware.view.scene import ListScene
from firmware.view.text import Text, joined, say, say_count
from yacht.players import MAX_PLAYERS
from yacht.rulebook import BUILT_IN, built_in
from yacht.rules import Rules

ABOUT = {
    "magazine": say("The simplest. Runs of four or five score. No bonus."),
    "classic": say("Harder: only straights of all five dice. No bonus."),
    "modern": say("A bonus of 35 for high Ones to Sixes."),
    "american": say("A bonus, 3 of a kind, and 100 for each extra Yacht."),
    "yatzy": say("The longest. Pairs score, and the bonus is 50."),
}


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
        hints = {table.has_hints(seat) for seat in lineup.seats if seat.level is None} or {lineup.hints}
        alike = tuple(replace(seat, hints=None) for seat in lineup.seats)
        other_hints = Stay(self, table.choose(hints=hints != {True}, seats=alike))
        yield Row(
            "hints", say("Hints"), other_hints, say("Some") if len(hints) > 1 else ON_OFF[True in hints]
        )
        yield MENU

    def scene(self, table: Table) -> ListScene:
        if missing := table.lineup.missing_rules:
            return ListScene(title=say("Rules missing:"), notes=(missing[1],), boat=True)
        players = say_count("{count} player", "{count} players", len(table.seats))
        return ListScene(title=say("YACHT"), notes=(players,), boat=True)

    def keep(self, table: Table, die: int) -> Outcome:
        return Stay(self.at("start"))

    def _add(self, table: Table) -> Outcome:
        last, seats = table.seats[-1], (*table.seats, new_seat(table.seats))
        # People who named the last seat will name this one. And with the table full this row goes, and one
        # press too many must not start the game.
        onto_it = last.name not in default_names(last.level) or len(seats) == MAX_PLAYERS
        return Stay(self.at(f"seat{len(seats)}") if onto_it else self, table.choose(seats=seats))


class ChooseRules(Screen):
    id = "rules"
    title = say("Which rules?")

    def rows(self, table: Table) -> Rows:
        for rules in (*map(built_in, BUILT_IN), *table.house_rules):
            boxes = say_count("{count} box", "{count} boxes", len(rules.boxes))
            yield Row(
                rules.id,
                rules_name(rules.name),
                Back(table.choose(rules=rules)),
                boxes,
                "rules",
                about=_about(rules),
            )
        for file, why in table.broken_rules:
            message = Message.saying(say("House rules"), say("{file}: {error}", file=file, error=why))
            yield Row(f"broken:{file}", file, Open(message), say("Mend"))


def _about(rules: Rules) -> Text:
    """How a rule set differs from the others."""
    throws = say_count("House rules: {count} throw.", "House rules: {count} throws.", rules.throws)
    bonus = say("A bonus of {points}.", points=rules.bonus.points) if rules.bonus else say("No bonus.")
    return ABOUT.get(rules.id) or joined((throws, bonus, *([say("Jokers.")] if rules.joker else [])))
