"""What the trace of a melee attack says, and which ruling each line rests on."""

from dataclasses import replace

import pytest

from exil_core import Rulebook, strike
from exil_core.rules.combat import Share, choose_pass, strike_several, stun
from tests.rules.combat.cast import JARC, MATTHEUS, THUG, TOUGH
from tests.rules.traces import cited, line, refusal, source, told

CUIRASSED = replace(TOUGH, armour="Cuirasse de fantassin exiléen")  # protection 4


def blow(attacker=JARC, defender=TOUGH, poff=8, pdef=3, dice=(1, 12), **options):
    return strike(attacker, defender, poff=poff, pdef=pdef, dice=dice, **options)


@pytest.mark.parametrize(
    ("options", "words", "ruling"),
    [
        ({"bonus": 2}, "Poff 8, circonstances +2 : 10.", "C12"),
        ({"bonus": 2, "called": "head"}, "Attaque visée (Tête) : Poff 10, malus −4, soit 6.", "C54"),
        ({"poff": 3, "called": "hand"}, "Poff 3, malus −5, soit 0.", "C54"),
        ({"armour_gap": -1}, "Attaque visée (Défaut d'armure) : Poff 8, malus −1, soit 7.", "C54"),
        ({"called": "leg"}, "Zone atteinte : Jambe.", "C54"),
        ({"feint": 2}, "les deux seuils baissent de 2", "C20"),
        ({"feint": 2}, "Jarc attaque Malfrat avec un Poff de 8.", None),
        ({"feint": 2}, "Malfrat se défend avec un Pdef de 3.", None),
        ({"pdef": 0}, "Avec un Pdef de 0, Malfrat ne peut pas se défendre.", "C15"),
        ({"half": True, "poff": 9}, "un demi-Poff, soit 4,", "C31"),
        ({}, "jusqu'au palier du Poff 8.", "C26"),
        ({"dice": [1, 1], "pdef": 8}, "Le Poff de 8 ne dépasse pas le Pdef de 8", None),
        ({"dice": [1, 1]}, "ne comptent que si la défense échoue", None),
        ({"defender": CUIRASSED}, "La protection de 4 n'agit que sur la létalité : elle absorbe 2.", "C21"),
        ({"defender": CUIRASSED, "rules": Rulebook(armour_absorbs="total")}, "de 4 se retranche en entier", "C21"),
        ({"defender": CUIRASSED, "attacker": MATTHEUS}, "la protection de 4 ne vaut que 2.", None),
        ({"defender": CUIRASSED, "armour_gap": 0}, "la protection de 4 ne vaut que 0.", None),
        (
            {"defender": replace(TOUGH, shield="Pavois scov"), "rules": Rulebook(shields="defence")},
            "Le bouclier renforce le Pdef : 3 + 2 = 5.",
            "C52",
        ),
    ],
)
def test_each_circumstance_has_its_line(options, words, ruling):
    assert cited(blow(**options).steps, words) == ruling


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"called": "leg", "dice": [12]}, "Zone atteinte"),
        ({"half": True, "dice": [12]}, "demi-Poff"),
        ({"dice": [12], "pdef": 0}, "se défendre"),
        ({"defender": CUIRASSED}, "ne vaut que"),
        ({}, "protection"),
        ({}, "enraye"),
    ],
)
def test_what_plays_no_part_is_not_told(options, words):
    assert words not in told(blow(**options).steps)


def test_the_working_keeps_every_line_in_order():
    steps = blow(bonus=2, called="leg", half=True).steps
    beginnings = "Poff 8|Attaque visée|Jarc attaque|Le dé donne 1,|Malfrat se|Le dé donne 12|Ce coup|Dommages|Zone"
    assert [line(steps, words) for words in beginnings.split("|")] == list(steps)


@pytest.mark.parametrize(
    ("options", "words", "ruling"),
    [
        ({"defender": CUIRASSED}, "Poff 8 − Pdef 3, létalité +2, Physique 0, armure −2, soit 5.", None),
        ({"poff": 3}, "soit 2.", None),
        ({"poff": 2}, "soit 1.", "C22"),  # the Pdef eats into the létalité
        ({"poff": 3, "attacker": TOUGH}, "soit 0.", "C22"),
        ({"attacker": replace(JARC, physique="Fai")}, "létalité +2, Physique −1, armure 0, soit 6.", "C23"),
        ({"attacker": replace(THUG, weapon="Fouet")}, "létalité −1, Physique 0, armure 0, soit 4.", "C23"),
    ],
)
def test_the_sum_of_a_full_hit(options, words, ruling):
    assert source(blow(**options).steps, words) == ("contact", ruling)


