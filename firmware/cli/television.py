"""The television, for `yacht run`: opening it, and showing why the box can't start."""

from contextlib import closing, suppress
from pathlib import Path
from time import monotonic

from firmware.app.screen import Row
from firmware.app.screens.common import page
from firmware.drivers.television import TelevisionPanel
from firmware.ui.layout import Layout
from firmware.ui.panels import TELEVISION, TV_SAFE_AREA
from firmware.view.scene import View
from firmware.view.text import ENGLISH
from yacht.frozen import replace

FRONT_CONSOLE = Path("/sys/class/tty/tty0/active")
LOGINS = [f"tty{number}" for number in range(1, 7)]


def television_in(devices: Path | None) -> TelevisionPanel:
    surround = TELEVISION.palette.back
    assert isinstance(surround, tuple)
    return TelevisionPanel(devices and devices / "fb0", bytes(surround), monotonic)


def show_refusal(devices: Path | None, reason: str, has_logins: bool) -> None:
    """Leave the reason on the television. The service keeps trying, so it must not paint over a login."""
    with suppress(OSError):
        if has_logins and FRONT_CONSOLE.read_text().strip() in LOGINS:
            return
    # The store, which knows the language, has not been opened; and the reason is in English anyway.
    rows = (Row("wait", "Put it right, and switch on again", None).view(pointed=True),)
    scene = replace(page("Yacht can't start", reason), rows=rows)
    with closing(television_in(devices)) as television:
        # The television's own layout gives text only half the width, and this page can't be turned.
        television.show(Layout(TV_SAFE_AREA, TV_SAFE_AREA).draw(View(scene, 1, ENGLISH)).image, 1)
        television.finish()
