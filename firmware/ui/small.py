"""128x64, one bit: the dice or the card, whichever the arrow is on."""

from firmware import scene as s
from firmware.ui import sprites, widgets
from firmware.ui.canvas import Canvas, Palette, Rect
from firmware.ui.font import SMALL, Font
from firmware.ui.layout import Layout

LINE = 9
CARD_LINES = 6


class Small(Layout):
    size = (128, 64)
    palette = Palette("1", back=0, text=255, dim=255, rule=255, accent=255, band=0)
    font = SMALL
    large = Font(2)
    margin = 1
    title_height = 9
    pitch = 10
    dice = Rect(0, 41, 128, 23)
    page_dice = (23, 19, 14)
    boat = 30

    def _handover(self, canvas: Canvas, scene: s.HandoverScene, notice: str) -> None:
        self._title(canvas, canvas.whole, *scene.last, notice=notice)
        self._whose_turn(canvas, Rect(0, 10, 128, 18), scene.card.name)
        widgets.rows(canvas, Rect(0, 28, 44, 36), scene.rows, scene.arrow, LINE)
        for index, line in enumerate(scene.standing):
            canvas.write(Rect(48, 33, 79, 0).line(index, self.pitch), line, align="right")

    def _turn(self, canvas: Canvas, scene: s.TurnScene, notice: str) -> None:
        if scene.on_a_box:
            self._choosing(canvas, scene, notice)
            return
        self._titled(canvas, scene, notice)
        widgets.row(canvas, Rect(0, 11, 79, 11), self._first_row(scene), scene.arrow)
        widgets.throws_left(canvas, Rect(80, 11, 47, 11), scene)
        area = Rect(1, 22, 126, 2 * LINE)
        if scene.words:
            widgets.paragraph(canvas, area, "\n".join(scene.words), LINE)
        else:
            tip = scene.tip or ("▲ Menu" if scene.arrow == scene.rows[0].id else "")
            canvas.pane(area, self._about_boxes, area, scene.card, tip)
        widgets.dice(canvas, self.dice, scene.dice)

    def _about_boxes(self, canvas: Canvas, area: Rect, card: s.Card, tip: str) -> None:
        # The mark says which way the boxes are.
        wordings = [f"▼ {wording}" for wording in widgets.open_boxes(card)]
        text = next(wording for wording in wordings if len(self.font.wrap(wording, area.w)) <= 2)
        widgets.paragraph(canvas, area, f"{text}\n{tip}" if self.font.width(text) <= area.w else text, LINE)

    def _choosing(self, canvas: Canvas, scene: s.TurnScene, notice: str) -> None:
        left = f"{scene.throws_left} throw{'s' * (scene.throws_left > 1)} left"
        self._card_title(canvas, Rect(0, 0, 73, LINE), left if scene.throws_left else scene.title, notice)
        widgets.dice(canvas, Rect(75, 0, 53, 9), scene.dice)
        self._columns(canvas, scene.card, scene.offers, scene.arrow)

    def _card(self, canvas: Canvas, scene: s.CardScene, notice: str) -> None:
        self._card_title(canvas, Rect(0, 0, 94, LINE), scene.title, notice)
        widgets.row(canvas, Rect(95, 0, 33, LINE), scene.rows[0], scene.arrow)
        self._columns(canvas, scene.card, (), scene.arrow)

    def _card_title(self, canvas: Canvas, strip: Rect, title: str, notice: str) -> None:
        self._title(canvas, strip._replace(h=64), title, notice=notice)

    def _columns(self, canvas: Canvas, card: s.Card, offers: widgets.Offers, arrow: str) -> None:
        """Six boxes on the left. The bonus stays at the top of the right, above the rest, which scroll."""
        left, right = Rect(0, 10, 53, 54), Rect(56, 10, 72, 54)
        for index, line in enumerate(card.lines[:CARD_LINES]):
            widgets.card_line(canvas, left.line(index, LINE), line, offers, arrow, short=False)
        if card.bonus:
            widgets.bonus_line(canvas, right.line(0, LINE), card)
            right = Rect(right.x, right.y + LINE, right.w, right.h - LINE)
        lower = card.lines[CARD_LINES:]
        pointed = next((index for index, line in enumerate(lower) if line.id == arrow), 0)
        right, shown = widgets.scrolled(canvas, right, len(lower), pointed, right.h // LINE)
        for index, at in enumerate(shown):
            widgets.card_line(canvas, right.line(index, LINE), lower[at], offers, arrow, short=False)

    def _results(self, canvas: Canvas, scene: s.ResultsScene, notice: str) -> None:
        self._titled(canvas, scene, notice)
        widgets.standings(canvas, Rect(1, 10 + (len(scene.cards) < 6), 79, 54), scene.cards, LINE)
        widgets.rows(canvas, Rect(84, 12, 44, 50), scene.rows, scene.arrow, self.pitch)
        if len(scene.cards) <= 2:
            canvas.stamp(sprites.boat(self.boat, grey=False), 25, 32)
