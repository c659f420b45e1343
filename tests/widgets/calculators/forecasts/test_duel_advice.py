from dataclasses import replace

import pytest

from exil_core import Rulebook
from exil_core.analysis import duel_odds
from exil_core.analysis.advice import advising
from exil_core.analysis.slices import finished
from exil_core.text import percent
from exil_widgets.calculators.combat.splitter import combat_splitter
from exil_widgets.calculators.forecasts.duel_lessons import (
    armour_lesson,
    duel_adviser,
    talent_lesson,
    tier_lesson,
    weapon_lesson,
)
from tests.analysis.reference import JARC, THUG
from tests.driver import Driver, plain


def advising_splitter():
    return combat_splitter(volet="duel")


@pytest.mark.parametrize("calculator", [advising_splitter, duel_adviser])
def test_the_advice_follows_the_rest(calculator):
    driver = Driver(calculator())
    assert "Calcul en cours" in driver.text and "gagner le duel." not in driver.text
    text = driver.finish().text
    assert "Poff de 6 contre 8, Jarc a 44,9 % de chances" in text
    assert "Pour gagner le plus souvent, jouez Poff 12 et Pdef 0 : 86,7 %" in text
    assert "De 1 à 10, jouez Poff 9. De 11 à 12, jouez Poff 12." in text
    assert "20 victoires de plus que de défaites" in text
    assert driver.texts(".exil-heat [aria-current]") == ["45"]
    assert len(driver.texts(".exil-heat tbody td")) == 13 * 12


def test_a_split_needs_no_new_work_and_a_new_sheet_withdraws_the_advice():
    driver = Driver(advising_splitter()).finish().set(poff=7)
    assert "Jarc a 66,6 % de chances" in driver.text
    driver.set(a_niveau=10)
    assert "Calcul en cours" in driver.text and not driver.texts(".exil-heat")


def test_wounds_situation_and_house_rules_reach_the_advice():
    driver = Driver(advising_splitter()).link(a_pds=16, b_situation=-2, C1="non", poff=7, b_poff=5).finish()
    odds = duel_odds(replace(JARC, pds=16), THUG, (7, 5), modifiers=(0, -2), rules=Rulebook(equal_succeeds=False))
    assert plain(f"Jarc a {percent(odds.win)} de chances") in driver.text


def test_a_shooter_is_sent_to_the_encounter_page():
    driver = Driver(advising_splitter()).set(b_arme="Arbalète")
    assert driver.page.select('a[href="../table/rencontre.ipynb"]')
    assert not driver.problems and not driver.panel.view["pending"]


def test_a_fighter_with_no_pc_is_told_so():
    driver = Driver(duel_adviser()).link(a_pds=0).finish()
    assert "Aucune attitude" in driver.text and "défaites de plus que de victoires" in driver.text


def test_the_best_reply_is_a_legal_split():
    advice = finished(advising(replace(JARC, pds=5, second_weapon="Fusil de chasse"), replace(THUG, talents={})))
    assert min(advice.best_reply(0), *advice.mix) >= advice.potentials[0].lowest_poff == 2
    assert [face for faces in advice.faces.values() for face in faces] == list(range(1, 13))


def test_the_largest_jump_is_explained():
    driver = Driver(tier_lesson()).finish()
    assert "du Poff 6 au Poff 7" in driver.text and "passe de +3 à +5" in driver.text
    assert "n'ouvre pas de palier" in driver.set(b_poff=11).finish().text


def test_a_level_is_worth_what_best_play_says():
    driver = Driver(talent_lesson()).finish()
    assert "Du niveau 9 au niveau 10, le score de Jarc passe de 60,2 %" in driver.text  # (1 + 0.204) / 2
    assert "Du niveau 19 au niveau 20" in driver.set(a_niveau=20).finish().text


def test_weapons_are_ranked_under_either_style():
    driver = Driver(weapon_lesson()).finish()
    assert "Rapière : c'est le meilleur score de Jarc contre Malandrin, 60,2 %" in driver.text
    assert "Rapière en tête, sur la fiche 76,8 %" in driver.set(jeu="moitie").text  # (1 + 0.7672 - 0.2321) / 2


def test_the_conclusion_on_armour_follows_the_foe_and_the_house_rule():
    driver = Driver(armour_lesson())
    assert "Hormis Vêtements civils, tout donne" in driver.finish().text
    assert "ne change rien" in driver.set(b_arme="Mains nues").finish().text
    assert "hussards kargarli : c'est le meilleur" in driver.set(C21="total").finish().text
