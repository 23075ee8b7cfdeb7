"""A computer's turn, at the speed of the settings."""

from firmware.app import describe, hints, offers
from firmware.app.game_night import GameNight
from firmware.app.names import player_name
from firmware.app.questions import GetMove
from firmware.app.screen import Home, Outcome, Request, Roll, Row, Rows, Screen, Stay
from firmware.app.screens.common import Message, box_row
from firmware.app.screens.menu import MENU
from firmware.app.screens.turn import WAITING, toggled, turn_scene
from firmware.view.scene import TurnScene
from firmware.view.text import say
from yacht.frozen import frozen, replace
from yacht.solver.position import Advice, GameSnapshot, dice_indexes

KEEP_PAUSE, MOVE_PAUSE = 0.4, 1.1  # seconds before each keep, and before a throw or a box, at the slow speed
TIME_SCALES = {"slow": 1, "brisk": 0.5, "instant": 0.01}
HURRIED = 0.15


@frozen
class ComputerTurn(Screen):
    id = "dice"
    plan: Advice | None = None
    hurried: bool = False

    def name(self, night: GameNight) -> str:
        return "card" if self.pointed_box else "dice"

    def rows(self, night: GameNight) -> Rows:
        hurry = Stay(replace(self, hurried=True))
        if box := self.pointed_box:
            return box_row(night.rules, box, hurry, f"+{offers.gains(night.game)[box]}"), MENU
        return Row("hurry", say("Go faster"), hurry), MENU

    def plays_itself(self, night: GameNight) -> bool:
        return self.pointed(night) is not MENU

    def request(self, night: GameNight) -> Request[Advice] | None:
        if self.plan:
            return None
        text = say(
            "{name} could not think of a move, and will try again.",
            name=player_name(night.game.current_player),
        )
        stuck = Message.saying(say("Stuck"), text)
        return Request(GetMove(GameSnapshot.of(night.game)), lambda plan: replace(self, plan=plan), stuck)

    def timer_interval(self, night: GameNight) -> float | None:
        if not self.plan or not self.plays_itself(night):
            return None
        return self.time_scale(night) * (KEEP_PAUSE if self._misplaced(night) else MOVE_PAUSE)

    def time_scale(self, night: GameNight) -> float:
        """The factor by which the computer's pauses and tumbles are shortened."""
        return min(TIME_SCALES[night.settings.computers], HURRIED if self.hurried else 1)

    def on_timer(self, night: GameNight) -> Outcome:
        assert self.plan
        if box := self.plan.box:
            return Home(night.play(night.game.fill(box))) if self.pointed_box else Stay(self.at(box, "box"))
        if misplaced := self._misplaced(night):
            return Stay(self, *toggled(night, misplaced[0]))
        return Roll(ComputerTurn(hurried=self.hurried))

    def scene(self, night: GameNight) -> TurnScene:
        if not self.plays_itself(night):
            return turn_scene(night, WAITING)
        text = hints.move(night.game, self.plan) if self.plan else describe.thinking(night.solving)
        about_to_fill = bool(self.pointed_box)
        return replace(turn_scene(night, text), on_the_card=about_to_fill, announces_fill=about_to_fill)

    def _misplaced(self, night: GameNight) -> list[int]:
        """The dice still to keep or let go."""
        if not self.plan or self.plan.keep is None:
            return []
        game = night.game
        wanted = dice_indexes(self.plan.keep, game.dice, game.kept)
        return [at for at, kept in enumerate(game.kept) if kept != (at in wanted)]
