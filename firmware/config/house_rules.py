"""The folder of house rules, which setup offers."""

import logging
from dataclasses import replace
from pathlib import Path

from firmware.app.table import Lineup, Table
from yacht.errors import UnknownRules
from yacht.rulebook import MAX_TITLE, house_rules
from yacht.rules import Rules

log = logging.getLogger(__name__)

RULES_FOLDER = "yacht-rules"
MAX_HOUSE_RULES = 20


def blank_table(rules_folder: Path | None) -> Table:
    """A table that has never been played at, with the house rules that setup offers."""
    good: list[Rules] = []
    broken = []
    for count, path in enumerate(_rule_files(rules_folder)):
        try:
            if count >= MAX_HOUSE_RULES:
                raise UnknownRules(f"{path}: only the first {MAX_HOUSE_RULES} files are read")
            rules = house_rules(path)
            if any(rules.id == other.id for other in good):
                raise UnknownRules(f"{path}: another file has the same name")
            if any(rules.name == other.name for other in good):
                rules = replace(rules, name=f"{rules.name[: MAX_TITLE - 3]} {count + 1}")
            good.append(rules)
        except UnknownRules as error:
            log.error("%s", error)
            broken.append((path.name, str(error).removeprefix(f"{path}: ")))
        except Exception as error:  # no file of house rules is worth a box that won't start
            log.exception("%s can't be read", path)
            broken.append((path.name, f"can't be read: {type(error).__name__}"))
        if count >= MAX_HOUSE_RULES:
            break
    return Table(Lineup.first(), house_rules=tuple(good), broken_rules=tuple(broken))


def _rule_files(folder: Path | None) -> list[Path]:
    try:
        paths = sorted(folder.iterdir()) if folder else []
        # macOS leaves a hidden twin of every file on a FAT card, and Notepad adds .txt.
        named = (path for path in paths if path.name.lower().endswith((".toml", ".toml.txt")))
        return [path for path in named if not path.name.startswith(".") and path.is_file()]
    except OSError:
        return []
