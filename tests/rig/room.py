"""Measuring the room that each message has, by making it longer until some screen can't show it."""

import gettext
import re
from collections import defaultdict
from itertools import product
from unittest import mock

from firmware.ui import language
from firmware.view.text import ENGLISH
from tests.rig import fitting, gallery
from tests.rig.messages import key

MARK = "þ"  # in no message, and as wide as most letters
PLENTY = 12  # letters, on top of half as many again


class Longer(gettext.NullTranslations):
    """English, with one message marked and lengthened."""

    def __init__(self, message, more):
        super().__init__()
        self._message, self._more = message, more

    def pgettext(self, context, message):
        return self._changed(message) if (context, message) == self._message else message

    def gettext(self, message):
        return self.pgettext("", message)

    def ngettext(self, one, many, count):
        form = one if count == 1 else many
        return self._changed(form) if ("", one) == self._message else form

    def _changed(self, message):
        *_, last = re.finditer(r"[^\W\d](?![^{]*})", message)
        more = "n" * self._more
        if " " in message:  # a sentence grows by words
            more = re.sub("n(n{0,5})", r" \1", more)
        return message[: last.start()] + MARK + more.rstrip() + message[last.end() :]


def letters(message):
    return len(re.sub(r"\{\w+\}", "", message))


def notes(scenes):
    """For each message that has words: its room, where it is tightest, and an example of its fields."""
    places, examples = defaultdict(list), {}
    with fitting.unpainted() as fit, mock.patch.object(language, "catalogue", _catalogue):
        for (name, scene), look in product(scenes, fitting.LOOKS):
            phrases = sorted(fit(scene, ENGLISH, *look).phrases | set(fitting.phrases_in(scene)), key=repr)
            for message, phrase in {key(phrase): phrase for phrase in phrases}.items():
                places[message].append((name, scene, look))
                if phrase.fields and message not in examples:
                    said = language.translate(phrase).replace("\0", "ANNA")  # a layout's mark for a name
                    examples[message] = f"For example: {' '.join(said.split())}"
        return {
            message: [*([examples[message]] if message in examples else []), _room(fit, message, _few(found))]
            for message, found in places.items()
        }


def _few(places):
    """Some messages are on hundreds of scenes. A few on each look are enough for a rough figure."""
    by_look = ([place for place in places if place[2] == look] for look in fitting.LOOKS)
    return [place for each in by_look for place in each[:: len(each) // 4 + 1]]


def _catalogue(code):
    return gettext.NullTranslations() if code == ENGLISH else Longer(*code)


def _room(fit, message, places):
    if not re.search(r"[^\W\d](?![^{]*})", message[1]):
        return "Room: only change the order and the signs."
    more, tightest, shown = letters(message[1]) // 2 + PLENTY, None, False
    for name, scene, look in places:
        if not (marks := _marks(fit(scene, (message, 0), *look))):
            continue
        shown = True
        while more and (_marks(longer := fit(scene, (message, more), *look)) < marks or longer.faults):
            more, tightest = more - 1, (name, look, longer.faults)
    if not shown:
        return "Room: English needs it nowhere. It stands by for longer wordings, so keep it short."
    if not tightest:
        return "Room: plenty."
    name, (panel, text), faults = tightest
    size = "{}x{}".format(*gallery.SCREENS[panel].size) + (", Large text" if text == "large" else "")
    fields = " besides the fields" * ("{" in message[1])
    beyond = "is cut" if faults else "gives way to a shorter wording, or is left out"
    return f"Room: about {letters(message[1]) + more} letters{fields} ({name}; {size}). More {beyond}."


def _marks(fit):
    return "".join(fit.texts).lower().count(MARK)
