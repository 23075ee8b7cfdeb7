"""Rule sets read from TOML. docs/rules.md describes the vocabulary."""

import os
import re
import reprlib
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from yacht.dice import FACES, HAND, every_hand
from yacht.errors import BadForm, UnknownRules
from yacht.forms import Form, read_text, whole_number
from yacht.frozen import replace
from yacht.patterns import Alike, Anything, Exactly, Face, Pattern, Run
from yacht.rules import (
    JOKER_KINDS,
    USUAL_JOKER,
    Bonus,
    Box,
    FirstThrow,
    Joker,
    Pays,
    Rules,
    Step,
    find_box,
    spelling,
)
from yacht.scorecard import ScoreCard

# The files in rulesets/, in the order that setup lists them.
BUILT_IN = ("magazine", "classic", "modern", "american", "yatzy", "german", "yams", "generala", "junior")
DEFAULT_RULES = "magazine"
MAX_BOXES = 15
MAX_TITLE = 12
MAX_ABOUT = 60
MAX_SHORT = 7
MAX_STEPS = 10
POINTS = range(1, 101)
EXTRA_POINTS = range(101)
BONUS_AT = range(1, HAND * sum(FACES) + 1)  # with MAX_BOXES, this bounds the solver's memory
# The positions of the largest card that has a bonus and a joker. `after` may not make more.
MAX_POSITIONS = 2**MAX_BOXES * 2 * (BONUS_AT[-1] + 1)
MAX_FROM_EACH = 2000  # The solver's tables can't hold scores much higher than this allows.
PATTERNS: dict[str, Callable[[Form], Pattern]] = {
    "face": lambda form: Face(form.number("face", FACES)),
    "alike": lambda form: Alike(tuple(sorted(form.numbers("alike", FACES), reverse=True))),
    "run": lambda form: Run(form.number("run", range(2, HAND + 1))),
    "faces": lambda form: Exactly(tuple(sorted(form.numbers("faces", FACES)))),
}
# Where each key belongs. One that is added at the end of a file lands in the last table by mistake.
KEY_PLACES = {
    **dict.fromkeys(("name", "about", "throws", "in_order"), ""),
    **dict.fromkeys(("plus", "first_throw", "after"), "boxes.ID"),
    **dict.fromkeys(("steps", "each"), "bonus"),
    "goes": "joker",
}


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
        _check_bonus_in_reach(rules)
    except BadForm as error:
        raise UnknownRules(f"{path}: {error}") from error
    return replace(rules, id=house_id(rules.id), name=house_name(stem, rules.name))


def house_id(stem: str) -> str:
    """The id of the house rules in a file with this stem. An edited copy must not pass for the original."""
    return f"house-{stem}" if stem in BUILT_IN else stem


def house_name(stem: str, name: str) -> str:
    """The name to show for house rules. If theirs is a built-in set's, the file's stem is used instead."""
    if name.casefold() not in BUILT_IN:
        return name
    title = _title(stem)
    return (f"Our {title}" if title.casefold() in BUILT_IN else title.capitalize())[:MAX_TITLE]


def _title(stem: str) -> str:
    """Drop the ".toml" in the stem of gran.toml.txt. The id keeps it, since records are stored by id."""
    return re.sub(r"(?i)(?<=.)\.toml$", "", stem).strip()


def _check_bonus_in_reach(rules: Rules) -> None:
    """Only files are checked for this. A stored game with such a bonus must still open."""
    most = ScoreCard(rules).most_upper()
    if rules.bonus and (top := rules.bonus.steps[-1].at) > most:
        key = "steps" if "steps" in Form.parse(rules.source).table("bonus") else "at"
        raise BadForm(f"bonus.{key} can't reach {top}: the face boxes hold {most} at most")


@cache
def built_in(rules_id: str) -> Rules:
    source = read_text(Path(__file__).parent / "rulesets" / f"{rules_id}.toml")
    return replace(parse_rules(rules_id, source), built_in=True)


@lru_cache(maxsize=8)  # a saved game mostly carries rules that have just been read
def parse_rules(rules_id: str, source: str) -> Rules:
    form = Form.parse(source)
    form.allow(("name", "about", "throws", "in_order", "boxes", "bonus", "joker"), elsewhere=KEY_PLACES)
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
    boxes = tuple(_with_after(box, listed.table(key), boxes) for key, box in zip(keys, boxes, strict=True))
    rules = Rules(
        id=rules_id,
        name=form.text("name", MAX_TITLE, default=_title(rules_id).capitalize()[:MAX_TITLE]),
        throws=form.number("throws", range(1, 6), default=3),
        boxes=boxes,
        bonus=_bonus(form.table("bonus")) if "bonus" in form else None,
        joker=_joker(form.table("joker"), boxes) if "joker" in form else None,
        in_order=form.flag("in_order", default=False),
        about=form.text("about", MAX_ABOUT) if "about" in form else "",
        source=source,
    )
    for key, box in zip(keys, boxes, strict=True):
        if box.after:
            _check_after(rules, box, listed.table(key))
    if rules.bonus and rules.bonus.each:
        _check_each(rules, rules.bonus, form.table("bonus"))
    return rules


