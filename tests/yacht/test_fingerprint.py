import pytest

from firmware.storage.records import records_key
from tests.rig.disks import PUB
from tests.yacht.solver.play import YACHT, face, house
from yacht.rulebook import find_rules

EVERY_RULE = house(
    'throws = 2\nbonus = { at = 4, points = 5 }\njoker = { box = "yacht", points = 6 }',
    ones=face(1),
    yacht=YACHT,
    some='needs = [{ alike = [2, 3] }, { run = 4 }, { faces = [3, 1] }], pays = "matched"',
    any='pays = "all"',
)


@pytest.mark.parametrize(
    ("rules", "key"), [(find_rules(PUB), "pub:8a1bf235"), (EVERY_RULE, "house:627dac96")]
)
def test_house_rules_keep_the_key_under_which_the_first_release_stored_their_records(rules, key):
    assert records_key(rules) == key
