import numpy as np
import pytest

from tests.rig.effort import trials
from tests.yacht.solver.mixes import compare_chances_with_brute_force, mix
from tests.yacht.solver.play import CHOICE, YACHT, face, house, tables_of
from yacht.rules import JOKER_KINDS
from yacht.scorecard import ScoreCard
from yacht.solver.advice import advise
from yacht.solver.distribution import score_distribution
from yacht.solver.goal import Goal, plan_for
from yacht.solver.outcomes import MidTurn
from yacht.solver.position import Position
from yacht.solver.spread import deviation_and_skew
from yacht.solver.states import estimated_odds, starting_states
from yacht.solver.table import entry_of

HANDS = [(1, 1, 1, 1, 1), (6, 6, 6, 6, 6), (2, 2, 6, 6, 6), (1, 2, 3, 4, 6)]


def start(rules):
    return Position.of(ScoreCard(rules))


def moments(odds):
    """The mean, the standard deviation, and the cube root of the third central moment."""
    points = np.arange(len(odds))
    mean = odds @ points
    return mean, np.sqrt(odds @ (points - mean) ** 2), np.cbrt(odds @ (points - mean) ** 3)


def test_brute_force_agrees_on_the_chance_of_every_move():
    head = 'throws = 2\nbonus = { at = 18, points = 20 }\njoker = { box = "yacht", points = 30 }'
    pairs = "needs = { alike = [2, 2] }, pays = 9, first_throw = 4"
    compare_chances_with_brute_force(house(head, yacht=YACHT, sixes=face(6), pairs=pairs), 3, faces="66662")


@pytest.mark.parametrize("goes", JOKER_KINDS)
@pytest.mark.parametrize("first_throw", [0, 4])
def test_a_joker_unlocks_the_box_that_waits_for_it(goes, first_throw):
    head = f'throws = 1\njoker = {{ box = "yacht", points = 0, goes = "{goes}" }}'
    pairs = f"needs = {{ alike = [2, 2] }}, pays = 9, first_throw = {first_throw}"
    rules = house(head, yacht=YACHT, pairs=pairs, choice=f'{CHOICE}, after = "pairs"')
    tables, position = tables_of(rules), Position(frozenset({"pairs", "choice"}))
    plan = plan_for(tables, position, Goal(np.arange(100) / 100), exact=True)
    moves = plan.moves((6, 6, 6, 6, 6), 0)
    assert [100 * move.chance for move in moves] == pytest.approx([move.value for move in moves], abs=1e-3)
    points = score_distribution(tables, position, MidTurn((6, 6, 6, 6, 6), 0)).points
    assert moments(points)[0] == pytest.approx(moves[0].value, abs=1e-3)


@pytest.mark.parametrize("seed", range(trials(8, 48)))
def test_a_goal_that_rises_evenly_with_the_points_is_played_as_for_points(seed):
    tables = tables_of(rules := mix(seed, boxes=3))
    plan = plan_for(tables, start(rules), Goal(np.arange(1000) / 1000), exact=True)
    for hand, left in zip(HANDS, (rules.throws - 1, 0) * 2, strict=True):
        moves = plan.moves(hand, left)
        assert [1000 * move.chance for move in moves] == pytest.approx([m.value for m in moves], abs=1e-3)


@pytest.mark.parametrize("seed", range(trials(16, 96)))
def test_a_distribution_has_the_tables_average_and_spread(seed):
    tables = tables_of(rules := mix(seed, boxes=3))
    points, served_win = score_distribution(tables, start(rules))
    assert points.sum() + served_win == pytest.approx(1)
    assert (served_win > 1e-9) == any(box.first_throw == "win" for box in rules.boxes)
    if served_win < 1e-9:
        spread = deviation_and_skew(tables.spread().data, np.array(entry_of(rules, start(rules))))
        assert moments(points)[0] == pytest.approx(tables.strategy.expected, abs=1e-3)
        assert spread == pytest.approx(moments(points)[1:], abs=0.4)
        for hand in HANDS:
            best = advise(tables.strategy, start(rules), hand, rules.throws - 1)[0]
            then = score_distribution(tables, start(rules), MidTurn(hand, rules.throws - 1))
            assert moments(then.points)[0] == pytest.approx(best.value, abs=1e-3)


def test_an_estimate_is_skewed_as_the_exact_distribution_is():
    tables = tables_of(rules := house(sixes=face(6), yacht=YACHT, choice=CHOICE))
    ((_, (curve,)),) = estimated_odds(tables, starting_states(entry_of(rules, start(rules))))
    assert moments(curve) == pytest.approx(moments(score_distribution(tables, start(rules)).points), rel=0.05)
