"""Before a game: who plays, and by which rules."""

from firmware.app.actions import Action, PickDie
from firmware.app.game_night import GameNight
from firmware.app.names import JOKER_NAMES, about_rules, default_names, new_seat, rules_name
from firmware.app.screen import Back, Home, Open, Outcome, Row, Rows, Screen, Stay
from firmware.app.screens.common import Message
from firmware.app.screens.menu import MENU
from firmware.app.screens.seats import seat_rows
from firmware.app.settings import ON_OFF
from firmware.view.scene import ListScene
from firmware.view.text import say, say_count
from yacht.frozen import replace
from yacht.players import MAX_PLAYERS
from yacht.rulebook import BUILT_IN, built_in
from yacht.rules import NO_JOKER, Switches

ABOUT_JOKERS = {
    NO_JOKER: say("It is like any other hand."),
    "forced": say("Its own face's box first, then lower ones, in full."),
    "free": say("Any box. In full only if its face's box is filled."),
    "wild": say("Any box, and lower ones pay in full."),
    "plain": say("Any box, for just what the dice score."),
}


class Setup(Screen):
    id = "setup"

    def rows(self, night: GameNight) -> Rows:
        choices, lineup, rules = night.choices, night.lineup, rules_name(night.rules.name)
        start = say("Play {rules}", rules=rules) if lineup.missing_rules else say("Start the game")
        yield Row("start", start, lambda: Home(night.start()))
        yield from seat_rows(night)
        if len(lineup.seats) < MAX_PLAYERS:
            yield Row("add", say("Add a player"), lambda: self._add(night))
        yield Row("rules", say("Rules"), Open(ChooseRules().at(lineup.rules.id, "rules")), rules)
        yield from self._switches(night)
        other_dice = Stay(self, replace(night, choices=choices.with_lineup(real_dice=not lineup.real_dice)))
        yield Row("real-dice", say("Real dice"), other_dice, say("Yes") if lineup.real_dice else say("No"))
        hints = {night.wants_hints(seat) for seat in lineup.seats if seat.level is None} or {lineup.hints}
        alike = tuple(replace(seat, hints=None) for seat in lineup.seats)
        other_hints = Stay(
            self, replace(night, choices=choices.with_lineup(hints=hints != {True}, seats=alike))
        )
        yield Row(
            "hints", say("Hints"), other_hints, say("Some") if len(hints) > 1 else ON_OFF[True in hints]
        )
        yield MENU

    def scene(self, night: GameNight) -> ListScene:
        if missing := night.lineup.missing_rules:
            return ListScene(title=say("Rules missing:"), notes=(missing.name,), boat=True)
        players = say_count("{count} player", "{count} players", len(night.seats))
        return ListScene(title=say("YACHT"), notes=(players,), boat=True)

    def act(self, night: GameNight, action: Action) -> Outcome:
        """A keep button is a shortcut back to Start."""
        return Stay(self.at("start")) if isinstance(action, PickDie) else super().act(night, action)

    def _switches(self, night: GameNight) -> Rows:
        rules = night.lineup.rules
        other_order = Stay(self, _switched(night, rules.switches._replace(in_order=not rules.in_order)))
        yield Row(
            "in-order",
            say("Fill in order"),
            other_order,
            say("Yes") if rules.in_order else say("No"),
            short=say("In order"),
        )
        if len(rules.jokers) > 1:
            goes = rules.joker_goes
            yield Row("joker", say("Joker"), Open(ChooseJoker().at(goes)), JOKER_NAMES[goes][0])

    def _add(self, night: GameNight) -> Outcome:
        last, seats = night.seats[-1], (*night.seats, new_seat(night.seats))
        # The arrow moves to the new seat if people are naming their seats. It also moves at the sixth seat,
        # where this row disappears and one press too many would otherwise start the game.
        onto_it = last.name not in default_names(last.level) or len(seats) == MAX_PLAYERS
        return Stay(self.at(f"seat{len(seats)}") if onto_it else self, night.with_seats(seats))


class ChooseRules(Screen):
    id = "rules"
    title = say("Which rules?")

    def rows(self, night: GameNight) -> Rows:
        chosen = night.lineup.rules  # they keep their switches; any others come as written
        for rules in (*map(built_in, BUILT_IN), *night.house_rules.usable):
            boxes = say_count("{count} box", "{count} boxes", len(rules.boxes))
            yield Row(
                rules.id,
                rules_name(rules.name),
                Back(night.with_rules(chosen if rules == chosen.written else rules)),
                boxes,
                "rules",
                about=about_rules(rules),
            )
        for file, why in night.house_rules.broken:
            message = Message.saying(say("House rules"), say("{file}: {error}", file=file, error=why))
            # Translators: Beside a house-rules file that has a mistake.
            yield Row(f"broken:{file}", file, Open(message), say("Fix"))


class ChooseJoker(Screen):
    id = "joker"
    title = say("Another five alike")

    def rows(self, night: GameNight) -> Rows:
        rules = night.lineup.rules
        for goes in rules.jokers:
            switched = _switched(night, rules.switches._replace(joker=goes))
            yield Row(goes, JOKER_NAMES[goes][0], Back(switched), about=ABOUT_JOKERS[goes])


def _switched(night: GameNight, switches: Switches) -> GameNight:
    return night.with_rules(night.lineup.rules.switched(switches))
