import importlib
import re

import pytest

from tests.driver import plain
from tests.games import PACKAGES

EXERCISES = {
    f"{package.rpartition('.')[2]}.{one.key}": (one, importlib.import_module(f"{package}.rulebook").STANDARD)
    for package in PACKAGES[1:]
    for topic in importlib.import_module(f"{package}.exercises").TOPICS.values()
    for one in topic.exercises
}

# What seeds 1 to 3 draw, which a shared link relies on: the figures told, the answer, each misreading's answer.
DRAWN = {
    "mir.succes": [("3 1 6 6 12 6", 2, [1, 5]), ("3 6 6 11 12 2", 3, [2, 5]), ("3 6 12 11 4 6", 3, [2, 5])],
    "mir.degats": [("3 3 5 1 12", 5, [4, 8]), ("4 2 5 2 12", 7, [5, 9]), ("3 2 6 3 12", 7, [4, 9])],
    "mir.defense": [("7", 7, [8, 6]), ("8", 8, [9, 7]), ("5", 2, [3, 4])],
    "mir.blessure": [("6 7", 2, [3, 0]), ("9 9", 2, [3, 0]), ("6 8", 2, [3, 0])],
    "mir.repos": [("3 3", 8, [4, 6]), ("3 3", 8, [4, 6]), ("3 3", 8, [4, 6])],
    "aura.total": [("7 7 9 6", 13, [14, 16, 29]), ("11 9 2 5", 13, [16, 20, 27]), ("5 2 8 9", 13, [14, 7, 24])],
    "aura.resultat": [
        ("9 14 5 9 3", "STATUS_QUO", ["SUCCESS"]),
        ("10 16 6 7 4", "STATUS_QUO", ["SUCCESS"]),
        ("11 12 5 8 6", "REMARKABLE_SUCCESS", ["SUCCESS"]),
    ],
    "aura.critique": [
        ("11 10 8 10 5 7 6", 27, [21, 37, 28]),
        ("10 10 3 10 6 8 4", 26, [20, 36, 28]),
        ("5 10 5 10 3 6 7", 21, [15, 31, 22]),
    ],
    "aura.vie": [("4 2 2 5", 2, [3]), ("6 6 2 5", 3, [4]), ("6 6 3 2", 3, [4])],
    "aura.experience": [("20 5", 12, [6, 10]), ("20 8", 18, [9, 16]), ("20 6", 14, [7, 12])],
    "aura.case": [
        ("5 0 3 0 8", "medium", ["grave"]),
        ("5 5 0 0 5", "medium", ["scratch"]),
        ("5 5 0 0 2", "medium", ["scratch"]),
    ],
    "aura.traits": [("4", 6, [3, 10]), ("4", 6, [3, 10]), ("3", 3, [2, 6])],
    "aura.degats": [
        ("10 7 5 3 10 3", 9, [4, 12, 7]),
        ("10 7 5 6 10 2", 9, [3, 11, 10]),
        ("10 3 7 6 13 1", 5, [2, 6, 8]),
    ],
    "aura.sort": [("10 1 1", 15, [14, 13]), ("10 1 10 3", 18, [15, 12]), ("50 1 2", 18, [16, 14])],
    "uchronia.des": [("2 1", 4, [5, 1]), ("4 1", 6, [7, 3]), ("4 1", 6, [7, 3])],
    "uchronia.total": [("6 2 6 3 5 4", 17, [22, 26]), ("6 4 6 4 1 4", 20, [21, 25]), ("6 5 6 1 1 1", 19, [18, 20])],
    "uchronia.longueurs": [("2 12 18", 1, [2]), ("2 11 17", 1, [2]), ("1 4 8", 1, [0])],
    "uchronia.melee": [("2 3", 4, [5, 6, 3]), ("2 3", 4, [5, 6, 3]), ("2 3", 4, [5, 6, 3])],
    "uchronia.tir": [("12", "wound", ["none"]), ("19", "wound", ["grave"]), ("24", "grave", ["fatal"])],
    "uchronia.survie": [("1 2", 4, [1, 3]), ("1 1", 3, [2, 4]), ("1 2", 3, [1, 4])],
    "hollow_earth.marge": [
        ("4 1 5 3 3 5 3 5 4", -3, [3, 0, 1]),
        ("4 6 6 4 2 3", 0, [-3, -1, 4]),
        ("2 2 4 2 6 1 5", 2, [0, 1, 4]),
    ],
    "hollow_earth.groupement": [("11 2", 5, [13, 7]), ("10 2", 10, [6, 12]), ("10 5", 12, [4, 14])],
    "hollow_earth.experience": [("3", 20, [15, 8]), ("4", 25, [20, 10]), ("4", 25, [20, 10])],
    "hollow_earth.dommages": [("5 3", 2, [5, 3]), ("6 3", 3, [6, 4]), ("3 2", 1, [3, 2])],
    "hollow_earth.defense": [("4 1", 5, [6, 3]), ("5 2", 7, [9, 3]), ("2 4", 3, [7, 1])],
    "hollow_earth.tir": [("10 10 20", 9, [7, 11, 8]), ("11 30 120", 10, [6, 14, 7]), ("12 10 40", 11, [7, 15, 8])],
    "hollow_earth.chute": [("29", 10, [9]), ("5", 2, [1]), ("7", 3, [2])],
    "hollow_earth.privations": [("16 1", 3, [17, 4]), ("10 3", 4, [13, 5]), ("10 3", 4, [13, 5])],
}


@pytest.mark.parametrize("key", EXERCISES)
def test_a_seed_gives_its_figures_answer_and_misreadings(key):
    exercise, rules = EXERCISES[key]
    for seed, (figures, answer, misread) in enumerate(DRAWN[key], 1):
        question = exercise.question(seed, rules)
        assert re.findall(r"\d+", plain(question.situation)) == figures.split()
        assert (question.answer, [wrong.answer for wrong in question.misreadings]) == (answer, misread)


@pytest.mark.parametrize("key", EXERCISES)
def test_every_draw_can_be_read_and_answered(key):
    exercise, rules = EXERCISES[key]
    for seed in range(12):
        question = exercise.question(seed, rules)
        assert question.situation and question.asked.template.endswith("?")
        assert question.steps and all(map(str, question.steps))
        proposals = question.proposals(seed)
        assert [value for value in proposals if question.mark(value).right] == [question.answer]
        assert all(map(question.shown, proposals))
        assert {wrong.answer for wrong in question.misreadings} <= {*proposals}


@pytest.mark.parametrize("key", EXERCISES)
def test_an_exercise_can_be_set_under_every_house_rule(key):
    exercise, rules = EXERCISES[key]
    for ruling in map(rules.switch, rules.switch_names()):
        for house in (rules.under(ruling, reading) for reading in ruling.readings):
            if house != rules and exercise.applies(house):
                question = exercise.question(1, house)
                assert question.answer in question.proposals(1)


def test_the_chase_exercise_draws_every_kind_of_gap():
    exercise, rules = EXERCISES["uchronia.longueurs"]
    drawn = [exercise.question(seed, rules).situation.fields for seed in range(40)]
    leads = {(told["gap"], told["one"] - told["other"]) for told in drawn}
    assert leads == {(1, 3), (1, -4), (1, 5), (1, 8), (2, -6), (2, -10)}


def test_some_falls_reach_the_ceiling():
    exercise, rules = EXERCISES["hollow_earth.chute"]
    assert {exercise.question(seed, rules).situation.fields["metres"] > 30 for seed in range(20)} == {False, True}
