"""What the trace of a shot says, and which ruling each line rests on."""

from dataclasses import replace

import pytest

from exil_core import Rulebook, shoot
from exil_core.rules.combat import Mark, choose_pass, fire, firearm_mishap, stray_damage, stray_shot, unjam
from tests.rules.combat.cast import ARCHER, CHIEF, JARC, MATTHEUS, RIFLEMAN, THUG
from tests.rules.traces import cited, line, refusal, source, told

STRAYS = Rulebook(stray_shots=True)
REVOLVER = MATTHEUS.main_weapon()


def shot(shooter=ARCHER, target=JARC, dice=(1,), **options):
    return shoot(shooter, target, dice=dice, **{"poff": 10, "metres": 10, **options})


@pytest.mark.parametrize(
    ("options", "words", "ruling"),
    [
        ({}, "Arbalète à 10 m : portée « Courte », difficulté 0.", "C39"),
        ({"metres": 2}, "portée « Bout portant », difficulté +3.", "C40"),
        ({"metres": None, "band": "long"}, "Portée « Longue » : difficulté −4.", None),
        ({"metres": 200}, "le Poff est divisé par deux : 5.", "C41"),
        ({"aim": 2}, "La visée apporte +2 au Poff.", "C43"),
        ({"movement": "slow", "cover": 1}, "Mouvement −1, visibilité 0, couvert +1.", None),
        ({}, "Poff 10, sans difficulté : seuil de 10.", None),
        ({"metres": 20, "visibility": -1}, "Poff 10, difficulté −3 : seuil de 7.", "C12"),
        ({"activity": "walking"}, "Cible « Marche » : marge minimale de 1.", None),
        ({"pdef": 2}, "de Pdef 2 : marge minimale de 2.", None),
        ({"pdef": 2, "activity": "running"}, "de Pdef 2 : marge minimale de 3.", "C42"),
        ({"aware": True}, "de Pdef 6 : marge minimale de 6.", "C42"),
        ({"pdef": 6, "dice": [4]}, "Marge de 10 − 4 = 6, pour un minimum de 6", "C38"),
        ({"pdef": 6, "dice": [5]}, "Marge de 10 − 5 = 5, sous le minimum de 6", "C38"),
        ({"pdef": 6, "dice": [5]}, "Poff 10 − marge minimale 6, soit 4, sans létalité", "C38"),
        ({"target": CHIEF, "pdef": 1}, "marge minimale 1, létalité +5, Physique 0, armure −4, soit 10.", None),
        ({}, "jusqu'au palier du Poff 10.", "C26"),
        ({"shooter": MATTHEUS}, "Il reste 5 munitions.", None),
    ],
)
def test_each_circumstance_has_its_line(options, words, ruling):
    assert source(shot(**options).steps, words) == ("tir", ruling)


@pytest.mark.parametrize("words", ["visée", "divisé", "Mouvement", "munition", "enraye"])
def test_a_plain_shot_tells_nothing_more(words):
    assert words not in told(shot().steps)


@pytest.mark.parametrize(
    ("die", "ending"),
    [(2, "c'est réussi|porte en plein|Dommages|Zone|passe"), (9, "c'est réussi|partielle|Dommages|Zone"), (10, "raté")],
)
def test_the_working_keeps_every_line_in_order(die, ending):
    steps = shot(aim=1, called="leg", pdef=2, dice=[die]).steps
    beginnings = f"Arbalétrier tire sur Jarc|La visée|circonstances +1|Attaque visée|portée|seuil de 9|de Pdef|{ending}"
    assert [line(steps, words) for words in beginnings.split("|")] == list(steps)


def test_a_shot_records_what_it_was():
    aimed = shot(called="leg", metres=20, dice=[3])
    assert (aimed.zone, aimed.band, aimed.die, aimed.margin, aimed.attempted) == ("Jambe", "medium", 3, 3, True)
    assert (aimed.ranged, aimed.jams, aimed.rounds, aimed.mishap) == (True, False, None, None)


def test_a_poff_of_nothing_has_no_die_and_no_margin():
    idle = shot(poff=0, dice=[])
    assert (idle.die, idle.margin, idle.attempted, idle.damage) == (None, None, False, 0)
    assert cited(idle.steps, "il n'y a pas d'attaque") == "C15"


