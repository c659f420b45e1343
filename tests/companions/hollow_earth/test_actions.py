"""Pools, tasks and rewards, against values worked by hand."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core.companions.hollow_earth import STANDARD, Rulebook, check, success_odds
from exil_core.companions.hollow_earth.actions import attribute_dice, average_odds, degree, rank, task_pool
from exil_core.companions.hollow_earth.examples import EXAMPLES
from exil_core.companions.hollow_earth.pools import lead_odds, roll
from exil_core.companions.hollow_earth.rewards import experience_cost, experience_earned, style_cost, style_earned
from exil_core.engine.dice import Seeded
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds


@pytest.mark.parametrize(
    ("dice", "difficulty", "chance"),
    [
        (6, 3, "21/32"),
        (2, 1, "3/4"),
        (4, 2, "11/16"),
        (5, 3, "1/2"),
        (10, 6, "193/512"),
        (2, 3, 0),
        (-3, 1, 0),
        (0, 0, 1),
    ],
)
def test_success_odds(dice, difficulty, chance):
    assert success_odds(dice=dice, difficulty=difficulty) == Fraction(chance)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 6), st.integers(0, 4))
def test_closed_forms_agree_with_every_throw(pool, other):
    assert success_odds(pool, other) == odds(lambda dice: check(pool, other, dice=dice).success).chance()
    assert average_odds(pool, other) == odds(lambda dice: check(pool, other, average=True, dice=dice).success).chance()
    assert lead_odds(pool, other) == odds(lambda dice: roll(pool, dice=dice) - roll(other, dice=dice))


def test_even_faces_of_any_die_succeed():
    assert [finding[1:] for finding in EXAMPLES["HX1"].findings(STANDARD)] == [(3, 3)]
    result = check(4, "moyenne", dice=[20, 2, 19, 5])
    assert (result.successes, result.margin, result.success, result.degree.name) == (2, 0, True, "Succès mineur")
    assert check(9, 3, dice=Seeded(4)) == check(9, 3, dice=Seeded(4))


def test_the_average_needs_no_die_or_one_or_all():
    assert [check(7, difficulty, average=True, dice=[]).margin for difficulty in (2, 3)] == [1, 0]
    assert [check(5, 3, average=True, dice=[face]).success for face in (4, 3)] == [True, False]
    assert check(5, 4, average=True, dice=[2, 2, 2, 2, 1]).margin == 0
    assert [average_odds(4, 2), average_odds(5, 3), average_odds(5, 4)] == [1, Fraction(1, 2), Fraction(3, 16)]


def test_modifiers_time_attitude_and_retries():
    assert task_pool(6, modifier=-1, pace="slow_5", attitude="Loyal", failures=1).size == 9
    assert task_pool(6, pace="fast_3").size == 0
    assert task_pool(9, failures=3).size == 3
    assert task_pool(9, failures=3, rules=Rulebook(retries_add_up=False)).size == 7


def test_degrees_and_ranks_hold_beyond_their_tables():
    assert [degree(margin).margin for margin in (9, 5, 1, -1, -5, -12)] == [5, 5, 1, -1, -5, -5]
    assert [rank(3).name, rank(7, secondary=True).name, rank(9).name] == ["Bon", "Bon", "Stupéfiant"]
    assert rank(0, secondary=True, rules=Rulebook(figures={"attributes.awful.secondary": 1})).name == "Lamentable"
    assert attribute_dice(3) == 6


def test_style_and_experience():
    assert style_earned({"flaw": 1, "in_character": 3, "other": 0}) == 4
    assert style_cost(bonus_dice=3, damage=2, talents=1).points == 9
    assert experience_earned(["danger", "danger", "wisdom"]) == 2
    assert [experience_cost(kind, 2).points for kind in ("attribute", "skill", "speciality", "talent")] == [
        15,
        6,
        3,
        15,
    ]
    assert experience_cost("competence", 2, 2).points == 14
    assert experience_cost("skill", 2, rules=Rulebook(figures={"experience_costs.skill.points": 8})).points == 24


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: success_odds(101, 3), "de 0 à 100"),
        (lambda: success_odds(2.5, 1), "Groupement"),
        (lambda: success_odds("six", 1), "Groupement"),
        (lambda: success_odds(4, -1), "Difficulté"),
        (lambda: check(3, 1, dice=[2, 0, 1]), "Dé"),
        (lambda: check(3, 1, dice=[2]), "Il manque"),
        (lambda: check(3, "dificile"), "Difficile"),
        (lambda: style_cost(bonus_dice=11), "de 0 à 10"),
        (lambda: style_earned({"flaw": 2}), "de 1 à 1"),
    ],
)
def test_refusals_name_their_cause(call, cause):
    with pytest.raises(ExilError, match=cause):
        call()
