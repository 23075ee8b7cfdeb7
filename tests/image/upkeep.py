"""Flashing again, backups, and damage to the games partition."""

from firmware.app.events import Saved
from firmware.drivers.card_image import DAMAGED, REPAIRED
from firmware.storage.formats.salvage import opened_or_salvaged
from image.partitions import GAMES, MIB
from tests.guests.checks import require, wait_for
from tests.rig.disks import BOTH, STORES, stored_moves

BACKUP = "yacht-backup-1"
BACKUP_CUTS = (3, 7, 10, 13)  # how many writes reach the card


def keeps_its_games_when_flashed_again(player) -> None:
    moves = _a_card_with_a_game(player)
    player.card.flash()
    player.switch_on()
    require(player.moves() == moves and player.twin.game, "the game is gone")


def backs_up_and_restores(player) -> str:
    """From an install.sh box of the first release to a card, and from there to another."""
    player.card.put("yacht.db", old := (STORES / "format-1.db").read_bytes())
    _restore(player, {"yacht.db": old})
    player.tap("keep1")
    player.aim_at_a_box()
    player.tap("select")
    player.choose("menu", "back-up")
    player.unplug()
    require(player.card.drive_is_clean(), "the drive was left writable")
    moves, games = player.moves(), player.twin.history()
    sheet = (player.folder / f"drive/{BACKUP}.csv").read_bytes()
    require(player.card.read(f"{BACKUP}.csv") == sheet, "the sheet is not the simulator's")
    backup = player.card.read(f"{BACKUP}.db")

    player.new_card()
    player.card.put(f"{BACKUP}.db", backup)
    _restore(player, {f"{BACKUP}.db": backup})
    player.start_twin()
    require(player.moves() == moves and player.twin.history() == games, "the new card has other games")
    return f"{len(games)} games and the one in play"


def _restore(player, backups: dict[str, bytes]) -> None:
    player.plug_in()
    player.wait_until_ready()
    player.start_twin(backups)
    player.expect_the_twins_picture()
    player.choose("yes", "ok")


def repairs_a_damaged_superblock(player) -> None:
    moves = _a_card_with_a_game(player)
    player.card.write_at(GAMES.start, bytes(4096))
    _expect_to_be_told(player, REPAIRED)
    require(player.moves() == moves, "the game is gone")
    require("repaired" in player.report(), "the report doesn't say so")
    player.play_a_turn()


def finds_a_store_that_has_lost_its_name(player) -> str:
    """As after a repair of the top folder, and a power cut before anything else was done."""
    moves = _a_card_with_a_game(player)
    orders = [f"write {STORES / 'format-2.db'} /lost+found/#99"]  # a larger one, that was set aside
    for number, name in enumerate(BOTH):
        orders += [f"link /{name} /lost+found/#{number}", f"unlink /{name}"]
    player.card.edit_games(orders)
    player.card.put("erase-games.txt", "")
    _expect_to_be_told(player, REPAIRED)
    require(player.moves() == moves, "it has another store")
    require("erase-games.txt" not in player.card.names(), "the order to erase still lies in wait")
    return "and a needless erase-games.txt is removed unheeded"


def survives_cuts_in_a_backup(player) -> str:
    def aim_at_a_backup() -> list[str]:
        player.play_a_turn()  # The same backup is never written twice.
        player.choose("menu")
        player.point_at("back-up")
        return player.moves()

    def backups() -> list[str]:
        return [name for name in player.card.names() if name.endswith(".db")]

    player.switch_on()
    player.choose("start")
    games = []
    for writes in BACKUP_CUTS:
        games.append(aim_at_a_backup())
        player.cut_in_a_save(writes)
        player.switch_on()
    games.append(aim_at_a_backup())
    earlier = backups()
    player.press("select")
    wait_for(lambda: backups() != earlier, "a backup", every=1)
    wait_for(player.card.drive_is_clean, "the drive to be sound and read-only", 60)
    for name in backups():
        (copy := player.folder / "backup.db").write_bytes(player.card.read(name))
        with opened_or_salvaged(copy) as backup:
            require(not backup.damage and stored_moves(copy) in games, f"{name} is not whole")
    require("report.txt" not in player.card.names(), "it left a report")
    return f"{len(BACKUP_CUTS)} cuts; then it backed up, and all {len(backups())} backups were whole"


def leaves_alone_what_it_cannot_repair(player) -> str:
    _a_card_with_a_game(player)
    # The superblock, and every inode. The games' own blocks are still there for an expert to find.
    player.card.write_at(GAMES.start, bytes(MIB))
    found = player.card.read_at(GAMES.start, GAMES.size)
    require(b"SQLite" in found, "this damage leaves nothing to spare")
    player.plug_in()
    player.wait_until_ready()
    require("FAIL games partition" in player.report(), "the report doesn't say so")
    _expect_message(player, DAMAGED, saving=False)
    player.unplug()
    require(player.card.read_at(GAMES.start, GAMES.size) == found, "the partition was changed")

    player.card.put("erase-games.txt", "")
    player.switch_on()
    player.choose("start")
    player.throw()
    wait_for(lambda: "report.txt" not in player.card.names(), "the report to go", 200, every=1)
    require("erase-games.txt" not in player.card.names(), "the order to erase is still there")
    return "byte for byte, until erase-games.txt was put on the drive"


def _a_card_with_a_game(player) -> list[str]:
    player.switch_on()
    player.choose("start")
    player.play_a_turn()
    player.pause(2)  # for the second copy
    player.unplug()
    return player.moves()


def _expect_to_be_told(player, trouble) -> None:
    player.plug_in()
    player.wait_until_ready()
    _expect_message(player, trouble)
    player.choose("ok")


def _expect_message(player, trouble, saving: bool = True) -> None:
    player.start_twin()
    if not saving:
        player.twin.tell(Saved(0, durable=False))
    player.twin.tell(trouble)
    player.expect_the_twins_picture()
