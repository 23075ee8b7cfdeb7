"""The screens for USB controls: asking for some, and learning an encoder's buttons."""

from firmware.app.effects import RememberWiring
from firmware.app.encoders import Encoder, Switch
from firmware.app.game_night import GameNight
from firmware.app.screen import Back, Outcome, Row, Rows, Screen
from firmware.app.screens.common import Message, page
from firmware.board import KEEPS, Button
from firmware.view.scene import Scene
from firmware.view.text import Text, say
from yacht.frozen import frozen, replace

GIVES_UP_AFTER = 30.0
FIRST_THREE = (Button.SELECT, Button.UP, Button.DOWN)
OF_A_STICK = (Button.LEFT, Button.RIGHT, Button.KEEP)
PROMPTS: dict[Button, Text] = {
    Button.SELECT: say("Press the button that will be Select."),
    Button.UP: say("Press Up."),
    Button.DOWN: say("Press Down."),
    Button.LEFT: say("Push left. No stick? Press Select."),
    Button.RIGHT: say("Push right."),
    Button.KEEP: say("Press the button that will keep dice."),
    **{keep: say("Press the button for die {number}.", number=at) for at, keep in enumerate(KEEPS, 1)},
}
LEARNT = Message.saying(say("All set"), say("To set them up again, hold a keep button for five seconds."))


@frozen
class PlugIn(Screen):
    """There is nothing to press. It closes when something is plugged in."""

    id = "plug-in"

    def rows(self, night: GameNight) -> Rows:
        yield Row("wait", say("Waiting…"), None)

    def back(self, night: GameNight) -> Outcome:
        return None

    def scene(self, night: GameNight) -> Scene:
        return page(say("No controls"), say("Plug in a USB keyboard or gamepad."))


@frozen
class EncoderSetUp(Screen):
    """It asks for each button in turn. Any other controls can cancel it, and it gives up if it is ignored."""

    id = "encoder"
    encoder: Encoder
    switches: tuple[Switch, ...] = ()  # those pressed so far
    has_stick: bool = True

    @property
    def buttons(self) -> tuple[Button, ...]:
        return *FIRST_THREE, *(OF_A_STICK if self.has_stick else KEEPS)

    @property
    def is_done(self) -> bool:
        return len(self.switches) == len(self.buttons)

    def learn(self, switch: Switch) -> "EncoderSetUp":
        """A switch that already has a job is ignored, unless it is Select saying that there is no stick."""
        if switch not in self.switches:
            return replace(self, switches=(*self.switches, switch))
        if self.buttons[len(self.switches)] is Button.LEFT and switch == self.switches[0]:
            return replace(self, has_stick=False)
        return self

    def result(self) -> RememberWiring:
        return RememberWiring(self.encoder, dict(zip(self.switches, self.buttons, strict=True)))

    def rows(self, night: GameNight) -> Rows:
        yield Row("cancel", say("Cancel"), Back())

    def repeats(self) -> bool:
        return False

    def timer_interval(self, night: GameNight) -> float | None:
        return GIVES_UP_AFTER

    def on_timer(self, night: GameNight) -> Outcome:
        return Back()

    def scene(self, night: GameNight) -> Scene:
        step = len(self.switches)
        asking = page(say("New buttons"), PROMPTS[self.buttons[step]])
        return replace(asking, notes=(f"{step + 1}/{len(self.buttons)}",))
