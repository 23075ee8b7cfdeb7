import pytest

from firmware.app.events import Press, Release
from firmware.board import KEEPS, Button
from firmware.drivers.debounce import Debouncer


@pytest.fixture
def thrown(box):
    box.start("Anna").choose("throw")
    box.tunes.clear()
    return box


def chatter(box, button, first, second):
    for milliseconds in (0.2, 1.5, 0.4, 2, 0.3, 1.2):
        first(button)
        box.wait(milliseconds)
        first, second = second, first
    first(button)


def test_chatter_on_press_and_release_gives_one_press(thrown):
    chatter(thrown, "keep1", thrown.press, thrown.release)
    thrown.wait(80)
    chatter(thrown, "keep1", thrown.release, thrown.press)
    thrown.wait(80)
    assert thrown.lamps[0] and len(thrown.tunes) == 1


@pytest.mark.parametrize(("milliseconds", "counts"), [(15, True), (2, True), (0.1, False), (0, False)])
def test_a_tap_counts_and_a_glitch_does_not(thrown, milliseconds, counts):
    thrown.jab("keep1", held=milliseconds)
    assert thrown.lamps[0] == counts


def test_a_press_shows_a_millisecond_later(thrown):
    thrown.press("keep1")
    thrown.wait(1.01)
    assert thrown.lamps[0]


def test_five_keep_buttons_at_once_all_count(thrown):
    for keep in KEEPS:
        thrown.press(keep)
    thrown.wait(20)
    assert all(thrown.lamps)


@pytest.mark.parametrize("stuck", ["keep3", "down", "up"])
def test_a_stuck_button_blocks_nothing(thrown, stuck):
    thrown.press(stuck)
    thrown.wait(50)
    thrown.tap("keep1")
    thrown.wait(3000)
    assert thrown.arrow == "throw"
    thrown.tap("select")
    assert thrown.lamps[0] and thrown.throws_left == 1


def test_a_held_down_repeats_for_five_seconds_and_other_buttons_act_once(thrown):
    thrown.jab("keep1", held=3000)
    assert len(thrown.tunes) == 1
    thrown.press("down")
    thrown.wait(5100)
    moves = len(thrown.tunes)
    thrown.wait(20_000)
    assert 30 < moves == len(thrown.tunes)


def test_edges_that_arrive_late_are_judged_by_their_own_times():
    buttons = Debouncer(lambda button: False)
    edges = [(True, 1.0), (False, 1.015), (True, 1.1), (False, 1.1001)]
    heard = [gesture for down, at in edges for gesture in buttons.edge(Button.KEEP1, down, at)]
    assert [*heard, *buttons.advance(2)] == [Press(Button.KEEP1, 1.001), Release(Button.KEEP1)]


def test_a_glitch_whose_second_edge_is_still_on_its_way_is_no_press():
    buttons = Debouncer(lambda button: False)
    heard = [*buttons.edge(Button.UP, True, 1.0), *buttons.advance(1.005)]
    assert buttons.next_wake() > 1.005
    assert [*heard, *buttons.edge(Button.UP, False, 1.0001), *buttons.advance(2)] == []


def test_presses_whose_edges_arrive_in_a_bunch_keep_their_order():
    buttons = Debouncer(lambda button: False)
    edges = [(Button.KEEP1, True, 1.0), (Button.SELECT, True, 1.1), (Button.SELECT, False, 1.2)]
    heard = [gesture.control for edge in edges for gesture in buttons.edge(*edge)]
    assert heard == [Button.KEEP1, Button.SELECT]


def test_a_lost_last_edge_does_not_swallow_the_next_press(thrown):
    thrown.press("keep1")
    thrown.wait(50)
    thrown.release("keep1")
    thrown.press("keep1")
    thrown.sim.wires._buttons["keep1"]._state = True  # up again, with no edge to say so
    thrown.wait(50)
    thrown.tap("keep1")
    assert not thrown.lamps[0] and len(thrown.tunes) == 2


@pytest.mark.parametrize(("up_at", "presses"), [(1.04, 1), (1.0001, 0)])
def test_a_second_edge_that_comes_after_it_was_given_up_still_decides(up_at, presses):
    buttons = Debouncer(lambda button: False)
    heard = [*buttons.edge(Button.SELECT, True, 1.0), *buttons.advance(1.1), *buttons.advance(1.2)]
    heard += [*buttons.edge(Button.SELECT, False, up_at), *buttons.advance(1.3)]
    assert heard == presses * [Press(Button.SELECT, 1.001), Release(Button.SELECT)]


@pytest.mark.parametrize("late", [[(False, 1.04)], [(False, 1.04), (True, 1.05), (False, 1.0501)]])
def test_late_edges_repeat_nothing_that_the_pin_itself_has_told(late):
    is_down = iter([False] * len(Button) + [True])
    buttons = Debouncer(lambda button: next(is_down, False))
    heard = [*buttons.edge(Button.SELECT, True, 1.0)]
    heard += [gesture for now in (1.002, 1.1, 1.2) for gesture in buttons.advance(now)]
    heard += [gesture for edge in late for gesture in buttons.edge(Button.SELECT, *edge)]
    assert [*heard, *buttons.advance(2)] == [Press(Button.SELECT, 1.001), Release(Button.SELECT)]
