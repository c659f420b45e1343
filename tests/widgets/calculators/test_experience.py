from exil_widgets.calculators.experience import book_lesson, level_pricer, spending, teacher_lesson
from tests.driver import Driver


def test_the_price_of_a_level():
    page = Driver(level_pricer(attribut="Bon")).set(objectif=9)
    assert "Le niveau 7 coûte 4 points." in page.text
    assert "De 6 à 9 18 points" in page.text
    assert "1,5, arrondi à 2" in page.set(lecon=True, reduction=50).text
    assert "Le niveau 7 coûte 3 points." in page.set(O6=False).text


def test_spending_stops_at_what_a_pool_holds():
    page = Driver(spending(talents=3, niveau3=10)).set(**{"xp-physique": 15, "rang-physique": "Bon"})
    assert "Physique 15 9 6 Mental 10 0 10" in page.text
    assert page.texts(".exil-warning") == ["Le prochain niveau en Escrimeur coûte 11, et la réserve Physique est à 6."]


def test_the_limit_of_one_level_is_a_switch():
    page = Driver(spending(talents=1)).set(**{"xp-physique": 20, "achat1": 2})
    assert "a déjà gagné un niveau" in page.text
    assert "Physique 20 14 6" in page.set(C77=False).text


def test_a_teacher():
    page = Driver(teacher_lesson())
    assert "58,3 % soit 7/12 Prix habituel 5 points Prix allégé 4 points" in page.text
    assert "L'étude ne donne rien." in page.set(mental="Fai").text
    assert "il faut au moins 16 pour enseigner" in page.set(C78=16).text


def test_a_teacher_of_orateur_has_one_level():
    assert "seuil de 13" in Driver(teacher_lesson()).set(talent="orateur").text


def test_a_book():
    page = Driver(book_lesson())
    assert "L'étude porte ses fruits." in page.text
    assert "16,7 % soit 1/6" in page.set(difficulte="difficile").text


def test_who_studies_lettre_reads_at_that_level():
    assert "soit 1/4" in Driver(book_lesson()).set(talent="Lettré", niveau=3).text
