import pytest

from exil_core.engine.progress import Progress
from exil_core.exercises import TOPICS
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _
from exil_widgets.learn.drills import drill
from exil_widgets.learn.practice import practice, quiz
from tests.driver import Driver


def kept(page):
    return page.page.select_one("[data-kept]")["data-value"]


@pytest.fixture
def page():
    """Poff 10 and a die of 8 against a successful Pdef 2, létalité +3."""
    return Driver(quiz("coup-pare", "coup-porte")).link(memoire="")


def test_a_wrong_answer_is_diagnosed_worked_and_linked(page):
    assert "Dommages malgré" not in page.text
    page.press("reponse:2")
    assert "Il fallait répondre « 8 »" in page.text
    assert "Vous avez pris la marge du dé pour les dommages" in page.text
    assert "Poff 10 − Pdef 2 = 8" in page.text
    assert page.page.select_one(".exil-link a")["href"] == "../regles/contact.ipynb#resoudre-un-coup"


def test_an_answer_counts_once_through_a_second_tap_and_a_reload(page):
    page.press("reponse:8").send(press="reponse:2")
    assert "C'est juste" in page.text
    again = Driver(quiz("coup-pare", "coup-porte")).link(**page.panel.view["address"], memoire=kept(page))
    assert again.text == page.text
    assert Progress.loads(kept(again))["coup-pare"][:2] == (1, 1)


def test_new_numbers_keep_the_exercise_and_the_next_question_changes_it(page):
    page.press("reponse:0").press("encore")
    assert page.texts(".exil-question .exil-tag") == ["Un coup défendu"]
    assert page.panel.view["address"]["tirage"] != "1"
    page.press(page.buttons[0]).press("suivante")
    assert page.texts(".exil-question .exil-tag") == ["Un coup qui porte"]


@pytest.mark.parametrize("typed", ["-8", "−8", " - 8 "])
def test_a_negative_answer_can_be_typed(typed):
    assert "à l'envers" in Driver(quiz("marge")).set(saisie=typed).press("valider").text


def test_a_slip_of_the_keyboard_is_not_an_answer(page):
    assert "il faut un nombre entier" in page.set(saisie="huit").press("valider").text
    assert kept(page) == ""
    assert "Aucune erreur courante ne mène à « 77 »" in page.set(saisie="77").press("valider").text


def test_an_ambiguous_diagnosis_says_so():
    page = Driver(quiz("malus")).link(tirage=2).press("reponse:-1")
    assert "Plusieurs erreurs mènent à « −1 »" in page.text
    assert len(page.texts(".exil-diagnosis p")) == 3


def test_another_tabs_progress_is_added_to_and_leaves_the_question_alone(page):
    elsewhere = Progress().after("coup-pare", True).after("aucun", False).dumps()
    page.send(set={"memoire": elsewhere}, press="reponse:8")
    assert "C'est juste" in page.text
    assert {key: record.asked for key, record in Progress.loads(kept(page)).records.items()} == {
        "coup-pare": 2,
        "aucun": 1,
    }


def test_a_returning_reader_starts_on_what_they_missed():
    progress = Progress().after("chute", False).after("faces", True).after("marge", True)
    assert Driver(practice()).link(memoire=progress.dumps()).texts(".exil-question .exil-tag") == ["Une chute"]


def test_changing_topic_drops_the_last_answer():
    page = Driver(practice()).press("reponse:9").set(sujet="tir")
    assert page.panel.view["address"]["exercice"].startswith("tir-")
    assert page.texts(".exil-verdict") == []


def test_the_tables_rules_mark_the_answer_and_choose_the_exercises():
    house = drill("x", _("X"), TOPICS, lambda: Rulebook(equal_succeeds=False, called_shots=False), game="exil")
    assert "C'est juste" in Driver(house()).press("reponse:9").text  # a target of 10, less the 10 itself
    assert Driver(house()).link(sujet="combat-avance", exercice="zone").panel.view["address"]["exercice"] == "force"
