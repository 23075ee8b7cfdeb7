import re
from itertools import product

import pytest

from firmware.ui.font import Font, glyphs
from firmware.view.text import capitals
from tests.rig.glyphs import CELL, FONTS, LETTERS, sheet


def test_the_font_has_every_letter_and_the_signs_of_each_language():
    assert set(LETTERS + "’¿¡„“”«»\u00a0") <= set(glyphs())
    assert all(len(rows) == 9 and len(set(map(len, rows))) == 1 for rows in glyphs().values())


@pytest.mark.parametrize("font", [font for font in FONTS if font.scale == 1 or any(font.trim)])
def test_no_two_glyphs_look_alike_even_when_small_narrow_or_trimmed(font):
    seen = {}
    for letter in filter(str.strip, glyphs()):
        mask = font.mask(letter).point([0] * 128 + [255] * 128)
        assert seen.setdefault((mask.size, mask.tobytes()), letter) == letter


def test_each_capital_is_one_letter_of_the_font_and_no_wider_than_the_layouts_allow():
    for letter in LETTERS:
        assert capitals(letter) in glyphs()
        assert capitals(letter).casefold() == letter.casefold() or letter == "ı"
        assert Font().width(capitals(letter)) <= 5, letter


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Weiß", "WEIẞ"),
        ("Anaÿs", "ANAŸS"),
        ("µŉĸſ", "µŉĸS"),
        ("Işıl", "IŞIL"),
        ("İdil", "İDİL"),
        ("Yiğit wins", "YİĞİT WINS"),
        ("Ștefania", "ȘTEFANIA"),
        ("Jiří", "JIŘÍ"),
    ],
)
def test_capitals(name, shown):
    assert capitals(name) == shown == capitals(shown)


@pytest.mark.parametrize("space", "\u00a0\u202f")
def test_a_line_does_not_break_at_a_no_break_space(space):
    room = Font().width("Tu joues")
    assert Font().wrap("Tu joues ?", room) == ["Tu joues", "?"]
    assert Font().wrap(f"Tu joues{space}?", room) == ["Tu", f"joues{space}?"]


def test_the_sheet_has_a_patch_for_every_glyph():
    picture = sheet(Font())
    corners = product(range(4, picture.width, CELL[0]), range(4, picture.height, CELL[1]))
    assert sum(picture.getpixel(corner) in (0, 255) for corner in corners) == len(glyphs())


def lit_rows(font, letter):
    mask = font.mask(letter).point([0] * 100 + [255] * 156)
    return ["".join(".#"[mask.getpixel((x, y)) > 0] for x in range(mask.width)) for y in range(mask.height)]


@pytest.mark.parametrize("font", FONTS)
def test_a_capital_with_dots_is_nearly_as_tall_as_one_without(font):
    for letter, plain in ("ÖO", "ÄA"):
        rows, plain_rows = lit_rows(font, letter), lit_rows(font, plain)
        top, plain_top = ([row[len(row) // 2] for row in each].index("#") for each in (rows, plain_rows))
        assert top - plain_top <= font.capitals / 8, letter
        assert re.fullmatch(r"\.*#+\.+#+\.*", rows[0]), letter


@pytest.mark.parametrize("font", FONTS)
def test_a_ring_has_a_hole_in_it(font):
    for letter in "ÅåŮů":
        rows = lit_rows(font, letter)[: round(3 * font.scale)]
        assert "#" in rows[0] and any(re.fullmatch(r"\.*#+\.+#+\.*", row) for row in rows[1:]), letter
