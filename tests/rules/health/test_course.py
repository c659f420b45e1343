from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from exil_core import Ailment, Character, ExilError, Rulebook, odds
from exil_core.rules.health import health, wounded
from exil_core.rules.health.care import care, has_wounds
from exil_core.rules.health.course import advance
from exil_core.rules.health.durations import DAY, HOUR, duration
from exil_core.rules.health.infections import bleed, contagion, contract
from exil_core.rules.health.patient import Condition, Patient
from exil_core.rules.ranks import RANKS
from tests.driver import plain

JARC = Character("Jarc")
RHYS = Character("Rhys", physique="Bon", pds=6)
GENIUS = Character("Isaac", {"Médecin": 20})


def treated(patient):
    return care(GENIUS, patient, dice=[1]).patient


def pds(patient, days=0, **span):
    return health(advance(patient, days, **span).patient.character).pds


def days_to_heal(patient):
    return Fraction(advance(patient, 1000).changes[-1].second, DAY)


def fever(malignity, **fields):
    return Ailment(**{"name": "Fièvre", "malignity": malignity, "incubation": 1, "period": 1, **fields})


def test_a_treated_patient_climbs_through_the_states():
    assert [pds(treated(RHYS), days) for days in range(8)] == [6, 9, 12, 15, 18, 21, 24, 24]
    assert [plain(step) for step in advance(treated(RHYS), 21).steps] == [
        "Après des soins, un Physique Bon regagne 3 PdS en 1 jour.",
        "Après 2 jours : 12 PdS (Sérieux).",
        "Après 4 jours : 18 PdS (Léger).",
        "Après 6 jours : 24 PdS (En pleine forme).",
        "Rhys a tous ses 24 PdS : aucun malus.",
    ]


def test_physique_sets_the_pace_after_care():
    assert [pds(treated(Character("A", physique=rank, pds=0)), 4) for rank in RANKS] == [2, 4, 8, 12, 16]
    assert pds(treated(Character("A", physique="Nul", pds=0)), 3) == 1


@pytest.mark.parametrize(
    ("left", "days"), [(19, [3, 3.5, 4]), (10, [7, 10.5, 14]), (5, [14, 21, 28]), (0, [28, 42, 56])]
)
def test_natural_healing_takes_the_picked_part_of_its_range(left, days):
    assert [days_to_heal(Patient(Character("A", pds=left), Condition(pick=pick))) for pick in (0, 0.5, 1)] == days


@pytest.mark.parametrize(
    ("activity", "level", "days"), [("active", 9, 42), ("rest", 9, 21), ("bed_rest", 6, 21), ("bed_rest", 7, 10.5)]
)
def test_activity_scales_natural_healing_but_not_care(activity, level, days):
    patient = Patient(RHYS, Condition(activity, level))
    assert (days_to_heal(patient), days_to_heal(treated(patient))) == (days, 6)


def test_a_change_of_activity_keeps_what_is_gained():
    assert days_to_heal(advance(RHYS, 7).patient.but(activity="active")) == 28


def test_care_is_never_slower_than_rest():
    patient = treated(Character("A", physique="Nul", pds=9))
    assert days_to_heal(patient) == 3.5
    assert "C69" in [step.ruling for step in advance(patient, 4).steps]


def test_a_new_wound_ends_care_and_restarts_rest():
    patient = advance(treated(RHYS), 4).patient
    assert days_to_heal(replace(patient, character=wounded(patient.character, 1))) == 10.5


def test_contagion_is_a_pure_action_of_physique():
    assert [contagion(JARC, rank).caught for rank in ("Fai", "Moy", "Bon")] == [False, None, True]


def test_the_white_death_takes_a_point_a_day_until_the_end():
    patient = contract(replace(RHYS, pds=None), "mort blanche").patient
    assert [pds(patient, hours=hours) for hours in (23, 24, 47, 48)] == [24, 23, 23, 22]
    assert [pds(patient, days) for days in (24, 25, 3650)] == [0, -1, -1]
    assert pds(patient, 30, rules=Rulebook(dead_at_zero=True)) == 0


