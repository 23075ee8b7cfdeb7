"""Every message that the box can show, and a made-up language that changes each of their letters."""

import ast
import re
import string
from pathlib import Path

from babel.messages import Catalog, mofile

from firmware.app import names
from yacht.levels import LEVELS
from yacht.rulebook import BUILT_IN, built_in

FIRMWARE = Path(__file__).parents[2] / "firmware"
MADE_UP = str.maketrans(string.ascii_letters, "áþçðéøõñíìîïôöóòûùúüýâäãåæ" + "ÁÞÇÐÉØÕÑÍÌÎÏÔÖÓÒÛÙÚÜÝÂÄÃÅÆ")


def calls():
    """Each call of `say` and `say_count` in the source, with its place."""
    for path in sorted(FIRMWARE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "say_count"):
                yield f"{path.relative_to(FIRMWARE.parent)}:{node.lineno}", node


def phrases_from_data():
    """The names of the built-in rule sets, their boxes and the levels."""
    for rules in map(built_in, BUILT_IN):
        yield names.rules_name(rules.name)
        for box in rules.boxes:
            yield from names.box_name(rules, box)
    for level in LEVELS:
        yield from (
            names.level_name(level),
            names.level_strength(level),
            *names.default_names(level).values(),
        )


def template():
    catalogue = Catalog()
    for _, call in calls():
        forms = tuple(ast.literal_eval(each) for each in call.args[:2])
        catalogue.add(forms if call.func.id == "say_count" else forms[0])
    for phrase in phrases_from_data():
        catalogue.add(phrase.message, context=phrase.context)
    return catalogue


def made_up(message):
    return re.sub(
        r"\{\w+\}|(\w)", lambda found: found[0].translate(MADE_UP) if found[1] else found[0], message
    )


def write_made_up_language(folder, code):
    """It has Polish plurals, whose third form is marked with a star."""
    catalogue = Catalog(locale="pl", fuzzy=False)
    for message in list(template())[1:]:
        forms = (*map(made_up, message.id), made_up(message.id[1]) + "*") if message.pluralizable else None
        catalogue.add(message.id, forms or made_up(message.id), context=message.context)
    path = folder / code / "LC_MESSAGES" / "yacht.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        mofile.write_mo(file, catalogue)
