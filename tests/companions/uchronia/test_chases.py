"""Chases, played by hand."""

from dataclasses import replace

import pytest

from exil_core.companions.uchronia import Pool, Rulebook, chases
from exil_core.companions.uchronia.chases import (
    Runner,
    endurance,
    endurance_pool,
    horse_fall,
    run_chase,
    run_turn,
    running_hand,
    start_chase,
)
from exil_core.companions.uchronia.examples import faces
from exil_core.engine.errors import ExilError
from tests.companions.uchronia.reading import told
from tests.driver import plain

WALKER, RIDER, COACH = Runner(), Runner("horse"), Runner("carriage")
SPENT = Runner(fatigue=3)


def totals(*thrown):
    return faces(*((3, total) for total in thrown))


def turn(gap, *totals):
    chase = start_chase(Runner(), [Runner()] * (len(totals) - 1), gap)
    after = run_turn(chase, dice=faces(*((3, total) for total in totals)))
    return after.ending or after.gaps


@pytest.mark.parametrize(
    ("gap", "totals", "result"),
    [
        (1, (12, 8), (1,)),
        (1, (13, 8), (2,)),
        (1, (18, 8), "escaped"),
        (2, (8, 13), (1,)),
        (2, (8, 18), "caught"),
        (0, (12, 8), "caught"),
        (0, (13, 8), (1,)),
        (2, (3, 4), "caught"),
        (1, (4, 3), "escaped"),
        (1, (3, 3), "escaped"),
        (1, (14, 4, 9, 12), (None, 2, 1)),
        (1, (10, 3, 15), "caught"),
    ],
)
def test_one_turn(gap, totals, result):
    assert turn(gap, *totals) == result


def test_running_dice():
    assert running_hand(Runner(gifted=True, hampered=True, off_balance=True, fatigue=1), Runner()).pool.dice == 1
    assert [running_hand(Runner("carriage"), Runner(foe)).pool.dice for foe in ("horse", "carriage")] == [2, 3]


def test_an_athlete_also_endures_better():
    assert endurance_pool(Runner(gifted=True)).dice == 4
    assert endurance_pool(Runner(gifted=True, stamina=2, fatigue=1, hampered=True)).dice == 5


def test_a_riders_fall():
    assert [horse_fall(Pool(3), dice=faces((3, total))).mark for total in (14, 15)] == ["grave", "wound"]
    assert horse_fall(Pool(3), dice=[5, 5, 5], rules=Rulebook(light_fall_wounds=False)).mark is None


def test_each_handicap_is_named_and_takes_its_figure():
    figures = {"carriage": 2, "clothes": 3, "acrobatic": 4}
    rules = Rulebook(figures={f"chase_figures.{key}.value": value for key, value in figures.items()})
    runner = Runner("foot", True, True, hampered=True, off_balance=True, penalty=1, modifier=9, fatigue=2)
    own = running_hand(runner, WALKER, "Paul", rules)
    assert (own.pool, own.step.ruling) == (Pool(3, True), "U16")
    assert plain(own.step) == (
        "Paul : 3 dés (base 3, Atout +1, tenue entravante −3, acrobaties −4, dommages subis −1, fatigue −2,"
        " circonstances +9)."
    )
    coach = running_hand(Runner("carriage", hampered=True), RIDER, "Paul", rules).step
    assert (plain(coach), coach.ruling) == ("Paul : 1 dé (base 3, attelage −2).", "U9")
    assert running_hand(SPENT, WALKER).step.ruling == "U8"


@pytest.mark.parametrize(
    ("fugitive", "pursuers", "gaps", "ending"),
    [
        (WALKER, [WALKER, RIDER], (1, None), "caught"),
        (COACH, [WALKER, WALKER], (None, None), "escaped"),
        (RIDER, [WALKER, COACH], (None, 1), None),
    ],
)
def test_no_one_on_foot_races_a_horse(fugitive, pursuers, gaps, ending):
    chase = start_chase(fugitive, pursuers)
    assert (chase.gaps, chase.ending, [step.ruling for step in chase.steps]) == (gaps, ending, ["U9"])


def test_one_rider_among_the_pursuers_slows_a_carriage():
    chase = start_chase(COACH, [COACH, RIDER])
    assert told(run_turn(chase, dice=[4] * 8))[0][0] == "Le fugitif : 4 + 4 = 8."
    assert told(run_turn(replace(chase, gaps=(1, None)), dice=[4] * 6))[0][0] == "Le fugitif : 4 + 4 + 4 = 12."


