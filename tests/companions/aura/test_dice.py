"""The roll and its odds, against values worked by hand and against following the dice one throw at a time."""

from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core.companions import aura
from exil_core.companions.aura import Grade, Rulebook, battles, check, checks, combat, groups, success_odds
from exil_core.companions.aura.amounts import amount
from exil_core.companions.aura.contests import contender, oppose, opposition_odds, win_odds
from exil_core.companions.aura.examples import showing
from exil_core.engine.dice import DieNeededError, Seeded
from exil_core.engine.errors import ExilError

quick = settings(max_examples=12, derandomize=True, deadline=None)
WAYS = Counter(tuple(sorted(faces)) for faces in product(range(1, 11), repeat=3))
Q = F(28, 1000)


@cache
def followed(advantages):
    """(critical, value, first throw) with its chance, written apart from the closed form; 1e-11 is left out."""
    found = Counter()
    for first, ways in WAYS.items():
        if first[1] not in (1, 10):
            found[0, first[1 + advantages], first] += ways / 1000
            continue
        sign = 1 if first[1] == 10 else -1
        running = {(first[1], 1 + (first[0] == first[2])): ways / 1000}
        for _ in range(6):
            going_on = Counter()
            for ((so_far, read), chance), (throw, count) in product(running.items(), WAYS.items()):
                if sign > 0 and throw[1] == 10:
                    going_on[so_far + 10, 1 + (throw[0] == 10)] += chance * count / 1000
                else:
                    found[sign, sign * (so_far + throw[read]), first] += chance * count / 1000
            running = going_on
    return found


def seen(advantages, view):
    merged = Counter()
    for (critical, value, first), chance in followed(advantages).items():
        merged[critical, value, view(first)] += chance
    return merged.items()


@pytest.mark.parametrize(
    ("score", "difficulty", "options", "thousandths"),
    [
        (9, 12, {}, 784),
        (9, "assez difficile", {}, 784),
        (10, 10, {}, 972),
        (0, 999, {}, 28),
        (5, 10, {}, 500),
        (5, 10, {"tie_succeeds": True}, 648),
        (5, 10, {"rules": Rulebook(simple_pass=True)}, 648),
        (1, 10, {"advantages": 1}, 271 - 3),  # a 10 beside two 1s still fails
        (9, 10, {"advantages": -2}, 729 + 3),  # a 1 beside two 10s still succeeds
    ],
)
def test_success_odds(score, difficulty, options, thousandths):
    chance = aura.success_odds(score=score, difficulty=difficulty, **options)
    assert type(chance) is F
    assert chance == F(thousandths, 1000)


@pytest.mark.parametrize(
    ("faces", "value"),
    [
        ([10, 10, 10, 2, 3, 9], 19),
        ([10, 10, 4, 10, 10, 10, 2, 3, 9], 29),
        ([10, 10, 10, 10, 10, 4, 2, 3, 9], 23),
        ([10, 10, 10, 2, 3, 10], 20),
        ([10, 10, 4, 1, 1, 6], 11),
        ([1, 1, 7, 2, 3, 9], -4),
        ([1, 1, 1, 2, 3, 9], -10),
        ([1, 1, 7, 1, 1, 9], -2),
        ([1, 1, 7, 10, 10, 9], -11),
    ],
)
def test_criticals(faces, value):
    assert check(0, 10, dice=faces).total == value


def test_a_critical_decides_whatever_the_total():
    assert check(0, 40, dice=[10, 10, 2, 3, 3, 3]).grade is Grade.SUCCESS
    assert check(30, 2, advantages=1, dice=[1, 1, 10, 3, 3, 3]).grade is Grade.FAILURE
    with pytest.raises(DieNeededError):
        check(5, 10, dice=[10, 10, 2])


def test_grades_and_their_options():
    def graded(rules):
        return [check(10 + margin, 15, dice=showing(5), rules=rules).grade for margin in (-5, -4, -1, 0, 1, 4, 5)]

    assert graded(aura.STANDARD) == [-3, -2, -1, 0, 1, 2, 3]
    assert graded(Rulebook(simple_pass=True)) == [-3, -2, -2, 2, 2, 2, 3]
    assert "avantage" in str(check(10, 10, dice=showing(5), rules=Rulebook(momentum=True)).steps[-1])
    assert [checks.score_of(5, trait, loosely=True) for trait in (5, -3)] == [7, 4]
    assert [checks.quality(total) for total in (-4, 13, 40)] == ["Catastrophique", "Assez bon", "Légendaire"]


def test_the_endless_tail_is_exact():
    # Exactly 20: a triple 10, then a single 10 (243 ways). Beyond 10n takes n double 10s in a row.
    assert checks.value_odds(21)[20] == F(1, 1000) * F(243, 1000)
    assert [checks.value_odds(10 * n + 1)[10 * n + 1] for n in (1, 2, 3, 50)] == [Q, Q**2, Q**3, Q**50]
    assert aura.grade_odds(0, 996)[Grade.REMARKABLE_SUCCESS] == Q**100


