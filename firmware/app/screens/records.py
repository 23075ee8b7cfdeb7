"""The records: best scores, careers, and the dice."""

from dataclasses import dataclass, replace

from firmware.app.effects import Question, WhatRecords
from firmware.app.names import player_name, rules_name
from firmware.app.records import Best, Career, Records, verdict
from firmware.app.screen import BACK, Home, Open, Row, Rows, Screen
from firmware.app.screens.common import Confirm, Listing, Message, Pages, page
from firmware.app.table import Table
from firmware.view.scene import ChartScene, ListScene, PageScene
from firmware.view.text import Text, capitals, say, say_count
from yacht.players import Seat

NONE_YET = Message(say("No records yet"), say("Finish a game, and it will be here."))
CLEAR = Confirm(
    "clear-records",
    page(say("Clear the records?"), say("Every finished game and the count of dice will be gone.")),
    lambda table: Home(replace(table, records_cleared=table.records_cleared + 1)),
)


@dataclass(frozen=True)
class RecordsMenu(Screen):
    id = "records"
    title = say("Records")
    records: Records | None = None

    def question(self, table: Table) -> Question | None:
        return None if self.records else WhatRecords()

    def answered(self, table: Table, answer: object) -> Screen:
        if isinstance(answer, Records):
            return replace(self, records=answer)
        return Message(self.title, say("The records can't be read just now."))

    def rows(self, table: Table) -> Rows:
        yield BACK
        if records := self.records:
            chart = ChartScene(title=verdict(records.faces), counts=records.faces)
            yield Row("best", say("Best scores"), lambda: Open(_rule_sets(records)))
            yield Row("careers", say("Players"), lambda: Open(_careers(records)))
            yield Row("fairness", say("Are the dice fair?"), Open(Listing("fairness", chart, ())))
            yield Row("clear", say("Clear the records"), Open(CLEAR))


def _rule_sets(records: Records) -> Screen:
    rows = (
        Row(f"rules:{at}", rules_name(title), Open(_best_scores(rules_name(title), best)), str(best[0].total))
        for at, (title, best) in enumerate(records.best)
    )
    return Listing("best", ListScene(title=say("Best scores")), tuple(rows)) if records.best else NONE_YET


def _best_scores(rules: Text, scores: tuple[Best, ...]) -> Listing:
    rows = []
    for at, (who, total, hinted, amended) in enumerate(scores):
        name = player_name(Seat(who))
        story = say("{name} scored {total} without hints.", name=name, total=total)
        value: Text = say("(redo) {total}", total=total) if amended else str(total)
        if hinted:
            story = say("{name} scored {total} with hints.", name=name, total=total)
            value = say("(hint,redo) {total}", total=total) if amended else say("(hint) {total}", total=total)
        if amended:
            story = say("{scored} Turns were taken back.", scored=story)
        rows.append(Row(f"score:{at}", name, Open(Message(rules, story)), value))
    return Listing("top", ListScene(title=say("Best scores"), notes=(rules,)), tuple(rows))


def _careers(records: Records) -> Screen:
    people: dict[Text, list[Career]] = {}
    for career in records.careers:
        people.setdefault(capitals(career.name), []).append(career)
    rows = []
    for key, careers in people.items():
        pages, games = tuple(map(_career, careers)), sum(career.games for career in careers)
        rows.append(Row(f"name:{key}", pages[0].title, Open(Pages("page", pages)), _games(games)))
    return Listing("careers", ListScene(title=say("Players")), tuple(rows)) if rows else NONE_YET


def _career(career: Career) -> PageScene:
    return page(
        player_name(Seat(career.name)),
        say("{rules} rules", rules=rules_name(career.rules)),
        say_count("{games}, {count} win", "{games}, {count} wins", career.wins, games=_games(career.games)),
        say("Average {average}, best {best}", average=round(career.points / career.games), best=career.best),
    )


def _games(count: int) -> Text:
    return say_count("{count} game", "{count} games", count)
