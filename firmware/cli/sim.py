"""`yacht sim`: the same firmware on mock pins."""

import io
import logging
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic

from firmware.app.controls import controls_of
from firmware.app.core.navigation import at_power_on
from firmware.app.events import Alert
from firmware.app.game_night import GameNight
from firmware.app.lineup import HouseRules
from firmware.app.names import new_seat
from firmware.board import PANEL_MODELS
from firmware.cli.workers import dice_source, start_workers
from firmware.config.boot import config_in_force, read_board, tell_of_misplaced
from firmware.config.house_rules import read_house_rules
from firmware.drivers.pins import Buttons, KeepLamps
from firmware.errors import Refusal
from firmware.loop import Inbox, Parts
from firmware.sim.headless import Headless, VirtualClock
from firmware.sim.loop import SimLoop
from firmware.sim.mock_box import MockPanel, MockWires
from firmware.sim.system_language import system_language
from firmware.storage.backups.drive import Drive
from firmware.storage.state_folder import (
    RULES_FOLDER,
    holding,
    outlives_a_reboot,
    strategies_folder,
    users_folder,
)
from firmware.ui.layout import Layout
from firmware.ui.panels import LAYOUTS, TELEVISION
from firmware.view.text import capitals, say
from firmware.view.tunes import Tune
from yacht.dice import read_faces
from yacht.frozen import replace
from yacht.levels import LEVELS
from yacht.players import Seat, check_seats
from yacht.rulebook import find_rules

COLOUR_PANEL = LAYOUTS[320, 240]
STAYS_ON = Alert(say("Still on"), say("A real box would be off now. The simulator stays on."))


class Simulator:
    """The options are checked before anything is opened, so that a typing mistake changes no saved game."""

    def __init__(self, arguments: Namespace) -> None:
        self._arguments = arguments
        self._config = arguments.config and config_in_force(arguments.config)
        self.board = read_board(self._config, name=arguments.board)
        self._rules = None if arguments.rules is None else find_rules(arguments.rules)
        self._seats = None if arguments.players is None else read_players(arguments.players)
        if arguments.drive and not arguments.drive.is_dir():
            raise Refusal(f"there is no folder {arguments.drive}")
        self._dice = read_faces(arguments.dice or "")
        self.use_layout(self._layout_asked_for())
        self.inbox: Inbox = Inbox()

    def use_layout(self, layout: Layout) -> None:
        self.layout = layout
        self.mock_panel = MockPanel(layout.blank().image)

    def _layout_asked_for(self) -> Layout:
        panel = self._arguments.panel
        if panel in PANEL_MODELS:
            return LAYOUTS[PANEL_MODELS[panel].size]
        return TELEVISION if panel or not self.board.display else LAYOUTS[self.board.display.model.size]

    @contextmanager
    def headless(self, play: Callable[[Tune], None] = lambda tune: None) -> Iterator[Headless]:
        clock = VirtualClock()
        with self.switched_on(clock, play, lambda: self.inbox.put(STAYS_ON)) as (loop, wires):
            yield Headless(loop, clock, wires, self.mock_panel)

    @contextmanager
    def switched_on(
        self, clock: Callable[[], float], play: Callable[[Tune], None], power_off: Callable[[], None]
    ) -> Iterator[tuple[SimLoop, MockWires]]:
        arguments, inbox = self._arguments, self.inbox
        home = arguments.state or users_folder()
        fixed = arguments.headless or arguments.seed is not None or arguments.dice is not None
        scratch = fixed and not arguments.state
        with ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="yacht-"))) if scratch else home
            cleanup.enter_context(holding(folder))
            workers = start_workers(
                folder,
                self._blank(),
                partial(self._house_rules, folder),
                inbox,
                cleanup,
                rng=self._rng("choices"),
                durable=scratch or outlives_a_reboot(folder),
                inline=arguments.headless,
                strategies=strategies_folder(home),
                drive=arguments.drive and Drive.plain(arguments.drive),
            )
            if self._config:
                tell_of_misplaced(self._config, inbox.put)
            wires = MockWires(self.board, clock)
            parts = Parts(
                clock=clock,
                is_down=Buttons(wires.every_control, wires.factory, cleanup, clock, inbox.put).is_down,
                light=KeepLamps(self.board, wires.factory, cleanup).light,
                panel=self.mock_panel,
                layout=self.layout,
                play=play,
                throw=dice_source(self._rng("dice"), self._dice),
                store=workers.store.submit,
                solve=workers.solve,
                cancel=workers.cancel,
                power_off=power_off,
            )
            night = replace(self._as_asked(workers.night), controls=controls_of(self.board))
            state = at_power_on(night, clock(), stored=workers.night)
            yield SimLoop(state, inbox, parts, wires), wires

    def _blank(self) -> GameNight:
        """The defaults. A headless script gets the same ones on every computer."""
        if self._arguments.headless:
            return GameNight.blank()
        night = GameNight.blank(system_language())
        return night if self._seats or self._arguments.language else night.with_local_rules()

    def _house_rules(self, state: Path) -> HouseRules:
        places = (
            [self._config.parent] if self._config else dict.fromkeys([state, self._arguments.drive or state])
        )
        found = read_house_rules(*(place / RULES_FOLDER for place in places))
        if not self._rules or self._rules.built_in:
            return found
        others = (other for other in found.usable if other.id != self._rules.id)
        return found._replace(usable=(*others, self._rules))

    def _as_asked(self, night: GameNight) -> GameNight:
        if language := self._arguments.language:
            night = night.with_setting("language", language)
        if self._arguments.large_text:
            night = night.with_setting("large_text", True)
        if self._rules:
            night = night.with_rules(self._rules)
        if not self._seats:
            return night
        # Players who are named on the command line throw the box's dice.
        real_dice = False if night.lineup.real_dice else None
        return replace(night, choices=night.choices.with_lineup(self._seats, real_dice=real_dice)).start()

    def _rng(self, purpose: str) -> Random:
        seed = self._arguments.seed
        return SystemRandom() if seed is None else Random(f"{purpose} {seed}")


