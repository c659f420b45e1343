"""The odds of a whole chase, against sums worked by hand and chases played out."""

from dataclasses import astuple
from fractions import Fraction

import pytest

from exil_core.companions.uchronia import Rulebook, pack
from exil_core.companions.uchronia.chases import (
    Runner,
    run_chase,
    start_chase,
)
from exil_core.companions.uchronia.escape import Escape, escape_estimate, escape_odds
from exil_core.companions.uchronia.pack import pack_estimate
from exil_core.engine.dice import Seeded
from exil_core.engine.errors import ExilError

SPENT = Runner(fatigue=3)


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


@pytest.mark.parametrize(("stalemate", "odds"), [("escaped", Escape(1, 0, 1)), ("caught", Escape(0, 1, 1))])
def test_two_spent_runners_stop_at_once(stalemate, odds):
    rules = Rulebook(stalemate=stalemate)
    assert escape_odds(SPENT, SPENT, rules=rules) == pack_estimate(SPENT, SPENT, 3, rules=rules) == odds


def test_one_die_against_none():
    # A 1 is a fall and a 5 or 6 gains a length: from two lengths, a turn ends it one time in two.
    assert escape_odds(Runner("horse", modifier=-2), Runner("horse", modifier=-3), 2) == Escape(
        Fraction(2, 3), Fraction(1, 3), 2
    )


def test_a_horse_needs_no_roll_against_a_pack_on_foot():
    assert pack_estimate(Runner("horse"), Runner(), 12) == Escape(1, 0, 0)


@pytest.mark.parametrize("gap", [0, 1])
def test_a_sure_escape_is_not_rounded_past_certainty(gap):
    for odds in (
        escape_estimate(Runner(modifier=30), Runner(), gap),
        pack_estimate(Runner(modifier=30), Runner(), 2, gap),
    ):
        assert 0 <= odds.caught < 1e-9


def test_a_packs_estimate_never_changes():
    assert pack_estimate(Runner(), SPENT, 2) == pack_estimate(Runner(), SPENT, 2)


def test_the_limits_of_a_pack(monkeypatch):
    with pytest.raises(ExilError, match=r"Poursuivants.* de 1 à 12"):
        pack_estimate(Runner(), Runner(), 13)
    monkeypatch.setattr(pack, "MOST_TURNS", 2)
    with pytest.raises(ExilError, match="pas finie"):
        pack_estimate(Runner(), Runner(), 2)


@pytest.mark.parametrize("coach_flees", [True, False])
def test_a_carriage_is_a_die_short_of_a_rider(coach_flees):
    # One die each, as the carriage loses its second: only falls count.
    runners = (Runner("carriage", modifier=-1), Runner("horse", modifier=-2))[:: 1 if coach_flees else -1]
    assert escape_odds(*runners).escaped == Fraction(6, 11)
    assert pack_estimate(*runners, 1).escaped == pytest.approx(6 / 11, abs=0.01)


def test_an_estimate_goes_on_past_what_is_negligible():
    # The pursuer all but never tires, while the fugitive soon does.
    runners = Runner(fatigue=6, modifier=1), Runner(gifted=True, stamina=2, modifier=-8)
    rules = Rulebook(figures={"basics.base.value": 9, "thresholds.epreuve.threshold": 13})
    exact, quick = (odds(*runners, rules=rules) for odds in (escape_odds, escape_estimate))
    assert astuple(quick) == pytest.approx(astuple(exact), abs=1e-6)
