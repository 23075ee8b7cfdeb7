"""What the layouts share: the scenes that differ from panel to panel only in their measures."""

from abc import ABC, abstractmethod
from math import cos, sin
from typing import ClassVar

from firmware import scene as s
from firmware.board import KEEPS
from firmware.ui import sprites, widgets
from firmware.ui.canvas import Canvas, Palette, Rect
from firmware.ui.font import Font


class Layout(ABC):
    size: ClassVar[tuple[int, int]]
    palette: ClassVar[Palette]
    font: ClassVar[Font]
    large: ClassVar[Font]
    margin: ClassVar[int]
    title_height: ClassVar[int]
    pitch: ClassVar[int]  # of rows
    dice: ClassVar[Rect]  # along the bottom, above the keep buttons
    page_dice: ClassVar[tuple[int, ...]]  # their sizes: the first that the words leave room for
    boat: ClassVar[int]

    @abstractmethod
    def _handover(self, canvas: Canvas, scene: s.HandoverScene, notice: str) -> None: ...

    @abstractmethod
    def _turn(self, canvas: Canvas, scene: s.TurnScene, notice: str) -> None: ...

    @abstractmethod
    def _card(self, canvas: Canvas, scene: s.CardScene, notice: str) -> None: ...

    @abstractmethod
    def _results(self, canvas: Canvas, scene: s.ResultsScene, notice: str) -> None: ...

    def blank(self) -> Canvas:
        return Canvas(self.size, self.palette, self.font)

    def draw(self, view: s.View) -> Canvas:
        canvas, scene, notice = self.blank(), view.scene, view.notice
        match scene:
            case s.TurnScene():
                self._turn(canvas, scene, notice)
            case s.HandoverScene():
                self._handover(canvas, scene, notice)
            case s.CardScene():
                self._card(canvas, scene, notice)
            case s.ResultsScene():
                self._results(canvas, scene, notice)
            case s.ListScene():
                self._list(canvas, self._titled(canvas, scene, notice), scene)
            case s.PageScene():
                self._page(canvas, self._titled(canvas, scene, notice), scene)
            case s.HandScene():
                self._hand(canvas, self._titled(canvas, scene, notice), scene)
            case s.SpellScene():
                self._spell(canvas, self._titled(canvas, scene, notice), scene)
            case s.ChartScene():
                self._chart(canvas, scene, notice)
            case s.SelfTestScene():
                self._self_test(canvas, scene)
            case s.CheerScene():
                self._cheer(canvas, scene)
            case _:
                raise TypeError(f"no way to draw {type(scene).__name__}")
        return canvas

    def _titled(self, canvas: Canvas, scene: s.Scene, notice: str) -> Rect:
        return self._title(canvas, canvas.whole, scene.title, note=scene.note, notice=notice)

    def _title(self, canvas: Canvas, area: Rect, *wordings: str, note: str = "", notice: str = "") -> Rect:
        """The strip across the top, where a notice takes the note's place. Returns what is below it."""
        strip = area._replace(h=self.title_height)
        canvas.fill(strip, canvas.ink.band)
        canvas.fill(Rect(area.x, strip.bottom, area.w, 1), canvas.ink.rule)
        room = strip.inset(self.margin)
        if notice:
            pill = Rect(0, strip.y, self.font.width(notice) + 2 * self.margin + 2, strip.h)
            pill = pill._replace(x=strip.right - pill.w)
            canvas.fill(pill, canvas.ink.accent)
            canvas.write(pill, notice, align="centre", ink=canvas.ink.back)
            room = room.inset(0, pill.w)
            canvas.write(room, *wordings, "")
        else:
            title = canvas.write(room, *wordings)
            canvas.write(
                room.inset(title.w + 4, 0), note, note.split(" ")[-1], "", align="right", ink=canvas.ink.dim
            )
        top = strip.bottom + 1
        return Rect(area.x, top, area.w, area.bottom - top)

    def _list(self, canvas: Canvas, body: Rect, scene: s.ListScene) -> None:
        spare = body.h % self.pitch
        area = Rect(body.x, body.y + spare // 2, body.w, body.h - spare).inset(self.margin - 1)
        if scene.boat:
            boat = sprites.boat(self.boat, canvas.ink.mode != "1")
            canvas.stamp(
                boat, area.x + self.margin - 1, body.y + (body.h - self.boat) // 2, canvas.ink.accent
            )
            area = area.inset(self.boat + 2 * self.margin, 0)
        widgets.rows(canvas, area, scene.rows, scene.arrow, self.pitch)

    def _page(self, canvas: Canvas, body: Rect, scene: s.PageScene) -> None:
        foot = Rect(body.x, body.bottom - self.pitch - self.margin + 1, body.w, self.pitch).inset(
            self.margin - 1
        )
        widgets.rows_across(canvas, foot, scene.rows, scene.arrow)
        top = body.y + self.margin
        area = Rect(body.x, top, body.w, foot.y - top).inset(self.margin)
        lines = len(self.font.wrap(scene.text, area.w))
        if scene.dice:
            spare = area.h - lines * self.font.height - self.margin
            size = next((size for size in self.page_dice if size <= spare), self.page_dice[-1])
            width = 5 * size + 4 * max(size // 8, 3)
            place = Rect(area.x + (area.w - width) // 2, foot.y - size - self.margin, width, size)
            widgets.dice(canvas, place, scene.dice)
            area = area._replace(h=place.y - area.y)
        widgets.paragraph(canvas, area, scene.text, min(max(area.h // lines, self.font.height), self.pitch))

    def _hand(self, canvas: Canvas, body: Rect, scene: s.HandScene) -> None:
        dice = self.dice
        widgets.dice(canvas, dice, scene.dice)
        pitch = min((dice.y - body.y - 1) // 3, 2 * self.pitch)
        text = Rect(body.x, body.y + 1, body.w, pitch).inset(self.margin)
        line = text._replace(h=min(pitch, self.pitch), y=text.y + max(pitch - self.pitch, 0) // 2)
        widgets.row(canvas, line, scene.rows[0], scene.arrow)
        if not scene.dice[-1].face:
            canvas.write(text.line(1, pitch), "Enter dice: buttons are 1-5")
        canvas.write(text.line(2, pitch), "▼ rubs out" if scene.dice[-1].face else "▲ is 6, ▼ rubs out")

    def _spell(self, canvas: Canvas, body: Rect, scene: s.SpellScene) -> None:
        line = self.font.height + self.margin - 1
        keys = Rect(body.x, body.bottom - 2 * line - 3, body.w, 2 * line + 2)
        for index, group in enumerate(scene.groups):
            key = keys.column(index, len(scene.groups))
            if index:
                canvas.fill(Rect(key.x - 1, key.y + 1, 1, key.h), canvas.ink.rule)
            for at, letter in enumerate(group):
                self._key(
                    canvas,
                    key.inset(0, 1).line(at // 3, line + 1).column(at % 3, 3),
                    letter,
                    scene.arrow == letter,
                )
        actions = [row for row in scene.rows if len(row.id) > 1]
        bar = Rect(body.x, keys.y - self.pitch - 2 * self.margin, body.w, self.pitch)
        spare = (bar.w - sum(self.font.width(row.label) for row in actions)) // len(actions)
        for row in actions:
            bar = bar._replace(w=self.font.width(row.label) + spare)
            self._key(canvas, bar, row.label, scene.arrow == row.id)
            bar = bar._replace(x=bar.right)
        name = scene.name + "_" * (len(scene.name) < 8)
        canvas.write(
            body._replace(h=bar.y - body.y), name, align="centre", font=self.large, ink=canvas.ink.accent
        )

    def _key(self, canvas: Canvas, rect: Rect, label: str, pointed: bool) -> None:
        if pointed:
            canvas.fill(rect, canvas.ink.accent, radius=1)
        canvas.write(rect, label, align="centre", ink=canvas.ink.back if pointed else None)

    def _chart(self, canvas: Canvas, scene: s.ChartScene, notice: str) -> None:
        back = self.font.width(widgets.ARROW + scene.rows[0].label) + round(7 * self.font.scale)
        body = self._title(canvas, canvas.whole.inset(0, back), scene.title, notice=notice)._replace(
            w=self.size[0]
        )
        widgets.row(canvas, Rect(body.w - back, 0, back, self.title_height), scene.rows[0], scene.arrow)
        figures = self.font.width(str(max(scene.counts))) + 2 * self.margin
        for index, count in enumerate(scene.counts):
            line = body.line(index, body.h // 6).inset(self.margin)
            label = canvas.write(line, f"{index + 1}s")
            canvas.write(line, str(count), align="right")
            bar = line.inset(label.w + 3 * self.margin, figures)
            length = bar.w * count // max(*scene.counts, 1)
            canvas.fill(Rect(bar.x, bar.y + line.h // 4, max(length, 1), line.h * 3 // 5), canvas.ink.accent)

    def _self_test(self, canvas: Canvas, scene: s.SelfTestScene) -> None:
        # The wrong controller shifts or scrambles the picture, which breaks this double border.
        whole = canvas.whole
        canvas.frame(whole, canvas.ink.text)
        canvas.frame(Rect(2, 2, whole.w - 4, whole.h - 4), canvas.ink.text)
        lines = self._self_test_lines(canvas, Rect(5, 4, whole.w - 10, whole.h - 8), scene)
        canvas.write(lines[0], scene.title, align="centre", ink=canvas.ink.accent)
        canvas.write(lines[1], scene.rows[0].label, align="centre")
        for index, (button, state) in enumerate(scene.buttons):
            keep = button in KEEPS
            key = (lines[3].column(index, 5) if keep else lines[2].column(index - 5, 3)).inset(self.margin)
            key = key._replace(h=key.h - self.margin)
            label = str(index + 1) if keep else button.title()
            if state != "good":
                canvas.frame(key, canvas.ink.text, 2)
            self._key(canvas, key, "✓" * (state == "good") + label, state == "held")

    def _self_test_lines(self, canvas: Canvas, area: Rect, scene: s.SelfTestScene) -> list[Rect]:
        """The places of the title, the row, and two lines of buttons."""
        return [area.line(index, area.h // 4) for index in range(4)]

    def _cheer(self, canvas: Canvas, scene: s.CheerScene) -> None:
        width, height = self.size
        dot = round(2 * self.font.scale)
        for spark in range(48):
            # The golden angle spreads the sparks evenly without any chance.
            angle, reach = spark * 2.39996, (spark + scene.frame * (2 + spark % 3)) % 48 / 48
            x = width / 2 + cos(angle) * width * (0.15 + 0.5 * reach)
            y = height / 2 + sin(angle) * height * (0.15 + 0.5 * reach)
            size = dot + (reach > 0.45) * dot // 2
            canvas.fill(Rect(int(x), int(y), size, size), canvas.ink.accent if spark % 2 else canvas.ink.text)
        lines = self.large.wrap(scene.title, width - 4)
        font = self.large if len(lines) <= 3 else self.font
        top = (height - len(lines) * font.height) // 2
        for index, text in enumerate(lines):
            line = Rect(0, top, width, 0).line(index, font.height)
            clear = font.width(text) + 4 * dot
            canvas.fill(Rect((width - clear) // 2, line.y, clear, line.h + 1), canvas.ink.back)
            canvas.write(line, text, align="centre", font=font, ink=canvas.ink.accent)

    def _whose_turn(self, canvas: Canvas, line: Rect, name: str) -> None:
        """The name in large type, and two small words on its baseline."""
        tail = "to play"
        width = self.large.width(name) + self.font.width(tail) + 4 * self.margin
        line = line.inset(max((line.w - width) // 2, 0), 0)
        placed = canvas.write(line, name, font=self.large, ink=canvas.ink.accent)
        drop = round(self.large.scale - self.font.scale)
        rest = Rect(
            placed.right, placed.bottom - self.font.height - drop, line.right - placed.right, self.font.height
        )
        canvas.write(rest.inset(4 * self.margin, 0), tail, "")

    def _first_row(self, scene: s.TurnScene) -> s.Row:
        """The row to show with the dice: the arrow's, unless that is on a box."""
        return scene.rows[0] if scene.on_a_box else next(row for row in scene.rows if row.id == scene.arrow)
