"""Every theme shows what must be seen, however little room it has."""

import re
from dataclasses import replace

import pytest

from firmware.app.game_night import GameNight
from firmware.app.languages import LANGUAGES
from firmware.app.screens.common import Message
from firmware.ui.language import translate
from firmware.view import scene as s
from firmware.view.text import say
from tests.rig import fitting, gallery
from tests.rig.effort import trials

NOT_SAVING = say("NOT SAVING")
CODES = trials(["de"], LANGUAGES)  # German has the longest words.

pytestmark = pytest.mark.parametrize("look", fitting.LOOKS, ids=str)


@pytest.fixture
def shown(look):
    """Gives all that is drawn of a scene, as one string for each of the screenfuls that it takes."""

    def screenfuls(scene, code="en"):
        drawn = map(gallery.SCREENS[look[0]].draw, fitting.views(scene, code, *look))
        return [" ".join(text.text for text in canvas.texts) for canvas in drawn]

    with fitting.unpainted():
        yield screenfuls


def of_kind(scenes, kind):
    found = [(name, scene) for name, scene in scenes if type(scene) is kind and not scene.notice]
    assert found
    return found


def has_any(words, *wordings, code="en"):
    return any(translate(wording, code) in words for wording in wordings if wording)


def test_a_notice_is_on_every_screen(shown, sample):
    for name, scene in sample:
        assert all("NOT SAVING" in words for words in shown(replace(scene, notice=NOT_SAVING))), name


def test_the_row_under_the_arrow_is_in_sight_even_beside_a_notice(shown, sample):
    for name, scene in sample:
        if not scene.rows:
            continue
        names = [scene.pointed.label, scene.pointed.short]
        if isinstance(scene, s.CardScene):
            names += [line.brief for line in scene.card.lines if line.id == scene.box]
        for words in (*shown(scene), *shown(replace(scene, notice=NOT_SAVING))):
            assert has_any(words, *names), name


def test_a_notice_does_not_hide_a_question(shown, every_scene):
    for name, scene in of_kind(every_scene, s.PageScene):
        if scene.page is None and len(scene.rows) > 1:
            assert has_any(shown(replace(scene, notice=NOT_SAVING))[0], scene.title), name


def test_a_notice_moves_no_word_of_a_message_to_another_page(shown):
    numbers = [f"n{number}" for number in range(200)]
    message = Message.saying("Title", " ".join(numbers)).full_scene(GameNight.blank())
    without, beside = (
        [re.findall(r"n\d+", words) for words in shown(replace(message, notice=notice))]
        for notice in ("", NOT_SAVING)
    )
    assert beside == without and [number for page in beside for number in page] == numbers


def test_the_card_shows_the_bonus(shown, varied_scenes):
    turns = [entry for entry in of_kind(varied_scenes, s.TurnScene) if entry[1].on_the_card]
    cards = [entry for entry in (*turns, *of_kind(varied_scenes, s.CardScene)) if entry[1].card.has_bonus]
    assert len(cards) > 5
    for name, scene in cards:
        card = scene.card
        expected = f"✓{card.bonus}" if card.bonus else f"{card.to_go} to go" if card.to_go else "out of reach"
        assert expected in shown(scene)[0], name


@pytest.mark.parametrize("code", CODES)
def test_the_turn_names_the_hand_that_the_dice_make(shown, every_scene, code):
    hands = 0
    for name, scene in of_kind(every_scene, s.TurnScene):
        for line in scene.card.lines if scene.text and not scene.on_the_card else ():
            gain = dict(scene.offers).get(line.id)
            wordings = [say("{box} +{points}", box=box, points=gain) for box in (line.name, line.short)]
            if scene.text[0] == wordings[0]:
                hands += 1
                assert has_any(shown(scene, code)[0], *wordings, code=code), name
    assert hands > 10


def test_the_dice_screen_shows_the_throws_that_are_left(shown, varied_scenes):
    for name, scene in of_kind(varied_scenes, s.TurnScene):
        if not (scene.on_the_card or scene.hint or (scene.box and scene.text)):
            assert shown(scene)[0].count("●") == scene.throws_left, name


