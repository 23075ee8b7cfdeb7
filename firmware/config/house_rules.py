"""The folder of house rules, which setup offers."""

import logging
from pathlib import Path

from firmware.app.lineup import BrokenRules, HouseRules
from firmware.config.misplaced import RULES_ENDINGS, files_in, misplaced_rules
from yacht.errors import UnknownRules
from yacht.frozen import replace
from yacht.rulebook import MAX_TITLE, house_rules
from yacht.rules import Rules

log = logging.getLogger(__name__)

MAX_HOUSE_RULES = 20


def read_house_rules(*folders: Path) -> HouseRules:
    usable: list[Rules] = []
    broken = []
    paths = [
        path for folder in folders for path in files_in(folder) if path.name.lower().endswith(RULES_ENDINGS)
    ]
    for number, path in enumerate(paths[:MAX_HOUSE_RULES], 1):
        try:
            rules = house_rules(path)
            if any(rules.id == other.id for other in usable):
                raise UnknownRules(f"{path}: another file has the same name")
            if any(rules.name == other.name for other in usable):
                rules = replace(rules, name=f"{rules.name[: MAX_TITLE - 3]} {number}")
            usable.append(rules)
        except UnknownRules as error:
            broken.append(BrokenRules(path.name, str(error).removeprefix(f"{path}: ")))
        except Exception as error:  # no file of house rules is worth a box that won't start
            log.exception("%s can't be read", path)
            broken.append(BrokenRules(path.name, f"can't be read: {type(error).__name__}"))
    if len(paths) > MAX_HOUSE_RULES:
        broken.append(
            BrokenRules(paths[MAX_HOUSE_RULES].name, f"only the first {MAX_HOUSE_RULES} files are read")
        )
    for folder in folders:
        advice = f"it is not read: save it in the folder {folder.name}, as plain text named NAME.toml"
        for path in misplaced_rules(folder)[:MAX_HOUSE_RULES]:
            # Rows are known by the file's name, so no name may come twice.
            if all(path.name != other.file for other in broken):
                broken.append(BrokenRules(path.name, advice))
    for file, why in broken:
        log.error("%s: %s", file, why)
    return HouseRules(tuple(usable), tuple(broken))
