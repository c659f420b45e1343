import re
from pathlib import Path

import pytest

from exil_core.companions.mir import STANDARD
from exil_core.companions.mir.exercises import TOPICS, successes, wound
from exil_core.companions.mir.folder import DATA
from exil_widgets.companions.mir.combat import attack_roll, skill_test, turn_order
from exil_widgets.companions.mir.gear import armour_choice, crossing
from exil_widgets.companions.mir.wounds import bandaging, healing, wound_choice
from tests.driver import Driver, plain

BOOK = Path(__file__).parents[3] / "book" / "compagnons"


def test_the_volume_shows_every_table_and_ruling():
    pages = plain(" ".join(page.read_text(encoding="utf-8") for page in BOOK.glob("mir-*.ipynb")))
    titles = [table.file.title for table in DATA.tables.values()] + [one.title for one in DATA.rulings.values()]
    assert [title for title in titles if title not in pages] == []


def test_the_exercises_draw_within_their_bounds():
    told = [[one.question(seed, STANDARD).situation for seed in range(40)] for one in (successes, wound)]
    assert {len(re.findall(r"\d+", plain(text.fields["faces"]))) for text in told[0]} == {5, 6, 7}
    assert {text.fields["dealt"] for text in told[1]} == set(range(7, 13))


def test_a_test():
    driver = Driver(skill_test(jet=1, douze_jet=1))
    assert "42,7 %" in driver.text
    assert "c'est réussi" in driver.text
    assert "le compte n'y est pas" in driver.set(douze_jet=0).text
    assert "93,8 %" in driver.set(acquis=2).text


def test_initiative():
    driver = Driver(turn_order(nom1="A", nom2="B", nom3="C", succes3=1))
    assert "C, A, B" in driver.text
    assert "C, B, A" in driver.set(joueur2=True).text


def test_an_attack():
    driver = Driver(attack_roll(attaque=4, defense=2))
    assert "Touché ! Dégâts : 5" in driver.text
    assert "Cible : Blessure à 1 aggravation" in Driver(attack_roll(douze_attaque=2)).text
    assert "Dégâts en retour : 6" in driver.set(attaque=0, cibles=2).text
    assert "hors d'atteinte" in driver.set(arme="javelins", distance="extreme").text


def test_a_broken_shield_is_announced_for_either_side():
    text = Driver(attack_roll(arme="axe", briser=True, bouclier_cible=True, douze_attaque=2)).text
    assert "Cible : bouclier détruit" in text
    assert "Touché !" not in text
    riposte = attack_roll(bouclier=True, arme_cible="axe", briser_cible=True, douze_defense=2)
    assert "Attaquant : bouclier détruit" in Driver(riposte).text


def test_a_critical_against_or_from_several():
    assert "Chaque cible : Blessure à 1 aggravation, par" in Driver(attack_roll(cibles=3, douze_attaque=2)).text
    assert "Attaquant : Blessure à 1 aggravation, 3 fois" in Driver(attack_roll(cibles=3, douze_defense=2)).text


def test_a_blow_that_empties_health_says_so():
    driver = Driver(attack_roll(attaque=4, defense=2))
    assert "C'est la mort" in driver.set(sante=5).text
    assert "C'est la mort" not in driver.set(sante=6).text


def test_what_cannot_matter_is_not_shown():
    driver = Driver(attack_roll(arme="shield", arme_cible="javelins"))
    assert not {"bouclier", "briser_cible"} & {*driver.controls}
    assert "Subir une riposte" in driver.text
    assert "Subir une riposte" not in driver.set(arme="bow").text


def test_the_largest_attack_rolls():
    driver = Driver(attack_roll(des=30, des_cible=30, allies=12, cibles=12)).press("lancer")
    assert "sur 43D en attaque" in driver.text


def test_armour():
    # One die against one: 103 throws in 144 land; 55 of them do 1 damage through medium armour, and 12 do 2.
    assert "Armure moyenne 71,5 % 0,5" in Driver(armour_choice(des=1, arme="mace", defense=0)).finish().text


def test_crossing():
    driver = Driver(crossing(des=2, douze_jet=2))
    assert "0,7 %" in driver.text
    assert "compris : 4" in driver.text
    assert "improvisés Hors d'atteinte 4 Javelots +2D en Défense 4 Arc À portée 4 Arbalète À portée 2" in driver.text


def test_wounds():
    assert "Vous mourez" in Driver(wound_choice()).text
    assert "perdez connaissance" in Driver(wound_choice()).set(degats=13).text
    assert "Santé 1, sans nouveau malus" in Driver(wound_choice()).set(degats=8).text
    assert "72,9 %" in Driver(bandaging()).text
    assert "dure tout le scénario" in Driver(bandaging()).set(grave=True).text
    driver = Driver(healing(gravite1=2, gravite2=0))
    assert "Au plus 4 nuits" in driver.text
    assert "fin du jour 3" in driver.set(bandee1=False).text


@pytest.mark.parametrize("one", [one for topic in TOPICS.values() for one in topic.exercises], ids=lambda one: one.key)
def test_exercises_tell_mistakes_apart(one):
    assert [one.question(seed, STANDARD).clashes for seed in range(10)] == [0] * 10
