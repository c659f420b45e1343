"""The printed examples and the exercises."""

import pytest

from exil_core.companions.aura import STANDARD, Rulebook
from exil_core.companions.aura.examples import EXAMPLES
from exil_core.companions.aura.exercises import TOPICS
from tests.companions.aura.reading import told
from tests.driver import plain

EXERCISES = {one.key: one for topic in TOPICS.values() for one in topic.exercises}
# What the original prints, example by example.
PRINTED = {
    "AB1": [5, 4, 3],
    "AB2": [4],
    "AB3": [5, 8],
    "AB4": [True, 5],
    "AB5": [5, 3],
    "AB6": [4],
    "AB7": [True, 1],
    "AB8": [16, 24, 2, 5],
    "AB9": [None],
    "AB10": [16],
    "AB11": [2, 2, 5],
    "AB12": ["Bon", True],
    "AB13": [18, True, 14, True],
    "AB14": [3],
    "AB15": [0, -1, 1, -2, 2],
    "AB16": [0, 1, 2, 3],
    "AB17": [20, 18, True],
    "AB18": [True, True],
    "AB19": [2, 6, 5, 4, 10, 15],
    "AB20": [13, 3, 15, 5, 14, 4],
    "AB21": [14, 15],
    "AB22": [13, True],
    "AB23": [True, 19, True],
    "AB24": [3, "▲", 2],
    "AB25": [2, 1, 4, True],
    "AB26": [9, 7, 0],
}


@pytest.mark.parametrize("key", EXAMPLES)
def test_printed_examples_agree_but_for_the_known_errors(key):
    differing = [finding.computed for finding in EXAMPLES[key].findings(STANDARD) if not finding.agrees]
    assert differing == {"AB1": [4, 3, 2], "AB4": [False, 6], "AB22": [False]}.get(key, [])
    assert [finding.printed for finding in EXAMPLES[key].findings(STANDARD)] == PRINTED[key]
    assert set(EXAMPLES[key].rulings) <= set(STANDARD.data.rulings)


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=lambda e: e.key)
def test_each_misreading_is_told_apart(exercise):
    for question in (exercise.question(seed, STANDARD) for seed in range(25)):
        assert question.mark(question.answer).right
        assert all(question.mark(wrong.answer).mistakes == (wrong.advice,) for wrong in question.misreadings)


def test_an_examples_labels_number_its_stages():
    def labels(key):
        return [plain(finding.label) for finding in EXAMPLES[key].findings(STANDARD)]

    assert labels("AB11") == [f"Points à l'heure {hour}" for hour in (1, 2, 3)]
    assert labels("AB15")[1:3] == ["Malus de l'action 2", "PA de l'action 2"]
    assert labels("AB16") == [f"Ennemis renversés avec {total}" for total in (12, 13, 15, 17)]


def test_examples_hold_under_the_readings_that_suit_them():
    assert EXAMPLES["AB9"].findings(STANDARD)[0].computed is True
    assert all(EXAMPLES[key].agrees(Rulebook(rounding="nearest")) for key in ("AB1", "AB2"))
    assert EXAMPLES["AB16"].agrees(Rulebook(capped_sweep=True))


def questions(key):
    return [EXERCISES[key].question(seed, STANDARD) for seed in range(25)]


def test_each_grade_is_mistaken_for_the_plain_one():
    drawn = {(one.answer, one.misreadings[0].answer, plain(one.misreadings[0].advice)) for one in questions("resultat")}
    narrow = "Un seul point d'écart donne un résultat de justesse."
    assert drawn == {
        ("NARROW_FAILURE", "FAILURE", narrow),
        ("STATUS_QUO", "SUCCESS", "Égaler la difficulté ne suffit pas : il faut la dépasser."),
        ("NARROW_SUCCESS", "SUCCESS", narrow),
        ("REMARKABLE_SUCCESS", "SUCCESS", "Une telle marge rend la réussite remarquable."),
    }
    assert [EXERCISES["resultat"].applies(Rulebook(simple_pass=simple)) for simple in (False, True)] == [True, False]


@pytest.mark.parametrize(
    ("key", "ending"),
    [("total", "total {}."), ("critique", "total {}."), ("degats", "il reste {}.")],
)
def test_a_correction_ends_on_the_answer(key, ending):
    for question in questions(key):
        assert told(question)[-1].endswith(ending.format(question.answer))


def test_corrections_use_the_questions_figures():
    for question in questions("vie"):
        assert told(question)[0].endswith(f"Vie et Intégrité de {question.answer + 1}. [A11]")
    for question in questions("experience"):
        assert told(question) == [f"Cela coûte {question.answer} XP : il en reste {20 - question.answer}. [A13]"]
    prices = {told(question)[0].partition("coûtent ")[2] for question in questions("traits")}
    assert prices == {"1 et 2.", "1, 2 et 3.", "1, 2, 3 et 4."}
    assert told(questions("degats")[0])[2] == "L'adversaire — Dés 4, 5 et 6 : on garde ◆, soit 5."


def test_the_flat_price_of_traits_follows_the_table():
    question = EXERCISES["traits"].question(1, Rulebook(figures={"prices.trait.value": 2}))
    assert question.misreadings[0].answer == 2 * (question.situation.fields["count"] - 1)
