import pytest

from firmware.sim.keyboard import Keyboard


@pytest.fixture
def typing(box):
    box.start("Anna", dice="12346" + "66" + "555")
    keyboard = Keyboard(box.sim.wires, lambda: box.state)

    def type_all_at_once(keys):
        for key in keys:
            keyboard.type(key)
        while keyboard.move(box.sim.clock.now):
            box.wait(5)
        box.wait(1000)
        return keyboard.next_die

    return type_all_at_once


def test_y_and_n_answer_for_each_die_and_the_fifth_answer_throws(box, typing):
    assert typing("y") is None and box.screen == "handover"
    assert typing(" yn") == 2 and box.lamps == [True, False, False, False, False]
    assert typing("yny") == 0 and box.dice == (1, 6, 3, 6, 6)
    assert typing("nynyn") is None and box.dice == (5, 6, 5, 6, 5)


def test_five_yeses_go_to_the_card_and_more_fill_no_box(box, typing):
    typing(" " + "y" * 10)
    assert (box.screen, box.arrow, box.throws_left) == ("card", "short-run", 2)


@pytest.mark.parametrize(
    ("keys", "boxes"), [("y", {"fives": 0}), ("n", {}), ("/n", {}), ("*y", {"fives": 0})]
)
def test_y_and_n_answer_a_question(box, typing, keys, boxes):
    typing(" ")
    typing("///// ")
    assert box.screen == "waste"
    typing(keys)
    assert box.screen != "waste" and box.game["players"][0]["boxes"] == boxes