@pytest.mark.parametrize("code", CODES)
def test_the_handover_shows_who_is_next_what_to_do_and_what_is_needed(shown, every_scene, code):
    for name, scene in of_kind(every_scene, s.HandoverScene):
        (words,) = shown(scene, code)
        for wordings in filter(None, ([scene.card.name], scene.prompt, scene.need)):
            assert has_any(words, *wordings, code=code), name


def test_the_results_show_the_winner_and_any_news(shown, every_scene):
    for name, scene in of_kind(every_scene, s.ResultsScene):
        words = " ".join(shown(scene))
        assert has_any(words, scene.card.name) and str(scene.card.total) in words, name
        assert not scene.news or has_any(words, scene.news[0][1], say("New best!")), name


@pytest.fixture
def hidden_boxes(look, shown):
    """Gives the open boxes that a scene doesn't show, even where its texts take turns."""

    def hidden(scene):
        layout, view = gallery.SCREENS[look[0]], s.View(scene, 1, "en", look[1] == "large")
        turns = range(fitting.TURNS if layout.draw(view).rotates else 1)
        drawn = [layout.draw(view._replace(rotation_index=index)) for index in turns]
        assert not [fault for canvas in drawn for fault in gallery.faults(canvas)]
        words, card = " ".join(text.text for canvas in drawn for text in canvas.texts), scene.card
        if "all but" in words or all(line.score is None for line in card.lines) or has_any(words, *card.due):
            return []
        # The faces may be only pictures, or a range such as 2s-5s.
        lower = (line for line in card.lines if line.score is None and not line.face)
        return [line.id for line in lower if not has_any(words, line.name, line.brief, line.short)]

    return hidden


def test_the_open_boxes_are_in_sight_while_real_dice_are_thrown_and_typed(hidden_boxes, every_scene):
    handovers = [entry for entry in of_kind(every_scene, s.HandoverScene) if entry[1].shows_boxes]
    assert len(handovers) > 5
    hands = [entry for entry in of_kind(every_scene, s.TurnScene) if entry[1].typing_status]
    for name, scene in (*handovers, *hands):
        assert hidden_boxes(scene) == [], name


def test_the_open_boxes_are_in_sight_while_a_throw_is_chosen(hidden_boxes, every_scene):
    turns = [entry for entry in of_kind(every_scene, s.TurnScene) if entry[1].pointed.id == "throw"]
    plain = {scene.card.lines: (name, scene) for name, scene in turns if not scene.text}
    assert any(4 < sum(line.score is None for line in lines) < len(lines) - 4 for lines in plain)
    for name, scene in plain.values():
        assert hidden_boxes(scene) == [], name


@pytest.mark.parametrize("code", CODES)
def test_an_offer_that_gains_nothing_says_that_it_wastes_the_box(shown, every_scene, code):
    offers = [
        entry for entry in of_kind(every_scene, s.TurnScene) if entry[1].box and not entry[1].on_the_card
    ]
    wastes = [(name, scene) for name, scene in offers if not dict(scene.offers)[scene.box]]
    assert wastes
    for name, scene in wastes:
        wordings = (say("Waste {box}", box=box) for box in (scene.pointed.label, scene.pointed.short))
        assert has_any(shown(scene, code)[0], *wordings, code=code), name


def test_cards_shows_the_total_and_chance_of_the_player_under_the_arrow(shown, every_scene):
    sheets = [entry for entry in of_kind(every_scene, s.SheetScene) if entry[1].pointed.seat is not None]
    assert any(scene.chances for _, scene in sheets)
    for name, scene in sheets:
        words, row = shown(scene)[0], scene.pointed
        assert row.value in words and (scene.waiting or translate(row.chance).rstrip("%") in words), name


def test_a_decision_in_the_review_shows_both_moves_and_the_reason(shown, every_scene):
    for name, scene in of_kind(every_scene, s.DecisionScene)[:12]:
        words = " ".join(shown(scene)).split()
        assert len(scene.text) == 3
        assert all(word in words for text in scene.text for word in translate(text).split()), name