def test_a_burst_passes_over_a_target_that_it_cannot_reach():
    volley = fire(CHIEF, [Mark(JARC, 150), Mark(THUG, 1)], poff=1, burst=True, dice=[1], rules=STRAYS)
    assert [(each.die, each.hit) for each in volley.shots] == [(None, False), (1, True)]
    assert volley.aftermath.stray is None
    assert source(volley.steps, "La rafale vide le chargeur.") == ("combat-avance", "C47")


def test_a_jam_is_told_before_the_rounds_left():
    steps = shot(replace(MATTHEUS, weapon="Pistolet à aiguilles"), dice=[12]).steps
    assert steps[-2:] == (line(steps, "sur ce 12"), line(steps, "Il reste 3 munitions."))


def test_a_miss_tells_its_mishap_then_its_stray_then_the_rounds():
    steps = shot(MATTHEUS, dice=[11, 1, 9], mishap=True, rules=STRAYS).steps
    assert steps[-3:] == tuple(line(steps, words) for words in ("Incident de tir, dé 1", "le décor", "Il reste 5"))


def test_a_fatal_shot_tells_the_death_and_no_damage():
    steps = choose_pass(shot(RIFLEMAN, poff=13), "fatal_shot").steps
    assert (len(steps), source(steps, "Jarc meurt sur le coup")) == (1, ("tir", "C36"))


@pytest.mark.parametrize(
    ("dice", "last"),
    [
        ([4], "dé 4 : « Rien »"),
        ([5], "Le prochain Poff aura −3."),
        ([8], "dé 8 : « Arme enrayée »"),
        ([11, 7], "Dé 7, létalité +2 : le tireur perd 9 PdS"),
    ],
)
def test_a_mishap_ends_on_its_effect(dice, last):
    steps = firearm_mishap(REVOLVER, dice=dice).steps
    assert line(steps, last) == steps[-1]


def test_a_stray_names_its_victim_or_the_scenery():
    assert "« Tir perdu 2 » : le dé donne 9, qui désigne un ennemi" in told(stray_shot(7, dice=[9], rules=STRAYS).steps)
    assert "finit dans le décor" in told(stray_shot(7, present=[], dice=[9], rules=STRAYS).steps)
    assert len(stray_shot(7, present=[], dice=[5], rules=STRAYS).steps) == 1


@pytest.mark.parametrize(("die", "damage"), [(5, 0), (6, 7 - 3)])
def test_a_stray_hurts_people_as_a_partial_hit(die, damage):
    lost, steps = stray_damage(stray_shot(7, dice=[die], rules=STRAYS), 3)
    assert lost == damage
    assert f"Poff 7, contre une marge minimale de 3 : {damage} PdS" in told(steps)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: shot(metres=-1), "de 0 à 1 000 000,"),
        (lambda: shot(metres=201), "porte à 200 m : à 201 m"),
        (lambda: shot(aim=1000), "Tours de visée : il faut un nombre entier de 0 à 999"),
        (lambda: shot(MATTHEUS, rounds=7), "Munitions : il faut un nombre entier de 0 à 6"),
        (lambda: fire(ARCHER, [], poff=5), "Nombre de cibles : il faut un nombre entier de 1 à 200"),
        (lambda: fire(ARCHER, [Mark(JARC, 5)] * 2, poff=5), "ne prend qu'une cible"),
        (lambda: fire(CHIEF, [Mark(JARC, 5)] * 2, poff=5, burst=True, rounds=1), "de 1 à 1"),
        (lambda: firearm_mishap(ARCHER.main_weapon()), "que les armes à feu"),
        (lambda: stray_shot(5), "désactivée"),
        (lambda: stray_shot(5, present=["chat"], rules=STRAYS), "Victime possible"),
        (lambda: unjam(MATTHEUS, dice=[]), "Jet de Bricoleur de Mattheüs"),
        (lambda: shot(dice=[]), "Tir d'Arbalétrier"),
        (lambda: Rulebook(figures={"stray_shot_victims.first.scenery": 11}), "croissant"),
        (lambda: Rulebook(figures={"stray_shot_victims.first.ally": 11}), "jusqu'à 12"),
    ],
)
def test_a_refusal_gives_the_bounds(call, words):
    assert words in refusal(call)
