"""Uchronia's calculators, driven, and its chapters, which leave out no table and no ruling."""

import re

import pytest
from bs4 import BeautifulSoup

from exil_core.companions.uchronia.folder import DATA
from exil_core.text import typeset
from exil_widgets.companions.uchronia import actions, chases, melee, shots, wounds
from exil_widgets.contents import read_book
from tests.driver import Driver


@pytest.mark.parametrize(
    ("calculator", "before", "change", "after"),
    [
        (actions.action, "passe à 22", {"heros": False}, "raté de 2"),
        (actions.dice_chances, "66,4 %", {"heros": False}, "62,5 %"),
        (actions.second_try, "7,4 %", {"de3": 2}, "raté de 1"),
        (actions.confrontation, "mène de 3", {"b-de3": 3}, "mène de 5 : l'écart est significatif"),
        (chases.chase, "Le fugitif : 3 dés", {"a-allure": "horse"}, "s'échappe 100 %"),
        (chases.endurance_test, "Le souffle manque", {"de1": 4}, "réussi"),
        (chases.fall, "est Blessé", {"de1": 1}, "est Grièvement Blessé"),
        (melee.melee, "Blessé, résistance à 10", {"b-arme": "matraque"}, "Sonné, résistance à 10"),
        (melee.hold, "La victime subit 1 prise", {"a-de1": 6, "a-de6": 1}, "La victime ne peut plus bouger"),
        (melee.breaking_off, "se dégage", {"heros": False}, "Le combat continue"),
        (shots.gunshot, "Grièvement Blessé, résistance à 20", {"sur1": 1, "sur2": 1}, "Le personnage meurt"),
        (shots.gunshot, "90,6 %", {"distance": "tres_grande"}, "hors de portée"),
        (shots.gunshot, "Le personnage survit", {"arme": "scie"}, "ne donne pas la portée"),
        (shots.gunshot, "pour une Prouesse", {"arme": "arc"}, "Coup d'éclat : 25 % pour un Exploit"),
        (shots.gunshot, "Coup d'éclat", {"arme": "mitrailleuse"}, "une fois par cible"),
        (wounds.resistance, "seuil de 15", {"peril": True}, "18 contre un seuil de 20"),
        (shots.first_shot, "Le protagoniste tire", {"a-surpris": True}, "L'adversaire tire"),
        (shots.jam, "37,5 %", {"mecanicien": True}, "9,7 %"),
        (wounds.resistance, "tient debout", {"dommages": "grave"}, "s'effondre"),
        (wounds.survival, "29,9 %", {"grave": 4}, "Le personnage meurt"),
    ],
)
def test_a_change_changes_the_answer(calculator, before, change, after):
    driver = Driver(calculator())
    assert before in driver.text
    assert after not in driver.text
    assert after in driver.set(**change).text


def test_a_turn_of_a_chase_with_real_dice():
    faces = {"a-de1": 5, "a-de2": 5, "a-de3": 4, "b-de1": 2, "b-de2": 3, "b-de3": 4}
    assert "Le poursuivant est à 2 longueurs" in Driver(chases.chase()).set(**faces).text


def test_a_turn_asks_for_each_pursuers_dice():
    faces = {f"{who}-de{die}": face for who, face in (("a", 4), ("b", 4), ("b2", 2)) for die in (1, 2, 3)}
    text = Driver(chases.chase()).set(poursuivants=2, **faces).text
    assert "Le poursuivant 1 est à 1 longueur" in text
    assert "Le poursuivant 2 est à 2 longueurs" in text


def test_a_pack_has_odds_of_its_own():
    def escapes(driver):
        return float(re.search(r"s'échappe ([\d,]+) %", driver.finish().text)[1].replace(",", "."))

    driver = Driver(chases.chase())
    assert escapes(driver) > 2 * escapes(driver.set(poursuivants=3)) > 0
    assert "à un point près" in driver.text


def test_fatigue_weighs_on_a_melee_but_not_on_resistance():
    def risks(**change):
        return Driver(melee.melee()).set(**change).texts("table")

    assert risks(**{"a-fatigue": 1}) == risks(**{"a-modificateur": -1}) != risks(**{"a-penalite": 1})


def test_a_chase_is_played_to_its_end():
    text = Driver(chases.chase()).set(poursuivants=3).press("courir").text
    assert "Le poursuivant 3 :" in text
    assert "Rattrapé en" in text or "Hors d'atteinte en" in text


def test_the_chapters_print_every_table_and_ruling():
    cells = [cell for name, page in read_book().pages.items() if "uchronia" in name for cell in page.notebook.cells]
    html = "".join(output.data["text/html"] for cell in cells for output in cell.get("outputs", []))
    page = BeautifulSoup(html, "html.parser")
    assert set(DATA.rulings) == {note["data-key"] for note in page.select("details.exil-ruling")}
    titles = {caption.text for caption in page.select(".exil-printed > figcaption")}
    assert {typeset(table.file.title) for table in DATA.tables.values()} <= titles
