"""What is told of an illness and of a convalescence, and the bounds of both."""

import pytest

from exil_core import Ailment, Character, Rulebook
from exil_core.rules.health.course import advance
from exil_core.rules.health.durations import DAY, HOUR, duration
from exil_core.rules.health.infections import bleed, contagion, contract
from exil_core.rules.health.patient import Condition, Patient
from tests.driver import plain
from tests.rules.traces import cited, line, refusal, source, told

JARC = Character("Jarc")
HEMLOCK = Ailment(name="Ciguë", kind="poison", malignity="mortel", loss=12)


def fever(malignity, **fields):
    return Ailment(**{"name": "Fièvre", "malignity": malignity, "incubation": 1, "period": 1, **fields})


def course(ailment, days=30, patient=JARC):
    return advance(contract(patient, ailment).patient, days)


@pytest.mark.parametrize(("virulence", "words"), [("Fai", "échappe"), ("Moy", "au choix de"), ("Bon", "contracte")])
def test_a_contagion_is_told(virulence, words):
    assert cited(contagion(JARC, virulence).steps, words) == "C65"


@pytest.mark.parametrize(
    ("ailment", "words", "ruling"),
    [
        ("Abcès", "Jarc couve une maladie (Abcès) : elle se déclarera dans 2 heures.", None),
        (fever("grave", longest_incubation=2), "dans 2 heures", "C65"),
        (HEMLOCK, "Jarc absorbe un poison (Ciguë)", None),
        (HEMLOCK, "Jarc a 8 PdS sur 20", None),
    ],
)
def test_an_onset_is_announced(ailment, words, ruling):
    assert cited(contract(JARC, ailment, dice=[2]).steps, words) == ruling


def test_a_fixed_incubation_needs_no_die():
    assert len(contract(JARC, "Abcès", dice=[]).steps) == 1


@pytest.mark.parametrize(
    ("ailment", "words", "ruling"),
    [
        (
            fever("légère", loss=2),
            "Après 1 heure : le mal (Fièvre) se déclare et ôte 2 PdS, à intervalles de 1 h",
            "C63",
        ),
        (fever("légère", loss=2), "Après 3 heures : le mal (Fièvre) a fait tout son effet", "C64"),
        (fever("bénigne"), "Après 1 heure : le mal (Fièvre) se déclare.", None),
        ("Abcès", "Après 2 heures : le mal (Abcès) se déclare.", None),
        ("Abcès", "Après 2 heures : le mal (Abcès) a fait tout son effet", "C65"),
        ("Abcès", "Après 3,6 jours : le mal (Abcès) est passé.", "S1"),
    ],
)
def test_each_turn_of_an_illness_is_dated(ailment, words, ruling):
    assert source(course(ailment).steps, words) == ("maladies", ruling)


def test_events_are_told_in_order_of_time():
    steps = course("Abcès").steps
    places = [steps.index(line(steps, words)) for words in ("se déclare", "19 PdS (Léger)", "Au repos", "est passé")]
    assert places == sorted(places)


def test_a_dose_that_kills_has_no_peak_and_the_next_never_strikes():
    dose = fever("mortel", kind="poison", period=None, loss=21)
    elapsed = course(dose, patient=contract(JARC, dose).patient)
    assert ([turn.kind for turn in elapsed.turns], elapsed.changes) == (["onset"], ((HOUR, -1),))
    assert elapsed.patient.condition == Condition()


def test_a_harmless_illness_changes_no_pds():
    assert course(fever("bénigne")).changes == ()


def test_a_survived_dose_passes_like_a_critical_wound():
    assert advance(contract(JARC, HEMLOCK).patient, 100).turns[-1][:2] == (42 * DAY, "over")


def test_rest_is_explained_once_and_only_if_it_gives_something_back():
    patient = Character("Jarc", pds=10)
    assert told(course(fever("bénigne"), patient=patient).steps).count("Au repos") == 1
    assert "Au repos" not in told(advance(patient, hours=1).steps)
    assert (
        told(course(fever("grave", incubation=48, period=None, loss=2), patient=patient).steps).count("Au repos") == 2
    )


