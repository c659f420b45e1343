from fractions import Fraction as F

import pytest

from exil_core import (
    ExilError,
    Rulebook,
    Side,
    cooperate,
    cooperation_odds,
    odds,
    share_work,
)
from tests.rules.traces import cited, refusal, source

STANDARD, LENIENT = Rulebook(), Rulebook(failures_subtract=False)
RHYS = Side(14, "difficile", name="Rhys")


@pytest.mark.parametrize(
    ("dice", "rules", "margin", "success"),
    [
        ([9, 3], STANDARD, 2, True),
        ([9, 5], STANDARD, 0, True),
        ([9, 5], Rulebook(equal_succeeds=False), 0, False),
        ([12, 5], STANDARD, -3, False),
        ([12, 5], LENIENT, 3, True),
        ([2, 5], LENIENT, 7, True),
        ([12, 10], LENIENT, -2, False),
    ],
)
def test_margins_are_pooled(dice, rules, margin, success):
    result = cooperate([6, 8], dice=dice, rules=rules)
    assert (result.margin, result.success) == (margin, success)


@pytest.mark.parametrize(("rules", "chance"), [(STANDARD, F(89, 144)), (LENIENT, F(5, 6))])
def test_cooperation_odds(rules, chance):
    # Two dice make 14 or less 89 times in 144; both fail 6 times 4.
    chances = cooperation_odds([6, 8], rules=rules)
    assert chances.chance(lambda effort: effort[1]) == chance
    thrown = odds(lambda dice: cooperate([6, 8], dice=dice, rules=rules))
    assert dict(chances) == dict(thrown.map(lambda result: (result.margin, result.success)))


def test_shared_time_stays_exact_and_the_leader_rolls():
    result = share_work(RHYS, workers=3, duration=10, dice=[4])
    assert (result.duration, result.check.margin) == (F(10, 3), 5)
    with pytest.raises(ExilError, match="participants"):
        share_work(RHYS, workers=0, duration=10)


def test_a_team_that_fails_whole_keeps_its_smallest_failure():
    steps = cooperate([6, 8], dice=[12, 12], rules=LENIENT).steps
    assert [step.ruling for step in steps if "Personne ne réussit" in str(step)] == ["C11"]


def test_a_shared_modifier_weighs_on_each_worker():
    result = cooperate([6, 8], modifier=-1, dice=[1, 1])
    assert ([rolled.target for rolled in result.checks], result.degree) == ([5, 7], "réussite extraordinaire")
    assert cooperation_odds([6], modifier=-1).chance(lambda effort: effort[1]) == F(5, 12)


@pytest.mark.parametrize(
    ("dice", "rules", "words", "ruling"),
    [
        ([6, 3], STANDARD, "0 + 5 = 5, soit « belle réussite »", "C11"),
        ([12, 5], STANDARD, "−6 + 3 = −3, soit « échec mineur »", "C9"),
        ([12, 5], LENIENT, "marges : 3 = 3", "C9"),
    ],
)
def test_the_sum_is_told(dice, rules, words, ruling):
    steps = cooperate([6, 8], dice=dice, rules=rules).steps
    assert source(steps, "Participant 2 : seuil de 8")[0] == "actions-avancees"
    assert cited(steps, words) == ruling


def test_shared_time_is_told_and_a_decimal_stays_one():
    result = share_work(9, workers=2, duration=0.2, dice=[4])
    assert (result.duration, cited(result.steps, "0,2 ÷ 2 = 0,1")) == (F(1, 10), "C11")
    assert share_work(9, workers=1, duration=0, dice=[4]).duration == 0


def test_a_team_has_one_to_fifty_members():
    assert "de 1 à 50," in refusal(cooperate, [9] * 51)


def test_the_odds_of_three_with_a_named_difficulty():
    assert cooperation_odds([Side(9, "délicate"), 7, 7])[18, True] == F(1, 12**3)  # three 1s
