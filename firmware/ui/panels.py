"""Which layout goes with which size of panel."""

from firmware.ui.colour import ColourLayout
from firmware.ui.large import LargeColour, LargeSmall, LargeWide
from firmware.ui.small import SmallLayout
from firmware.ui.wide import WideLayout

_ALL = (SmallLayout(LargeSmall()), WideLayout(LargeWide()), ColourLayout(LargeColour()))
LAYOUTS = {layout.size: layout for layout in _ALL}
