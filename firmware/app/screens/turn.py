"""A person's turn: keeping dice, or entering real ones, and choosing a box."""

from dataclasses import dataclass, replace
from functools import partial

from firmware.app import words
from firmware.app.effects import Question, WhatMove
from firmware.app.names import box_name
from firmware.app.screen import Home, Open, Outcome, Roll, Row, Rows, Screen, Stay
from firmware.app.screens.common import Confirm, Message, page
from firmware.app.screens.menu import MENU
from firmware.app.table import Table
from firmware.board import KEEPS, Button
from firmware.view.scene import Die, HandScene, TurnScene
from firmware.view.text import Text, say, say_count
from firmware.view.tunes import Tune
from yacht.dice import HAND, Dice
from yacht.game import Game
from yacht.levels import HINT_LEVEL
from yacht.rules import JokerPlace
from yacht.solver.position import Advice, places

BLINK = 0.35
WAITING = say("Waiting for you")


def turn_scene(table: Table, *text: Text) -> TurnScene:
    game = table.game
    return TurnScene(
        title=words.name_and_total(game.up),
        notes=words.round_of(game),
        lamps=game.kept,
        cards=words.cards_of(game.players),
        seat=game.seat,
        dice=words.dice_of(game.dice, game.kept),
        throws=game.rules.throws if game.throws else 0,
        throws_left=game.throws_left,
        offers=tuple(game.legal_boxes.items()),
        text=text,
    )


def what_move(game: Game, level: str) -> WhatMove:
    rivals = (*game.players[game.seat + 1 :], *game.players[: game.seat])
    return WhatMove(game.up.card, tuple(rival.card for rival in rivals), game.dice, game.throws_left, level)


def thinking(table: Table) -> Text:
    if table.solving is None:
        return say("Thinking…")
    return say("Learning these rules:\n{percent}% done", percent=round(100 * table.solving))


def toggled(table: Table, die: int) -> tuple[Table, Tune]:
    game = table.game
    game = game.keep(at for at, kept in enumerate(game.kept) if kept != (at == die))
    return table.play(game), Tune.KEEP if game.kept[die] else Tune.LET_GO


def _about_the_joker(game: Game) -> tuple[Text, Text]:
    extra, (box, *others) = game.up.card.extra(game.dice), game.legal_boxes
    news = say("Another Yacht: +{points}!", points=extra) if extra else say("Another Yacht!")
    if not others:
        return news, say("It goes in {box}", box=box_name(game.rules, box).short)
    lower = game.rules.box(box).joker_place(game.dice[0]) is JokerPlace.LOWER
    return news, say("It goes in a lower box") if lower else say("It goes in a face box")


def _choose_row(game: Game, turn: "PersonTurn") -> Row:
    """Leads to the box that scores most: Choice only if nothing else scores, the first among equals."""

    def worth(box: str) -> tuple[bool, bool, int]:
        return offers[box] > 0, not game.rules.box(box).takes_anything, offers[box]

    offers = game.legal_boxes
    best = Stay(turn.at(max(offers, key=worth), "box"))
    return Row("card", say("Choose a box"), best, short=say("Choose box"))


