import pytest

from tests.rig.disks import PUB


@pytest.fixture
def played(box):
    """Eight finished games, and one in progress."""
    box.start("Anna", rules=PUB)
    for _ in range(8):
        for each in ("fives", "sixes", "odds", "choice"):
            box.play(each)
        box.choose("again")
    box.choose("throw")
    return box
