from fractions import Fraction

import pytest

from exil_core import Character
from exil_core.analysis.convalescence import convalescence, prognosis
from exil_core.rules.health.care import Setting
from exil_core.rules.health.durations import DAY, HOUR
from exil_core.rules.health.patient import Condition, Patient

ISAAC = Character("Isaac", {"Médecin": 9})
RHYS = Character("Rhys", physique="Bon", pds=6)


def days(span):
    return [Fraction(seconds, DAY) for seconds in span]


def test_care_gives_dates_where_rest_gives_a_range():
    plan = convalescence(RHYS, ISAAC, Setting(hygiene="excellent", helped=True))
    assert (plan.chance, plan.rolls[0].target) == (Fraction(2, 3), 8)
    assert {state: days(span) for state, span in plan.treated.milestones.items()} == {
        "serious": [2, 2, 2],
        "light": [4, 4, 4],
        "unhurt": [6, 6, 6],
    }
    assert (plan.untreated.band(7 * DAY), plan.treated.band(3 * DAY)) == ((10, 15), (15, 15))


@pytest.mark.parametrize(
    ("activity", "span"), [("rest", [14, 21, 28]), ("bed_rest", [7, 10.5, 14]), ("active", [28, 42, 56])]
)
def test_the_range_follows_the_activity(activity, span):
    assert days(prognosis(Patient(RHYS, Condition(activity, 9))).end) == span


def test_a_variable_incubation_spreads_the_day_of_death():
    outlook = prognosis(Character("Jarc"), "Choléra")
    assert [(second - 60 * DAY) // HOUR for second in outlook.end] == [6, 27, 48]
    assert all(outlook.deaths)


def test_late_care_meets_the_patient_as_they_are_by_then():
    plan = convalescence(Character("Jarc"), ISAAC, Setting(remedy=True), ailment="Choléra", wait=18 * DAY)
    assert (plan.treated.band(18 * DAY), plan.chance, days(plan.treated.end)) == ((14, 14), Fraction(1, 2), [21] * 3)


def test_care_after_death_is_no_care():
    plan = convalescence(Character("Jarc"), ISAAC, ailment="Mort Blanche", wait=21 * DAY)
    assert (plan.rolls, plan.treated.deaths[0]) == ((), True)


def test_a_mild_disease_and_grave_wounds_need_two_rolls():
    plan = convalescence(RHYS, ISAAC, ailment="Abcès")
    assert [(roll.ailment, roll.target) for roll in plan.rolls] == [("Abcès", 9), (None, 4)]
    assert plan.chance == Fraction(1, 4)
