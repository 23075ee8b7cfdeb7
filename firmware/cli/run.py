"""`yacht run`: the appliance."""

import signal
import threading
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache, partial
from random import SystemRandom
from time import monotonic
from typing import NamedTuple

from firmware.app.controls import controls_of
from firmware.app.core.navigation import at_power_on
from firmware.app.events import Post
from firmware.app.game_night import GameNight
from firmware.app.screens.self_test import SelfTest
from firmware.board import Board, Button
from firmware.cli.all_controls import AllControls
from firmware.cli.television import show_refusal, television_in
from firmware.cli.workers import dice_source, start_workers
from firmware.config.boot import boot_board, config_in_force, config_place, tell_of_misplaced
from firmware.config.house_rules import read_house_rules
from firmware.drivers import systemd
from firmware.drivers.header import is_this_pi
from firmware.drivers.machine import devices_folder, is_a_pi
from firmware.drivers.pi_os import PiOs
from firmware.drivers.pins import Buttons, KeepLamps
from firmware.drivers.platform import Platform, detect_platform, pin_factory
from firmware.drivers.pwm import Piezo
from firmware.errors import Refusal
from firmware.loop import Inbox, Loop, Panel, Parts
from firmware.storage.backups.drive import Drive
from firmware.storage.state_folder import RULES_FOLDER, holding, outlives_a_reboot, usual_folder
from firmware.ui.panels import LAYOUTS, TELEVISION
from yacht.frozen import replace


class Wired(NamedTuple):
    board: Board
    buttons: Buttons
    lamps: KeepLamps
    piezo: Piezo | None
    panel: Panel | None
    may_power_off: bool


def _wire(
    board: Board, platform: Platform, pins: Callable[[], object], cleanup: ExitStack, post: Post
) -> Wired:
    """Claim all of the board's devices. If one fails, the others are released again."""
    platform.start_buses(board)
    factory = pins() if board.display or board.pins() else None
    with ExitStack() as devices:
        buttons = Buttons(board, factory, devices, monotonic, post)
        lamps = KeepLamps(board, factory, devices)
        piezo = Piezo(platform.wave(board.piezo, factory, devices), devices) if board.piezo else None
        panel = None
        if board.display:
            # luma is slow to import, and can't be imported at all on some machines that are not a Pi.
            from firmware.drivers.panel import LumaPanel  # noqa: PLC0415

            panel = LumaPanel(board.display, platform, factory, devices, monotonic)
        cleanup.push(devices.pop_all())
    return Wired(board, buttons, lamps, piezo, panel, is_this_pi(factory) if factory else is_a_pi())


def main(arguments: Namespace) -> int:
    folder, config = arguments.state or usual_folder(), config_in_force(arguments.config)
    platform = detect_platform()
    devices, has_logins = devices_folder(), isinstance(platform, PiOs)
    inbox: Inbox = Inbox()
    with ExitStack() as cleanup:
        # Plain SIGTERM would skip all clean-up, and leave the panel lit.
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGTERM, signal.SIGINT):
                cleanup.callback(signal.signal, number, signal.signal(number, lambda *_: inbox.put(None)))
        cleanup.enter_context(platform.reporting_errors())
        cleanup.enter_context(holding(folder))
        controls = AllControls(folder, inbox.put)
        pins = cache(lambda: cleanup.enter_context(pin_factory(platform)))
        wire = partial(_wire, platform=platform, pins=pins, cleanup=cleanup, post=controls.post_edge)
        try:
            board, buttons, lamps, piezo, panel, may_power_off = boot_board(
                config, folder, wire, inbox.put, platform.reserved_pins
            )
        except Refusal as refusal:
            show_refusal(devices, str(refusal), has_logins)
            raise
        controls.own = controls_of(board) if board.buttons else None
        television = cleanup.enter_context(closing(television_in(devices)))
        cleanup.callback(television.darken)
        service = systemd.Service(monotonic)
        drive = platform.drive()
        workers = start_workers(
            folder,
            GameNight.blank(),
            partial(read_house_rules, config_place(config).with_name(RULES_FOLDER)),
            inbox,
            cleanup,
            rng=SystemRandom(),
            durable=outlives_a_reboot(folder),
            resume=service.may_resume(),
            ask_language=True,
            drive=Drive(*drive) if drive else None,
        )
        tell_of_misplaced(config_place(config), inbox.put)
        for alert in platform.alerts_at_start(board):
            inbox.put(alert)
        state = at_power_on(replace(workers.night, controls=controls_of(board)), monotonic())
        if buttons.is_down(Button.SELECT):
            state = replace(state, screens=(*state.screens, SelfTest()))

        def after_first_frame() -> None:
            if not panel:
                television.finish()
            if devices:
                on_login = television.leave if has_logins else None
                controls.start_usb(devices, lambda: loop.state.night.settings.language, on_login, cleanup)

        parts = Parts(
            clock=monotonic,
            is_down=buttons.is_down,
            light=lamps.light,
            panel=panel or television,
            layout=LAYOUTS[board.display.model.size] if board.display else TELEVISION,
            play=piezo.play if piezo else lambda tune: None,
            throw=dice_source(SystemRandom()),
            store=workers.store.submit,
            solve=workers.solve,
            cancel=workers.cancel,
            power_off=lambda: systemd.power_off(platform.power_off, inbox.put, on_the_pi=may_power_off),
            alive=service.alive,
            second_screen=(television, TELEVISION) if panel else None,
            after_first_frame=after_first_frame,
            remember=controls.remember,
        )
        loop = Loop(state, inbox, parts)
        loop.run()
        service.started_well()
    return 0
