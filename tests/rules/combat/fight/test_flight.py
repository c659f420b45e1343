from dataclasses import replace

from exil_core.rules.combat import fight as f
from tests.rules.combat.cast import JARC, THUG, TOUGH
from tests.rules.combat.fight.table import Table
from tests.rules.traces import source, told

RUNNER = replace(JARC, talents={"Sportif": 9}, armour="Cuir souple", pds=12)  # −1 and −3


def cornered():
    return Table(a=(RUNNER, 0), b=(THUG, 8), b2=(TOUGH, 6)).do(f.engage, "a", "b")


def test_wounds_and_armour_slow_a_runaway():
    steps = cornered().do(f.flee, "a", dice=[1, 1]).steps
    assert told(steps).startswith("Jarc : seuil de 5, dé 1")
    assert source(steps, "Jarc s'enfuit.") == ("combat-avance", "C55")


def test_a_dead_heat_is_no_escape():
    table = cornered().do(f.flee, "a", dice=[6, 1])
    assert source(table.steps, "Jarc ne parvient pas à s'enfuir.") == ("combat-avance", "C55b")


def test_named_pursuers_replace_the_foes_in_contact_and_run_once():
    words = told(cornered().do(f.flee, "a", ["b2", "a", "b2"], dice=[1, 1]).steps)
    assert (words.count("Malfrat : seuil"), words.count("Jarc : seuil"), "Malandrin" in words) == (1, 1, False)


def test_with_nobody_to_give_chase_flight_needs_no_die():
    assert cornered().do(f.surrender, "b").do(f.flee, "a", dice=[])["a"].status == "fled"
