"""Between turns: whose turn it is, and the last chance to undo."""

from math import ceil
from typing import Self

from firmware.app.actions import Action, Keep, Mode, Nav, Side, TypeFace
from firmware.app.describe import PLACES, cards_of, round_of
from firmware.app.game_night import GameNight
from firmware.app.names import box_name, player_name, switched_name
from firmware.app.needs import need
from firmware.app.screen import Home, OnSelect, Open, Outcome, Roll, Row, Rows, Screen, Stay
from firmware.app.screens.cards import ScoreCards
from firmware.app.screens.computer import ComputerTurn
from firmware.app.screens.hand import EnterHand
from firmware.app.screens.menu import MENU
from firmware.app.screens.turn import WAITING, PersonTurn
from firmware.view.scene import CardView, HandoverScene, Wordings
from firmware.view.text import Text, say, say_as, say_count
from yacht.frozen import frozen, replace
from yacht.game import Game
from yacht.moves import Correct, Leave, Rejoin

TIME_TO_UNDO = 4.0  # seconds before a computer throws, however fast it plays
COUNTDOWN_STEP = 0.25
PAUSES = {"slow": 2.5, "brisk": 1.5, "instant": 0.75}  # when there is nothing to undo


def cards_row(game: Game) -> Row:
    return Row("cards", say("Cards"), lambda: Open(ScoreCards(game)))


def undo_row(on_select: OnSelect) -> Row:
    return Row("undo", say("Undo"), on_select, short=say_as("short", "Undo"))


def undo_rows(night: GameNight) -> Rows:
    game = night.game
    if game.can_undo:
        seat, turn = game.played[-1]
        if game.players[seat].level is None:  # a computer would only fill the same box again
            yield undo_row(lambda: Home(night.play(game.undo()), (turn.box, "box")))


@frozen
class Handover(Screen):
    id = "handover"
    waited: float = 0  # of the time to undo

    def rows(self, night: GameNight) -> Rows:
        if night.game.current_player.level:
            throw = Row("throw", say("Throw"), Roll(ComputerTurn(hurried=True)))
            # Undo is next, so that the one press that stops a computer also reaches it.
            return throw, *undo_rows(night), cards_row(night.game), MENU
        if _has_real_dice(night):
            # Translators: Type in the real dice that were thrown.
            throw = Row("throw", say("Enter"), Stay(EnterHand()))
        else:
            throw = Row("throw", say("Throw"), Roll(PersonTurn()))
        return throw, cards_row(night.game), *undo_rows(night), MENU

    def mode(self, night: GameNight) -> Mode:
        if not _has_real_dice(night):
            return Mode.ROWS
        return Mode.FACES if self.pointed(night).id == "throw" else Mode.ROWS_OR_FACES

    def act(self, night: GameNight, action: Action) -> Outcome:
        if action == TypeFace(None):  # there is no die to erase yet, so this leads to the other rows
            action = Nav.NEXT
        if isinstance(action, TypeFace):
            return EnterHand().act(night, action)
        if isinstance(action, Side | Keep) and self.mode(night) is Mode.FACES:
            return Stay(EnterHand().first_turned(action))
        return Screen.act(replace(self, waited=0), night, action)

    def when_uncovered(self, night: GameNight) -> Self:
        # People who come back from another screen start typing their dice at once.
        return self.at("throw") if _has_real_dice(night) else self

    def repeats(self) -> bool:
        return self.arrow[0] != "throw"  # a held Up must stop there, since with real dice it is a six

    def plays_itself(self, night: GameNight) -> bool:
        # Moving the arrow holds a computer up, so that people can reach the other rows.
        return night.game.current_player.level is not None and self.pointed(night).id == "throw"

    def timer_interval(self, night: GameNight) -> float | None:
        if not self.plays_itself(night):
            return None
        return COUNTDOWN_STEP if any(undo_rows(night)) else PAUSES[night.settings.computers]

    def on_timer(self, night: GameNight) -> Outcome:
        if any(undo_rows(night)) and self.waited + COUNTDOWN_STEP < TIME_TO_UNDO:
            return Stay(replace(self, waited=self.waited + COUNTDOWN_STEP))
        return Roll(ComputerTurn())

    def scene(self, night: GameNight) -> HandoverScene:
        game = night.game
        # Undo takes back the last turn, so that is named while the arrow is there.
        last_seat, last = _last_turn(game) if self.pointed(night).id == "undo" else _news(night)
        points = say_count("{count} point", "{count} points", game.current_player.total)
        ranked = len(game.players) > 1 and any(player.total for player in game.players)
        scene = HandoverScene(
            cards=cards_of(game.players),
            seat=game.seat,
            last=last,
            last_seat=last_seat,
            standing=(*([_standing(game)] if ranked else []), points, round_of(game)[0]),
            need=need(game),
            shows_boxes=_has_real_dice(night),
        )
        if self.mode(night) is Mode.FACES:
            return replace(scene, prompt=_how_to_type(night, scene.card))
        if not self.plays_itself(night):
            return replace(scene, prompt=(WAITING,) if game.current_player.level else scene.card.next_box)
        if not any(undo_rows(night)):
            return scene
        left = TIME_TO_UNDO - self.waited
        prompt = night.controls.instructions.undo_countdown(ceil(left))
        return replace(scene, prompt=(prompt,), time_left=left / TIME_TO_UNDO)


