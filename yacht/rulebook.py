"""Rule sets read from TOML. docs/rules.md describes the vocabulary."""

import os
import re
import reprlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from yacht.dice import FACES, HAND
from yacht.errors import BadForm, UnknownRules
from yacht.forms import Form, read_text
from yacht.patterns import Alike, Anything, Exactly, Face, Pattern, Run
from yacht.rules import Bonus, Box, Joker, Pays, Rules, spelling

BUILT_IN = ("magazine", "classic", "modern", "american", "yatzy")
DEFAULT_RULES = "magazine"
MAX_BOXES = 15
MAX_TITLE = 12
POINTS = range(1, 101)
PATTERNS: dict[str, Callable[[Form], Pattern]] = {
    "face": lambda form: Face(form.number("face", FACES)),
    "alike": lambda form: Alike(tuple(sorted(form.numbers("alike", FACES), reverse=True))),
    "run": lambda form: Run(form.number("run", range(2, HAND + 1))),
    "faces": lambda form: Exactly(tuple(sorted(form.numbers("faces", FACES)))),
}
# Added at the end of a file, these land in its last table.
TOP_KEYS = {"name": "", "throws": ""}


def find_rules(name: str | os.PathLike[str]) -> Rules:
    """A built-in rule set by its id, or house rules by their file."""
    if isinstance(name, str) and name.strip().casefold() in BUILT_IN:
        return built_in(name.strip().casefold())
    if isinstance(name, os.PathLike) or (isinstance(name, str) and re.search(r"[./\\]", name)):
        return house_rules(Path(name))
    choices = ", ".join(BUILT_IN)
    raise UnknownRules(f"there are no rules called {reprlib.repr(name)}: choose {choices}, or a .toml file")


def house_rules(path: Path) -> Rules:
    stem = "".join(letter for letter in path.stem if letter.isprintable()).strip() or "house"
    try:
        rules = parse_rules(stem.casefold(), read_text(path))
    except BadForm as error:
        raise UnknownRules(f"{path}: {error}") from error
    # An edited copy must not pass for the original, on the screen or in the records.
    if rules.id in BUILT_IN:
        rules = replace(rules, id=f"house-{rules.id}")
    if rules.name.casefold() in BUILT_IN:
        title = _title(stem)
        name = f"Our {title}" if title.casefold() in BUILT_IN else title.capitalize()
        rules = replace(rules, name=name[:MAX_TITLE])
    return rules


def _title(stem: str) -> str:
    """Without the ending that is left of gran.toml.txt. The id keeps it, as stored records go by the id."""
    return re.sub(r"(?i)(?<=.)\.toml$", "", stem).strip()


@cache
def built_in(rules_id: str) -> Rules:
    return parse_rules(rules_id, read_text(Path(__file__).parent / "rulesets" / f"{rules_id}.toml"))


@lru_cache(maxsize=8)  # a saved game mostly carries rules that have just been read
def parse_rules(rules_id: str, source: str) -> Rules:
    form = Form.parse(source)
    form.allow(("name", "throws", "boxes", "bonus", "joker"))
    listed = form.table("boxes")
    keys = list(listed)
    if not 1 <= len(keys) <= MAX_BOXES:
        form.refuse("boxes", f"must hold 1 to {MAX_BOXES} boxes, not {len(keys)}")
    for at, key in enumerate(keys):
        if not re.fullmatch(r"[a-z0-9][a-z0-9_]{0,23}", key):
            listed.refuse(key, "is no id for a box: use up to 24 plain letters, digits and hyphens")
        if spelling(key) in map(spelling, keys[:at]):
            listed.refuse(key, "is given twice")
    boxes = tuple(_box(key.replace("_", "-"), listed.table(key)) for key in keys)
    for at, (key, box) in enumerate(zip(keys, boxes, strict=True)):
        if box.short in (other.short for other in boxes[:at]):
            listed.table(key).refuse("short", f"must tell this box from the other {box.short!r} on the card")
    return Rules(
        id=rules_id,
        name=form.text("name", MAX_TITLE, default=_title(rules_id).capitalize()[:MAX_TITLE]),
        throws=form.number("throws", range(1, 6), default=3),
        boxes=boxes,
        bonus=_bonus(form.table("bonus")) if "bonus" in form else None,
        joker=_joker(form.table("joker"), boxes) if "joker" in form else None,
        source=source,
    )


def _box(box_id: str, form: Form) -> Box:
    form.allow(("name", "short", "needs", "pays"), elsewhere=TOP_KEYS)
    name = form.text("name", 16, default=box_id.replace("-", " ").capitalize()[:16])
    needs = tuple(_pattern(need) for need in form.tables("needs"))
    short = form.text("short", 7, default=name[:7])
    return Box(box_id, name, short, needs or (Anything(),), _pays(form))


def _pattern(form: Form) -> Pattern:
    form.allow(PATTERNS)
    kind, *others = list(form) or ["face"]
    if others:
        form.refuse(others[0], f"can't go with {kind}: list alternatives as [{{ ... }}, {{ ... }}]")
    pattern = PATTERNS[kind](form)
    if pattern.size > HAND:
        form.refuse(kind, f"needs more than {HAND} dice")
    return pattern


def _pays(form: Form) -> Pays:
    match form.word("pays"):
        case "matched":
            return "matched"
        case "all":
            return "all"
    return form.number("pays", POINTS, what=f'"matched", "all" or a score from 1 to {POINTS[-1]}')


def _bonus(form: Form) -> Bonus:
    form.allow(("at", "points"), elsewhere=TOP_KEYS)
    return Bonus(form.number("at", range(1, HAND * sum(FACES) + 1)), form.number("points", POINTS))


def _joker(form: Form, boxes: tuple[Box, ...]) -> Joker:
    form.allow(("box", "points"), elsewhere=TOP_KEYS)
    wanted = spelling(form.word("box") or "")
    named = [box for box in boxes if spelling(box.id) == wanted and box.needs == (Alike((HAND,)),)]
    if not named:
        form.expected("box", "the id of a box that needs five alike")
    return Joker(named[0].id, form.number("points", range(POINTS.stop)))
