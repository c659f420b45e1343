from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core import Character, ExilError, Rulebook, Weapon, odds
from exil_core.rules.combat import Contender, initiative, potential, roll_off
from exil_core.rules.combat.figures import seconds
from exil_core.rules.equipment import catalogue
from tests.rules.combat.cast import ARCHER, JARC, THUG, TOUGH, rulings


@pytest.mark.parametrize(
    ("character", "rules", "pc"),
    [
        (JARC, {}, 12),
        (THUG, {}, 11),
        (replace(JARC, pds=18), {}, 11),
        (replace(JARC, pds=9), {}, 6),
        (replace(TOUGH, pds=0), {}, 0),
        (replace(TOUGH, weapon="Bâton long"), {}, 8),
        (replace(JARC, second_weapon="Dague"), {}, 13),
        (replace(JARC, second_weapon="Dague"), {"two_weapons": False}, 12),
        (replace(JARC, second_weapon="Dague", talents={"Escrimeur": 8}), {}, 11),
        (replace(JARC, shield="Pavois scov"), {}, 12),
        (replace(JARC, shield="Pavois scov"), {"shields": "weapon"}, 14),
        (replace(TOUGH, shield="Pavois scov"), {"shields": "weapon"}, 8),
        (replace(JARC, shield="Pavois scov"), {"shields": "defence"}, 12),
    ],
)
def test_pc(character, rules, pc):
    assert potential(character, rules=Rulebook(**rules)).pc == pc


def test_situation_and_replaced_penalty():
    assert potential(replace(JARC, pds=12), modifier=2, penalty=-1).pc == 13


def test_the_odd_point_goes_to_defence():
    assert (potential(JARC).default_split, potential(THUG).default_split) == ((6, 6), (5, 6))


def test_precision_cannot_defend():
    worth = potential(ARCHER)
    assert (worth.splits[0], worth.splits[-1]) == ((1, 9), (10, 0))
    assert "C14" in rulings(worth.steps)
    with pytest.raises(ExilError, match="précision"):
        worth.split(0)


@pytest.mark.parametrize("split", [(13,), (-1,), (6, 5), (2.5,)])
def test_illegal_splits(split):
    with pytest.raises(ExilError):
        potential(JARC).split(*split)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(catalogue(Weapon)), st.integers(0, 20), st.integers(0, 20))
def test_every_listed_split_is_legal(weapon, level, pds):
    worth = potential(Character("X", {weapon.talent: level}, weapon=weapon, pds=pds))
    assert worth.default_split in worth.splits
    assert all(worth.split(*split) == split and min(split) >= 0 for split in worth.splits)


FIELD = [Contender("A", 6, 12, 9), Contender("B", 8, 11, 10), Contender("C", 6, 12, 10), Contender("D", 6, 13, 1)]


def test_initiative_goes_by_poff_then_pc_then_talent():
    result = initiative(FIELD)
    assert (result.order, result.ties) == ((1, 3, 2, 0), ((0, 2, 3),))
    assert initiative([*FIELD, Contender("E", 0, awarded=True)]).order[0] == 4


def test_simultaneous_blows_share_a_rank():
    assert initiative(FIELD, rules=Rulebook(simultaneous_blows=True)).ranks == ((1,), (0, 2, 3))


def test_roll_off():
    assert roll_off(["A", "B", "C"], dice=[7, 2, 7]).ranks == ((1,), (0, 2))
    chances = odds(lambda dice: roll_off(["A", "B"], dice=dice).ranks)
    assert chances[(0,), (1,)] * 144 == chances[(1,), (0,)] * 144 == 66


def test_a_minute_is_twelve_turns():
    assert seconds(12) == 60
