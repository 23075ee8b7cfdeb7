"""What stands in for the hardware: gpiozero's mock pins, and a panel that keeps its picture."""

from collections.abc import Callable
from math import inf
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin
from PIL.Image import Image

from firmware.board import Board, Button
from firmware.view.scene import UNLIT, Lamps
from yacht.frozen import replace


class _Pin(MockPin):  # type: ignore[misc]
    def _change_state(self, value: bool) -> bool:
        changed = bool(super()._change_state(value))
        # gpiozero's own would keep every change for ever, and stamp it with the real time.
        del self.states[:-1]
        self._last_change = self.factory.ticks()
        return changed


class MockWires:
    """The outside of the mock pins, where buttons are pushed and lamps are read.

    A keyboard or a gamepad has controls that the board lacks, so those get spare pins in `every_control`.
    """

    def __init__(self, board: Board, clock: Callable[[], float]) -> None:
        self.factory: Any = MockFactory(pin_class=_Pin)
        self.factory.ticks = clock
        self.board = board
        spare = (pin for pin in range(28) if pin not in board.pins().values())
        buttons = {button: board.buttons.get(button) or next(spare) for button in Button}
        self.every_control = replace(board, buttons=buttons)
        self._buttons = {button: self.factory.pin(pin) for button, pin in buttons.items()}
        self._lamps = [self.factory.pin(pin) for pin in board.lamps]

    def push(self, button: Button, down: bool) -> None:
        pin = self._buttons[button]
        (pin.drive_low if down else pin.drive_high)()

    def is_down(self, button: Button) -> bool:
        return not self._buttons[button].state

    @property
    def lamps(self) -> Lamps:
        return tuple(bool(pin.state) for pin in self._lamps) or UNLIT


class MockPanel:
    working = True

    def __init__(self, blank: Image) -> None:
        self.picture = blank
        self.brightness = 0.0

    def show(self, picture: Image, brightness: float) -> None:
        self.picture, self.brightness = picture, brightness

    def refresh_if_due(self) -> float:
        return inf
