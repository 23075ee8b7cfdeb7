"""320x240 in colour: large dice, and every player's card at once."""

from firmware.ui import sprites, widgets
from firmware.ui.canvas import Canvas, Palette, Rect
from firmware.ui.font import SMALL, Font
from firmware.ui.layout import Layout
from firmware.view import scene as s
from firmware.view.text import Text, say

MEDIUM = Font(4 / 3, grey=True)
SIDE = 100  # the width of the pane beside the sheet
RED = (255, 0, 0)
# Beside the self-test's red patch: each colour that it may show, with the keys that mend it.
COLOUR_KEY: tuple[tuple[Text, Text], ...] = (
    (say("Patch is"), say("Change in {file}", file="yacht.toml")),
    (say("Red"), say("nothing")),
    (say("Blue"), "bgr"),
    (say("Cyan"), "invert"),
    (say("Yellow"), say("{one} and {other}", one="invert", other="bgr")),
)


class ColourLayout(Layout):
    size = (320, 240)
    palette = Palette(
        "RGB",
        back=(8, 24, 44),
        text=(244, 244, 236),
        dim=(144, 172, 200),
        rule=(52, 84, 120),
        accent=(252, 196, 48),
        band=(20, 52, 88),
    )
    font = Font(2, grey=True)
    large = Font(4, grey=True)
    margin = 4
    title_height = 26
    pitch = 26
    dice = Rect(3, 184, 314, 54)
    page_dice = (56, 44)
    boat = 84

    def _handover(self, canvas: Canvas, scene: s.HandoverScene) -> None:
        self._title(canvas, canvas.whole, *scene.last, notice=scene.notice)
        self._whose_turn(canvas, Rect(0, 32, 320, 40), scene.card.name)
        standing = "  ·  ".join(map(canvas.words, scene.standing))
        canvas.write(Rect(0, 74, 320, 20), standing, align="centre", font=MEDIUM)
        canvas.fill(Rect(8, 100, 304, 1), canvas.ink.rule)
        widgets.rows(canvas, Rect(4, 108, 116, 128), scene.rows, 32)
        widgets.standings(canvas, Rect(140, 106, 172, 132), scene.cards, 22, up=scene.card)

    def _turn(self, canvas: Canvas, scene: s.TurnScene) -> None:
        widgets.dice(canvas, self.dice, scene.dice)
        height = self.dice.y - 1
        self._sheet(canvas, Rect(0, 0, 320 - SIDE, height), scene, scene.offers)
        side = self._side(canvas, height, scene)
        canvas.write(side.line(0, 16), *scene.notes, font=MEDIUM, ink=canvas.ink.dim)
        widgets.throws_left(canvas, side.line(1, 16), scene, MEDIUM)
        # As in the ring: one row comes before the boxes, and the rest after them.
        before, after = ([r for r in rows if r.kind != "box"] for rows in (scene.rows[:1], scene.rows[1:]))
        rest = Rect(side.x - 2, side.y + 34, side.w + 4, side.h - 36)
        for top, rows in ((rest.y, before), (rest.bottom - 18 * len(after), after)):
            for index, row in enumerate(rows):
                place = rest._replace(y=top).line(index, 18)
                widgets.row(canvas, place, row._replace(label=row.short), MEDIUM)
        words = Rect(side.x, rest.y + 22, side.w, rest.h - 22 - 18 * len(after))
        widgets.paragraph(canvas, words, scene.text, 13, MEDIUM)

    def _card(self, canvas: Canvas, scene: s.CardScene) -> None:
        self._sheet(canvas, Rect(0, 0, 320 - SIDE, 240), scene, ())
        side = self._side(canvas, 240, scene)
        widgets.row(canvas, side.line(0, self.pitch), scene.rows[0])
        canvas.stamp(sprites.boat(self.boat, grey=True), side.x + 4, 144, canvas.ink.rule)

    def _side(self, canvas: Canvas, height: int, scene: s.CardScene) -> Rect:
        strip = Rect(320 - SIDE, 0, SIDE, 24)
        canvas.fill(strip, canvas.ink.accent if scene.notice else canvas.ink.band)
        if scene.notice:
            canvas.write(strip, scene.notice, align="centre", font=MEDIUM, ink=canvas.ink.back)
        else:
            canvas.write(strip, scene.card.name, align="centre", ink=canvas.ink.accent)
        return Rect(strip.x + 3, strip.bottom + 2, SIDE - 6, height - strip.bottom - 2)

    def _sheet(self, canvas: Canvas, area: Rect, scene: s.CardScene, offers: s.Offers) -> None:
        """A row for each box and a column for each player."""
        ink, cards, up, lines = canvas.ink, scene.cards, scene.seat, scene.card.lines
        count = len(lines) + bool(scene.card.bonus_at) + 2
        pitch = min(area.h // count, 18)
        font = MEDIUM if pitch >= MEDIUM.height else SMALL
        width = min((area.w - 58) // len(cards), 72)
        labels = area._replace(w=area.w - width * len(cards) - 1)
        columns = [
            Rect(labels.right + seat * width, area.y, width, pitch * count) for seat in range(len(cards))
        ]
        canvas.fill(columns[up], ink.band)

        def put(
            index: int, names: tuple[Text, ...], cells: list[tuple[str, ...]], line: s.Line | None = None
        ) -> None:
            band, pointed = area.line(index, pitch), line is not None and line.id == scene.box
            if pointed:
                canvas.fill(band.inset(0, 1), ink.accent, radius=2)
                canvas.stamp(font.mask(widgets.ARROW), 1, band.y + (pitch - font.height) // 2, ink.back)
            room = labels.line(index, pitch).inset(font.width(widgets.ARROW) + 3, 1)
            canvas.write(room, *names, ink=ink.back if pointed else ink.text, font=font)
            offered = line is not None and line.id in dict(offers)
            for seat, wordings in enumerate(cells):
                plain = ink.dim if seat != up else ink.accent if offered else ink.text
                cell = columns[seat].line(index, pitch).inset(1)
                small = font if font.width(wordings[0]) <= cell.w else SMALL
                canvas.write(cell, *wordings, align="centre", ink=ink.back if pointed else plain, font=small)

        headings = _headings([canvas.words(card.name) for card in cards], font, width - 2)
        put(0, ("",), [(name,) for name in headings])
        for index, line in enumerate(lines):
            cells = [widgets.cell(card.lines[index], offers if card is scene.card else ()) for card in cards]
            put(index + 1, (line.name, line.short), [(cell or "·",) for cell in cells], line)
        if scene.card.bonus_at:
            put(count - 2, (say("Bonus"),), list(map(_bonus, cards)))
        put(count - 1, (say("Total"),), [(str(card.total),) for card in cards])
        for index in (1, count - 1):
            canvas.fill(Rect(area.x, area.y + index * pitch - 1, area.w - 1, 1), ink.rule)

    def _results(self, canvas: Canvas, scene: s.ResultsScene) -> None:
        body = self._titled(canvas, scene)
        pitch = 33 if len(scene.cards) > 3 else 30
        widgets.standings(canvas, Rect(8, body.y + 8, 184, 0), scene.cards, pitch)
        widgets.rows(canvas, Rect(208, body.y + 8, 108, 165), scene.rows, 33)
        if len(scene.cards) <= 3:
            canvas.stamp(sprites.boat(self.boat, grey=True), 58, 144, canvas.ink.accent)

    def _self_test_lines(self, canvas: Canvas, area: Rect) -> list[Rect]:
        key = Rect(area.x, area.y + 2 * self.pitch + 6, area.w, 90).inset(self.margin)
        canvas.fill(key._replace(w=key.h), RED)
        for index, (colour, mend) in enumerate(COLOUR_KEY):
            line = key.inset(key.h + 10, 0).line(index, key.h // len(COLOUR_KEY))
            ink = canvas.ink.text if index else canvas.ink.accent
            canvas.write(line._replace(w=60), colour, font=MEDIUM, ink=ink)
            canvas.write(line.inset(64, 0), mend, font=MEDIUM, ink=ink)
        buttons = Rect(area.x, area.bottom - 76, area.w, 76)
        return [area.line(0, self.pitch), area.line(1, self.pitch), buttons.line(0, 38), buttons.line(1, 38)]


def _bonus(card: s.CardView) -> tuple[str, ...]:
    return (f"✓{card.bonus}",) if card.bonus else (f"{card.upper}/{card.bonus_at}", str(card.upper))


def _headings(names: list[str], font: Font, room: int) -> list[str]:
    """As much of each name as fits. Names that would read alike end in their seat's number."""

    def longest(name: str, tail: str) -> str:
        cuts = (name[:length].rstrip() + tail for length in range(len(name), 0, -1))
        return next(cut for cut in cuts if font.width(cut) <= room)

    names = [longest(name, "") for name in names]
    return [cut if names.count(cut) == 1 else longest(cut, str(seat)) for seat, cut in enumerate(names, 1)]
