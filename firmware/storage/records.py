"""The records. A tally grows as each game is filed, so reading them costs the same at any size."""

import zlib
from collections.abc import Collection, Iterable
from copy import deepcopy
from typing import Any

from firmware.app.records import Best, Bests, Career, Records
from firmware.storage.format2 import SavedGame, Tally
from firmware.storage.notation import game_json
from yacht.fingerprint import fingerprint
from yacht.game import Game
from yacht.moves import TakeBack
from yacht.rulebook import BUILT_IN
from yacht.rules import Rules

BEST_SCORES = 10


def result_of(game: Game) -> dict[str, Any] | None:
    """A finished game as `yacht history` gives it."""
    if not game.over:
        return None
    data = game_json(game)
    for entry, player in zip(data["players"], game.players, strict=True):
        entry.update(level=player.level, hinted=player.hinted)
    return {**data, "amended": TakeBack() in game.moves}


def records_key(rules: Rules, built_in: Collection[str] = BUILT_IN) -> str:
    """House rules that are edited to score differently begin new records."""
    if rules.id in built_in:
        return rules.id
    return f"{rules.id}:{zlib.crc32(fingerprint(rules)):08x}"


def tallied(tally: Tally, games: Iterable[SavedGame]) -> Tally:
    """A new tally, with the people's scores in those of these games that are finished."""
    tally = deepcopy(tally)
    for game in games:
        result = game["result"] or {"players": ()}
        for seat, player in enumerate(result["players"]):
            name, head_start = player["name"], player.get("head_start", 0)
            total = player["total"] - head_start
            score = [name, total, player["hinted"], result["amended"], game["number"], head_start]
            won = seat in result["winners"] and len(result["players"]) > 1
            if player["level"] is None:
                book = tally.setdefault(game["records"], {"best": [], "careers": {}})
                book["best"] = sorted([*book["best"], score], key=lambda row: (-row[1], row[4]))[:BEST_SCORES]
                *_, played, wins, points, best = book["careers"].get(name.casefold(), (0, 0, 0, 0))
                figures = played + 1, wins + won, points + total, max(best, total)
                book["careers"][name.casefold()] = (name, game["lineup"]["title"], *figures)
    return tally


def read_records(tally: Tally, faces: Iterable[int]) -> Records:
    careers = [(key, Career(*career)) for key, book in tally.items() for career in book["careers"].values()]
    careers.sort(key=lambda entry: (-entry[1].games, entry[1].name.casefold()))
    titles = {key: career.rules for key, career in careers}
    return Records(
        tuple(
            (title, tuple(Best(*row[:4], *row[5:]) for row in tally[key]["best"]))
            for key, title in titles.items()
        ),
        tuple(career for _, career in careers),
        tuple(faces),
    )


def read_bests(tally: Tally, key: str) -> Bests:
    careers = (Career(*career) for career in tally.get(key, {"careers": {}})["careers"].values())
    return Bests({career.name.casefold(): career.best for career in careers})