@pytest.mark.parametrize(
    ("pds", "condition", "words", "ruling"),
    [
        (10, Condition(), "un état Sérieux guérit seul en 7 à 14 jours", None),
        (0, Condition(), "un état Critique guérit seul en 28 à 56 jours", "C70"),
        (10, Condition(), "10,5 jours pour regagner 10 PdS", "C68"),
        (10, Condition("active"), "il lui faut de 14 à 28 jours", None),
        (10, Condition("bed_rest", 7), "il suffit de 3,5 à 7 jours", None),
        (10, Condition("bed_rest", 6), "Sans médecin de niveau 7", None),
    ],
)
def test_the_pace_of_rest_is_explained(pds, condition, words, ruling):
    steps = advance(Patient(Character("Jarc", pds=pds), condition), 60).steps
    assert cited(steps, words) == ruling
    assert "des soins" not in told(steps)


def test_rest_begun_at_zero_goes_on_if_zero_becomes_death():
    patient = advance(Character("Jarc", pds=0), 21).patient
    assert advance(patient, 21, rules=Rulebook(dead_at_zero=True)).changes[-1] == (21 * DAY, 20)


def test_bleeding_takes_a_point_a_minute_by_default():
    result = bleed(JARC)
    assert source(result.steps, "Jarc saigne et perd 1 PdS à intervalles de 1 minute") == ("sante", "C62")
    assert advance(result.patient, minutes=2).changes == ((60, 19), (120, 18))


def test_twenty_ailments_at_once_is_the_limit():
    patient = JARC
    for __ in range(20):
        patient = bleed(patient).patient
    assert "plus de 20 maux" in refusal(bleed, patient)


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (0, "0 seconde"),
        (120, "2 minutes"),
        (HOUR + 59, "1 heure"),
        (HOUR + 90, "1 h 1 min"),
        (HOUR + 60, "1 h 1 min"),
        (DAY + HOUR, "1 jour"),
    ],
)
def test_durations_at_the_edge_of_a_unit(seconds, text):
    assert plain(duration(seconds)) == text


def test_a_range_of_healing_may_be_a_single_figure():
    assert advance(
        Character("A", pds=19), 9, rules=Rulebook(figures={"natural_healing.light.shortest": 4})
    ).changes == ((4 * DAY, 20),)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: advance(JARC, 36_501), "de 0 à 36 500"),
        (lambda: bleed(JARC, 201), "de 1 à 200"),
        (lambda: bleed(JARC, 1, 0), "Intervalle de l'hémorragie : il faut un nombre entier de 1 à"),
        (lambda: contract(JARC, 3), "donnez un nom"),
        (lambda: contract(JARC, "Peste"), "Maladie ou poison"),
        (lambda: fever("grave", incubation=-1), "Incubation : il faut un nombre entier de 0 à"),
        (lambda: fever("grave", incubation=5, longest_incubation=4), "maximale : il faut un nombre entier de 5 à"),
        (lambda: Condition(doctor_level=21), "Niveau du médecin"),
        (lambda: Condition(pick=1.5), "de 0 à 1,"),
        (lambda: Rulebook(figures={"natural_healing.light.shortest": 5}), "croissant"),
    ],
)
def test_a_refusal_gives_the_bounds(call, words):
    assert words in refusal(call)


def test_a_turn_is_told_before_the_state_that_it_brings():
    steps = course(fever("légère", name="Zona", period=None)).steps
    assert told(steps).startswith("Après 1 heure : le mal (Zona) se déclare. Après 1 heure : le mal (Zona) a fait")


def test_an_onset_that_takes_nothing_claims_no_loss():
    steps = course(fever("légère"), patient=Character("Jarc", pds=8)).steps
    assert cited(steps, "se déclare.") is None


@pytest.mark.parametrize(("ailment", "ruling"), [("Abcès", "C65"), (fever("grave", period=None), "S1")])
def test_the_ruling_on_the_abscess_is_cited_for_it_alone(ailment, ruling):
    assert cited(course(ailment).steps, "refluer") == ruling