@pytest.mark.parametrize("advantages", [-1, 0, 1])
def test_values_agree_with_following_the_dice(advantages):
    naive = Counter()
    for (_, value, _), chance in followed(advantages).items():
        naive[min(value, 45)] += chance
    exact = checks.value_odds(45, advantages=advantages)
    assert sum(exact.values()) == 1
    assert {value: float(chance) for value, chance in exact.items()} == pytest.approx(naive, abs=1e-10)


@quick
@given(st.integers(-25, 25), st.integers(-1, 1), st.integers(-1, 1), st.integers(0, 30))
def test_winning_blows_agree_with_following_the_dice(gap, own, foe, least):
    naive = sum(
        p * q
        for ((c, a, low), p), ((d, b, _), q) in product(seen(own, min), seen(foe, len))
        if (c, a + gap) > (d, b) and low + max(0, a + gap - b) >= least
    )
    assert win_odds(contender(gap, own), contender(0, foe), amount("▼"), least) == pytest.approx(naive, abs=1e-10)


@quick
@given(st.integers(-25, 25), st.integers(-1, 1), st.integers(-1, 1))
def test_opposition_is_exactly_symmetric(gap, own, foe):
    first, second = contender(gap, own), contender(0, foe)
    assert opposition_odds(first, second) == opposition_odds(second, first)[::-1]


def test_ties_are_broken_by_the_dice():
    even = contender(5)
    assert oppose(even, even, dice=[2, 5, 8, 4, 5, 7]).winner == 0
    assert oppose(even, even, dice=[2, 5, 8, 3, 5, 8]).winner == 1
    assert oppose(even, even, dice=[2, 5, 8, 8, 5, 2]).winner is None
    assert oppose(even, contender(40), dice=[10, 10, 2, *showing(3, 9)]).winner == 0
    naive = sum(
        p * q
        for ((c, a, x), p), ((d, b, y), q) in product(followed(0).items(), followed(1).items())
        if (c, a + 2, x[::-1]) > (d, b, y[::-1])
    )
    assert opposition_odds(contender(2), contender(0, 1)).win == pytest.approx(naive, abs=1e-10)


def test_oracle():
    assert {grade.value: chance * 852 for grade, chance in checks.oracle_odds().items()} == {
        -3: 28, -2: 188, -1: 136, 1: 148, 2: 324, 3: 28
    }  # fmt: skip
    assert checks.oracle(dice=showing(5, 4)).text == checks.ANSWERS[Grade.NARROW_FAILURE]


def test_groups_and_long_tasks():
    assert groups.group_odds([1, 1], 10) == 1 - F(732, 1000) ** 2
    assert groups.group_odds([0], 10, aura=5) == F(1, 2)
    assert groups.race([5, 9, 9, 6], 12, dice=showing(7, 4, 4, 9)).order == ((3,), (1, 2))
    assert groups.completion_odds([5], 10, 1, 3) == [F(1, 2), F(3, 4), F(7, 8)]
    # Two points: a 7 or more (352), or a 6 (148) twice; after a miss (500), start again.
    assert groups.completion_odds([5], 10, 2, 2) == [F(352, 1000), F(352_000 + 148 * 500 + 500 * 352, 10**6)]
    assert groups.completion_odds([1, 1], 10, 1, 1) == [groups.group_odds([1, 1], 10)]
    assert groups.work([30], 2, 5, 3, dice=[1, 1, 5, 2, 2, 2]).points == 3


def test_group_fight_odds_state_their_error():
    sword = amount("◆")
    odds = battles.group_fight_odds(battles.Band([9], [sword]), battles.Band([7], [sword], aura=1))
    assert abs(odds.win - combat.blow_odds(combat.Fighter(9, sword), combat.Fighter(8, sword))) <= odds.error < 1e-10
    own, foe, dice = battles.Band([8, 9, 6], [sword] * 3, favoured=True), battles.Band([10] * 2, [sword] * 2), Seeded(1)
    wins = sum(battles.group_fight(own, foe, dice=dice).contest.winner == 0 for _ in range(1000))
    assert wins / 1000 == pytest.approx(battles.group_fight_odds(own, foe).win, abs=0.05)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: success_odds(9.5, 12), "Score"),
        (lambda: success_odds(9, "dificile"), "Difficile"),
        (lambda: check(9, 12, dice=[0, 1, 11]), "de 1 à 10"),
        (lambda: groups.group_check([], 12), "de 1 à 20 membres"),
        (lambda: Rulebook(figures={"weapons.pistol.damage": "beaucoup"}), "ne se lit pas"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ExilError, match=message):
        call()
