"""The fingerprint of a rule set: all that it scores by, as text.

Stored records and strategy tables are found by it, so it must never change for rules that can be written
today. A new rule adds to it only where that rule is used. docs/storage.md has the layout.
"""

import json

from yacht.patterns import Alike, Anything, Exactly, Face, Pattern, Run
from yacht.rules import Rules


def fingerprint(rules: Rules) -> bytes:
    boxes = [[list(map(_pattern, box.needs)), box.pays] for box in rules.boxes]
    bonus = rules.bonus and [rules.bonus.at, rules.bonus.points]
    joker = rules.joker and [rules.joker.box, rules.joker.points]
    return json.dumps([rules.throws, boxes, [bonus, joker]]).encode()


def _pattern(pattern: Pattern) -> list[object]:
    match pattern:
        case Anything():
            return ["Anything", []]
        case Face(face):
            return ["Face", [face]]
        case Alike(groups):
            return ["Alike", [groups]]
        case Run(length):
            return ["Run", [length]]
        case Exactly(faces):
            return ["Exactly", [faces]]
