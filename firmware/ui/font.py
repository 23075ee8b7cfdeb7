"""The pixel font in font.txt, at its own size or smoothly enlarged."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

ROWS, CAPITALS = 9, 7
NARROW = 0.75
STAND_IN = "\ufffd"
SPACES = " \u00a0\u202f"  # lines break only at the first

DOTS, RING = "\u0308", "\u030a"
MARKS_ABOVE = {*"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u030b\u030c", DOTS}

Pixels = tuple[str, ...]

BREAKS = re.compile(r"(?<!\b\d) | (?!\d\b)")  # any space but those within a hand, such as 1 3 4 5 6


class Font(NamedTuple):
    scale: float = 1
    grey: bool = False  # soft edges, for panels that can show them
    tall: bool = False  # one row more, which makes capitals of eight pixels
    narrow: bool = False  # about three quarters of the width; for a scale of 2 or more
    trim: tuple[int, int] = (0, 0)  # pixels left off the accents above and the tails below

    @property
    def height(self) -> int:
        rows = ROWS + 1 if self.tall else ROWS
        return ceil(rows * self.scale) - self.trim[0] - self.trim[1]

    @property
    def capitals(self) -> float:
        """Their height in pixels."""
        return (CAPITALS + 1 if self.tall else CAPITALS) * self.scale

    @property
    def least_gap(self) -> int:
        """The least space between two strings on a line that still reads as a space."""
        return 2 * int(self.scale)

    def or_narrow(self) -> tuple["Font", "Font"]:
        return self, self._replace(narrow=True)

    def width(self, text: str) -> int:
        return _width(text, self)

    def pair_width(self, label: str, value: str) -> int:
        if not label or not value:
            return _width(label or value, self)
        return _width(label, self) + self.least_gap + _width(value, self)

    def fit(self, text: str, room: int) -> str:
        """The text, cut short with an ellipsis if it must be."""
        if self.width(text) <= room:
            return text
        cuts = (text[:length].rstrip() + "…" for length in range(min(len(text), room), -1, -1))
        return next((cut for cut in cuts if self.width(cut) <= room), "")

    def wrap(self, text: str, room: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in BREAKS.split(paragraph):
                if line and self.width(f"{line} {word}") > room:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}" if line else word
                while self.width(line) > room and len(line) > 1:
                    length = max(len(self.fit(line, room)) - 1, 1)
                    lines.append(line[:length])
                    line = line[length:]
            lines.append(line)
        return lines

    def mask(self, text: str) -> Image.Image:
        return _mask(text, self)


def has_glyph(letter: str) -> bool:
    return letter in _places()


def glyphs() -> dict[str, Pixels]:
    return {letter: _glyph(letter) for letter in _places()}


@cache
def _places() -> dict[str, tuple[str, int]]:
    """Each character's block of font.txt and its column there. Pixels are read only when they are wanted."""
    _comment, *blocks = Path(__file__).with_name("font.txt").read_text(encoding="utf-8").split("\n\n")
    found = {}
    for block in blocks:
        names, _, rows = block.partition("\n")
        for column, name in enumerate(names.split()):
            for letter in SPACES if name == "space" else name:
                found[letter] = rows, column
    return found


@lru_cache(maxsize=2048)
def _width(text: str, font: Font) -> int:
    if font.narrow and not font.grey:
        return max(sum(len(_shape(letter, font)[0]) + 1 for letter in text) - 1, 0)
    pixels = max(sum(len(_glyph(letter)[0]) + 1 for letter in text) - 1, 0)
    return ceil(pixels * font.scale * (NARROW if font.narrow else 1))


@lru_cache(maxsize=512)
def _mask(text: str, font: Font) -> Image.Image:
    letters = [_shape(letter, font) for letter in text]
    gap = 1 if font.narrow and not font.grey else 2 ** _doublings(font)
    mask = picture(tuple(("." * gap).join(parts) for parts in zip(*letters, strict=True)))
    width, height = font.width(text), font.height + sum(font.trim)
    mask = mask if mask.size == (width, height) else mask.resize((width, height), Image.Resampling.HAMMING)
    return mask.crop((0, font.trim[0], width, height - font.trim[1]))


@lru_cache(maxsize=512)
def _glyph(letter: str) -> Pixels:
    rows, column = _places().get(letter) or _places()[STAND_IN]
    return tuple(row.split()[column] for row in rows.splitlines())


def _doublings(font: Font) -> int:
    """How often the pixels are doubled before the text is shrunk to its size."""
    if font.scale == 1:
        return 0
    return 2 if font.scale > 2 or font.grey else 1


@lru_cache(maxsize=512)
def _shape(letter: str, font: Font) -> Pixels:
    glyph = _glyph(letter)
    if font.tall:
        return _taller(glyph, letter.isalnum() or letter in "?!()/")
    parts = unicodedata.normalize("NFD", letter)
    base, mark = parts[0], parts[1:]
    cramps_the_letter = mark == RING or (mark in MARKS_ABOVE and base.isupper())
    if font.scale > 1 and cramps_the_letter and has_glyph(letter) and len(_glyph(base)[0]) == len(glyph[0]):
        return _with_fine_mark(glyph, base, mark, font)
    return _enlarged(glyph, font)


