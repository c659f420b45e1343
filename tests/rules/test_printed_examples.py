"""Every example of the original, against values worked by hand."""

import pytest

from exil_core import Rulebook, Seeded, shoot
from exil_core.rules.cast import CROSSBOWMAN, JARC
from exil_core.rules.examples import EXAMPLES
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD

BY_HAND = {
    "B1": [True, False, False],
    "B2": [11 - 3],
    "B3": [9, True, 3],
    "B4": [7, 13],
    "B5": [3, 2, 6 - 3, 2],
    "B6": [True],
    "B7": [True, False],
    "B8": [True],
    "B9": [-3],
    "B10": [7 - 2 + 3 + 3 + 6 + 6, False],
    "B11": [5 - 3, True],
    "B12": [False, True],
    "B13": [9 + 3, 2],
    "B14": [3, 6],
    "B15": [True, 8 - 6],
    "B16": [6 - 3 + 2, True],
    "B17": [9 + 1],
    "B18": [-4 - 2],
    "B19": [6, 10 - 6 - 2, True, 10 - 6],
    "B20": [12, 10],
    "B21": [0, 1, 2, True],
    "B22": [15, 0, 40],
    "B23": [4, 5, 11, 6, False],
    "B24": [5, 3],
    "B25": [True, True],
    "B26": [True],
    "B27": [False, 6 - 4],
}

WEAKER_RAPIER = Rulebook(figures={"melee_weapons.Rapière.lethality": 1})
NEAREST_RANGE = Rulebook(range_bands="nearest")

# (printed, ours) for each figure that differs; the ruling that says why; the reading under which the print is right.
DISAGREEMENTS = {
    "B10": ([(25, 23), (True, False)], "C9", Rulebook(failures_subtract=False)),  # the printed sum drops its −2
    "B13": ([(1, 2)], "C24", WEAKER_RAPIER),  # the weapon table gives +2
    "B16": ([(4, 5)], "C24", WEAKER_RAPIER),
    "B18": ([(-4, -6)], "C39", NEAREST_RANGE),  # 30 m is past the crossbow's medium range of 25 m
    "B19": ([(4, 2)], "C39", NEAREST_RANGE),
    "B20": ([(9, 12), (13, 10)], "C50", None),  # the rapier is left out of PC, then added to each attack
}


def test_there_are_27_and_six_disagree():
    assert list(EXAMPLES) == list(BY_HAND) == [f"B{number}" for number in range(1, 28)]
    assert [key for key, example in EXAMPLES.items() if not example.agrees(STANDARD)] == list(DISAGREEMENTS)


@pytest.mark.parametrize("key", BY_HAND)
def test_our_result(key):
    assert [finding.computed for finding in EXAMPLES[key].findings(STANDARD)] == BY_HAND[key]
    assert set(EXAMPLES[key].rulings) <= set(DATA.rulings)


@pytest.mark.parametrize("key", DISAGREEMENTS)
def test_how_and_why_it_differs(key):
    example, (differences, ruling, other_reading) = EXAMPLES[key], DISAGREEMENTS[key]
    assert [(found.printed, found.computed) for found in example.findings(STANDARD) if not found.agrees] == differences
    assert example.remark
    assert example.rulings[0] == ruling
    assert other_reading is None or example.agrees(other_reading)


def test_no_die_gives_the_crossbowman_his_printed_margin():
    shots = [shoot(CROSSBOWMAN, JARC, poff=10, metres=30, visibility=-2, pdef=6, dice=[die]) for die in range(1, 13)]
    assert max(shot.margin for shot in shots) == 3


@pytest.mark.parametrize(
    ("key", "rules"), [("B5", Rulebook(equal_succeeds=False)), ("B25", Rulebook(teacher_level=16))]
)
def test_an_example_that_speaks_against_the_other_reading(key, rules):
    assert not EXAMPLES[key].agrees(rules)


def test_only_what_the_original_leaves_out_has_no_printed_figure():
    unprinted = {
        (key, place)
        for key, example in EXAMPLES.items()
        for place, finding in enumerate(example.findings(STANDARD))
        if finding.printed is None
    }
    assert unprinted == {
        ("B2", 0), ("B4", 0), ("B4", 1), ("B5", 2), ("B19", 3), ("B22", 2), ("B24", 0), ("B24", 1), ("B27", 1),
    }  # fmt: skip


@pytest.mark.parametrize("rules", [STANDARD, Rulebook(run_off=True, stray_shots=True, equal_succeeds=False)])
def test_no_example_leaves_a_die_to_chance(rules, monkeypatch):
    monkeypatch.setattr(Seeded, "roll", lambda *_: pytest.fail("A die was thrown"))
    assert all(example.findings(rules) for example in EXAMPLES.values())


def test_a_teacher_who_does_not_qualify_gives_no_lesson():
    assert [finding.computed for finding in EXAMPLES["B25"].findings(Rulebook(teacher_level=16))] == [False, False]
