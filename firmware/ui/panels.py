"""Which layout goes with which size of panel."""

from firmware.ui.colour import ColourLayout
from firmware.ui.small import SmallLayout
from firmware.ui.wide import WideLayout

LAYOUTS = {layout.size: layout for layout in (SmallLayout(), WideLayout(), ColourLayout())}