def _enlarged(pixels: Pixels, font: Font) -> Pixels:
    if font.narrow and not font.grey:
        return _narrow(pixels)
    for _ in range(_doublings(font)):
        pixels = _doubled(pixels)
    return pixels


def _with_fine_mark(glyph: Pixels, base: str, mark: str, font: Font) -> Pixels:
    """An enlarged mark can be finer than the letter's strokes, so a capital keeps nearly all its height."""
    blank = "." * len(glyph[0])
    # The blank rows keep the mark from being smoothed into the letter.
    drawn = glyph[:2]
    if mark in (DOTS, RING):
        drawn = (".#.#." if len(blank) == 5 else glyph[0]) if mark == DOTS else blank, blank
    pixels = _enlarged((*drawn, blank, *_glyph(base)[1:]), font)
    unit, width = len(pixels) // (ROWS + 2), len(pixels[0])
    trimmed = round(font.trim[0] * unit / font.scale)
    if mark != RING:
        height = unit * 3 // 2 - trimmed
        above = tuple(pixels[(2 * row + 1) * unit // height] for row in range(height))
        if mark == DOTS:
            above = (pixels[0],) * (height - unit // 2) + (pixels[unit],) * (unit // 2)
        body = _shortened(pixels[3 * unit :], unit // 2)
    elif base.isupper():
        above, body = _ring(2 * unit - trimmed, width, unit), _shortened(pixels[3 * unit :], unit)
    else:
        above, body = _ring(5 * unit // 2 - trimmed, width, unit), pixels[9 * unit // 2 :]
    return *["." * width] * trimmed, *above, *body


def _ring(height: int, width: int, unit: int) -> Pixels:
    across = min(2 * unit + unit // 2, width)
    across -= (width - across) % 2
    ring, left = Image.new("L", (width, height)), (width - across) // 2
    ImageDraw.Draw(ring).ellipse((left, 0, left + across - 1, height - 1), outline=255, width=unit // 2)
    dots = ring.tobytes().translate(bytes.maketrans(b"\xff\x00", b"#.")).decode()
    return tuple(dots[at : at + width] for at in range(0, len(dots), width))


def _shortened(pixels: Pixels, by: int) -> Pixels:
    """Takes rows from the longest stretch of equal ones, which keeps the bars as thick as they were."""
    stretches = [list(rows) for _, rows in groupby(pixels)]
    for _ in range(by):
        max((rows for rows in stretches if "#" in rows[0]), key=len).pop()
    return tuple(row for rows in stretches for row in rows)


def _taller(pixels: Pixels, stretch: bool) -> Pixels:
    """Repeats one of a letter's lower rows, avoiding any with a bar in it. A sign only moves down."""
    if not stretch:
        return pixels[0], *pixels
    comma_below = "#" not in pixels[6] and "#" in pixels[8]  # the gap above it must not grow
    rows = (5, 4) if comma_below else (6, 5, 4)
    row = min(rows, key=lambda row: ("##" in pixels[row], pixels[row].count("#") > 2))
    return *pixels[: row + 1], *pixels[row:]


def _narrow(pixels: Pixels) -> Pixels:
    """Twice the height. Only columns with a stem in them are doubled, so that one-bit strokes stay even."""
    columns = ["".join(column) for column in zip(*pixels, strict=True)]
    stems = [at for at, column in enumerate(columns) if "###" in column]
    wide = {*stems, *([0, len(columns) - 1] if len(columns) > 3 else [])} or {len(columns) // 2}
    rows = ("".join(dot * 2 if at in wide else dot for at, dot in enumerate(row)) for row in pixels)
    return tuple(twice for row in rows for twice in (row, row))


def picture(pixels: Pixels) -> Image.Image:
    """Rows of # and . as a mask."""
    data = "".join(pixels).encode().translate(bytes.maketrans(b"#.", b"\xff\x00"))
    return Image.frombytes("L", (len(pixels[0]), len(pixels)), data)


def _doubled(pixels: Pixels) -> Pixels:
    """Twice the size, with the steps of each diagonal filled in."""

    def lit(x: int, y: int) -> bool:
        return 0 <= y < len(pixels) and 0 <= x < len(pixels[0]) and pixels[y][x] == "#"

    def quarter(x: int, y: int, across: int, down: int) -> str:
        on_a_diagonal = lit(x + across, y) and lit(x, y + down) and not lit(x + across, y + down)
        return "#" if lit(x, y) or on_a_diagonal else "."

    return tuple(
        "".join(quarter(x, y, across, down) for x in range(len(pixels[0])) for across in (-1, 1))
        for y in range(len(pixels))
        for down in (-1, 1)
    )