def _box(box_id: str, form: Form) -> Box:
    form.allow(("name", "short", "needs", "pays", "plus", "first_throw", "after"), elsewhere=KEY_PLACES)
    name = form.text("name", 16, default=box_id.replace("-", " ").capitalize()[:16])
    needs = tuple(_pattern(need) for need in form.tables("needs"))
    # Cutting off a single letter would save little, and would look like a mistake.
    cut_name = name if len(name) <= MAX_SHORT + 1 else name[:MAX_SHORT].strip()
    short = form.text("short", MAX_SHORT) if "short" in form else cut_name
    plus = form.number("plus", EXTRA_POINTS, default=0)
    box = Box(box_id, name, short, needs or (Anything(),), _pays(form), plus, _first_throw(form))
    if box.first_throw == "win" and all(map(box.match, every_hand())):
        form.refuse(
            "first_throw", 'can\'t be "win" in a box that any dice fit: the first player would always win'
        )
    return box


def _with_after(box: Box, form: Form, boxes: tuple[Box, ...]) -> Box:
    if "after" not in form:
        return box
    earlier = find_box(boxes, form.word("after") or "")
    if earlier is None:
        form.expected("after", "the id of another box on this card")
    if earlier is box:
        form.refuse("after", "must name another box: this one can't come after itself")
    return replace(box, after=earlier.id)


def _check_after(rules: Rules, box: Box, form: Form) -> None:
    chain = [box.id, box.after]
    while chain[-1] and chain[-1] not in chain[:-1]:
        chain.append(rules.box(chain[-1]).after)
    if chain[-1]:
        form.refuse("after", f"goes round in a circle, so the box could never score: {' after '.join(chain)}")
    if rules.in_order and rules.boxes.index(rules.box(box.after)) > rules.boxes.index(box):
        form.refuse("after", f"must name a box above this one: with in_order, {box.after} is filled too late")
    subtotals = rules.bonus.steps[-1].at + 1 if rules.bonus else 1
    if 2 ** (len(rules.boxes) + len(rules.key_boxes)) * subtotals > MAX_POSITIONS:
        form.refuse(
            "after", "makes this card too large to solve: have fewer boxes, or wait for fewer of them"
        )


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


def _first_throw(form: Form) -> FirstThrow:
    if form.word("first_throw") == "win":
        return "win"
    return form.number("first_throw", EXTRA_POINTS, default=0, what=f'"win" or a score up to {POINTS[-1]}')


def _bonus(form: Form) -> Bonus:
    form.allow(("at", "points", "steps", "each"), elsewhere=KEY_PLACES)
    each = form.number("each", EXTRA_POINTS, default=0)
    if "steps" not in form:
        return Bonus((Step(form.number("at", BONUS_AT), form.number("points", POINTS)),), each)
    for key in ("at", "points"):
        if key in form:
            form.refuse("steps", f"can't go with {key}: give either steps, or at and points")
    steps = _steps(form)
    if any(low.at >= high.at or low.points >= high.points for low, high in pairwise(steps)):
        form.refuse("steps", "must rise: each needs more than the one before, and pays more")
    return Bonus(steps, each)


def _check_each(rules: Rules, bonus: Bonus, form: Form) -> None:
    most = bonus.each * (ScoreCard(rules).most_upper() - bonus.steps[-1].at)
    if most > MAX_FROM_EACH:
        form.refuse("each", f"could add {most} points on this card: the limit is {MAX_FROM_EACH}")


def _steps(form: Form) -> tuple[Step, ...]:
    listed = form.value("steps")
    if not isinstance(listed, list) or not 1 <= len(listed) <= MAX_STEPS:
        form.expected("steps", f"1 to {MAX_STEPS} pairs such as [[63, 35], [71, 55]]")
    steps = []
    for pair in listed:
        match list(map(whole_number, pair)) if isinstance(pair, list) else None:
            case [int(at), int(points)] if at in BONUS_AT and points in POINTS:
                steps.append(Step(at, points))
            case _:
                form.expected("steps", f"pairs of [at, points], up to [{BONUS_AT[-1]}, {POINTS[-1]}]")
    return tuple(steps)


def _joker(form: Form, boxes: tuple[Box, ...]) -> Joker:
    form.allow(("box", "points", "goes"), elsewhere=KEY_PLACES)
    wanted = spelling(form.word("box") or "")
    named = [box for box in boxes if spelling(box.id) == wanted and box.needs_five_alike]
    if not named:
        form.expected("box", "the id of a box that needs five alike")
    return Joker(
        named[0].id, form.number("points", EXTRA_POINTS), form.choice("goes", JOKER_KINDS, USUAL_JOKER)
    )
