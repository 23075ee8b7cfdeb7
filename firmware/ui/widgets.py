"""The parts that the layouts are made of. Each draws inside the rectangle that it is given."""

import re
from collections.abc import Sequence
from itertools import groupby

from firmware.scene import Card, Die, Line, Row, TurnScene
from firmware.ui import sprites
from firmware.ui.canvas import Canvas, Colour, Rect
from firmware.ui.font import Font

ARROW = "▶"

Offers = tuple[tuple[str, int], ...]  # a box, and what the dice would score there


def pointer(canvas: Canvas, rect: Rect, pointed: bool, font: Font | None = None) -> tuple[Rect, Colour]:
    """The bar and arrow of a row. Returns the room and the ink for its words."""
    font = font or canvas.font
    margin = round(2 * font.scale)
    if pointed:
        canvas.fill(rect, canvas.ink.accent, radius=1 if font.scale == 1 else margin)
        canvas.stamp(font.mask(ARROW), rect.x + margin, rect.y + (rect.h - font.height) // 2, canvas.ink.back)
    return rect.inset(2 * margin + font.width(ARROW), margin), canvas.ink.back if pointed else canvas.ink.text


def row(canvas: Canvas, rect: Rect, item: Row, arrow: str, font: Font | None = None) -> None:
    room, ink = pointer(canvas, rect, item.id == arrow, font)
    canvas.write_apart(room, item.label, right=item.value, ink=ink, font=font)


def rows(
    canvas: Canvas, area: Rect, items: Sequence[Row], arrow: str, pitch: int, font: Font | None = None
) -> None:
    ids = [item.id for item in items]
    area, shown = scrolled(canvas, area, len(items), ids.index(arrow) if arrow in ids else 0, area.h // pitch)
    for line, index in enumerate(shown):
        row(canvas, area.line(line, pitch), items[index], arrow, font)


def rows_across(canvas: Canvas, area: Rect, items: Sequence[Row], arrow: str) -> None:
    for index, item in enumerate(items):
        row(canvas, area.column(index, max(len(items), 2)), item, arrow)


def scrolled(canvas: Canvas, area: Rect, count: int, pointed: int, room: int) -> tuple[Rect, range]:
    """Which of `count` lines to show, and where; with a scroll bar if that isn't all."""
    if count <= room:
        return area, range(count)
    first = min(max(pointed - room // 2, 0), count - room)
    thick = round(3 * canvas.font.scale)
    thumb = max(area.h * room // count, 4)
    top = area.y + (area.h - thumb) * first // (count - room)
    for y in range(area.y, area.bottom, 2):
        canvas.fill(Rect(area.right - thick // 2 - 1, y, 1, 1), canvas.ink.dim)
    canvas.fill(Rect(area.right - thick, top, thick, thumb), canvas.ink.text)
    return area.inset(0, thick + 1), range(first, first + room)


def paragraph(canvas: Canvas, area: Rect, text: str, pitch: int, font: Font | None = None) -> None:
    """A tab sends the rest of its line to the right."""
    lines = (font or canvas.font).wrap(text, area.w)
    room = area.h // pitch
    for index, line in enumerate([*lines[: room - 1], " ".join(lines[room - 1 :])]):
        label, _, value = line.partition("\t")
        canvas.write_apart(area.line(index, pitch), label, right=value, font=font)


def dice(canvas: Canvas, area: Rect, hand: Sequence[Die]) -> None:
    """As large as the area is high, and spread across it."""
    size = area.h
    step = (area.w - size) // max(len(hand) - 1, 1)
    left = area.x + (area.w - size - step * (len(hand) - 1)) // 2
    for index, die in enumerate(hand):
        if die.spin is None:
            mask = sprites.die(die.face, size, die.kept)
        else:
            tilt = die.spin % len(sprites.SPIN_ANGLES)
            mask = sprites.rolling_die(die.face, size, tilt, canvas.ink.mode != "1")
        ink = canvas.ink.accent if die.kept else canvas.ink.text if die.face else canvas.ink.dim
        canvas.stamp(mask, left + index * step, area.y, ink)


def throws_left(canvas: Canvas, space: Rect, scene: TurnScene, font: Font | None = None) -> None:
    if scene.throws:
        marks = "●" * scene.throws_left + "○" * (scene.throws - scene.throws_left)
        canvas.write(space, f"{marks} {scene.throws_left} left", marks, align="right", font=font)


def cell(line: Line, offers: Offers) -> str:
    """A used box shows its score; an open one, what these dice would add."""
    if line.score is not None:
        return str(line.score)
    return next((f"+{score}" for box, score in offers if box == line.id), "")


def card_line(canvas: Canvas, rect: Rect, line: Line, offers: Offers, arrow: str, short: bool) -> None:
    ink = canvas.ink.text if line.score is None else canvas.ink.dim
    mark = "" if line.score is None else "✓"
    if line.id == arrow:
        canvas.fill(rect, canvas.ink.accent, radius=1)
        ink, mark = canvas.ink.back, ARROW
    if mark:
        canvas.stamp(canvas.font.mask(mark), rect.x + 1, rect.y + (rect.h - canvas.font.height) // 2, ink)
    # The label is chosen for a two-figure score, so that it doesn't change with the dice.
    names = () if short else (line.name, re.sub(r"(?<= ...)\w{3,}$", ".", line.name))
    label = next((name for name in names if canvas.font.width(f"{name}+00") < rect.w - 7), line.short)
    canvas.write_apart(rect.inset(6, 1), label, right=cell(line, offers), ink=ink)


def bonus_line(canvas: Canvas, rect: Rect, card: Card) -> None:
    if card.bonus_earned:
        canvas.stamp(canvas.font.mask("✓"), rect.x + 1, rect.y + (rect.h - canvas.font.height) // 2)
    canvas.write_apart(rect.inset(6, 1), "Bonus", "Bon.", right=card.bonus, ink=canvas.ink.dim)


def standings(canvas: Canvas, area: Rect, cards: Sequence[Card], pitch: int, up: Card | None = None) -> None:
    """A shared place has an equals sign."""
    places = [card.place for card in cards]
    indent = canvas.font.width("0=") + 2
    for index, card in enumerate(sorted(cards, key=lambda card: card.place)):
        line = area.line(index, pitch)
        ink = canvas.ink.accent if card is up or (up is None and card.place == 1) else canvas.ink.dim
        canvas.write(line, f"{card.place}{'=' if places.count(card.place) > 1 else ''}", ink=ink)
        canvas.write_apart(line.inset(indent, 0), card.name, right=str(card.total), ink=ink)


def open_boxes(card: Card) -> tuple[str, ...]:
    """Which boxes are open, put in ever fewer words."""
    unused = [line for line in card.lines if line.score is None]
    used = [line for line in card.lines if line.score is not None]
    if not used:
        return ("Every box is open",)
    openings = [("Open:", _listed(card, used=False)), ("Open: all but", _listed(card, used=True))]
    if len(used) <= 2 < len(unused):
        openings.reverse()
    named = (f"{opening} {joint.join(names)}" for opening, names in openings for joint in (", ", " "))
    return *named, f"{len(unused)} boxes are open"


def _listed(card: Card, used: bool) -> list[str]:
    """Short names, with a run such as 2s 3s 4s 5s as 2s-5s."""
    words = []
    runs = groupby(card.lines, lambda line: ((line.score is not None) == used, line.short[1:] == "s"))
    for (wanted, faces), run in runs:
        names = [line.short for line in run]
        if wanted:
            in_order = faces and "".join(name[0] for name in names) in "123456"
            words += [f"{names[0]}-{names[-1]}"] if in_order and len(names) > 3 else names
    return words
