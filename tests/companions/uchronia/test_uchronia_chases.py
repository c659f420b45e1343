"""Chases, played by hand and summed exactly."""

from dataclasses import astuple
from fractions import Fraction

import pytest

from exil_core.companions.uchronia import Pool, Rulebook
from exil_core.companions.uchronia.chases import (
    Runner,
    endurance_pool,
    horse_fall,
    run_chase,
    run_turn,
    running_hand,
    start_chase,
)
from exil_core.companions.uchronia.escape import Escape, escape_estimate, escape_odds
from exil_core.companions.uchronia.examples import faces
from exil_core.companions.uchronia.pack import pack_estimate
from exil_core.engine.dice import Seeded


def turn(gap, *totals):
    chase = start_chase(Runner(), [Runner()] * (len(totals) - 1), gap)
    after = run_turn(chase, dice=faces(*((3, total) for total in totals)))
    return after.ending or after.gaps


@pytest.mark.parametrize(
    ("gap", "totals", "result"),
    [
        (1, (12, 8), (1,)),
        (1, (13, 8), (2,)),
        (1, (18, 8), "escaped"),
        (2, (8, 13), (1,)),
        (2, (8, 18), "caught"),
        (0, (12, 8), "caught"),
        (0, (13, 8), (1,)),
        (2, (3, 4), "caught"),
        (1, (4, 3), "escaped"),
        (1, (3, 3), "escaped"),
        (1, (14, 4, 9, 12), (None, 2, 1)),
        (1, (10, 3, 15), "caught"),
    ],
)
def test_one_turn(gap, totals, result):
    assert turn(gap, *totals) == result


def test_running_dice():
    assert running_hand(Runner(gifted=True, hampered=True, off_balance=True, fatigue=1), Runner()).pool.dice == 1
    assert [running_hand(Runner("carriage"), Runner(foe)).pool.dice for foe in ("horse", "carriage")] == [2, 3]


def test_an_athlete_also_endures_better():
    assert endurance_pool(Runner(gifted=True)).dice == 4
    assert endurance_pool(Runner(gifted=True, stamina=2, fatigue=1, hampered=True)).dice == 5


def test_a_horse_needs_no_roll_against_a_walker():
    assert escape_odds(Runner("horse"), Runner()) == Escape(1, 0, 0)
    assert escape_odds(Runner(), Runner("carriage")) == Escape(0, 1, 0)


def test_with_one_die_each_only_a_fall_ends_a_ride():
    rider = Runner("horse", modifier=-2)
    assert escape_odds(rider, rider) == Escape(Fraction(6, 11), Fraction(5, 11), Fraction(36, 11))
    assert escape_odds(rider, rider, rules=Rulebook(stalemate="caught")).escaped == Fraction(5, 11)


def test_two_wounded_runners_are_spent_after_three_turns():
    upright = Fraction(25, 36)
    assert escape_odds(Runner(penalty=2), Runner(penalty=2)).caught == Fraction(5, 36) * (1 + upright + upright**2)


@pytest.mark.parametrize("gap", [0, 2])
def test_the_sum_matches_chases_played_out(gap):
    fugitive, pursuer, dice = Runner(gifted=True), Runner(hero=True, stamina=2), Seeded(1)
    exact = escape_odds(fugitive, pursuer, gap)
    runs = [run_chase(start_chase(fugitive, [pursuer], gap), dice=dice) for __ in range(1000)]
    assert exact.escaped + exact.caught == 1
    assert sum(run[-1].ending == "escaped" for run in runs) / 1000 == pytest.approx(float(exact.escaped), abs=0.04)
    assert sum(map(len, runs)) / 1000 == pytest.approx(float(exact.turns), rel=0.1)
    assert escape_estimate(fugitive, pursuer, gap).escaped == pytest.approx(float(exact.escaped), abs=1e-6)


def test_large_pools_have_exact_odds_too():
    giant, lame = Runner(modifier=13), Runner(modifier=11, penalty=1)
    exact, quick = escape_odds(giant, lame), escape_estimate(giant, lame)
    assert isinstance(exact.escaped, Fraction)
    assert astuple(quick) == pytest.approx(astuple(exact), abs=1e-6)


@pytest.mark.parametrize("fugitive", [Runner(), Runner(hero=True, stamina=2)])
def test_a_pack_of_one_has_the_exact_odds(fugitive):
    pursuer = Runner(gifted=True, hampered=True)
    quick, exact = pack_estimate(fugitive, pursuer, 1, 2), escape_estimate(fugitive, pursuer, 2)
    assert quick.escaped == pytest.approx(exact.escaped, abs=0.01)
    assert quick.turns == pytest.approx(exact.turns, rel=0.02)


def test_two_pursuers_face_the_same_throws():
    # One die each, so only falls count. Against one, 6 in 11 escape in 36/11 turns. Against two, out of 216 throws:
    # both fall in 6, one of them alone in 50, and nobody in 125.
    rider = Runner("horse", modifier=-2)
    escaped, turns = (6 + 50 * 6 / 11) / 91, (216 + 50 * 36 / 11) / 91
    odds = pack_estimate(rider, rider, 2)
    assert (odds.escaped, odds.caught) == pytest.approx((escaped, 1 - escaped), abs=0.01)
    assert odds.turns == pytest.approx(turns, rel=0.02)


def test_a_riders_fall():
    assert [horse_fall(Pool(3), dice=faces((3, total))).mark for total in (14, 15)] == ["grave", "wound"]
    assert horse_fall(Pool(3), dice=[5, 5, 5], rules=Rulebook(light_fall_wounds=False)).mark is None
