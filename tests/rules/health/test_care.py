from dataclasses import replace
from fractions import Fraction

import pytest

from exil_core import Ailment, Character, ExilError, Rulebook
from exil_core.rules.health import healed, health
from exil_core.rules.health.care import Setting, care, treatment
from exil_core.rules.health.course import advance
from exil_core.rules.health.infections import bleed, contract
from exil_core.rules.health.patient import current_recovery, is_treated
from exil_core.rules.rulebook import STANDARD
from tests.rules.traces import cited, source, told

ISAAC = Character("Isaac", {"Médecin": 9})
RHYS = Character("Rhys", physique="Bon", pds=6)
VENOM = Ailment(name="Venin", kind="poison", malignity="mortel", incubation=10, period=1, unit="minutes", loss=2)


def target(patient, setting=None, doctor=ISAAC, **options):
    return care(doctor, patient, setting or Setting(), dice=[1], **options).check.target


def sick(name, days=0, pds=None):
    return advance(contract(Character("Jarc", pds=pds), name, dice=[1]).patient, days).patient


def pds_after(patient, days):
    return health(advance(patient, days).patient.character).pds


def test_the_state_sets_the_difficulty():
    assert [target(Character("Jarc", pds=pds)) for pds in (19, 14, 9, 0)] == [9, 6, 4, 1]


def test_conditions_add_up():
    assert treatment(RHYS, Setting(hygiene="deplorable", helped=True)).chance(ISAAC) == Fraction(1, 4)
    assert treatment(RHYS, Setting(hygiene="excellent", helped=True)).chance(ISAAC) == Fraction(2, 3)
    assert target(RHYS, Setting(equipment="unsuitable", modifier=1)) == 3
    assert target(RHYS, Setting(try_number=2)) == 1
    assert treatment(RHYS).chance(ISAAC, Rulebook(equal_succeeds=False)) == Fraction(3, 12)


def test_a_hurt_doctor_suffers_the_penalty_even_as_the_patient():
    hurt = Character("Isaac", {"medecin": 9}, pds=12)
    assert (target(RHYS, doctor=hurt), target(hurt, doctor=hurt)) == (1, 3)


def test_only_a_success_starts_the_recovery():
    assert [pds_after(care(ISAAC, RHYS, dice=[die]).patient, 2) for die in (1, 4, 5)] == [12, 12, 7]


def test_a_disease_follows_its_malignity_or_with_the_remedy_the_state():
    cholera = sick("Choléra", days=16)
    assert health(cholera.character).pds == 14
    assert target(cholera, ailment="cholera") == -3
    assert target(cholera, Setting(remedy=True), ailment="cholera") == 6
    assert target(sick("Mort Blanche", 1), Setting(remedy=True), ailment="Mort Blanche") == -3
    assert target(sick("Abcès", pds=5), Setting(remedy=True), ailment="Abcès") == 9
    assert target(sick(Ailment(name="Rhume", malignity="bénigne", incubation=1)), ailment="Rhume") == 9


def test_a_cure_ends_the_losses_and_starts_the_recovery():
    cured = care(ISAAC, sick("Choléra", days=16), Setting(remedy=True), ailment="Choléra", dice=[1]).patient
    assert (cured.condition.illnesses, pds_after(cured, 2), pds_after(cured, 400)) == ((), 18, 20)


def test_curing_a_mild_disease_leaves_grave_wounds_untreated():
    result = care(ISAAC, sick("Abcès", pds=5), ailment="Abcès", dice=[1])
    assert (result.patient.condition.illnesses, pds_after(result.patient, 2)) == ((), 6)
    assert result.steps[-1].ruling == "S2"


def test_treating_wounds_does_not_stop_a_disease():
    assert pds_after(care(ISAAC, sick("Mort Blanche", 3), dice=[1]).patient, 5) == 12


def test_care_stops_bleeding():
    bleeding = bleed(Character("Jarc", pds=16), 1, 1, "hours").patient
    assert [pds_after(care(ISAAC, bleeding, dice=[die]).patient, 0.5) for die in (9, 10)] == [17, 4]


