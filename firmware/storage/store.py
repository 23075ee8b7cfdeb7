"""The store: it loads the game at power-on, carries out the core's commands, and answers its questions."""

from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from firmware.app import questions
from firmware.app.choices import Choices
from firmware.app.commands import Command
from firmware.app.events import Answered, Damage, Loaded, Post, RecordsCleared, Restored, StoreDamaged
from firmware.app.game_night import GameNight
from firmware.app.lineup import HouseRules, Match
from firmware.storage.changes import Draft, StoredMatch
from firmware.storage.copies import Copies
from firmware.storage.disk.database import Damaged
from firmware.storage.formats.documents import (
    EMPTY,
    Change,
    GameJson,
    Head,
    SavedGame,
    Tally,
    count_finished,
    new_store_id,
)
from firmware.storage.formats.notation import UNREADABLE, read_match, records_key
from firmware.storage.formats.reader import Contents
from firmware.storage.formats.settings import read_choices, read_evening, write_choices
from firmware.storage.records.recent import last_game, recent_games
from firmware.storage.records.tally import read_personal_bests, read_records, tallied
from yacht.frozen import replace

T = TypeVar("T")


class Store:
    """The methods raise OSError or sqlite3.Error when the disk fails, and can then be called again."""

    def __init__(self, folder: Path, blank: GameNight, post: Post) -> None:
        self._copies = Copies(folder, post)
        self.path = self._copies.main
        self._blank = blank  # supplies whatever the store doesn't say
        self._post = post
        self._serials = count(-1, -1)
        self._matches: dict[int, StoredMatch] = {}  # by serial
        self._to_file: list[int] = []  # open games that the core was not given; the next save files them

    @property
    def head(self) -> Head:
        return self._copies.head

    def load(self, resume: bool = True, ask_language: bool = False) -> GameNight:
        """Read only the head, so that the first frame comes as soon at any size. `check` reads the rest."""
        self._copies.read_head()
        night, damage = self._read_night(resume)
        for event in damage:
            self._post(event)
        return replace(night, brand_new=ask_language and self._copies.is_new)

    def check(self, again: bool = False) -> None:
        """Look for damage everywhere, and repair it. No frame need wait for this."""
        self._notice_other_store()
        self._copies.check(again)
        self.commit()

    def save(self, commands: Iterable[Command]) -> None:
        """Carry out all of the commands, or none. They are then safe; the slow part is left to `commit`."""
        self._repairing(lambda: self._save(commands))

    def commit(self) -> None:
        self._repairing(self._copies.commit)

    def mirror(self) -> None:
        self._copies.mirror()

    def answer(self, question: questions.StoreQuestion[Any]) -> Answered[Any]:
        self._notice_other_store()
        match question:
            case questions.GetRecords():
                return Answered(question, read_records(self._tally(), self.head["faces"]))
            case questions.GetPersonalBests(rules, serial):
                tally = self._tally(without=self._matches.get(serial))
                return Answered(question, read_personal_bests(tally, records_key(rules)))
            case questions.GetLastGame():
                self._copies.check()
                return Answered(question, self._repairing(lambda: last_game(self.path, self.head)))
            case questions.GetRecentGames():
                self._copies.check()
                return Answered(
                    question, self._repairing(lambda: recent_games(self.path, self.head, question))
                )
        raise TypeError(f"no answer to {type(question).__name__}")

    def restore(self, backup: Contents, last_step: Callable[[], T]) -> T:
        """Become this backup, but keep what was picked on this box. `announce_restored` must follow."""
        own, theirs = (self._read_choices(head) for head in (self.head, backup.head))
        merged = own.merged_over(replace(theirs, picked=frozenset()))
        head: Head = {**backup.head, "settings": backup.head["settings"] | write_choices(merged)}
        return self._copies.replace_all(head, backup.filed_games(), last_step)

    def announce_restored(self, house_rules: HouseRules) -> None:
        """This is a step of its own because the backup's house rules are put back in between."""
        self._blank = replace(self._blank, house_rules=house_rules)
        self._announce(Restored)

    def clear_records(self, last_step: Callable[[], T]) -> T:
        unfinished = [game for game in self.head["open"] if not game["result"]]
        head: Head = {**self.head, "open": unfinished, "faces": EMPTY["faces"]}
        result = self._copies.replace_all(head, (), last_step)
        self._post(RecordsCleared())
        return result

    def _save(self, commands: Iterable[Command]) -> None:
        self.check()
        draft = Draft(self.head, self._matches)
        for number in self._to_file:
            draft.file(number)
        for command in commands:
            draft.apply(command)
        if draft.head != self.head:
            head: Head = {
                **draft.head,
                "saves": self.head["saves"] + 1,
                "era": self.head["era"] or new_store_id(),
            }
            tally = tallied(self._copies.tally(), draft.filed) if draft.filed else None
            self._copies.write(Change(head, draft.filed, tally))
        self._matches, self._to_file = draft.matches, []

    def _tally(self, without: StoredMatch | None = None) -> Tally:
        """The records, with any finished game that is not yet filed."""
        filed = self._repairing(self._copies.tally)
        return tallied(
            filed, (game for game in self.head["open"] if not without or game["number"] != without.number)
        )

    def _repairing(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except Damaged as error:  # some damage shows only when the file is used
            self._copies.repair(error)
            return work()

    def _notice_other_store(self) -> None:
        """The disk may have become readable, or been mounted, since the last look."""
        if self._copies.read_head():
            self._announce(Loaded)

    def _announce(self, event: type[Loaded | Restored]) -> None:
        night, damage = self._read_night(resume=True)
        for each in (event(night), *damage):
            self._post(each)

    def _read_choices(self, head: Head) -> Choices:
        return read_choices(head["settings"], self._blank.choices, self._blank.house_rules)

    def _read_night(self, resume: bool) -> tuple[GameNight, list[StoreDamaged]]:
        """Without `resume` no game is replayed, in case that is what keeps the box from starting."""
        head = self.head
        night = replace(self._blank, choices=self._read_choices(head), any_finished=count_finished(head) != 0)
        self._matches, self._to_file = {}, []
        damage: list[StoreDamaged] = []
        for saved in head["open"]:
            in_play = saved["number"] == head["playing"]
            if not (resume or in_play):
                continue
            wanted = resume and (not saved["result"] or (in_play and _served_by_a_person(saved["result"])))
            match = self._replay(saved, damage) if wanted else None
            if not match:
                self._to_file.append(saved["number"])
            elif in_play:
                # A Pi has no clock, so an evening lasts until the box is switched off between games.
                night = replace(night, match=match, evening=read_evening(head["settings"]))
            else:
                night = replace(night, aside=(match, *night.aside))
        return night, damage

    def _replay(self, saved: SavedGame, damage: list[StoreDamaged]) -> Match | None:
        try:
            match, whole = read_match(saved)
        except UNREADABLE:
            damage.append(StoreDamaged(Damage.GAME_UNREADABLE))
            return None
        if not whole:
            damage.append(StoreDamaged(Damage.MOVES_UNREADABLE))
        match = replace(match, serial=next(self._serials))
        self._matches[match.serial] = StoredMatch(saved["number"], len(match.game.moves))
        return match


def _served_by_a_person(result: GameJson) -> bool:
    """Such a game comes back at power-on, so that a power cut doesn't cost the person their Undo."""
    players = result["players"]
    served = any("part_filled" in player for player in players) and "finished_early" not in result
    return served and not players[result["winners"][0]]["level"]
