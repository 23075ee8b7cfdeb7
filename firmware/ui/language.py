"""Turning phrases into the words of one language."""

import gettext
from functools import cache, lru_cache
from pathlib import Path

from firmware.view.text import Text, capitals

ENGLISH = "en"  # the messages themselves, which need no catalogue
CATALOGUES = Path(__file__).with_name("locale")


@lru_cache(maxsize=1024)
def translate(text: Text, language: str = ENGLISH) -> str:
    if isinstance(text, str):
        return text
    catalogue = _catalogue(language)
    fields = {key: it if isinstance(it, int) else translate(it, language) for key, it in text.fields}
    if text.plural:
        message = catalogue.ngettext(text.message, text.plural, int(fields["count"]))
    elif text.context:
        message = catalogue.pgettext(text.context, text.message)
    else:
        message = catalogue.gettext(text.message)
    said = message.format_map(fields)
    return {"": said, "capitals": str(capitals(said)), "sentence": said[:1].upper() + said[1:]}[text.case]


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("yacht", CATALOGUES, [language], fallback=True)