def test_first_aid_cancels_a_poison_until_it_is_assimilated():
    bitten = contract(Character("Jarc"), VENOM).patient
    assert [target(advance(bitten, minutes=minutes).patient, ailment="Venin") for minutes in (9, 10)] == [9, -3]
    assert pds_after(care(ISAAC, bitten, ailment="Venin", dice=[9]).patient, 1) == 20


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: care(ISAAC, Character("Jarc")), "aucune blessure"),
        (lambda: care(ISAAC, Character("Jarc", pds=-1)), "perdu la vie"),
        (lambda: care(ISAAC, RHYS, ailment="Choléra"), "aucune maladie"),
        (lambda: care(ISAAC, sick("Choléra"), ailment="Colère"), "Choléra"),
        (lambda: Setting(hygiene="sale"), "Hygiène"),
        (lambda: Setting(try_number=0), "essais"),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises(ExilError, match=cause):
        mistake()


def test_bleeding_is_a_wound_and_a_disease_is_not():
    assert target(bleed(Character("Jarc"), 1, 1, "hours").patient) == 9
    with pytest.raises(ExilError, match="aucune blessure"):
        target(sick("Choléra"))


def cure(patient, ailment=None, setting=None):
    return care(Character("Isaac", {"Médecin": 20}), patient, setting or Setting(), ailment=ailment, dice=[1])


def names(patient):
    return [illness.ailment.name for illness in patient.condition.illnesses]


def test_the_conditions_and_the_outcome_are_explained():
    steps = care(ISAAC, RHYS, Setting(hygiene="deplorable", try_number=2), dice=[12]).steps
    assert "Blessure grave : difficulté −5." in told(steps) and "Matériel" not in told(steps)
    assert (cited(steps, "Hygiène déplorable : −3."), cited(steps, "restent sans effet")) == ("C67", "C67")
    assert source(steps, "Essai n° 2 : −3.") == ("actions-avancees", "C8")


@pytest.mark.parametrize(
    ("ailment", "remedy", "words", "ruling"),
    [
        (VENOM, False, "premiers soins, difficulté 0.", "C72"),
        ("Choléra", True, "se soigne comme une blessure légère, difficulté 0.", "C66"),
        ("Choléra", False, "sans remède : malignité mortelle, difficulté −12.", "C66"),
    ],
)
def test_the_difficulty_of_an_ailment_is_explained(ailment, remedy, words, ruling):
    patient = sick(ailment)
    result = cure(patient, names(patient)[0], Setting(remedy=remedy))
    assert cited(result.steps, words) == ruling
    assert told(result.steps).endswith("il n'ôtera plus de PdS.")


def test_bleeding_named_as_the_ailment_is_treated_as_a_wound():
    assert target(bleed(RHYS).patient, ailment="Hémorragie") == 9 - 5


def test_first_aid_leaves_wounds_and_bleeding_as_they_are():
    patient = contract(bleed(Character("Jarc", pds=19)).patient, VENOM).patient
    after = cure(patient, "Venin").patient
    assert (names(after), is_treated(after, STANDARD)) == (["Hémorragie"], False)


def test_a_harder_cure_treats_the_wounds_too():
    poisoned = advance(contract(bleed(Character("Jarc"), unit="days").patient, VENOM).patient, minutes=10).patient
    result = cure(poisoned, "Venin")
    assert (names(result.patient), is_treated(result.patient, STANDARD)) == ([], True)
    assert "est enrayé" in told(result.steps) and "regagne 2 PdS en 1 jour" in told(result.steps)


def test_of_two_doses_the_first_is_treated_first():
    twice = contract(advance(contract(Character("Jarc"), VENOM).patient, minutes=5).patient, VENOM).patient
    assert [illness.due for illness in cure(twice, "Venin").patient.condition.illnesses] == [10 * 60]


def test_nothing_comes_back_while_another_ailment_drains():
    assert cited(cure(sick("Mort Blanche", 3)).steps, "Aucun PdS ne reviendra") == "S1"
    assert "Aucun PdS" not in told(cure(sick("Mort Blanche", pds=12)).steps)


def test_a_new_bleeding_wound_calls_for_new_care():
    assert not is_treated(bleed(cure(RHYS).patient).patient, STANDARD)


def test_pds_given_back_by_hand_keep_the_care():
    patient = cure(RHYS).patient
    assert pds_after(replace(patient, character=healed(RHYS, 4)), 1) == 6 + 4 + 3
    assert current_recovery(replace(patient, character=healed(RHYS, 4)), STANDARD).pds == 10
