from exil_widgets.calculators.actions.checks import level_chances, minimum_margin_roll, pure_comparison, talent_roll
from tests.driver import Driver


def portrait():
    return Driver(talent_roll(niveau=14, difficulte="difficile", de1=6))


def test_the_portrait_arrives_worked_out():
    page = portrait()
    assert "Marge de 3 : action réussie." in page.text
    assert "75 % soit 3/4" in page.text
    assert len(page.texts(".exil-faces ol .exil-good")) == 9


def test_a_die_equal_to_the_target_shows_the_ruling_and_follows_its_switch():
    page = portrait().set(de1=9)
    assert "Marge de 0 : action réussie de justesse." in page.text
    assert "Arbitrage C1" in page.text
    page.set(C1=False)
    assert "Marge de 0 : échec mineur." in page.text
    assert "Règle maison C1" in page.text


def test_a_level_of_40_in_the_address_is_refused():
    page = portrait().link(niveau=40)
    assert page.problems == ["Niveau de Talent : il faut un nombre entier de 0 à 20, et non « 40 »."]
    assert "Marge" not in page.text


def test_a_foregone_roll_is_said_to_be_so():
    assert "aucun doute" not in portrait().text
    assert "aucun doute" in portrait().set(difficulte="moyenne").text


def test_a_minimum_margin_has_three_outcomes():
    page = Driver(minimum_margin_roll(niveau=10, minimum=5, de1=7))
    assert "Marge de 3 : l'action reste incomplète." in page.text
    assert "Réussite : 5 faces Réussite incomplète : 5 faces Échec : 2 faces" in page.text
    assert "Marge de 5 : belle réussite." in page.set(de1=5).text


def test_a_pure_action():
    page = Driver(pure_comparison())
    assert "C'est réussi." in page.text
    assert "Égalité" in page.set(obstacle="Bon").text
    assert "C'est raté." in page.set(attribut="Nul").text


def test_the_chances_of_a_level():
    assert "délicate (seuil 7) 58,3 % difficile (seuil 4) 33,3 %" in Driver(level_chances()).text
