"""The original's examples, and the exercises."""

import pytest

from exil_core.companions.uchronia import STANDARD, Pool, Rulebook, actions, chases, confrontations
from exil_core.companions.uchronia.examples import EXAMPLES
from exil_core.companions.uchronia.exercises import TOPICS, bonus_total, fighting_dice, lengths, pool_size, shot_result
from exil_core.companions.uchronia.melee import WEAPONS
from exil_core.companions.uchronia.pools import throw
from tests.driver import plain


@pytest.mark.parametrize("key", EXAMPLES)
def test_printed_examples(key):
    differing = [str(finding.label) for finding in EXAMPLES[key].findings(STANDARD) if not finding.agrees]
    assert differing == {"UB6": ["Réussite de justesse"], "UB11": ["Il est simplement Blessé"]}.get(key, [])


@pytest.mark.parametrize(
    "exercise", [one for topic in TOPICS.values() for one in topic.exercises], ids=lambda one: one.key
)
def test_an_exercise_tells_its_misreadings_from_its_answer(exercise):
    for seed in range(20):
        question = exercise.question(seed, STANDARD)
        assert question.answer in question.proposals(seed)
        assert all(question.mark(wrong.answer).mistakes for wrong in question.misreadings)


def heroes(*throws):
    return [(Pool(dice, True), total) for dice, total in throws]


def extras(*throws):
    return [(Pool(dice), total) for dice, total in throws]


def in_turn(first, second):
    return [thrown for pair in zip(first, second, strict=True) for thrown in pair]


PRINTED_THROWS = {
    "UB2": heroes((6, 24), (4, 14), (3, 8)),
    "UB3": heroes((6, 20)),
    "UB4": heroes((4, 22)),
    "UB5": heroes((3, 3)),
    "UB6": heroes((3, 7), (2, 16)),
    "UB7": heroes((4, 15), (3, 12), (4, 20), (3, 10)),
    "UB8": in_turn(extras((3, 9), (3, 6), (3, 11), (3, 8), (2, 6)), heroes((3, 12), (3, 8), (3, 13), (3, 14), (3, 12))),
    "UB9": in_turn(heroes((4, 20), (4, 10)), extras((4, 17), (4, 15))),
    "UB11": heroes((4, 18)),
    "UB13": heroes((5, 18), (5, 18), (5, 25), (5, 18)),
}


@pytest.mark.parametrize("key", EXAMPLES)
def test_an_example_throws_the_originals_dice(key, monkeypatch):
    thrown = []

    def watched(pool, *rest):
        result = throw(pool, *rest)
        thrown.append((pool, result.total))
        return result

    for module in (actions, chases, confrontations):
        monkeypatch.setattr(module, "throw", watched)
    findings = EXAMPLES[key].findings(STANDARD)
    assert thrown == PRINTED_THROWS.get(key, [])
    assert all(finding.printed is not None for finding in findings)


def test_findings_name_their_subject():
    def labels(key):
        return [plain(finding.label) for finding in EXAMPLES[key].findings(STANDARD)]

    assert labels("UB2")[2:4] == ["Dés que lance Adrien", "Adrien traverse"]
    assert labels("UB7") == ["Écart de la passe 1", "Écart de la passe 2"]


def test_examples_follow_house_rules():
    assert EXAMPLES["UB11"].agrees(Rulebook(figures={"shot_damage.grave.lowest": 9}))
    assert not EXAMPLES["UB13"].agrees(Rulebook(figures={"resistance.firearm.grave": 18}))
    assert not EXAMPLES["UB9"].agrees(Rulebook(figures={"gaps.significant.lowest": 6}))
    assert EXAMPLES["UB10"].agrees(Rulebook(weapon_dice="against_unarmed"))
    many = Rulebook(figures={"basics.base.value": 10})  # more dice than the original threw
    assert EXAMPLES["UB4"].findings(many) == EXAMPLES["UB4"].findings(many)


def questions(exercise, rules=STANDARD, count=40):
    return [exercise.question(seed, rules) for seed in range(count)]


def answers(question):
    return question.answer, *(wrong.answer for wrong in question.misreadings)


def test_the_bonus_die_is_mostly_asked_of_a_hero_with_two_sixes():
    drawn = [plain(question.situation) for question in questions(bonus_total)]
    assert {text.count("6") for text in drawn} == {2}
    assert len(drawn) > sum("héros" in text for text in drawn) > len(drawn) / 2


def test_counting_dice():
    drawn = {tuple(question.situation.fields.values()): answers(question) for question in questions(pool_size)}
    assert (drawn[1, 1], drawn[1, 2], max(drawn)) == ((3, 4, 0), (2, 4, 0), (4, 2))


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        ({}, {(1, 3): (1, 2), (1, -4): (1, 0), (1, 5): (2, 1), (1, 8): (2, 1), (2, -6): (1, 2), (2, -10): (0, 2)}),
        (
            {"chase_figures.away.value": 2, "chase_figures.endurance.value": 1},
            {(1, 3): (1, 2), (1, -4): (1, 0), (1, 5): (2, 1), (1, 8): (2, 1), (1, -6): (0, 1), (1, -10): (0, 1)},
        ),
    ],
)
def test_counting_lengths(figures, expected):
    drawn = [
        (question.situation.fields, answers(question)) for question in questions(lengths, Rulebook(figures=figures))
    ]
    assert {(told["gap"], told["one"] - told["other"]): right for told, right in drawn} == expected


def test_one_die_is_enough_to_count_lengths():
    drawn = [question.situation.fields for question in questions(lengths, Rulebook(figures={"basics.base.value": 1}))]
    assert {told[who] for told in drawn for who in ("one", "other")} <= {2, 3, 4, 5, 6}


def test_the_fencer_of_the_melee_exercise():
    duelling = Rulebook(figures={f"melee_weapons.{key}.duelling": True for key in STANDARD[WEAPONS]})
    assert "Excellent Escrimeur +1" in plain(fighting_dice.question(0, duelling).steps[0])


def test_the_shot_that_is_explained_is_the_one_that_is_told():
    uneven = Rulebook(figures={"firearms.carabine.dice": 1})
    for question in questions(shot_result, uneven, 8):
        assert f"= {question.situation.fields['total']}." in plain(question.steps[1])
