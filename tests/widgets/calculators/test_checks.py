from exil_widgets.calculators.checks import talent_roll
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
