"""Putting a turn on a card: a new one, or one that was put in the wrong box."""

from yacht.errors import IllegalMove
from yacht.frozen import replace
from yacht.moves import Correct, Turn
from yacht.scorecard import ScoreCard


def written(card: ScoreCard, turn: Turn) -> ScoreCard:
    """The card with one more turn, scored as its dice and box are worth on this card."""
    offers = card.offers(turn.dice, turn.served)
    if turn.box not in offers:
        why = "boxes are filled in order: these dice" if card.rules.in_order else "this joker"
        raise IllegalMove(f"{why} must go in {' or '.join(offers)}")
    score = offers[turn.box]
    wins = score > 0 and card.rules.box(turn.box).wins(turn.dice, turn.served)
    return card.after(replace(turn, score=score, extra=card.extra(turn.dice), wins=wins))


def corrected(card: ScoreCard, move: Correct) -> ScoreCard:
    """The card as if that turn had been right all along. The later ones keep their dice and boxes."""
    if move.box not in card.boxes:
        raise IllegalMove(f"{move.box} is not filled")
    if move.to in card.boxes and not (move.to == move.box and move.dice):
        raise IllegalMove(f"{move.to} is filled already")
    at = list(card.boxes).index(move.box)
    turn, *later = card.turns[at:]
    if not turn.throws:
        turn = replace(turn, dice=move.dice or turn.dice, served=move.served or card.rules.throws == 1)
    elif move.dice or move.served:
        raise IllegalMove("only real dice can be changed: these were thrown by the game")
    card = written(card.before(at), replace(turn, box=move.to))
    for turn in later:
        card = written(card, replace(turn, excused=True))
    return card
