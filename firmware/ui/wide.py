"""256x64 in greys: the dice and the whole card side by side."""

from firmware.ui import sprites, widgets
from firmware.ui.canvas import Canvas, Palette, Rect
from firmware.ui.font import SMALL, Font
from firmware.ui.layout import Layout
from firmware.view import scene as s

LINE = 9
CARD_LINES = 7
PLAY = Rect(0, 0, 103, 64)
CARD = Rect(106, 0, 150, 64)


class WideLayout(Layout):
    size = (256, 64)
    palette = Palette("L", back=0, text=221, dim=136, rule=68, accent=255, band=17)
    font = SMALL
    large = Font(2, grey=True)
    margin = 1
    title_height = 9
    pitch = 10
    dice = Rect(0, 45, PLAY.w, 19)
    page_dice = (23, 19, 14)
    boat = 48

    def _handover(self, canvas: Canvas, scene: s.HandoverScene) -> None:
        pane = Rect(0, 0, 150, 64)
        self._title(canvas, canvas.whole, *scene.last, notice=scene.notice)
        self._whose_turn(canvas, Rect(0, 10, pane.w, 18), scene.card.name)
        widgets.rows(canvas, Rect(0, 28, 56, 36), scene.rows, LINE)
        for index, line in enumerate(scene.standing):
            canvas.write(Rect(66, 33, 84, 0).line(index, self.pitch), line)
        canvas.fill(Rect(pane.right + 4, 10, 1, 54), canvas.ink.rule)
        widgets.standings(canvas, Rect(162, 10, 92, 54), scene.cards, LINE, up=scene.card)

    def _turn(self, canvas: Canvas, scene: s.TurnScene) -> None:
        self._title(canvas, PLAY, scene.title, notes=scene.notes, notice=scene.notice)
        first = scene.pointed
        if first.kind != "box":
            widgets.row(canvas, Rect(0, 11, 73 if scene.text else 79, 11), first)
        if scene.text:
            widgets.throws_left(canvas, Rect(74, 11, 29, 11), scene)
            widgets.paragraph(canvas, Rect(1, 24, 102, 2 * LINE), scene.text, LINE)
        else:
            widgets.throws_left(canvas, Rect(0, 23, 102, 10), scene)
            pointed = next((line.name for line in scene.card.lines if line.id == scene.box), "")
            tip = pointed or ""
            canvas.write(Rect(1, 33, 102, 10), tip, ink=canvas.ink.dim)
        widgets.dice(canvas, self.dice, scene.dice)
        self._columns(canvas, scene.card, scene.offers, scene.box)

    def _card(self, canvas: Canvas, scene: s.CardScene) -> None:
        self._title(canvas, PLAY, scene.title, notice=scene.notice)
        canvas.write(Rect(0, 18, PLAY.w, 18), scene.card.name, align="centre", font=self.large)
        widgets.row(canvas, Rect(0, 53, 50, 11), scene.rows[0])
        self._columns(canvas, scene.card, (), scene.box)

    def _columns(self, canvas: Canvas, card: s.CardView, offers: s.Offers, box: str) -> None:
        """The upper part and the bonus in the first column; the rest in one more, or two."""
        canvas.fill(Rect(CARD.x - 2, 0, 1, 64), canvas.ink.rule)
        upper, lower = card.parts
        crowded = len(lower) > CARD_LINES
        half = (len(lower) + 1) // 2
        groups = (upper, lower[:half], lower[half:]) if crowded else (upper, lower)
        widths = (42, 54, 54) if crowded else (68, 82)
        pitch = LINE if card.bonus_at or len(lower) >= CARD_LINES else self.pitch
        column = Rect(CARD.x, (64 - pitch * (CARD_LINES if pitch == LINE else CARD_LINES - 1)) // 2, 0, 0)
        if card.bonus_at:
            place = column._replace(w=sum(widths[: 1 + crowded]) - 26 * crowded)
            widgets.bonus_line(canvas, place.line(CARD_LINES - 1, pitch).inset(0, 2), card)
        for lines, width in zip(groups, widths, strict=True):
            column = column._replace(x=column.right, w=width)
            for index, line in enumerate(lines):
                place = column.line(index, pitch).inset(0, 0 if crowded else 3)
                widgets.card_line(canvas, place, line, offers, box, short=crowded)

    def _results(self, canvas: Canvas, scene: s.ResultsScene) -> None:
        self._titled(canvas, scene)
        canvas.stamp(sprites.boat(self.boat, grey=True), 8, 13, canvas.ink.accent)
        pitch = LINE if len(scene.cards) == 6 else self.pitch
        top = 10 + (54 - pitch * len(scene.cards)) // 2
        widgets.standings(canvas, Rect(72, top, 104, 54), scene.cards, pitch)
        widgets.rows(canvas, Rect(194, 12, 62, 50), scene.rows, self.pitch)
