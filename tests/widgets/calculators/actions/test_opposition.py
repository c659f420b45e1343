from exil_widgets.calculators.actions.opposition import opposition_comparer
from tests.driver import Driver


def comparer(**presets):
    return Driver(opposition_comparer(**presets))


def test_eleven_against_nine_shows_its_ties_as_fractions():
    page = comparer()
    assert "Camp A (seuil 11) 61,8 % 89/144 Ex æquo 6,9 % 10/144 Camp B (seuil 9) 31,3 % 45/144" in page.text
    assert "Camp A gagne : 89 cases Ex æquo : 10 cases Camp B gagne : 45 cases" in page.text
    assert "Camp A gagne, avec une avance de 4." in page.text


def test_both_rules_for_when_all_fail_stand_side_by_side():
    page = comparer()
    assert "Camp A 61,8 % · 89/144 61,7 % · 87/141" in page.text
    page.set(C6="reroll", de1=12, de2=12)
    assert "Ex æquo 6,4 % 9/141" in page.text
    assert "On relance : 3 cases" in page.text
    assert "Camp B gagne, avec une avance de 8." in page.set(de3=12, de4=1).text


def test_a_tie_stands_or_goes_to_a_run_off():
    page = comparer().set(de1=5, de2=3)
    assert "Camp A et Camp B finissent ex æquo." in page.text
    page.set(C6b=True, de3=9, de4=1)
    assert "66,4 % 89/134" in page.text
    assert "Camp B remporte le barrage." in page.text


def test_every_modifier_reaches_the_targets():
    page = comparer().set(difficulte="difficile", commun=1, modificateur2=2)
    assert "Pas de favori : chacun l'emporte dans 45,8 % des cas." in page.text
    assert "Camp B (seuil 7)" in page.text


def test_the_spread_of_one_sides_lead():
    page = comparer().set(niveau1=20, niveau2=0, avance=1)
    assert "Avance moyenne : 13,5" in page.text
    assert "Camp B ne peut pas finir seul en tête" in page.set(avance=2).text


def test_twelve_sides_are_ranked():
    page = comparer().set(participants=12)
    assert len(page.texts(".exil-bars > div")) == 13
    assert page.texts("tr.exil-marked") == ["Camp A 1 +7 superbe réussite"]
    assert "milliardième" in page.set(C6b=True).text


def test_a_hopeless_field_is_told_so():
    assert "Personne ne peut réussir" in comparer().set(niveau1=0, niveau2=0, C6="reroll").text
