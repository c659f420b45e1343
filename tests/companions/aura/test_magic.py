"""Spells, against values worked by hand."""

from dataclasses import replace
from fractions import Fraction as F

import pytest

from exil_core.companions.aura import checks, magic
from exil_core.companions.aura.examples import RACHELLE, showing
from exil_core.companions.aura.throws import Throw
from tests.companions.aura.reading import told


def test_magic():
    plans = [
        magic.plan(spell)
        for spell in (magic.Spell("illusion"), magic.Spell("life", 3), replace(RACHELLE, ingredients=1))
    ]
    assert [(plan.difficulty, plan.preparation) for plan in plans] == [(8, 0), (21, None), (12, 2)]
    mage = magic.Mage(3, 6)
    casting = magic.cast(RACHELLE, mage, [14, 15], dice=showing(6))
    assert (casting.affected, casting.free_rows) == ((0,), 2)
    assert magic.improve(RACHELLE, mage, casting, reach=1, intensity=2) == (replace(RACHELLE, reach=3, intensity=2), 1)
    assert magic.intensity(8, Throw(2, 5, 9), dice=[3, 4]) == 23
    assert [magic.may_store(count, mage) for count in (2, 3)] == [True, False]
    assert [magic.steal_aura(11, w, 3, dice=[2, 5, 9, 4, 5, 6]).taken for w in (5, 12)] == [9, 0]


def test_a_plan_shows_each_adjustment():
    assert told(magic.plan(replace(RACHELLE, intensity=3, written=2, ingredients=1, haste=2))) == [
        "Base 10, paramètres +6 : 16.",
        "Livre et ingrédients −3 : 13. [A42]",
        "Hâte +2 : difficulté 15.",
        "Préparation, ligne 1 : 1 round. [A41]",
    ]


def test_preparation_runs_from_an_instant_to_the_end_of_the_table():
    plans = [magic.plan(replace(RACHELLE, haste=haste)) for haste in (3, -7)]
    assert [(plan.difficulty, plan.preparation) for plan in plans] == [(16, 0), (6, 10)]
    assert told(plans[1])[-1] == "Préparation, ligne 10 : 1d10 mois. [A41]"
    beyond = told(magic.plan(magic.Spell("life", reach=3)))[-1]
    assert beyond == "La préparation sort de la table : la source n'en donne pas la durée. [A41]"


def test_a_written_spell_replaces_the_trait_or_adds_to_it_for_a_price():
    spell, mage = replace(RACHELLE, written=1), magic.Mage(5, 4, both_traits=True)
    assert [mage.score(spell), replace(mage, both_traits=False).score(replace(spell, written=6))] == [10, 11]
    assert [magic.cast(one, mage, dice=showing(5)).cost for one in (spell, RACHELLE)] == [1, 0]


def test_only_a_success_gives_rows_to_improve():
    mage = magic.Mage(3, 6)
    throws = showing(2), showing(9), [10, 10, 2, *showing(2)]
    assert [magic.cast(RACHELLE, mage, dice=faces).free_rows for faces in throws] == [0, 3, 3]
    assert magic.cast(magic.Spell("life", 9), mage, dice=throws[2]).free_rows == 0
    assert magic.cast(RACHELLE, magic.Mage(10, 10), dice=[1, 1, 5, *showing(2)]).free_rows == 0
    casting = magic.cast(RACHELLE, mage, dice=showing(9))
    assert magic.improve(RACHELLE, mage, casting, area=1)[1] == 0
    assert magic.intensity(4, Throw(2, 5, 9), "▼ + ▲") == 11


def test_stealing_aura_is_a_spell_whose_intensity_raises_the_difficulty():
    # 16 beats the 15 of row 3, and only equals the 16 of row 4.
    thefts = [magic.steal_aura(11, 5, rank, "▼ + ◆", dice=[2, 5, 9, *showing(5)]) for rank in (3, 4)]
    assert [(one.taken, told(one)[-1]) for one in thefts] == [
        (7, "Le mage vole 7 PA. [A45]"),
        (0, "Le mage ne vole rien. [A45]"),
    ]
    assert magic.steal_aura(11, 11, 0, dice=showing(5, 5)).taken == 0
    assert magic.steal_aura(20, 5, 7, dice=[2, 5, 9, *showing(5), 4]).taken == 16 + 4


def test_theft_odds_need_the_difficulty_and_the_victim_beaten():
    assert magic.theft_odds(11, -99, 4) == pytest.approx(F(1, 2), abs=1e-12)
    # Twenty points ahead, an ordinary roll of v loses only to dice worth v + 20 or more.
    ways = dict(zip(range(2, 10), (76, 112, 136, 148, 148, 136, 112, 76), strict=True))
    lost = sum(F(count, 1000) * checks.value_odds(v + 20)[v + 20] for v, count in ways.items())
    assert magic.theft_odds(11, -9, 0) == F(972, 1000) - lost
    assert magic.theft_odds(11, 99, 0) == F(28, 1000)
    # Level with the victim, an ordinary roll beats a double 1, and half of the other ordinary rolls that differ.
    level = F(2 * (76**2 + 112**2 + 136**2 + 148**2), 10**6)
    assert magic.theft_odds(20, 20, 0) == F(28, 1000) + F(944 * 28, 10**6) + (F(944, 1000) ** 2 - level) / 2
