"""The LCD's colours and sizes of type. Yellow is the arrow's, so no player has it."""

from firmware.ui.canvas import Ink, Palette
from firmware.ui.font import Font

PALETTE = Palette(
    "RGB",
    back=(8, 24, 44),
    text=(244, 244, 236),
    dim=(144, 172, 200),
    rule=(52, 84, 120),
    accent=(252, 196, 48),
    band=(20, 52, 88),
)
SEATS = ((88, 184, 255), (255, 124, 108), (124, 220, 104), (196, 152, 255), (72, 228, 216), (255, 164, 216))
ON_COLOUR = (0, 8, 20)  # not the palette's `back`: text in that is taken to be under the arrow

BODY = Font(2, grey=True)  # capitals of 2.5 mm
TIGHT = BODY._replace(trim=(1, 0))
BIG = Font(3, grey=True)
HUGE = Font(4, grey=True)


def colour_of(seat: int | None) -> Ink:
    return PALETTE.accent if seat is None else SEATS[seat]
