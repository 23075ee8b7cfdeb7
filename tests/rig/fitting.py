"""Laying scenes out without painting them, which is quick enough for every scene in every language."""

import gettext
import re
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import product
from typing import NamedTuple
from unittest import mock

from PIL import Image

from firmware.app.languages import LANGUAGES
from firmware.ui import canvas, language
from firmware.ui.font import Font
from firmware.view.scene import GraphScene, PageScene, View
from firmware.view.text import Phrase
from tests.rig import gallery, messages

LOOKS = [(panel, text) for panel in gallery.SCREENS for text in ("normal", "large")]
TURNS = 6  # more than the parts of any hint or story


class Fit(NamedTuple):
    texts: list[str]
    faults: list[str]
    phrases: set[Phrase]  # all that the layout asked about, drawn or not


def views(scene, code, panel, text):
    """One for each panelful, where the words take several."""
    view, layout = View(scene, 1, code, text == "large"), gallery.SCREENS[panel]
    if isinstance(scene, PageScene) and scene.page is not None:
        return [view._replace(scene=replace(scene, page=page)) for page in range(layout.pages(view))]
    may_rotate = isinstance(scene, GraphScene) or getattr(scene, "hint", None) or getattr(scene, "news", None)
    rotates = may_rotate and layout.draw(view).rotates
    return [view._replace(rotation_index=index) for index in range(TURNS if rotates else 1)]


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value
        value = value.fields
    for part in value if isinstance(value, tuple) else getattr(value, "__dict__", {}).values():
        yield from phrases_in(part)


@contextmanager
def unpainted():
    """Gives `fit(scene, code, panel, text)`."""
    asked, halves, dot, wrap, mask = set(), set(), Image.new("L", (1, 1)), Font.wrap, Font.mask
    first_fit, parts = canvas.Canvas.first_fit, {}

    def translate(text, code):
        asked.add(text)
        return language.translate(text, code)

    def first_fit_and_note(self, space, pairs, fonts):
        asked.update(*pairs)  # the shorter wordings stand by, even where a longer one fits
        return first_fit(self, space, pairs, fonts)

    def wrap_and_note(font, text, room):
        lines, words = wrap(font, text, room), text.split()
        halves.update(line for line in lines if line.split() and line.split()[-1] not in words)
        return lines

    def draw_once(self, part, *arguments):
        key = self.theme, self.language, self.notice, part, arguments
        if key in parts:
            self.texts += parts[key]
        else:
            before = len(self.texts)
            part(self, *arguments)
            parts[key] = self.texts[before:]

    def fit(scene, code, panel, text):
        asked.clear()
        halves.clear()
        drawn = [gallery.SCREENS[panel].draw(view) for view in views(scene, code, panel, text)]
        texts = [each.text for picture in drawn for each in picture.texts]
        faults = [fault for picture in drawn for fault in gallery.faults(picture)]
        # Names and paths may be broken, but not a message's own words.
        phrases = set(phrases_in(tuple(asked)))
        for half in halves.intersection(texts):
            own = " ".join(language.translate(_bare(phrase), code) for phrase in phrases)
            if re.search(rf"(?<!\S){re.escape(half.split()[-1])}[\w\xa0.,:!?]", own):
                faults.append(f"{half!r} is a broken word")
        return Fit(texts, faults, phrases)

    with ExitStack() as stack:
        for target, name, stand_in in (
            *((canvas.Canvas, name, lambda *_, **__: None) for name in ("stamp", "fill", "frame", "dots")),
            (Font, "mask", lambda font, text: dot if len(text) > 2 else mask(font, text)),
            (canvas.Canvas, "draw_unchanging", draw_once),
            (canvas.Canvas, "first_fit", first_fit_and_note),
            (Font, "wrap", wrap_and_note),
            (canvas, "translate", translate),
        ):
            stack.enter_context(mock.patch.object(target, name, stand_in))
        yield fit


def faults(fit, scenes, code, looks=LOOKS):
    """Each one once, with the first place that has it."""
    found = {}
    for (name, scene), look in product(scenes, looks):
        for fault in fit(scene, code, *look).faults:
            found.setdefault((look, fault), f"{code}, {look[0]}, {look[1]}, {name}: {fault}")
    return list(found.values())


def telling(scenes, code, panel, text):
    """The scenes that have a fault, or a message that no earlier one of their kind has."""
    chosen, seen = [], set()
    with unpainted() as fit:
        for name, scene in scenes:
            drawn = fit(scene, code, panel, text)
            marks = {(messages.key(phrase), type(scene)) for phrase in drawn.phrases}
            marks = {(key, None if key[0] else kind) for key, kind in marks}  # names count only once
            if drawn.faults or marks - seen:
                chosen.append((name, scene))
                seen |= marks
    return chosen


class Widest(gettext.NullTranslations):
    """A made-up language, in which each message has the widest of its translations."""

    def __init__(self):
        super().__init__()
        self._catalogues = [language.catalogue(code) for code in LANGUAGES]

    def gettext(self, message):
        return max((each.gettext(message) for each in self._catalogues), key=Font().width)

    def ngettext(self, one, many, count):
        return max((each.ngettext(one, many, count) for each in self._catalogues), key=Font().width)

    def pgettext(self, context, message):
        return max((each.pgettext(context, message) for each in self._catalogues), key=Font().width)


def tightest(scenes, panel, text):
    """The scenes that are worth trying in each language: one for each message, and any that may overflow."""
    with mock.patch.object(language, "catalogue", return_value=Widest()):
        return telling(scenes, "widest", panel, text)


def overflowing(scenes, panel, text):
    """The scenes that may overflow in some language."""
    with mock.patch.object(language, "catalogue", return_value=Widest()), unpainted() as fit:
        return [(name, scene) for name, scene in scenes if fit(scene, "widest", panel, text).faults]


def _bare(phrase):
    """Without the text of its fields."""
    return phrase._replace(fields=tuple((name, it if name == "count" else "") for name, it in phrase.fields))
