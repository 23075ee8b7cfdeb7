"""The coach's review: how much of a score was luck, and what the choices cost."""

from dataclasses import dataclass

from firmware.app import words
from firmware.app.effects import HowPlayed, Question
from firmware.app.names import player_name
from firmware.app.screen import Action, Open, Row, Screen
from firmware.app.screens.common import Listing, Message, Pages, page
from firmware.app.screens.turn import thinking
from firmware.app.table import Table
from firmware.view.scene import ListScene, PageScene
from firmware.view.text import Text, say, say_count
from yacht.rules import Rules
from yacht.solver.position import Decision, Review


def open_review(table: Table) -> Action:
    if table.playing.opening.real_dice:
        return Open(Message(say("No review"), say("With real dice the box sees only each final hand.")))
    rows = tuple(
        Row(f"seat{seat + 1}", player_name(player), Open(Reviewing(seat)), str(player.total))
        for seat, player in enumerate(table.game.players)
        if player.level is None
    )
    whose = Listing("reviews", ListScene(title=say("Whose review?")), rows)
    return rows[0].does if len(rows) == 1 else Open(whose)


@dataclass(frozen=True)
class Reviewing(Screen):
    id = "reviewing"
    seat: int

    def question(self, table: Table) -> Question | None:
        return HowPlayed(table.game.players[self.seat].card)

    def answered(self, table: Table, answer: object) -> Screen:
        if not isinstance(answer, Review):
            return Message(say("No review"), say("The box could not work it out. Try again later."))
        summary = page(words.name_and_total(table.game.players[self.seat]), *_split(answer))
        mistakes = [_mistake(table.rules, decision) for decision in answer.mistakes]
        perfect = page(say("Perfect!"), say("Every move was the best one."))
        return Pages("review", (summary, *(mistakes or [perfect])))

    def scene(self, table: Table) -> PageScene:
        return page(say("Review"), thinking(table))


def _split(review: Review) -> tuple[Text, ...]:
    expected, cost = round(review.expected, 1), round(review.cost, 1)
    # Luck takes up the rounding, so the three figures on the screen add up to the score.
    luck = review.score - expected + cost
    return (
        say("Perfect average\t{points}", points=f"{expected:.1f}"),
        say("Your luck\t{points}", points=f"{luck:+.1f}"),
        say("Your choices\t{points}", points=f"{-cost or 0:.1f}"),
    )


def _mistake(rules: Rules, decision: Decision) -> PageScene:
    cost = f"{decision.cost:.{1 if decision.cost >= 0.1 else 2}f}"
    return page(
        say("Round {round} cost {points}", round=decision.round, points=cost),
        say("You: {move}", move=words.move(rules, decision.made)),
        say("Best: {move}", move=words.move(rules, decision.better)),
        say_count("{count} throw left", "{count} throws left", decision.throws_left),
        dice=words.dice_of(decision.dice),
    )
