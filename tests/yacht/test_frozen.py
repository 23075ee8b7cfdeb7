from dataclasses import FrozenInstanceError, dataclass, field, replace
from functools import cached_property

import pytest

from yacht.frozen import frozen
from yacht.frozen import replace as our_replace

both = pytest.mark.parametrize("decorate", [frozen, dataclass(frozen=True)], ids=["ours", "python's"])


@both
def test_it_behaves_as_a_frozen_dataclass_does(decorate):
    @decorate
    class Die:
        face: int
        note: str = field(default="", compare=False, repr=False)

    @decorate
    class Nothing:
        pass

    class Loaded(Die):
        pass

    assert Die(1) == Die(1, "lucky") == replace(Die(2), face=1) != Die(2)
    assert len({Die(1), Die(1, "lucky"), Loaded(1), Die(2), Nothing(), Nothing(), (1,)}) == 5
    assert repr(Loaded(6, "lucky")).endswith(".Loaded(face=6)")
    with pytest.raises(FrozenInstanceError):
        Die(1).face = 2
    with pytest.raises(FrozenInstanceError):
        del Die(1).face


@both
def test_it_takes_the_arguments_that_a_dataclass_does(decorate):
    @decorate
    class Throw:
        seat: int = field(default=0, kw_only=True)
        faces: tuple
        kept: tuple = field(default_factory=tuple)

    assert list(vars(Throw(kept=(1,), faces=(2,))).items()) == [("seat", 0), ("faces", (2,)), ("kept", (1,))]
    assert Throw((2,), seat=0) == Throw((2,), ())
    for values, named in ((), {}), ((1, 2, 3), {}), ((1,), {"faces": 1}), ((1,), {"dice": 1}):
        with pytest.raises(TypeError):
            Throw(*values, **named)


@pytest.mark.parametrize("change", [our_replace, replace], ids=["ours", "python's"])
def test_a_changed_copy_works_out_its_cached_properties_anew(change):
    @frozen
    class Hand:
        faces: tuple
        seat: int = 0

        @cached_property
        def total(self):
            return sum(self.faces)

    hand = Hand((1, 2), 3)
    assert change(hand, seat=4) == Hand((1, 2), 4)
    assert (hand.total, change(hand, faces=(6,)).total, hand.faces) == (3, 6, (1, 2))
    with pytest.raises(TypeError):
        change(hand, total=1)