@dataclass(frozen=True)
class PersonTurn(Screen):
    """One ring of rows over two pictures: the dice, and the card while the arrow is on a box."""

    id = "dice"
    wants_hint: bool = False
    hint: Advice | None = None
    blink: bool = True

    def name(self, table: Table) -> str:
        return "card" if self.arrow[1] == "box" and self.arrow[0] in table.game.legal_boxes else "dice"

    def rows(self, table: Table) -> Rows:
        game = table.game
        if game.can_throw:
            label = say_count("Throw {count} die", "Throw {count} dice", game.kept.count(False))
            yield Row("throw", label, Roll(PersonTurn()))
        else:
            yield _choose_row(game, self)
        offers = game.legal_boxes
        for box in game.up.card.open:
            if box.id in offers:
                yield Row(box.id, box_name(game.rules, box).name, partial(_fill, table, box.id), kind="box")
        if not game.throws:
            yield Row("change", say("Change the dice"), Stay(EnterHand(game.dice)), short=say("Change dice"))
        if table.playing.opening.hints:
            yield Row("hint", say("Hint"), lambda: self._ask_for_a_hint(table))
        yield MENU

    def keep(self, table: Table, die: int) -> Outcome:
        return Stay(self.at(""), *toggled(table, die)) if table.game.can_keep else None

    def question(self, table: Table) -> Question | None:
        return what_move(table.game, HINT_LEVEL) if self.wants_hint and not self.hint else None

    def answered(self, table: Table, answer: object) -> Screen:
        if isinstance(answer, Advice):
            return replace(self, hint=answer)
        return Message(say("No hint"), say("The box could not work this one out. Try again later."))

    def pace(self, table: Table) -> float | None:
        return BLINK if self.hint and self.hint.keep else None

    def beat(self, table: Table) -> Outcome:
        return Stay(replace(self, blink=not self.blink))

    def scene(self, table: Table) -> TurnScene:
        game, hint = table.game, self.hint
        if hint:
            worth = say("Expect {total} in the end", total=round(game.up.total + hint.value))
            wanted = places(hint.keep or (), game.dice, game.kept)
            lamps = tuple(kept or (at in wanted and self.blink) for at, kept in enumerate(game.kept))
            return replace(turn_scene(table, words.move(game.rules, hint), worth), lamps=lamps)
        if self.wants_hint:
            return turn_scene(table, thinking(table))
        if game.up.card.is_joker(game.dice):
            return turn_scene(table, *_about_the_joker(game))
        return replace(turn_scene(table), beginner=game.round == 1 and game.can_keep)

    def _ask_for_a_hint(self, table: Table) -> Outcome:
        game = table.game
        return Stay(replace(self, wants_hint=True), table if game.up.hinted else table.play(game.note_hint()))


def _fill(table: Table, box: str) -> Outcome:
    """A box that would gain nothing asks first."""
    game, turn = table.game, turn_scene(table)
    if game.fill(box).players[game.seat].total > game.up.total:
        return Home(table.play(game.fill(box)))
    asks = page(turn.title, say("Waste {box} for 0?", box=box_name(game.rules, box).name), dice=turn.dice)
    asks = replace(asks, notes=turn.notes, lamps=turn.lamps)
    return Open(Confirm("waste", asks, lambda table: Home(table.play(table.game.fill(box)))))


@dataclass(frozen=True)
class EnterHand(Screen):
    """Real dice: the keep buttons are the faces 1 to 5, Up is 6, and Down rubs out."""

    id = "hand"
    faces: Dice = ()

    def rows(self, table: Table) -> Rows:
        yield _choose_row(table.game, PersonTurn()) if len(self.faces) == HAND else MENU

    def repeats(self) -> bool:
        return False

    def press(self, table: Table, button: Button) -> Outcome:
        if button is Button.SELECT:
            return super().press(table, button)
        if button is Button.DOWN:
            if not self.faces:
                return Home(table)  # where the last box can still be undone
            without = table.play(table.game.rub_out()) if table.game.dice else None
            return Stay(replace(self, faces=self.faces[:-1]), without, Tune.LET_GO)
        if len(self.faces) == HAND:
            return None
        faces = (*self.faces, (*KEEPS, Button.UP).index(button) + 1)
        whole = table.play(table.game.enter(faces)) if len(faces) == HAND else None
        return Stay(replace(self, faces=faces), whole, Tune.KEEP)

    def scene(self, table: Table) -> HandScene:
        dice = tuple(map(Die, (*self.faces, *[0] * HAND)[:HAND]))
        game = table.game
        return HandScene(title=words.name_and_total(game.up), notes=words.round_of(game), dice=dice)
