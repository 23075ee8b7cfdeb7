"""Typing in a hand of real dice, with the face buttons or with a stick."""

from firmware.app import describe
from firmware.app.actions import Action, Erase, Keep, Mode, Side, TypeFace
from firmware.app.game_night import GameNight
from firmware.app.screen import Outcome, Row, Screen, Stay
from firmware.view.scene import Die, TurnScene
from firmware.view.text import say
from firmware.view.tunes import Tune
from yacht.dice import HAND, Dice
from yacht.frozen import frozen, replace


@frozen
class TypeHand(Screen):
    """A subclass says whose hand it is, and what becomes of it."""

    id = "hand"
    faces: Dice = ()  # a 0 among them is a die that is being retyped
    turned: int = 0  # the face that a stick has turned the next die to

    def seat(self, night: GameNight) -> int:
        raise NotImplementedError

    def complete(self, night: GameNight, faces: Dice) -> Outcome:
        """The last die has been typed."""
        raise NotImplementedError

    def cancel(self, night: GameNight) -> Outcome:
        """There is no die to rub out."""
        raise NotImplementedError

    def rub_out(self, night: GameNight) -> Outcome:
        return Stay(replace(self, faces=self.faces[:-1]), tune=Tune.LET_GO)

    def repeats(self) -> bool:
        return False

    def mode(self, night: GameNight) -> Mode:
        return Mode.FACES

    def act(self, night: GameNight, action: Action) -> Outcome:
        shown = self._turned(night)
        match action:
            case Erase() if not self.faces:
                return None
            case TypeFace(None) | Erase():
                return self.rub_out(night) if self.faces and all(self.faces) else self.cancel(night)
            case TypeFace() | Keep() | Side() if all(self._places):
                return None
            case TypeFace(int(face)):
                return self._add(night, face)
            case Keep() if shown:
                return self._add(night, shown)
            case Side() if shown:
                return Stay(replace(self, turned=(shown - 1 + action.value) % 6 + 1))
            case Keep() | Side():
                return Stay(self.first_turned(action))
        return super().act(night, action)

    def first_turned(self, action: Keep | Side) -> "TypeHand":
        """A stick's first push shows a face, and adds none."""
        return replace(self, turned=6 if action is Side.LEFT else 1)

    def scene(self, night: GameNight) -> TurnScene:
        game, instructions, seat = night.game, night.controls.instructions, self.seat(night)
        dice, missing = list(map(Die, self._places)), not all(self._places)
        if missing and self._turned(night):
            dice[self._places.index(0)] = Die(self._turned(night), pointed=True)
        return TurnScene(
            title=describe.name_and_total(game.players[seat]),
            notes=describe.round_of(game),
            cards=describe.cards_of(game.players),
            seat=seat,
            dice=tuple(dice),
            how_to_type=instructions.typing_faces if missing else (),
            typing_status=instructions.typing_status if missing else (instructions.erasing,),
        )

    @property
    def _places(self) -> Dice:
        return (*self.faces, *[0] * (HAND - len(self.faces)))

    def _turned(self, night: GameNight) -> int:
        return self.turned or (1 if night.controls.has_stick else 0)

    def _add(self, night: GameNight, face: int) -> Outcome:
        at = self._places.index(0)
        faces = (*self.faces[:at], face, *self.faces[at + 1 :])
        if len(faces) == HAND:
            return self.complete(night, faces)
        return Stay(replace(self, faces=faces), tune=Tune.KEEP)


def change_row(typing: TypeHand) -> Row:
    return Row("change", say("Change the dice"), Stay(typing), short=say("Change dice"))
