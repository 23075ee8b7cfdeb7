"""A person's turn: keeping dice, taking a hint, and choosing a box."""

from functools import partial
from typing import Self

from firmware.app import describe, hints, offers
from firmware.app.actions import Action, Answer, Erase, Nav, PickDie
from firmware.app.game_night import GameNight
from firmware.app.names import box_name, five_alike
from firmware.app.questions import GetHint
from firmware.app.screen import FIRST, Outcome, Request, Roll, Row, Rows, Screen, Stay
from firmware.app.screens.common import Message, box_row
from firmware.app.screens.filling import fill, fill_or_ask
from firmware.app.screens.hand import EnterHand, choose_row
from firmware.app.screens.menu import MENU
from firmware.app.screens.typing_dice import change_row
from firmware.view.scene import RowKind, TurnScene
from firmware.view.text import Text, say, say_count
from firmware.view.tunes import Tune
from yacht.dice import HAND
from yacht.frozen import frozen, replace
from yacht.game import Game
from yacht.rules import JokerPlace
from yacht.solver.position import GameSnapshot, HintAdvice, dice_indexes

BLINK = 0.35
WAITING = say("Waiting for you")


def turn_scene(night: GameNight, *text: Text, box: str = "") -> TurnScene:
    """`box` is the one that Select would fill, if there is one."""
    game, filling = night.game, night.controls.instructions.filling
    name = box_name(game.rules, box) if offers.gains(game).get(box) else None
    return TurnScene(
        title=describe.name_and_total(game.current_player),
        notes=describe.round_of(game),
        lamps=game.kept,
        cards=describe.cards_of(game.players),
        seat=game.seat,
        dice=describe.dice_of(game.dice, game.kept),
        throws=game.rules.throws if game.throws else 0,
        throws_left=game.throws_left,
        offers=tuple(offers.gains(game).items()),
        text=text,
        fill_prompt=(filling(name.name), filling(name.short)) if name else (),
    )


def toggled(night: GameNight, die: int) -> tuple[GameNight, Tune]:
    game = night.game
    game = game.keep(at for at, kept in enumerate(game.kept) if kept != (at == die))
    return night.play(game), Tune.KEEP if game.kept[die] else Tune.LET_GO


