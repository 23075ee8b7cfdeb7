"""The files that people type: the configuration, and the house rules beside it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from firmware.app.messages import Post, Trouble
from firmware.app.table import Lineup, Table
from firmware.board import Board
from firmware.config import parse_board
from firmware.errors import Refusal
from firmware.storage.files import write_whole
from yacht.errors import BadForm, UnknownRules
from yacht.forms import read_text
from yacht.rulebook import MAX_TITLE, house_rules
from yacht.rules import Rules

log = logging.getLogger(__name__)
T = TypeVar("T")

USUAL_CONFIG = Path("/boot/firmware/yacht.toml")
LAST_GOOD = "last-good.toml"
RULES_FOLDER = "yacht-rules"
MAX_HOUSE_RULES = 20


def config_in_force(given: Path | None) -> Path | None:
    return given or (USUAL_CONFIG if USUAL_CONFIG.exists() else None)


def read_board(config: Path | None) -> Board:
    try:
        return parse_board(read_text(config)) if config else Board()
    except BadForm as error:
        raise Refusal(f"{config}: {error}") from error


def boot_board(config: Path | None, state: Path, wire: Callable[[Board], T], post: Post) -> T:
    """Wire up the configured board. A box has no keyboard, so if the file is wrong or its pins can't be had,
    the last good one is used; but never a guess.
    """
    if config is None:
        return wire(Board())
    last_good = state / LAST_GOOD
    try:
        text = read_text(config)
        wired = wire(parse_board(text))
    except (BadForm, Refusal) as error:
        try:
            wired = wire(parse_board(read_text(last_good)))
        except (BadForm, Refusal):
            raise Refusal(f"{config}: {error}" if isinstance(error, BadForm) else error) from error
        log.error("%s: %s (using the last good configuration)", config, error)
        post(Trouble(f"Mend {config.name}"[:20], f"{error}. The last good settings are in use."))
        return wired
    with suppress(OSError):
        if not last_good.exists() or last_good.read_bytes() != text.encode():
            write_whole(last_good, text.encode())
    return wired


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
