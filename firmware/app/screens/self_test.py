"""For the builder: every button, lamp, the piezo, and the edges and colours of the panel."""

from dataclasses import replace
from typing import Literal

from firmware.app.screen import Back, Outcome, Screen, Stay
from firmware.app.table import Table
from firmware.board import KEEPS, Button
from firmware.scene import Row, SelfTestScene
from firmware.tunes import Tune

COLOUR_KEY = (
    ("Patch is", "Change in yacht.toml"),
    ("Red", "nothing"),
    ("Blue", "bgr"),
    ("Cyan", "invert"),
    ("Yellow", "invert and bgr"),
)


class SelfTest(Screen):
    id = "self-test"
    tried: frozenset[Button] = frozenset()
    held: frozenset[Button] = frozenset()
    step: int = 0

    def rows(self, table: Table) -> tuple[Row, ...]:
        return (
            Row("back", "Select again to leave" if Button.SELECT in self.tried else "Press every button"),
        )

    def repeats(self) -> bool:
        return False

    def press(self, table: Table, button: Button) -> Outcome:
        if button is Button.SELECT and button in self.tried:
            return super().press(table, button)
        return Stay(replace(self, tried=self.tried | {button}, held=self.held | {button}), tune=Tune.TEST)

    def release(self, button: Button) -> Screen:
        return replace(self, held=self.held - {button})

    def select(self, table: Table, row: str) -> Outcome:
        return Back()

    def pace(self, table: Table) -> float | None:
        return 0.4

    def beat(self, table: Table) -> Outcome:
        return Stay(replace(self, step=self.step + 1), tune=None if self.step else Tune.TEST)

    def scene(self, table: Table) -> SelfTestScene:
        # A held keep button lights its own lamp, which shows that the two are wired as a pair.
        lit = self.held & set(KEEPS) or {KEEPS[self.step % len(KEEPS)]}
        buttons = tuple((button, self._state(button)) for button in Button)
        lamps = tuple(keep in lit for keep in KEEPS)
        return SelfTestScene(title="Self-test", lamps=lamps, buttons=buttons, colour_key=COLOUR_KEY)

    def _state(self, button: Button) -> Literal["untried", "held", "good"]:
        return "held" if button in self.held else "good" if button in self.tried else "untried"