@pytest.mark.parametrize(
    ("refused", "cause"),
    [
        (lambda: start_chase(WALKER, []), "Poursuivants.* de 1 à 12"),
        (lambda: start_chase(WALKER, [WALKER], 3), "avance.* de 0 à 2"),
        (lambda: start_chase(Runner("vélo"), [WALKER]), "Locomotion"),
        (lambda: endurance_pool(Runner(stamina=3)), "endurance.* de 0 à 2"),
        (lambda: endurance_pool(Runner(fatigue=-1)), "Fatigue.* de 0 à 1.?000"),
        (lambda: run_turn(start_chase(WALKER, [RIDER])), "déjà terminée"),
        (lambda: run_turn(start_chase(WALKER, [WALKER]), dice=[1] * 6 + [7]), "de 1 à 6"),
    ],
)
def test_what_is_refused(refused, cause):
    with pytest.raises(ExilError, match=cause):
        refused()


@pytest.mark.parametrize(
    ("runners", "dice", "text", "ruling"),
    [
        ((RIDER, COACH), [1, 1, 1, 2, 2], "Le fugitif n'a que des 1 : c'est la chute.", None),
        ((RIDER, COACH), [2, 2, 2, 1, 1], "Le poursuivant n'a que des 1 : un accident arrête son attelage.", None),
        ((COACH, RIDER), [1, 1, 2, 2, 2], "Le fugitif n'a que des 1 : un accident arrête son attelage.", None),
        ((WALKER, WALKER), [1] * 6, "Rien que des 1 de part et d'autre : tous deux sont hors course.", "U7"),
        ((SPENT, SPENT), [], "Aucun des deux n'a plus de dé : la course s'arrête.", "U7"),
        ((SPENT, WALKER), [1, 1, 2], "Le poursuivant mène de 4 : l'écart est mineur.", None),
    ],
)
def test_falls_and_exhaustion_are_told(runners, dice, text, ruling):
    assert told(run_turn(start_chase(runners[0], runners[1:]), dice=dice))[-2] == (text, ruling)


def test_each_pursuer_keeps_a_gap():
    after = run_turn(start_chase(WALKER, [WALKER] * 3, 0), dice=totals(14, 4, 9, 12))
    assert told(after)[3::3] == [
        ("Le poursuivant 1 est à 2 longueurs.", "U5"),
        ("Le poursuivant 2 est à 1 longueur.", "U5"),
        ("Le poursuivant 3 rattrape le fugitif.", "U5"),
    ]
    assert told(run_turn(start_chase(WALKER, [WALKER]), dice=totals(14, 4)))[-1] == ("Le poursuivant est semé.", None)


def test_those_still_running_on_foot_test_their_breath_every_third_turn():
    chase = replace(start_chase(Runner(fatigue=1, gifted=True), [WALKER] * 3), turn=5, gaps=(None, 1, 1))
    after = run_turn(chase, dice=totals(9, 9, 9, 9, 10, 9))
    assert (after.turn, [one.fatigue for one in (after.fugitive, *after.pursuers)]) == (6, [2, 0, 0, 1])
    assert [text for text, __ in told(after) if "endurance" in text] == [
        "Le fugitif, endurance : 3 + 3 + 3 = 9.",
        "Le poursuivant 2, endurance : 3 + 3 + 4 = 10.",
        "Le poursuivant 3, endurance : 3 + 3 + 3 = 9.",
    ]
    assert told(after)[0][0] == "Le fugitif : 3 + 3 + 3 = 9."
    assert run_turn(chase, dice=totals(9, 9, 15)).ending == "caught"  # and no test is rolled
    assert run_turn(replace(start_chase(RIDER, [RIDER]), turn=2), dice=totals(9, 9)).fugitive == RIDER


def test_a_heros_breath():
    assert endurance_pool(Runner(hero=True, penalty=1)) == Pool(2, True)
    assert [told(endurance(WALKER, dice=totals(total)))[-1][1] for total in (9, 10)] == ["U8", None]


def test_a_chase_that_drags_on_is_stopped(monkeypatch):
    monkeypatch.setattr(chases, "MOST_TURNS", 2)
    chase = start_chase(RIDER, [RIDER])
    assert [one.turn for one in run_chase(chase, dice=totals(9, 9, 9, 14))] == [1, 2]
    with pytest.raises(ExilError, match="après 2 tours"):
        run_chase(chase, dice=totals(9, 9, 9, 9, 9, 14))


def test_a_soft_landing_under_the_house_rule():
    fall = horse_fall(Pool(3), dice=[5, 5, 5], rules=Rulebook(light_fall_wounds=False))
    assert told(fall)[-1] == ("Le cavalier se relève sans pénalité.", "U10")
