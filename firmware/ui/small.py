"""128x64, one bit: the dice or the card, whichever the arrow is on."""

from firmware.ui import sprites, widgets
from firmware.ui.canvas import Canvas, Palette, Rect
from firmware.ui.font import SMALL, Font
from firmware.ui.layout import Layout
from firmware.view import scene as s
from firmware.view.text import Text, say, say_count

LINE = 9


class SmallLayout(Layout):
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

    def _handover(self, canvas: Canvas, scene: s.HandoverScene) -> None:
        self._title(canvas, canvas.whole, *scene.last, notice=scene.notice)
        self._whose_turn(canvas, Rect(0, 10, 128, 18), scene.card.name)
        widgets.rows(canvas, Rect(0, 28, 44, 36), scene.rows, LINE)
        for index, line in enumerate(scene.standing):
            canvas.write(Rect(48, 33, 79, 0).line(index, self.pitch), line, align="right")

    def _turn(self, canvas: Canvas, scene: s.TurnScene) -> None:
        if scene.box:
            self._choosing(canvas, scene)
            return
        self._titled(canvas, scene)
        widgets.row(canvas, Rect(0, 11, 79, 11), self._first_row(scene))
        widgets.throws_left(canvas, Rect(80, 11, 47, 11), scene)
        area = Rect(1, 22, 126, 2 * LINE)
        if scene.text:
            widgets.paragraph(canvas, area, scene.text, LINE)
        else:
            way = say("▲ Menu") if scene.rows[0].pointed else ""
            tip = say("Keep dice with the buttons") if scene.beginner else way
            self._about_boxes(canvas, area, scene.card, tip)
        widgets.dice(canvas, self.dice, scene.dice)

    def _about_boxes(self, canvas: Canvas, area: Rect, card: s.CardView, tip: Text) -> None:
        # The mark says which way the boxes are.
        wordings = [f"▼ {canvas.words(wording)}" for wording in widgets.open_boxes(canvas, card)]
        text = next((each for each in wordings if len(self.font.wrap(each, area.w)) <= 2), wordings[-1])
        widgets.paragraph(canvas, area, (text, tip) if self.font.width(text) <= area.w else (text,), LINE)

    def _choosing(self, canvas: Canvas, scene: s.TurnScene) -> None:
        left = say_count("{count} throw left", "{count} throws left", scene.throws_left)
        title = left if scene.throws_left else scene.title
        self._title(canvas, Rect(0, 0, 73, 64), title, notice=scene.notice)
        widgets.dice(canvas, Rect(75, 0, 53, 9), scene.dice)
        self._columns(canvas, scene.card, scene.offers, scene.box)

    def _card(self, canvas: Canvas, scene: s.CardScene) -> None:
        self._title(canvas, Rect(0, 0, 94, 64), scene.title, notice=scene.notice)
        widgets.row(canvas, Rect(95, 0, 33, LINE), scene.rows[0])
        self._columns(canvas, scene.card, (), scene.box)

    def _columns(self, canvas: Canvas, card: s.CardView, offers: s.Offers, box: str) -> None:
        """The upper part on the left. On the right the bonus, and below it the rest, which scroll."""
        left, right = Rect(0, 10, 53, 54), Rect(56, 10, 72, 54)
        upper, lower = card.parts
        for index, line in enumerate(upper):
            widgets.card_line(canvas, left.line(index, LINE), line, offers, box, short=False)
        if card.bonus_at:
            widgets.bonus_line(canvas, right.line(0, LINE), card)
            right = Rect(right.x, right.y + LINE, right.w, right.h - LINE)
        pointed = next((index for index, line in enumerate(lower) if line.id == box), 0)
        right, shown = widgets.scrolled(canvas, right, len(lower), pointed, right.h // LINE)
        for index, at in enumerate(shown):
            widgets.card_line(canvas, right.line(index, LINE), lower[at], offers, box, short=False)

    def _results(self, canvas: Canvas, scene: s.ResultsScene) -> None:
        self._titled(canvas, scene)
        widgets.standings(canvas, Rect(1, 10 + (len(scene.cards) < 6), 79, 54), scene.cards, LINE)
        widgets.rows(canvas, Rect(84, 12, 44, 50), scene.rows, self.pitch)
        if len(scene.cards) <= 2:
            canvas.stamp(sprites.boat(self.boat, grey=False), 25, 32)