@pytest.mark.parametrize(
    ("key", "words", "ruling"),
    [
        ("mighty_blow", "Coup puissant : les dommages passent à 7 + 5 = 12.", None),
        ("disarm", "Désarmement : le coup ne fait aucun dommage.", "C32"),
        ("confidence", "En confiance : les dommages restent de 7.", "C28"),
        ("confidence", "Jarc aura +2 au PC face à Malfrat.", "C28"),
        ("jostle", "un allié de Malfrat perd son action", "C29"),
    ],
)
def test_a_pass_says_what_it_does(key, words, ruling):
    assert source(choose_pass(blow(has_ally=True), key).steps, words) == ("contact", ruling)


def test_only_a_jostle_falls_on_the_named_ally():
    jostle, impact = (choose_pass(blow(has_ally=True), key, ally="Ugo") for key in ("jostle", "impact"))
    assert "Ugo perd son action" in told(jostle.steps)
    assert "Malfrat perd son action" in told(impact.steps)


def test_a_blow_held_back_takes_the_bonus_of_its_tier():
    held = choose_pass(blow(), "mighty_blow", tier=1)
    assert (held.key, held.value, held.damage) == ("mighty_blow", 1, 7 + 1)
    assert choose_pass(blow(), "gap", tier=1).damage == 7 + 3
    assert "de 1 à 8" in refusal(choose_pass, blow(), "mighty_blow", tier=9)


def test_a_pass_needs_a_full_hit_and_its_tier():
    assert "pas de passe gagnante" in refusal(choose_pass, blow(dice=[1, 1]), "mighty_blow")
    assert "« Faille ». Il permet : Coup puissant, En confiance" in refusal(choose_pass, blow(poff=3), "gap")


def test_a_blow_records_what_it_was():
    aimed = blow(called="leg", has_ally=True)
    assert (aimed.zone, aimed.has_ally, aimed.attempted, aimed.jams, aimed.pdef) == ("Jambe", True, True, False, 3)
    assert (blow().zone, blow(poff=0).attempted, blow(bonus=-9).poff) == ("", False, 0)


def test_a_gap_that_costs_nothing_still_ignores_the_armour():
    assert [blow(defender=CUIRASSED, **aim).damage for aim in ({}, {"armour_gap": 0}, {"called": "leg"})] == [5, 7, 3]


def test_a_needle_pistol_jams_on_a_twelve_in_a_melee_too():
    needles = replace(MATTHEUS, weapon="Pistolet à aiguilles")
    assert [blow(needles, dice=[die]).jams for die in (11, 12)] == [False, True]
    assert source(blow(needles, dice=[12]).steps, "Pistolet à aiguilles : sur ce 12") == ("tir", "C46")
    assert not blow(needles, poff=0).jams
    assert not blow(MATTHEUS, dice=[12]).jams


def test_each_share_has_its_own_defender():
    shares = [Share(TOUGH, 4, 2, has_ally=True), Share(THUG, 1, 0)]
    blows, steps = strike_several(JARC, shares, poff=5, dice=[1, 9, 1])
    assert [(each.poff, each.pdef, each.has_ally) for each in blows] == [(4, 2, True), (1, 0, False)]
    assert source(steps, "5 = 4 + 1") == ("combat-avance", "C50")
    assert "Jarc attaque Malandrin" in told(steps)


def test_a_stunning_blow_adds_to_the_failures_so_far():
    shock = stun(blow(), 7, 2, dice=[6])
    assert (shock.failures, shock.unconscious) == (3, True)
    assert source(shock.steps, "Coup non létal") == ("sante", "C61")
    assert stun(blow(), 7, dice=[6]).failures == 1


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: blow(poff=1000), "Poff : il faut un nombre entier de 0 à 999"),
        (lambda: blow(pdef=-1), "Pdef : il faut un nombre entier de 0 à 999"),
        (lambda: blow(bonus=100), "Bonus au Poff"),
        (lambda: blow(feint=8), "de 0 à 7"),
        (lambda: blow(poff=0, feint=1), "de 0 à 0"),
        (lambda: blow(armour_gap=1), "de −99 à 0"),
        (lambda: blow(armour_gap=-1, called="head"), "pas les deux"),
        (lambda: strike_several(JARC, [], poff=0), "Nombre de cibles : il faut un nombre entier de 1 à 200"),
        (lambda: strike_several(JARC, [Share(THUG, 0, 2)], poff=0), "Part de Poff : il faut un nombre entier de 1 à"),
        (lambda: strike_several(JARC, [Share(THUG, 4, 2)], poff=7), "Les parts font 4, alors qu'il y a un Poff de 7"),
        (lambda: stun(blow(), -1), "de 0 à 1 000 000,"),
    ],
)
def test_a_refusal_gives_the_bounds(call, words):
    assert words in refusal(call)
