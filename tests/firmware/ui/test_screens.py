import pkgutil
import re
from importlib import import_module
from itertools import combinations, product
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from firmware import app
from firmware.app.controls import CONSOLE
from firmware.app.describe import cards_of
from firmware.app.events import Alert
from firmware.app.game_night import GameNight
from firmware.app.screen import Screen
from firmware.app.screens.common import Pages
from firmware.app.screens.help import topics
from firmware.app.screens.turn import PersonTurn
from firmware.ui import sprites
from firmware.ui.font import STAND_IN, Font, glyphs
from firmware.ui.panels import LAYOUTS
from firmware.ui.parts import open_boxes
from firmware.ui.rect import Rect
from firmware.view.scene import View
from tests.rig import gallery
from tests.rig.effort import trials
from yacht import Game
from yacht.rulebook import BUILT_IN, built_in, parse_rules

EVERY_SHEET = list(product(gallery.TOURS, gallery.SCREENS))
USUAL_SHEETS = [*product(gallery.TOURS, gallery.PANELS), *product(("a-turn", "a-stick"), ("hat", "tv"))]


@pytest.mark.parametrize(("tour", "panel"), trials(USUAL_SHEETS, EVERY_SHEET))
def test_every_screen_fits_can_be_read_and_matches_its_stored_picture(toured, tour, panel):
    for text, stops in gallery.drawn(toured, tour, panel).items():
        for name, canvas in stops:
            assert list(gallery.faults(canvas, gallery.least_capitals(panel, text, name))) == [], (text, name)
        size = stops[0][1].image.size
        stored, drawn = gallery.stored(tour, size, text), gallery.sheet([canvas.image for _, canvas in stops])
        with Image.open(stored) as picture:
            difference = ImageChops.difference(picture.convert("RGB"), drawn)
        changed = [
            name for at, (name, _) in enumerate(stops) if difference.crop(gallery.place(at, size)).getbbox()
        ]
        if changed:
            drawn.save(stored.with_suffix(".actual.png"))
        assert changed == [], f"compare {stored.with_suffix('.actual.png')}; `make pictures` accepts it"


def test_the_tours_leave_out_no_screen(toured):
    def family(kind):
        return {kind, *(member for child in kind.__subclasses__() for member in family(child))}

    for module in pkgutil.walk_packages(app.__path__, f"{app.__name__}."):
        import_module(module.name)
    seen = {stop.screen for stop in toured.stops}
    # By class, since several share an id; and by id, since the ready-made ones share a class.
    ours = {kind for kind in family(Screen) if kind.__module__.startswith("firmware.app.screens.")}
    shown = {base for kind, _ in seen for base in kind.__mro__}
    source = "".join(path.read_text() for path in Path(app.__file__).parent.rglob("*.py"))
    ids = set(re.findall(r'(?:Listing|_listing|Pages|Confirm)\(\s*"([\w-]+)"', source))
    assert ours - shown == ids - {name for _, name in seen} == set() and len(ids) > 10


def test_the_overflow_check_sees_cut_lost_and_overlapping_text():
    canvas = LAYOUTS[128, 64].blank()
    canvas.write(Rect(0, 0, 20, 9), "Far too long")
    canvas.write(Rect(5, 4, 60, 9), "Over")
    canvas.write(Rect(0, 60, 60, 9), "Low")
    assert [fault.split(" ", 1)[1].split(" '")[0] for fault in gallery.faults(canvas)] == [
        "does not fit",
        "is over",
        "is off the panel",
    ]


@pytest.mark.parametrize("rules", BUILT_IN)
def test_every_page_of_how_to_play_fits_and_its_example_scores(rules):
    pages = topics(built_in(rules), CONSOLE.instructions)
    for layout, page in product(LAYOUTS.values(), range(len(pages))):
        scene = Pages("page", tuple(pages.values()), page).full_scene(GameNight.blank())
        assert list(gallery.faults(layout.draw(View(scene, 1, "en")))) == []
    assert all(box.score(tuple(die.face for die in pages[box.id].dice)) for box in built_in(rules).boxes)


@pytest.mark.parametrize(("panel", "pages"), [("ssd1309", 2), ("ssd1322", 1), ("ili9341", 1)])
def test_a_message_takes_as_many_pages_as_its_panel_needs_and_loses_no_word(box, panel, pages):
    text = "buttons.select and lamps.keep1 are both GPIO17: choose another pin for one. " * 2 + "The end."
    box.switch_on("--panel", panel).tell(Alert("Title", text))
    read = []
    while box.screen == "message":
        assert list(gallery.faults(box.sim.loop.canvas)) == []
        read.append([line for line in box.text if not re.fullmatch(r"Title|More|OK|\d/\d", line)])
        box.tap("select")
    assert len(read) == pages and " ".join(line for page in read for line in page) == text


@pytest.mark.parametrize("rules", BUILT_IN)
def test_the_open_boxes_can_always_be_named_in_two_lines(rules):
    (empty,), canvas = cards_of(Game.start(["Anna"], rules).players), LAYOUTS[128, 64].blank()
    for scores in list(product((None, 0), repeat=len(empty.lines)))[1:-1:7]:
        lines = tuple(line._replace(score=score) for line, score in zip(empty.lines, scores, strict=True))
        named = list(map(canvas.words, open_boxes.by_name(canvas, empty._replace(lines=lines))))
        assert any(len(Font().wrap(f"▼ {wording}", 126)) <= 2 for wording in named), named


@pytest.mark.parametrize("count", [6, 7, 12, 15])
def test_a_card_of_house_rules_with_the_longest_names_fits(count):
    boxes = (
        f'[boxes.b{at}]\nname = "Wonderful mamma{letter}"\nshort = "Wow mo{letter}"\npays = 100'
        for at, letter in enumerate("abcdefghijklmno"[:count])
    )
    rules = parse_rules("house", "\n".join(boxes))
    night = GameNight.blank().with_rules(rules).start()
    scene = PersonTurn().at("b5", "box").full_scene(night.play(night.game.throw([6] * 5)))
    for layout, large in product(LAYOUTS.values(), (False, True)):
        assert list(gallery.faults(layout.draw(View(scene, 1, "en", large)))) == []


@pytest.mark.parametrize("size", sprites.CRISP)
def test_no_two_faces_look_alike_and_two_and_three_share_no_pip(size):
    blank = sprites.die(0, size, solid=True)
    pips = {face: ImageChops.difference(blank, sprites.die(face, size, solid=True)) for face in range(1, 7)}
    assert all(one != other for one, other in combinations(pips.values(), 2))
    assert ImageChops.darker(pips[2], pips[3]).getbbox() is None


def test_the_font_has_every_latin_1_letter_each_its_own_and_a_stand_in():
    letters = [letter for letter in map(chr, range(256)) if letter.isalnum() and letter not in "²³¹¼½¾"]
    assert len({glyphs()[letter] for letter in letters}) == len(letters)
    assert all(Font().mask(letter).getbbox()[1::2] == (1, 8) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert Font().mask("猫") == Font().mask(STAND_IN) and Font().mask("猫").getbbox()