def _has_real_dice(night: GameNight) -> bool:
    return night.playing.opening.real_dice and night.game.current_player.level is None


def _how_to_type(night: GameNight, card: CardView) -> Wordings:
    """Real dice are thrown before anything is typed, so a box that is due must be named here."""
    instructions = night.controls.instructions
    return (
        (*instructions.typing_dice_for(card.due), *card.next_box) if card.due else (instructions.typing_dice,)
    )


def _standing(game: Game) -> Text:
    """How far the player is behind the leader, or ahead of the next player."""
    lead = game.current_player.total - max(
        player.total for player in game.players if player is not game.current_player
    )
    place = PLACES[game.places[game.seat]]
    if lead > 0:
        return say_count("{place}, {count} ahead", "{place}, {count} ahead", lead, place=place)
    if lead < 0:
        return say_count("{place}, {count} behind", "{place}, {count} behind", -lead, place=place)
    return say("Tied for 1st")


def _news(night: GameNight) -> tuple[int | None, Wordings]:
    """What has just happened, and to which seat."""
    game = night.game
    match night.last_move:
        case Correct(seat, _, to):
            return _scored(game, seat, to)
        case Leave():
            leaver = game.absent[-1]
            return None, (say("{name} has left", name=player_name(leaver)), *_last_turn(game)[1])
        case Rejoin(name):
            returner = next(player for player in game.players if player.name == name)
            return None, (say("{name} is back", name=player_name(returner)), *_last_turn(game)[1])
    return _last_turn(game)


def _last_turn(game: Game) -> tuple[int | None, Wordings]:
    """Before the first turn, this names the rules."""
    if not game.played:
        rules = switched_name(game.rules.name, game.rules.switches)
        return None, (say("{rules} rules", rules=rules), rules)
    seat, turn = game.played[-1]
    return _scored(game, seat, turn.box)


def _scored(game: Game, seat: int, box_id: str) -> tuple[int, Wordings]:
    card, name, box = game.players[seat].card, player_name(game.players[seat]), box_name(game.rules, box_id)
    at, turn = next((at, turn) for at, turn in enumerate(card.turns) if turn.box == box_id)
    gain = card.before(at + 1).total - card.before(at).total
    score: Text = f"+{turn.score}"
    if gain > turn.score:
        score = say("+{points}, bonus +{bonus}!", points=turn.score, bonus=gain - turn.score)
    return seat, (
        *(say("{name}: {box} {score}", name=name, box=label, score=score) for label in (box.name, box.short)),
        *(say("{name} {score}", name=name, score=figure) for figure in (score, f"+{gain}")),
    )
