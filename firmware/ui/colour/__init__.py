"""The 320x240 colour LCD."""

from firmware.ui.colour.layout import ColourLayout

__all__ = ["ColourLayout"]
