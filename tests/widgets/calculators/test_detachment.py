from exil_widgets.calculators.detachment import absence, closing, drift, first_score, uncanny_test
from tests.driver import Driver


def test_the_first_score():
    page = Driver(first_score()).set(de1=3)
    assert "Détachement de départ : 3." in page.text
    assert "Détachement de départ : 0." in page.set(origine="Forge").text


def test_the_test():
    page = Driver(uncanny_test())
    assert "impassible : déni d'intensité 2" in page.text
    assert "Être troublé 50 %" in page.text
    assert "passe de 6 à 5" in page.set(de1=12).text
    assert "Pas de test." in page.set(etrange=False).text
    assert "Impassible : 12 faces" in page.set(score=10).text


def test_the_closing_roll():
    page = Driver(closing())
    assert "Détachement après le jet : 9." in page.text
    assert "a écarté ce jet" in page.set(O7=False).text


def test_absence_and_drift():
    assert "Détachement au retour : 7." in Driver(absence()).text
    assert "Montrer des signes d'effacement 8,3 %" in Driver(drift()).set(score=8, tests=1).text