def test_cholera_incubates_six_to_forty_eight_hours():
    delays = odds(lambda dice: contract(JARC, "Choléra", dice=dice).patient.condition.illnesses[0].due // HOUR)
    assert dict(delays) == dict.fromkeys(range(6, 49), Fraction(1, 43))
    patient = contract(JARC, "Choléra", 6).patient
    assert [pds(patient, hours=hours) for hours in (5, 6, 77, 78)] == [20, 19, 19, 18]
    assert advance(patient, 100).changes[-1] == (60 * DAY + 6 * HOUR, -1)


def test_an_abscess_costs_one_point_then_passes():
    patient = contract(JARC, "Abcès").patient
    assert advance(patient, 30).changes == ((2 * HOUR, 19), (86 * HOUR, 20))
    assert [len(advance(patient, hours=hours).patient.condition.illnesses) for hours in (85, 86)] == [1, 0]


@pytest.mark.parametrize(("malignity", "worst"), [("bénigne", 20), ("léger", 15), ("sérieuse", 10), ("Grave", 5)])
def test_malignity_caps_the_loss_and_the_disease_then_clears(malignity, worst):
    elapsed = advance(contract(JARC, fever(malignity, loss=4)).patient, 60)
    assert min((change.pds for change in elapsed.changes), default=20) == worst
    assert elapsed.patient == Patient(JARC)


def test_a_disease_takes_nothing_from_a_patient_below_its_cap():
    patient = contract(Character("A", pds=5), fever("légère")).patient
    assert [change.pds for change in advance(patient, 30).changes] == list(range(6, 21))


def test_wounds_heal_during_incubation_and_not_once_it_is_over():
    patient = contract(treated(RHYS), fever("mortelle", incubation=2, period=10, unit="days")).patient
    assert [pds(patient, days) for days in (1, 2, 11, 12)] == [9, 11, 11, 10]


def test_a_table_adds_its_own_poison():
    rules = Rulebook(additions=[Ailment(name="Ciguë", kind="poison", malignity="mortel", loss=12)])
    once = contract(JARC, "cigue", rules=rules).patient
    assert (pds(once), days_to_heal(once)) == (8, 21)
    assert pds(contract(once, "cigue", rules=rules).patient) == -4


def test_bleeding_runs_until_death():
    patient = bleed(JARC, 2, 5, "minutes").patient
    assert [pds(patient, minutes=minutes) for minutes in (4, 5, 50, 55, 600)] == [20, 18, 0, -2, -2]


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(15, "15 secondes"), (75, "1 min 15 s"), (HOUR, "1 heure"), (4200, "1 h 10 min"), (84 * HOUR, "3,5 jours")],
)
def test_durations_read_as_a_table_says_them(seconds, text):
    assert plain(duration(seconds)) == text


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: advance(JARC, -1), "Jours"),
        (lambda: advance(JARC, float("inf")), "Jours"),
        (lambda: contract(JARC, "Colera"), "Choléra"),
        (lambda: contract(JARC, "Choléra", 5), "de 6 à 48"),
        (lambda: contract(contract(JARC, "Abcès").patient, "Abcès"), "déjà"),
        (lambda: contract(JARC, fever("grave", period=0)), "period"),
        (lambda: fever("mortèle"), "mortel"),
        (lambda: fever("grave", unit="lunes"), "Unité"),
        (lambda: bleed(JARC, 0), "hémorragie"),
        (lambda: Condition(activity="sieste"), "Activité"),
        (lambda: Condition(pick=2), "fourchette"),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises(ExilError, match=cause):
        mistake()


@st.composite
def patients(draw):
    character = Character("A", physique=draw(st.sampled_from(RANKS)), pds=draw(st.integers(0, 28)))
    activity = draw(st.sampled_from(["active", "rest", "bed_rest"]))
    patient = Patient(character, Condition(activity, draw(st.sampled_from([0, 7])), draw(st.floats(0, 1))))
    if has_wounds(patient) and draw(st.booleans()):
        patient = treated(patient)
    for name in range(draw(st.integers(0, 3))):
        ailment = fever(
            draw(st.sampled_from(["bénigne", "légère", "sérieuse", "grave", "mortelle"])),
            name=str(name),
            incubation=draw(st.integers(1, 200)),
            period=draw(st.none() | st.integers(1, 100)),
            loss=draw(st.integers(1, 5)),
        )
        patient = contract(patient, ailment).patient
    return bleed(patient, 1, 2, "days").patient if draw(st.integers(0, 5)) == 5 else patient


spans = st.integers(0, 30 * DAY) | st.integers(0, 300).map(lambda hours: hours * HOUR)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(patients(), spans, spans)
def test_two_spans_equal_their_sum_even_if_stored_in_between(patient, first, second):
    early = advance(patient, seconds=first)
    store = TypeAdapter(Condition)
    reopened = Patient(early.patient.character, store.validate_json(store.dump_json(early.patient.condition)))
    late, whole = advance(reopened, seconds=second), advance(patient, seconds=first + second)
    assert late.patient == whole.patient
    assert whole.changes == (*early.changes, *((when + first, left) for when, left in late.changes))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(patients())
def test_a_century_ends_in_full_health_or_death(patient):
    elapsed = advance(patient, 36_500)
    assert health(elapsed.patient.character).state in ("unhurt", "dead")
    assert elapsed.patient.condition.illnesses == ()
    assert all(str(step) for step in elapsed.steps)


def test_time_carries_over_from_one_advance_to_the_next():
    incubating = advance(contract(JARC, "Mort Blanche").patient, hours=10).patient
    draining = advance(incubating, hours=20).patient
    assert [(ill.due, ill.stage) for each in (incubating, draining) for ill in each.condition.illnesses] == [
        (14 * HOUR, "incubating"),
        (18 * HOUR, "draining"),
    ]
    waning = advance(contract(JARC, "Abcès").patient, hours=2 + 21).patient  # a quarter of 3.5 days
    assert (waning.condition.illnesses[0].healed, waning.condition.recovery.progress) == (Fraction(1, 4),) * 2
    assert advance(waning, 9).turns[-1].second == 63 * HOUR


def test_the_dead_keep_their_condition_but_no_illness_and_no_recovery():
    patient = bleed(Patient(RHYS, Condition("active"))).patient
    assert advance(patient, 1).patient.condition == Condition("active")


def test_bleeding_stops_healing_at_once_and_keeps_what_rest_has_gained():
    rested = advance(RHYS, 7).patient
    bleeding = bleed(rested, 1, 7, "days").patient
    assert (pds(bleeding, 6), bleeding.condition.recovery) == (12, rested.condition.recovery)


def test_care_keeps_its_pace_from_one_day_to_the_next():
    assert pds(advance(treated(RHYS), 1).patient, 1) == 6 + 3 + 3
