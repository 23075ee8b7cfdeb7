"""The coach's review: how much of a score was luck, and what the choices cost."""

from functools import partial

from firmware.app import describe, hints
from firmware.app.questions import GetReview
from firmware.app.screen import Open, Request, Row, Rows, Screen
from firmware.app.screens.common import Listing, Pages, Waiting, page, player_row, solver_failed
from firmware.view.scene import DecisionScene, ListScene
from firmware.view.text import Text, decimal, say, say_count
from yacht.frozen import replace
from yacht.game import Game
from yacht.players import Player
from yacht.solver.position import Decision, GameSnapshot, Review


def review_rows(game: Game) -> Rows:
    """There is no row if nothing can be reviewed: with real dice the box sees only each final hand."""
    rows = tuple(
        player_row(game, at, Open(reviewing(game, at)))
        for at, player in enumerate(game.players)
        if player.level is None and player.card.turns and all(turn.throws for turn in player.card.turns)
    )
    if rows:
        whose = Listing("reviews", ListScene(title=say("Whose review?")), rows)
        yield Row("review", say("Review"), rows[0].on_select if len(rows) == 1 else Open(whose))


def reviewing(game: Game, seat: int) -> Waiting:
    pages = partial(_pages, game.players[seat], seat)
    request = Request(GetReview(GameSnapshot.of(game), seat), pages, solver_failed(say("No review")))
    return Waiting("reviewing", say("Review"), None, request)


def _pages(player: Player, seat: int, review: Review) -> Screen:
    lines = _split(review)
    if player.head_start:
        lines += (say("Head start\t{points}", points=format(player.head_start, "+")),)
    pages = [page(describe.name_and_total(player), *lines)]
    pages += (_mistake(player, decision) for decision in review.mistakes)
    if not review.mistakes and round(review.cost, 1):
        pages.append(page(say("Well played!"), say("No move cost more than a point.")))
    elif not review.mistakes:
        pages.append(page(say("Perfect!"), say("Every move was the best one.")))
    return Pages("review", tuple(replace(each, seat=seat) for each in pages), reader=player.seat)


def _split(review: Review) -> tuple[Text, ...]:
    expected, cost, unplayed = (round(each, 1) for each in (review.expected, review.cost, review.unplayed))
    # Luck takes up the rounding, so the figures on the screen add up to the score.
    luck = review.score - expected + cost + unplayed
    return (
        say("Perfect average\t{points}", points=decimal(expected)),
        say("Your luck\t{points}", points=decimal(luck, "+.1f")),
        say("Your choices\t{points}", points=decimal(-cost or 0)),
        *([say("Not played\t{points}", points=decimal(-unplayed))] if unplayed else []),
    )


def _mistake(player: Player, decision: Decision) -> DecisionScene:
    player = replace(player, card=player.card.before(decision.round - 1))
    then = Game(player.card.rules, (player,), 0, decision.throws_left, decision.dice)
    (card,) = describe.cards_of(then.players)
    return DecisionScene(
        title=say("Round {round} cost {points}", round=decision.round, points=decimal(decision.cost)),
        text=(
            say("You: {move}", move=hints.move(then, decision.made)),
            say("Best: {move}", move=hints.move(then, decision.better)),
            hints.reason(then, decision.hint)[0],
        ),
        card=card._replace(due=()),
        throws_left=say_count("{count} throw left", "{count} throws left", decision.throws_left),
        dice=describe.dice_of(decision.dice),
    )