@frozen
class PersonTurn(Screen):
    """This screen shows the dice, or the card while the arrow is on a box.

    After a throw the arrow may start on a box. That box is then on offer, and the dice stay in sight.
    """

    id = "dice"
    offering: bool = False
    next_die: int = 0  # the one that the next Answer is for
    wants_hint: bool = False
    hint: HintAdvice | None = None
    blinks: int = 0  # of the lamps, since the hint came

    def name(self, night: GameNight) -> str:
        return "card" if self.pointed_box and not self.offering else "dice"

    def at(self, row: str, kind: RowKind = "action") -> Self:
        return replace(self, arrow=(row, kind), offering=False)

    def with_default_arrow(self, night: GameNight) -> Self:
        """A throw can't be undone and a box can, so where the two compete the arrow rests on the box."""
        game = night.game
        box = offers.made_hand(game) if game.can_throw else offers.best_box(game)
        if not box:
            return self.at(*FIRST)
        return replace(self.at(box, "box"), offering=True)

    def rows(self, night: GameNight) -> Rows:
        game = night.game
        if game.can_throw:
            label = say_count("Throw {count} die", "Throw {count} dice", game.kept.count(False))
            yield Row("throw", label, Roll(PersonTurn()), short=say("Throw"))
        for box, gain in offers.gains(game).items():
            yield box_row(game.rules, box, partial(fill_or_ask, night, box), f"+{gain}")
        if not game.can_throw:
            # It follows the boxes, so that Down from the last one still leads to the others.
            yield choose_row(night)
        yield MENU
        if self.hint:
            yield Row(
                "hint",
                hints.move(game, self.hint.best),
                lambda: self._take_hint(night),
                short=hints.move(game, self.hint.best, short=True),
            )
        elif night.has_hints(game.current_player.seat):
            yield Row("hint", say("Hint"), lambda: self._ask_for_a_hint(night))
        if not game.throws:
            yield change_row(EnterHand(game.dice))

    def act(self, night: GameNight, action: Action) -> Outcome:
        game = night.game
        match action:
            case PickDie(index) if game.can_keep:
                night, tune = toggled(night, index)
                return Stay(self._after_keeping(night), night, tune)
            case PickDie(index) if not game.throws:
                return Stay(self._after_a_button_with_real_dice(night, index))
            case Erase() if not game.throws:
                return EnterHand(game.dice).rub_out(night)
            case Answer():
                return (
                    None if self.asked_die(night) is None else self._answer(night, keep=action is Answer.YES)
                )
            case Nav.PREVIOUS if self.offering:
                return Stay(self.at(self._above_the_offer(night).id))
            case Nav.PREVIOUS | Nav.NEXT if self.hint:
                # A hint that is passed over goes, or its blinking lamps would pass for kept dice.
                return Screen.act(replace(self, hint=None, wants_hint=False), night, action)
        return super().act(night, action)

    def repeats(self) -> bool:
        return not self.offering  # the Up that typed a last six may still be held

    def may_keep(self, night: GameNight) -> bool:
        return night.game.can_keep

    def asked_die(self, night: GameNight) -> int | None:
        return self.next_die if night.game.can_keep and (self.offering or self._on_first_row) else None

    @property
    def _on_first_row(self) -> bool:
        return self.arrow in (FIRST, ("throw", "action"), ("card", "action"))

    def _above_the_offer(self, night: GameNight) -> Row:
        """Up skips the other boxes, and leads to Throw, or else to Change, Hint or Menu."""
        rows = list(self.rows(night))
        return rows[0] if night.game.can_throw else rows[-1]

    def _after_a_button_with_real_dice(self, night: GameNight, index: int) -> Screen:
        """On Change, the button under a die retypes it. Elsewhere, each jumps to its fifth of the boxes.

        It lands in the middle of that fifth, so any of 15 boxes is at most one step further.
        """
        if self.arrow == ("change", "action"):
            return EnterHand(tuple(0 if at == index else face for at, face in enumerate(night.game.dice)))
        boxes = list(offers.gains(night.game))
        return PersonTurn().at(boxes[(2 * index + 1) * len(boxes) // (2 * HAND)], "box")

    def _after_keeping(self, night: GameNight) -> Self:
        return self.at(*FIRST) if night.game.can_throw else self.with_default_arrow(night)

    def _answer(self, night: GameNight, keep: bool) -> Outcome:
        """Keep or let go of the die that is asked about, and move on. The fifth answer throws the rest."""
        die, screen, tune = self.next_die, self, None
        if night.game.kept[die] != keep:
            night, tune = toggled(night, die)
            screen = self._after_keeping(night)
        if die == HAND - 1 and night.game.can_throw:
            return Roll(PersonTurn(), night)
        return Stay(replace(screen, next_die=(die + 1) % HAND), night, tune)

    def request(self, night: GameNight) -> Request[HintAdvice] | None:
        if self.hint or not self.wants_hint:
            return None
        failed = Message.saying(say("No hint"), say("The box could not work this one out. Try again later."))
        return Request(
            GetHint(GameSnapshot.of(night.game)), lambda tip: replace(self, hint=tip, blinks=0), failed
        )

    def timer_interval(self, night: GameNight) -> float | None:
        return BLINK if self.hint and self.hint.best.keep else None

    def on_timer(self, night: GameNight) -> Outcome:
        return Stay(replace(self, blinks=self.blinks + 1))

    def scene(self, night: GameNight) -> TurnScene:
        game = night.game
        scene = turn_scene(night, *self._text(night), box=self.pointed_box)
        named, short = _hand_wordings(game, hand) if (hand := offers.named_hand(game)) else ("", "")
        scene = replace(
            scene,
            short_hand=short if scene.text[:1] == (named,) else "",
            on_the_card=self.name(night) == "card",
            up_down_labels=self._up_down_labels(night),
        )
        if not self.hint:
            return scene
        if self.arrow == ("hint", "action"):
            hint = hints.explained(game, self.hint, night.settings.chances)
            scene = replace(scene, notes=hint.goal, text=(), hint=hint)
        wanted, lit = dice_indexes(self.hint.best.keep or (), game.dice, game.kept), self.blinks % 2 == 0
        dice = tuple(die._replace(marked=at in wanted) for at, die in enumerate(scene.dice))
        return replace(scene, dice=dice, lamps=tuple(die.kept or (die.marked and lit) for die in dice))

    def _text(self, night: GameNight) -> tuple[Text, ...]:
        game = night.game
        if self.hint:
            return (hints.move(game, self.hint.best),)
        if self.wants_hint:
            return (describe.thinking(night.solving),)
        if self.arrow == ("change", "action") and night.controls.instructions.retyping:
            return (night.controls.instructions.retyping,)
        if box := offers.winning_box(game):
            return (say("Served! {box} wins", box=box_name(game.rules, box).short),)
        if game.current_player.card.is_joker(game.dice):
            return _about_the_joker(game)
        text: list[Text] = []
        if (box := offers.named_hand(game)) and self.arrow != (box, "box"):
            text.append(_hand_wordings(game, box)[0])
        on_the_card = self.name(night) == "card"
        if box and game.served and not on_the_card and (extra := game.rules.box(box).first_throw):
            text.append(say("Served, so {points} extra", points=extra))
        elif game.round == len(game.throws) == 1 and game.can_keep and not self.pointed_box:
            text.append(night.controls.instructions.keeping_briefly)
        elif self.offering and not offers.gains(game)[self.pointed_box]:
            return (say("It saves better boxes") if any(offers.gains(game).values()) else say("No box fits"),)
        elif not (game.throws or text) and (on_the_card or (self.offering and game.round == 2)):
            text.append(night.controls.instructions.jumping)
        return tuple(filter(None, text))

    def _up_down_labels(self, night: GameNight) -> tuple[Text, Text]:
        if self.offering:
            up, others = self._above_the_offer(night), len(offers.gains(night.game)) > 1
            down = say("Other boxes") if night.game.throws else say("Boxes")
            return up.short or up.label, down if others else ""
        return (say("Hint"), say("Boxes")) if self.hint and self.arrow == ("throw", "action") else ("", "")

    def _ask_for_a_hint(self, night: GameNight) -> Outcome:
        game = night.game
        return Stay(
            replace(self, wants_hint=True),
            night if game.current_player.hinted else night.play(game.note_hint()),
        )

    def _take_hint(self, night: GameNight) -> Outcome:
        """Do as the hint says, but stop short of throwing, since that couldn't be undone."""
        assert self.hint
        game, best = night.game, self.hint.best
        if best.box:
            return fill(night, best.box)
        kept = game.keep(dice_indexes(best.keep or (), game.dice, game.kept))
        return Stay(self.at("throw"), night.play(kept), Tune.KEEP)


def _hand_wordings(game: Game, box: str) -> tuple[Text, ...]:
    """The box that the dice fit and what it would gain, with its full name and its short one."""
    name, _, short = box_name(game.rules, box)
    return tuple(say("{box} +{points}", box=each, points=offers.gains(game)[box]) for each in (name, short))


def _about_the_joker(game: Game) -> tuple[Text, Text]:
    extra, (box, *others) = game.current_player.card.extra(game.dice), game.legal_boxes
    name = five_alike(game.rules).name
    # Translators: {five_alike} is Yacht, Yams, Generala and so on, so choose words that need no gender.
    news = say("Another {five_alike}!", five_alike=name)
    if extra:
        news = say("Another {five_alike}: +{points}!", five_alike=name, points=extra)
    if not others:
        return news, say("It goes in {box}", box=box_name(game.rules, box).short)
    if not game.rules.forces_joker:
        return news, say("It goes in any box")
    lower = game.rules.box(box).joker_place(game.dice[0]) is JokerPlace.LOWER
    return news, say("It goes in a lower box") if lower else say("It goes in a face box")
