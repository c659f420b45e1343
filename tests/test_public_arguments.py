"""Whatever is typed as an argument of a public name, the answer is a result or an ExilError."""

import inspect
import itertools

import numpy as np
import pytest

import exil_core
from exil_core import Character, ExilError, Experience, Rulebook, Side, analysis, check, new_task, odds, strike
from exil_core.companions import mir
from tests.driver import plain

JARC = Character("Jarc", {"Escrimeur": 9, "Tireur": 9, "Savant": 14, "Lettré": 9}, weapon="Dague", pds=4)
ARCHER = Character("Tireur", {"Tireur": 9}, weapon="Revolver d'ordonnance")
TASK = new_task(10)
SOUND = {
    "Ailment": {"name": "Toux", "malignity": "grave"},
    "Armour": {"name": "Tôle", "value": 2},
    "Character": {"name": "Zoé"},
    "Experience": {},
    "Participant": {"character": ARCHER},
    "Rulebook": {},
    "Seeded": {},
    "Shield": {"name": "Tôle", "value": 2},
    "Side": {"level": 9},
    "Tactics": {},
    "Weapon": {"name": "Pic", "talent": "Mineur"},
    "award": {"experience": Experience(), "gained": Experience(1)},
    "best_play": {"a": JARC, "b": JARC},
    "buy_level": {"character": JARC, "experience": Experience(99), "talent": "Escrimeur", "pool": "physique"}
    | {"learning": "modéré"},
    "check": {"level": 9},
    "check_odds": {"level": 9},
    "cooperate": {"workers": [9, 8]},
    "cooperation_odds": {"workers": [9, 8]},
    "detachment_odds": {"score": 3},
    "detachment_test": {"score": 3},
    "duel_grid": {"a": JARC, "b": JARC},
    "duel_odds": {"a": JARC, "b": JARC},
    "encounter_odds": {"party": [JARC], "foes": [JARC], "runs": 100},
    "experience_cost": {"level": 6, "attribute": "Bon", "learning": "modéré"},
    "new_task": {"points": 10},
    "odds": {"rule": lambda dice: check(9, dice=dice).margin},
    "one_shot_kills": {"party": [JARC], "foes": [JARC]},
    "opposition": {"sides": [9, 8]},
    "opposition_odds": {"sides": [9, 8]},
    "pure_action": {"attribute": "Bon", "obstacle": "Moy"},
    "retries": {"level": 9, "tries": 2},
    "retry_odds": {"level": 9, "tries": 2},
    "share_work": {"leader": 9, "workers": 3, "duration": 10},
    "shoot": {"shooter": ARCHER, "target": JARC, "poff": 5, "metres": 10},
    "strike": {"attacker": JARC, "defender": JARC, "poff": 2, "pdef": 1},
    "study": {"reader": JARC, "talent": "Filou"},
    "task_odds": {"task": TASK, "crews": 9, "periods": 3},
    "teach": {"teacher": JARC, "pupil": ARCHER, "talent": "Savant"},
    "work": {"task": TASK, "crews": 9},
}
# What a value is made for, since some are only checked when used.
USES = {
    "Ailment": lambda row: Rulebook(additions=[row]),
    "Armour": lambda row: Character("Zoé", armour=row),
    "Experience": lambda points: exil_core.award(points, points),
    "Participant": lambda one: analysis.one_shot_kills([one], [JARC]),
    "Shield": lambda row: Character("Zoé", shield=row),
    "Side": lambda side: exil_core.opposition([side, 9]),
    "Weapon": lambda row: Character("Zoé", weapon=row),
}
PUBLIC = {name: getattr(package, name) for package in (exil_core, analysis) for name in package.__all__}
del PUBLIC["ExilError"]


def never_right():
    return [object(), [object()], {"a": object()}, mir.STANDARD, itertools.repeat(object())]


def doubtful():
    numbers = [10**30, -(10**30), 10**5000, [10**5000], 1.5, float("nan"), float("inf"), True, range(10**12)]
    return [*numbers, None, "", "Jarc", b"x", [], ["Jarc"], {1: 2}, {1}, np.arange(3), itertools.repeat(1), JARC, Side]


def outcome(name, parameter, value):
    try:
        USES.get(name, id)(PUBLIC[name](**SOUND[name] | {parameter: value}))
    except ExilError as error:
        return "refused" if str(error) else "silent"
    except Exception as error:
        return f"{type(value).__name__}: {error!r:.80}"
    return "accepted"


@pytest.mark.parametrize("name", PUBLIC)
def test_no_argument_gets_one_of_python_s_errors(name):
    USES.get(name, id)(PUBLIC[name](**SOUND[name]))
    faults = {}
    for parameter in inspect.signature(PUBLIC[name]).parameters:
        found = {outcome(name, parameter, value) for value in doubtful()} - {"accepted"}
        found |= {outcome(name, parameter, value) for value in never_right()}
        faults |= {parameter: found - {"refused"}} if found != {"refused"} else {}
    assert not faults, str(faults)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: strike("Jarc", JARC, poff=2, pdef=1),
            "strike(attacker) : il faut un objet Character, et non « Jarc ».",
        ),
        (
            lambda: check(9, rules=mir.STANDARD),
            "check(rules) : il faut un objet Rulebook, et non un objet mir.Rulebook.",
        ),
        (lambda: strike(JARC, JARC, poff=2, pdef=1, half="non"), "strike(half) : il faut True ou False"),
        (lambda: analysis.one_shot_kills(JARC, [JARC]), "une liste (chaque élément : un objet Character ou"),
        (lambda: check(10**5000), "il faut un nombre entier de 0 à 20"),
        (lambda: check(9, dice=itertools.repeat(1)), "Dés : la liste dépasse 10 000 éléments."),
        (lambda: Rulebook().but(figures=[1]), "figures : il faut un dictionnaire"),
        (lambda: odds(check(9)), "odds(rule) : il faut une fonction"),
        (lambda: odds(lambda: 3), "lambda dice"),
        (lambda: odds(lambda dice: [check(9, dice=dice).margin]), "un nombre, un texte ou un tuple"),
    ],
)
def test_the_message_names_the_cause(call, message):
    with pytest.raises(ExilError) as caught:
        call()
    assert message in plain(caught.value)


def test_generators_and_numpy_s_values_are_as_good_as_python_s():
    assert exil_core.opposition_odds(level for level in np.array([11, 9])) == exil_core.opposition_odds([11, 9])
    assert check(9, dice=exil_core.Seeded(np.int64(7))) == check(9, dice=exil_core.Seeded(7))
