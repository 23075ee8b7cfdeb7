"""Games and lineups to and from their JSON documents."""

import re
import zlib
from contextlib import suppress

from firmware.app.lineup import HouseRules, Lineup, Match, MissingRules
from firmware.storage.formats.documents import GameJson, LineupJson, PlayerJson, SavedGame, SwitchesJson
from firmware.storage.formats.move_text import read_level, read_move, write_move
from yacht.fingerprint import fingerprint
from yacht.frozen import replace
from yacht.game import Game
from yacht.players import Player, Seat, check_seats
from yacht.replay import replay
from yacht.rulebook import BUILT_IN, DEFAULT_RULES, built_in, house_id, house_name, parse_rules
from yacht.rules import JOKER_KINDS, NO_JOKER, Rules, Switches

# What reading damaged text can raise.
UNREADABLE = (ValueError, KeyError, TypeError, AttributeError)


def write_match(match: Match, number: int) -> SavedGame:
    game = match.game
    return SavedGame(
        number=number,
        lineup=write_lineup(match.opening),
        rules=game.rules.source,
        moves=" ".join(map(write_move, game.moves)),
        records=records_key(game.rules),
        result=result_of(game),
    )


def read_match(saved: SavedGame) -> tuple[Match, bool]:
    """A game as far as its moves can be replayed, and whether that is all of them."""
    opening = read_opening(saved["lineup"], saved["rules"])
    game, words = opening.new_game(), saved["moves"].split()
    with suppress(*UNREADABLE):
        for word in words:
            game = replay(game, read_move(word))
    return Match(opening, game), len(game.moves) == len(words)


def write_lineup(lineup: Lineup) -> LineupJson:
    rules = lineup.missing_rules or lineup.rules
    data = LineupJson(
        seats=[list(vars(seat).values()) for seat in lineup.seats],
        rules=rules.id,
        title=rules.name,
        built_in=rules.id in BUILT_IN,
        real_dice=lineup.real_dice,
        hints=lineup.hints,
        starter=lineup.starter,
    )
    if lineup.colours:
        data["colours"] = list(lineup.colours)
    if switches := write_switches(rules.switches):
        data["switches"] = switches
    return data


def read_lineup(data: LineupJson, house_rules: HouseRules) -> Lineup:
    """The lineup for setup, which has the rule set as its file is today."""
    data = _lineup_with_current_rules_id(data)
    if rules := house_rules.find(data["rules"]):
        return _lineup(data, rules)
    missing = MissingRules(data["rules"], data["title"], read_switches(data.get("switches", {})))
    return replace(_lineup({**data, "switches": {}}, built_in(DEFAULT_RULES)), missing_rules=missing)


def read_opening(data: LineupJson, source: str) -> Lineup:
    """The lineup of a saved game, which has its own copy of the rules."""
    rules = parse_rules(data["rules"], source)
    if data["built_in"] and rules.id in BUILT_IN and fingerprint(rules) == fingerprint(built_in(rules.id)):
        return _lineup(data, built_in(rules.id))  # which scores the same, and has today's names
    return _lineup(data, replace(rules, name=str(data["title"]), built_in=bool(data["built_in"])))


def _lineup(data: LineupJson, rules: Rules) -> Lineup:
    seats = check_seats(Seat(name, read_level(level), *more) for name, level, *more in data["seats"])
    rules = rules.switched(read_switches(data.get("switches", {})))
    starter, colours = data.get("starter", 0), tuple(data.get("colours", ()))
    return Lineup(seats, rules, bool(data["real_dice"]), bool(data["hints"]), starter, colours)


def with_current_rules_id(game: SavedGame) -> SavedGame:
    """House rules may have been stored under an id that a built-in set has since been given."""
    lineup = _lineup_with_current_rules_id(game["lineup"])
    if lineup is game["lineup"]:
        return game
    key = lineup["rules"] + game["records"].removeprefix(game["lineup"]["rules"])
    result = game["result"]
    return {
        **game,
        "lineup": lineup,
        "records": key,
        "result": result and {**result, "rules": lineup["rules"]},
    }


def _lineup_with_current_rules_id(data: LineupJson) -> LineupJson:
    rules_id = data["rules"]
    current = rules_id if data["built_in"] else house_id(rules_id)
    title = data["title"] if data["built_in"] else house_name(rules_id, data["title"])
    return (
        data if (current, title) == (rules_id, data["title"]) else {**data, "rules": current, "title": title}
    )


def write_switches(switches: Switches) -> SwitchesJson:
    data = SwitchesJson()
    if switches.in_order is not None:
        data["in_order"] = switches.in_order
    if switches.joker is not None:
        data["joker"] = switches.joker
    return data


def read_switches(data: SwitchesJson) -> Switches:
    switches = Switches(**data)
    if switches.in_order not in (None, True, False) or switches.joker not in (None, NO_JOKER, *JOKER_KINDS):
        raise ValueError(f"{switches} are not switches")
    return switches


def records_key(rules: Rules) -> str:
    """House rules that are edited to score differently begin new records, and so does each switch."""
    key = rules.id if rules.built_in else f"{rules.id}:{zlib.crc32(fingerprint(rules.written)):08x}"
    return key + switch_suffix(rules.switches)


def rules_version(game: SavedGame) -> str:
    """The checksum in the records key. The letter stops a spreadsheet from reading it as a number."""
    checksum = re.search(r":([0-9a-f]{8})[a-z+-]*$", game["records"])
    if checksum:
        return f"v{checksum[1]}"
    return "built-in" if game["lineup"]["built_in"] else "unknown"


def switch_suffix(switches: Switches) -> str:
    order = {None: "", True: "+in-order", False: "+any-order"}[switches.in_order]
    return order + (f"+joker-{switches.joker}" if switches.joker else "")


def game_json(game: Game) -> GameJson:
    data = GameJson(
        rules=game.rules.id,
        player=game.player,
        dice=list(game.dice),
        kept=list(game.kept),
        throws_left=game.throws_left,
        players=list(map(_player_json, game.players)),
        over=game.over,
        winners=list(game.winners),
    )
    if switches := write_switches(game.rules.switches):
        data["switches"] = switches
    return data


def _player_json(player: Player) -> PlayerJson:
    data = PlayerJson(name=player.name, boxes=dict(player.boxes), total=player.total)
    if player.head_start:
        data["head_start"] = player.head_start
    return data


def result_of(game: Game) -> GameJson | None:
    """A finished game, with the extra fields that the records and the history need."""
    if not game.over:
        return None
    data = game_json(game)
    for entry, player in zip(data["players"], game.players, strict=True):
        entry["level"], entry["hinted"] = player.level, player.hinted
        if player.card.open:
            entry["part_filled"] = True
    if game.ends_early and not game.has_served_win:
        data["finished_early"] = True
    return {**data, "amended": game.amended}
