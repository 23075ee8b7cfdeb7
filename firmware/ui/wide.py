"""256x64 in greys: the dice and the whole card side by side."""

from firmware import scene as s
from firmware.ui import sprites, widgets
from firmware.ui.canvas import Canvas, Palette, Rect
from firmware.ui.font import SMALL, Font
from firmware.ui.layout import Layout

LINE = 9
CARD_LINES = 7
PLAY = Rect(0, 0, 103, 64)
CARD = Rect(106, 0, 150, 64)


class Wide(Layout):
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

    def _handover(self, canvas: Canvas, scene: s.HandoverScene, notice: str) -> None:
        pane = Rect(0, 0, 150, 64)
        self._title(canvas, canvas.whole, *scene.last, notice=notice)
        self._whose_turn(canvas, Rect(0, 10, pane.w, 18), scene.card.name)
        widgets.rows(canvas, Rect(0, 28, 56, 36), scene.rows, scene.arrow, LINE)
        for index, line in enumerate(scene.standing):
            canvas.write(Rect(66, 33, 84, 0).line(index, self.pitch), line)
        canvas.fill(Rect(pane.right + 4, 10, 1, 54), canvas.ink.rule)
        widgets.standings(canvas, Rect(162, 10, 92, 54), scene.cards, LINE, up=scene.card)

    def _turn(self, canvas: Canvas, scene: s.TurnScene, notice: str) -> None:
        self._title(canvas, PLAY, scene.title, note=scene.note, notice=notice)
        first = self._first_row(scene)
        if first.id not in dict(scene.offers):
            widgets.row(canvas, Rect(0, 11, 73 if scene.words else 79, 11), first, scene.arrow)
        if scene.words:
            widgets.throws_left(canvas, Rect(74, 11, 29, 11), scene)
            widgets.paragraph(canvas, Rect(1, 24, 102, 2 * LINE), "\n".join(scene.words), LINE)
        else:
            widgets.throws_left(canvas, Rect(0, 23, 102, 10), scene)
            pointed = next((line.name for line in scene.card.lines if line.id == scene.arrow), "")
            tip = pointed or (scene.tip and "Buttons keep dice")
            canvas.write(Rect(1, 33, 102, 10), tip, ink=canvas.ink.dim)
        widgets.dice(canvas, self.dice, scene.dice)
        canvas.pane(CARD.inset(-2, 0), self._columns, scene.card, scene.offers, scene.arrow)

    def _card(self, canvas: Canvas, scene: s.CardScene, notice: str) -> None:
        self._title(canvas, PLAY, scene.title, notice=notice)
        canvas.write(Rect(0, 18, PLAY.w, 18), scene.card.name, align="centre", font=self.large)
        widgets.row(canvas, Rect(0, 53, 50, 11), scene.rows[0], scene.arrow)
        self._columns(canvas, scene.card, (), scene.arrow)

    def _columns(self, canvas: Canvas, card: s.Card, offers: widgets.Offers, arrow: str) -> None:
        """Six boxes and the bonus in the first column; the rest in one more, or two."""
        canvas.fill(Rect(CARD.x - 2, 0, 1, 64), canvas.ink.rule)
        upper, lower = card.lines[:6], card.lines[6:]
        crowded = len(lower) > CARD_LINES
        half = (len(lower) + 1) // 2
        groups = (upper, lower[:half], lower[half:]) if crowded else (upper, lower)
        widths = (42, 54, 54) if crowded else (68, 82)
        pitch = LINE if card.bonus or len(lower) > 6 else self.pitch
        column = Rect(CARD.x, (64 - pitch * (CARD_LINES if pitch == LINE else 6)) // 2, 0, 0)
        if card.bonus:
            place = column._replace(w=sum(widths[: 1 + crowded]) - 26 * crowded)
            widgets.bonus_line(canvas, place.line(6, pitch).inset(0, 2), card)
        for lines, width in zip(groups, widths, strict=True):
            column = column._replace(x=column.right, w=width)
            for index, line in enumerate(lines):
                widgets.card_line(
                    canvas,
                    column.line(index, pitch).inset(0, 0 if crowded else 3),
                    line,
                    offers,
                    arrow,
                    short=crowded,
                )

    def _results(self, canvas: Canvas, scene: s.ResultsScene, notice: str) -> None:
        self._titled(canvas, scene, notice)
        canvas.stamp(sprites.boat(self.boat, grey=True), 8, 13, canvas.ink.accent)
        pitch = LINE if len(scene.cards) == 6 else self.pitch
        top = 10 + (54 - pitch * len(scene.cards)) // 2
        widgets.standings(canvas, Rect(72, top, 104, 54), scene.cards, pitch)
        widgets.rows(canvas, Rect(194, 12, 62, 50), scene.rows, scene.arrow, self.pitch)
