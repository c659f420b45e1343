import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core.exercises import TOPICS
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_widgets.contents import read_book
from exil_widgets.pages.cells import notebook_body
from tests.driver import plain

EXERCISES = {one.key: one for topic in TOPICS.values() for one in topic.exercises}
HOUSE = Rulebook(
    equal_succeeds=False,
    all_fail="reroll",
    run_off=True,
    failures_subtract=False,
    armour_absorbs="total",
    mishaps="every_miss",
    stray_shots=True,
    dead_at_zero=True,
    adrenaline=True,
    shock_ties_resist=False,
    figures={"hazards.fall.value": 3, "retries.penalty.value": 0, "detachment.months.value": 1},
)

# The first draw of each exercise, worked by hand: its figures, its answer, and words of each diagnosis.
WORKED = {
    "faces": ("vaut 7|(+2)", 9, {5: "signe", 7: "oubliée", 8: "égal au seuil", 3: "échouent"}),
    "marge": ("vaut 13|(+5)|donne 10", 8, {-2: "signe", 3: "oubliée", -8: "à l'envers", 18: "C'est le seuil"}),
    "opposition": ("Jarc, Talent 9, fait 8|Rhys, Talent 8, fait 6", "Rhys", {"Jarc": "meilleur Talent"}),
    "pure": ("rang Moyen|est Excellent", "success", {"failure": "inversés", "roll": "sans dé"}),
    "minimum": ("seuil de 11|minimale de 3|donne 9", "part", {"failure": "pas un malus", "whole": "ne suffit pas"}),
    "essais": ("Talent 8|2 fois|−3", 2, {8: "oubliés", 5: "qu'une fois", -1: "de trop"}),
    "cooperation": ("(seuil 10)|(seuil 5)|fait 9, Isaac 6", 0, {1: "oublié", 2: "comme une réussite"}),
    "coup-pare": ("+3|de 10 et faites 8|Pdef 2, fait 1.", 8, {2: "la marge", 11: "ajouté la létalité", 0: "n'annule"}),
    "coup-porte": ("+5|de 9 et faites 8|Pdef 4, fait 12", 10, {1: "la marge", 5: "létalité", 14: "Pdef a été oublié"}),
    "pc": ("Talent 8|maniabilité +1, létalité +1|(−3)", 6, {9: "blessure", 5: "maniabilité", 7: "létalité"}),
    "initiative": ("5 de ses 10|3 sur 14", "Jarc", {"Rhys": "pas le PC", "die": "Aucun dé"}),
    "tir-seuil": ("Poff de 9|(−4)|: −3", 2, {5: "couvert", 6: "portée", 16: "signe"}),
    "tir-dommages": ("Poff 10, seuil 10, létalité +2|faites 7|de 6", 4, {3: "la marge", 6: "létalité", 0: "pas raté"}),
    "force": ("(+2)|Poff 11, létalité +3|(Pdef 3) fait 9", 13, {11: "Physique", 10: "létalité"}),
    "zone": ("Poff de 13|létalité +2|(−2)|Pdef 3", 10, {12: "zone", 8: "létalité"}),
    "armure": ("Poff 10, létalité +1|Pdef 4, protection 5) fait 7", 6, {2: "que la létalité", 7: "oubliée"}),
    "malus": ("19 PdS sur 24|perdez 11", -6, {-1: "d'avant", -7: "s'additionnent", -3: "déjà blessé"}),
    "jet-blesse": ("Filou 12, difficulté −2|(−3)|donne 7", 0, {3: "blessure", 2: "difficulté"}),
    "choc": ("valeur 8|(−2)", 3, {5: "Physique", 9: "faire haut"}),
    "fievre": (
        "20 PdS|6 jours d'inc|1 PdS tous les 2|de 8 jours",
        18,
        {15: "oubliée", 19: "manque", 17: "chaque jour"},
    ),
    "chute": ("5 m, à 2|protection de 5|(−1)", 9, {4: "armure", 10: "oublié", 5: "une seule fois"}),
    "soins": ("Médecin 12|(−1)|−3|(+2)|(0)", 10, {11: "malus de blessure", 8: "conditions", 13: "gravité"}),
    "recuperation": ("7 PdS sur 24|3 PdS par jour|5 jours", 22, {15: "qu'il avait", 10: "qu'une fois"}),
    "prix": ("13 XP|20 XP|niveau 8 au niveau 11", 46, {53: "quitte", 20: "dernière marche", 39: "change en route"}),
    "trouble": ("est de 8|donne 11", "shaken", {"calm": "au-dessus"}),
    "absence": ("Détachement 11|8 mois|les 3 mois", 9, {8: "entamée", 2: "points perdus"}),
}


@pytest.mark.parametrize("key", EXERCISES)
def test_answer_and_diagnoses_worked_by_hand(key):
    figures, answer, diagnoses = WORKED[key]
    question = EXERCISES[key].question(1, STANDARD)
    told = plain(f"{question.situation} {question.asked}")
    assert [figure for figure in figures.split("|") if figure not in told] == []
    assert question.mark(answer).right
    assert {wrong.answer for wrong in question.misreadings} == set(diagnoses)
    for wrong, words in diagnoses.items():
        (mistake,) = question.mark(wrong).mistakes
        assert words in plain(mistake)


@pytest.mark.parametrize("key", EXERCISES)
@settings(max_examples=30, derandomize=True, deadline=None)
@given(seed=st.integers(1, 999_999), rules=st.sampled_from([STANDARD, HOUSE]))
def test_one_proposal_is_right_and_a_seed_gives_it_again(key, seed, rules):
    question = EXERCISES[key].question(seed, rules)
    assert [value for value in question.proposals(seed) if question.mark(value).right] == [question.answer]
    assert all(str(step) for step in question.steps) and question.steps
    assert question == EXERCISES[key].question(seed, rules)


@pytest.mark.parametrize("key", EXERCISES)
def test_answers_vary_and_misreadings_are_mostly_told_apart(key):
    drawn = [EXERCISES[key].question(seed, STANDARD) for seed in range(40)]
    assert len({question.answer for question in drawn}) > 1
    assert sum(not question.clashes for question in drawn) >= 24


def test_house_rules_change_the_answer_and_the_diagnosis():
    faces = EXERCISES["faces"].question(1, HOUSE)
    assert (faces.situation.fields["level"], faces.situation.fields["mod"], faces.answer) == (8, 2, 9)
    assert "À votre table" in plain(faces.mark(10).mistakes[0])
    assert EXERCISES["armure"].question(1, HOUSE).answer == 2
    assert not EXERCISES["zone"].applies(Rulebook(called_shots=False))


def test_each_chapter_with_rules_has_exercises_that_link_to_them():
    pages = read_book().pages
    chapters = {name.removeprefix("regles/") for name in pages if name.startswith("regles/")}
    assert chapters - TOPICS.keys() == {"tactique", "lexique", "credits"}
    for one in EXERCISES.values():
        page, anchor = one.rule.split("#")
        assert anchor in [heading.anchor for heading in notebook_body(pages[page].notebook).headings]


@pytest.mark.parametrize(("key", "ending"), [("prix", "= {}."), ("choc", "{} sur 12.")])
def test_the_working_ends_on_the_answer(key, ending):
    question = EXERCISES[key].question(0, STANDARD)
    assert plain(question.steps[-1].text).endswith(ending.format(question.answer))
