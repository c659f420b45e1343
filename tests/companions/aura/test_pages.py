"""The calculators, driven as a reader would, and what the pages must show."""

import re

import pytest

from exil_core.companions.aura import STANDARD
from exil_core.text import typeset
from exil_widgets.companions.aura import actions, adversity, battles, characters, combat, magic
from exil_widgets.contents import read_book
from tests.driver import Driver

PAGES = [page.notebook for name, page in read_book().pages.items() if name.startswith("compagnons/aura-")]


@pytest.mark.parametrize(
    ("calculator", "changes", "expected"),
    [
        (actions.simple_test, {"de2": 3}, ["Statu quo, avec un total de 12", "78,4 %"]),
        (actions.dice_shape, {"valeur": 21}, ["49/62500", "réunit 21 et au-delà"]),
        (actions.opposed_test, {"score": 12}, ["Le personnage l'emporte, avec une marge de 3"]),
        (actions.team_test, {"pa": 3}, ["Réussite remarquable, avec un total de 19"]),
        (actions.team_test, {"course": True}, ["Personne ne réussit"]),
        (actions.long_test, {"acquis": 11}, ["14 sur 14", "Chances d'avoir fini"]),
        (actions.performance, {"score": 10}, ["Qualité : Excellent"]),
        (actions.oracle, {"de2": 4}, ["Non, mais… Dés", "58,7 %"]),
        (characters.builder, {"for": 7}, ["dépasse 6", "2 points de caractéristique en trop"]),
        (characters.experience, {"achat": "characteristic", "score": 7}, ["il en manque 1"]),
        (adversity.wound, {"vie-3": 3}, ["mourant"]),
        (adversity.dying, {"degats": 11}, ["Mort 97,2 %"]),
        (adversity.shock, {"choc": "trying"}, ["Perte de 3"]),
        (adversity.hazard, {"danger": "trying", "reduits": "1"}, ["Dégâts subis : 5"]),
        (adversity.breath, {"actif": False}, ["10 rounds sans test", "fin du round 6 100 %"]),
        (adversity.rest, {"vie-3": 0}, ["Rétabli en 3 jours"]),
        (adversity.medicine, {"carac": 7}, ["« Blessure grave » : 1 à soigner", "4/4"]),
        (adversity.payment, {"essais": 2, "reserve": 1}, ["coûte 6 PA", "5/5"]),
        (adversity.rescue, {"points": 0}, ["35,2 %", "40 %"]),
        (combat.initiative, {"scores": "8;12 5"}, ["1 N° 2 2 N° 1 3 N° 3"]),
        (combat.round_plan, {"metres": 3}, ["coûte 6 PA"]),
        (combat.melee, {"arme": "pistol", "degats": "▼ + ▲"}, ["inflige 15 et subit 0"]),
        (combat.melee, {"sbire-adverse": True, "A34": True, "armure-adverse": 0}, ["tombe d'un coup 35,2 %"]),
        (combat.grapple, {"adverse": 20}, ["La prise est rompue"]),
        (combat.shot, {"portee": "long"}, ["Statu quo : le tir reste sans effet", "50 %"]),
        (combat.sweep, {"score": 12}, ["atteints : 3"]),
        (combat.equipment, {"couche2": "studded", "A32": "gear"}, ["Protection 7", "coûte 4 PA"]),
        (combat.fumble, {"de1": 4}, ["Il tombe"]),
        (battles.npc, {"niveau": 4}, ["trait 8", "0/2"]),
        (battles.group_fight, {"pa": 0}, ["subit 12, l'autre 4", "Calcul approché"]),
        (battles.battle, {"valeur-adverse": "0,5"}, ["20 dans l'autre"]),
        (battles.chase, {"puissance": 5}, ["Distance longue", "s'échappe 40 %"]),
        (battles.chase, {"ecart": 0}, ["1 pour le fuyard, 4 pour le poursuivant"]),
        (magic.spell_builder, {"portee": 2, "aire": 1, "plus-intensite": 3}, ["1 minute", "obtenue 8", "en tout 1"]),
        (magic.theft, {"intensite": 2}, ["vole 5 PA"]),
        (magic.theft, {"intensite": 10}, ["ne vole rien", "réussir 2,8 %"]),
        (combat.melee, {"sbire-adverse": True}, ["Il reste 1 point de vie au sbire"]),
        (combat.melee, {"sbire-adverse": True, "score": 12}, ["Le sbire tombe"]),
        (combat.round_plan, {"adr": 2}, ["coûte 1 PA"]),
        (combat.fumble, {"de1": 9, "de2": 4, "de3": 5}, ["à la fois · Il tombe · Il est sonné"]),
        (characters.experience, {"score": 9, "achat": "new_flaw"}, ["rapporte 18 XP"]),
        (adversity.shock, {"choc": "troubling", "de2": 8}, ["tient bon"]),
    ],
    ids=lambda value: getattr(value, "key", ""),
)
def test_calculator(calculator, changes, expected):
    text = Driver(calculator()).set(**changes).finish().text
    assert [part for part in expected if part not in text] == [], text


@pytest.mark.parametrize(
    ("calculator", "changes"),
    [(combat.shot, {"arme": "rifle"}), (adversity.hazard, {"danger": "worst"}), (magic.theft, {"intensite": 4})],
)
def test_a_lost_figure_is_asked_for_and_never_guessed(calculator, changes):
    text = Driver(calculator()).set(**changes).text
    assert "manque dans la source" in text
    assert "%" not in text


def test_the_pages_show_every_table_and_ruling():
    outputs = [output for page in PAGES for cell in page.cells for output in cell.get("outputs", [])]
    html = "".join(output["data"]["text/html"] for output in outputs).replace("&#39;", "'")
    assert set(re.findall(r'class="exil-ruling" data-key="(\w+)"', html)) == set(STANDARD.data.rulings)
    titles = set(re.findall(r"<figcaption>(.*?)</figcaption>", html))
    assert {typeset(table.file.title) for table in STANDARD.data.tables.values()} <= titles


def test_every_page_credits_the_author():
    assert len(PAGES) == 5
    for page in PAGES:
        assert "Alexis Flamand" in page.cells[-1].source
        assert "CC BY-SA 3.0 FR" in page.cells[-1].source