def read_players(text: str) -> tuple[Seat, ...]:
    names = [name.strip() for name in text.split(",")]
    people = [Seat(name) for name in names if not name.lower().startswith("cpu:")]
    seats: list[Seat] = []
    for name in names:
        if Seat(name) in people:
            seats.append(Seat(name))
        elif (level := name[4:].strip().lower()) in LEVELS:
            seats.append(new_seat([*people, *seats], level))
        else:
            raise Refusal(f"there is no computer player {name!r}: choose cpu:{', cpu:'.join(LEVELS)}")
    checked = check_seats(seats)
    shown = [capitals(seat.name) for seat in checked]
    if twice := next((name for name in shown if shown.count(name) > 1), None):
        raise Refusal(f"two players would be shown as {twice}: give each a name of their own")
    return checked


def main(arguments: Namespace) -> int:
    simulator = Simulator(arguments)
    # Exiting by an exception lets the terminal be put back, and the last save be waited for.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if arguments.headless:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
        with simulator.headless() as headless:
            headless.serve(sys.stdin or (), sys.stdout)
    elif not arguments.terminal and _has_window():
        from firmware.sim.window import DesktopWindow  # noqa: PLC0415 - pygame is optional

        if not (arguments.panel or arguments.config or arguments.board):
            simulator.use_layout(COLOUR_PANEL)
        window = DesktopWindow(simulator.layout, simulator.board)
        _in_real_time(simulator, window.play, window.sound)
    elif sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from firmware.sim import terminal  # noqa: PLC0415 - blessed talks to the terminal as it loads

        # A log line would tear the picture, and the screen says what people need to know.
        logging.disable()
        simulator.use_layout(COLOUR_PANEL)  # it has about as much text as a terminal holds
        _in_real_time(simulator, terminal.play, lambda tune: None)
    else:
        raise Refusal("there is no window and no terminal: for scripts, use `yacht sim --headless`")
    return 0


def _has_window() -> bool:
    try:
        from firmware.sim.window import has_screen  # noqa: PLC0415
    except ImportError:
        return False
    return has_screen()


def _in_real_time(
    simulator: Simulator,
    front: Callable[[SimLoop, Callable[[], bool]], None],
    play: Callable[[Tune], None],
) -> None:
    with simulator.switched_on(monotonic, play, lambda: simulator.inbox.put(None)) as (loop, _):
        thread = Thread(target=loop.run, name="loop", daemon=True)
        thread.start()
        try:
            front(loop, thread.is_alive)
        finally:
            simulator.inbox.put(None)
            thread.join()
