from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core import Character, ExilError, Rulebook, Weapon, odds
from exil_core.rules.combat import Contender, arms, initiative, potential, roll_off
from exil_core.rules.combat.figures import seconds
from exil_core.rules.combat.splits import combat_points
from exil_core.rules.equipment import catalogue
from tests.rules.combat.cast import ARCHER, JARC, THUG, TOUGH
from tests.rules.traces import cited, refusal, rulings, told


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


@pytest.mark.parametrize(
    ("character", "options", "words", "ruling"),
    [
        (JARC, {}, "Jarc : Escrimeur 9, arme +3, soit un PC de 12.", None),
        (JARC, {"modifier": 2}, "arme +3, blessures 0, circonstances +2, soit un PC de 14.", None),
        (replace(JARC, pds=19), {}, "arme +3, blessures −1, circonstances 0, soit un PC de 11.", None),
        (replace(TOUGH, pds=0), {}, "Le PC ne descend pas sous 0", "C15"),
        (replace(TOUGH, weapon="Bâton long"), {}, "compte deux fois, soit +2.", "C51"),
        (replace(JARC, second_weapon="Dague"), {}, "Dague / Poignard : +1 de plus.", "C51"),
        (replace(TOUGH, second_weapon="Dague"), {}, "Le Talent est trop bas", "C51"),
        (replace(JARC, second_weapon="Dague"), {"rules": Rulebook(two_weapons=False)}, "ne compte pas", "O2"),
        (replace(JARC, shield="Pavois scov"), {"rules": Rulebook(shields="weapon")}, "arme : +2 de plus.", "C52"),
    ],
)
def test_the_working_of_a_pc(character, options, words, ruling):
    assert cited(potential(character, **options).steps, words) == ruling


def test_a_plain_pc_takes_one_line():
    assert len(potential(JARC).steps) == 1
    assert combat_points(arms(JARC)) == 12


def test_only_a_helpful_precision_is_kept_out_of_pdef():
    assert potential(replace(JARC, second_weapon="Arc")).highest_pdef == 12
    assert potential(replace(ARCHER, weapon=replace(ARCHER.main_weapon(), handling=-1))).highest_pdef == 8
    assert potential(ARCHER, modifier=-10).splits == [(0, 0)]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: potential(JARC, penalty=-100), "Malus de blessure"),
        (lambda: potential(JARC).split(13), "de 0 à 12"),
        (lambda: seconds(-1), "de 0 à 1 000 000,"),
        (lambda: initiative([Contender("A", 1)] * 201), "de 0 à 200"),
        (lambda: initiative([Contender("A", 1, -1)]), "PC : il faut un nombre entier de 0 à 999"),
        (lambda: roll_off(["A"]), "de 2 à 200"),
    ],
)
def test_a_refusal_gives_the_bounds(call, words):
    assert words in refusal(call)


def test_the_order_is_explained():
    steps = initiative([*FIELD, Contender("E", 6, awarded=True)]).steps
    assert told(steps[:2]) == "L'Administrateur donne l'initiative à E. B a une initiative de 8, son Poff."
    assert cited(steps, "Égalité à 6 entre A, C et D") == "C18"
    together = initiative(FIELD[2:], rules=Rulebook(simultaneous_blows=True))
    assert cited(together.steps, "Égalité à 6 : C et D frappent en même temps") == "C18"


def test_a_roll_off_tells_its_dice_and_who_rolls_again():
    rolled = roll_off(["A", "B", "C"], dice=[7, 2, 7])
    assert rolled.ties == ((0, 2),)
    assert cited(rolled.steps[:1], "B fait 2.") == "C18"


def test_a_double_weapon_counts_its_handling_twice():
    assert potential(replace(TOUGH, weapon=replace(TOUGH.main_weapon(), double=True))).pc == 6 + 2 * 2


def test_each_legal_split_is_listed_once():
    assert [split.poff for split in potential(ARCHER).splits] == list(range(1, 11))
