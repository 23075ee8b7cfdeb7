"""320x240 in colour: large dice, and every player's card at once."""

from firmware import scene as s
from firmware.ui import sprites, widgets
from firmware.ui.canvas import Canvas, Palette, Rect
from firmware.ui.font import SMALL, Font
from firmware.ui.layout import Layout

MEDIUM = Font(4 / 3, grey=True)
SIDE = 100  # the width of the pane beside the sheet
RED = (255, 0, 0)


class Colour(Layout):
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

    def _handover(self, canvas: Canvas, scene: s.HandoverScene, notice: str) -> None:
        self._title(canvas, canvas.whole, *scene.last, notice=notice)
        self._whose_turn(canvas, Rect(0, 32, 320, 40), scene.card.name)
        canvas.write(Rect(0, 74, 320, 20), "  ·  ".join(scene.standing), align="centre", font=MEDIUM)
        canvas.fill(Rect(8, 100, 304, 1), canvas.ink.rule)
        widgets.rows(canvas, Rect(4, 108, 116, 128), scene.rows, scene.arrow, 32)
        widgets.standings(canvas, Rect(140, 106, 172, 132), scene.cards, 22, up=scene.card)

    def _turn(self, canvas: Canvas, scene: s.TurnScene, notice: str) -> None:
        widgets.dice(canvas, self.dice, scene.dice)
        height = self.dice.y - 1
        sheet = Rect(0, 0, 320 - SIDE, height)
        canvas.pane(sheet, self._sheet, sheet, scene.cards, scene.seat, scene.offers, scene.arrow)
        side = self._side(canvas, height, scene, notice)
        canvas.write(side.line(0, 16), scene.note, font=MEDIUM, ink=canvas.ink.dim)
        widgets.throws_left(canvas, side.line(1, 16), scene, MEDIUM)
        boxes = {line.id for line in scene.card.lines}
        others = [row for row in scene.rows if row.id not in boxes]
        # As in the ring: one row comes before the boxes, and the rest after them.
        before = [row for row in others if row is scene.rows[0] and row.id != "menu"]
        after = others[len(before) :]
        rest = Rect(side.x - 2, side.y + 34, side.w + 4, side.h - 36)
        for top, rows in ((rest.y, before), (rest.bottom - 18 * len(after), after)):
            for index, row in enumerate(rows):
                label = {"card": "Choose box", "change": "Change dice"}.get(row.id, row.label)
                widgets.row(
                    canvas, rest._replace(y=top).line(index, 18), s.Row(row.id, label), scene.arrow, MEDIUM
                )
        words = Rect(side.x, rest.y + 22, side.w, rest.h - 22 - 18 * len(after))
        widgets.paragraph(canvas, words, "\n".join(scene.words) or scene.tip, 13, MEDIUM)

    def _card(self, canvas: Canvas, scene: s.CardScene, notice: str) -> None:
        self._sheet(canvas, Rect(0, 0, 320 - SIDE, 240), scene.cards, scene.seat, (), scene.arrow)
        side = self._side(canvas, 240, scene, notice)
        widgets.row(canvas, side.line(0, self.pitch), scene.rows[0], scene.arrow)
        canvas.stamp(sprites.boat(self.boat, grey=True), side.x + 4, 144, canvas.ink.rule)

    def _side(self, canvas: Canvas, height: int, scene: s.SheetScene, notice: str) -> Rect:
        strip = Rect(320 - SIDE, 0, SIDE, 24)
        canvas.fill(strip, canvas.ink.accent if notice else canvas.ink.band)
        if notice:
            canvas.write(strip, notice, align="centre", font=MEDIUM, ink=canvas.ink.back)
        else:
            canvas.write(strip, scene.card.name, align="centre", ink=canvas.ink.accent)
        return Rect(strip.x + 3, strip.bottom + 2, SIDE - 6, height - strip.bottom - 2)

    def _sheet(
        self,
        canvas: Canvas,
        area: Rect,
        cards: tuple[s.Card, ...],
        up: int,
        offers: widgets.Offers,
        arrow: str,
    ) -> None:
        """A row for each box and a column for each player."""
        ink, lines = canvas.ink, cards[up].lines
        count = len(lines) + bool(cards[up].bonus) + 2
        pitch = min(area.h // count, 18)
        font = MEDIUM if pitch >= MEDIUM.height else SMALL
        width = min((area.w - 58) // len(cards), 72)
        labels = area._replace(w=area.w - width * len(cards) - 1)
        columns = [
            Rect(labels.right + seat * width, area.y, width, pitch * count) for seat in range(len(cards))
        ]
        canvas.fill(columns[up], ink.band)

        def put(index: int, names: tuple[str, ...], cells: list[str], pointed: bool = False) -> None:
            band = area.line(index, pitch)
            if pointed:
                canvas.fill(band.inset(0, 1), ink.accent, radius=2)
                canvas.stamp(font.mask(widgets.ARROW), 1, band.y + (pitch - font.height) // 2, ink.back)
            room = labels.line(index, pitch).inset(font.width(widgets.ARROW) + 3, 1)
            canvas.write(room, *names, ink=ink.back if pointed else ink.text, font=font)
            for seat, text in enumerate(cells):
                plain = ink.accent if text.startswith("+") else ink.text if seat == up else ink.dim
                cell = columns[seat].line(index, pitch).inset(1)
                small = font if font.width(text) <= cell.w else SMALL
                canvas.write(
                    cell,
                    text,
                    text.split("/")[0],
                    align="centre",
                    ink=ink.back if pointed else plain,
                    font=small,
                )

        put(0, ("",), _headings(cards, font, width - 2))
        for index, line in enumerate(lines):
            cells = [widgets.cell(card.lines[index], offers if card is cards[up] else ()) for card in cards]
            put(index + 1, (line.name, line.short), [cell or "·" for cell in cells], line.id == arrow)
        if cards[up].bonus:
            put(
                count - 2,
                ("Bonus",),
                ["✓" * card.bonus_earned + card.bonus for card in cards],
            )
        put(count - 1, ("Total",), [str(card.total) for card in cards])
        for index in (1, count - 1):
            canvas.fill(Rect(area.x, area.y + index * pitch - 1, area.w - 1, 1), ink.rule)

    def _results(self, canvas: Canvas, scene: s.ResultsScene, notice: str) -> None:
        body = self._titled(canvas, scene, notice)
        widgets.standings(
            canvas, Rect(8, body.y + 8, 184, 0), scene.cards, 33 if len(scene.cards) > 3 else 30
        )
        widgets.rows(canvas, Rect(208, body.y + 8, 108, 165), scene.rows, scene.arrow, 33)
        if len(scene.cards) <= 3:
            canvas.stamp(sprites.boat(self.boat, grey=True), 58, 144, canvas.ink.accent)

    def _self_test_lines(self, canvas: Canvas, area: Rect, scene: s.SelfTestScene) -> list[Rect]:
        key = Rect(area.x, area.y + 2 * self.pitch + 6, area.w, 90).inset(self.margin)
        canvas.fill(key._replace(w=key.h), RED)
        for index, (colour, mend) in enumerate(scene.colour_key):
            line = key.inset(key.h + 10, 0).line(index, key.h // len(scene.colour_key))
            ink = canvas.ink.text if index else canvas.ink.accent
            canvas.write(line._replace(w=60), colour, font=MEDIUM, ink=ink)
            canvas.write(line.inset(64, 0), mend, font=MEDIUM, ink=ink)
        buttons = Rect(area.x, area.bottom - 76, area.w, 76)
        return [area.line(0, self.pitch), area.line(1, self.pitch), buttons.line(0, 38), buttons.line(1, 38)]


def _headings(cards: tuple[s.Card, ...], font: Font, room: int) -> list[str]:
    """As much of each name as fits. Names that would read alike end in their seat's number."""

    def longest(name: str, tail: str) -> str:
        cuts = (name[:length].rstrip() + tail for length in range(len(name), 0, -1))
        return next(cut for cut in cuts if font.width(cut) <= room)

    names = [longest(card.name, "") for card in cards]
    return [
        name if names.count(name) == 1 else longest(name, str(seat)) for seat, name in enumerate(names, 1)
    ]
