"""Between scenes, where one rule meets another. Rhys has 24 PdS, and Isaac is Médecin 9."""

from dataclasses import replace

import pytest

from exil_core import Ailment, Character, ExilError, new_task
from exil_core.analysis.convalescence import convalescence, prognosis
from exil_core.campaign import party
from exil_core.campaign.documents import RECORDS, UNDERTAKINGS
from exil_core.campaign.downtime import infirmary, learning, rolls, undertakings
from exil_core.campaign.sample import sample_campaign
from exil_core.rules.health.care import treatment
from exil_core.rules.health.durations import HOUR
from exil_core.rules.health.patient import Condition, Recovery, is_treated
from exil_widgets.table.downtime import between_scenes
from tests.driver import Driver, plain

JARC, RHYS, MATTHEUS, ISAAC = range(1, 5)
HEMLOCK = Ailment(name="Ciguë", kind="poison", malignity="mortel", incubation=1, loss=8, remedy="Du charbon.")


@pytest.fixture
def campaign():
    return sample_campaign()


def rhys(campaign):
    return campaign.state.get(RECORDS, RHYS)


def opened(campaign, tab, **values):
    return Driver(between_scenes(campaign)).link(onglet=tab, **values)


def begun(campaign, task, *talents):
    for who, levels in zip((JARC, RHYS), talents, strict=False):
        campaign.act(party.edit_character, who, talents=levels)
    campaign.act(undertakings.begin_undertaking, "Pont", new_task(task))
    return campaign.state.all(UNDERTAKINGS)[-1].id


def earned(campaign, number):
    return [quota.earned for quota in campaign.state.get(UNDERTAKINGS, number).task.quotas]


@pytest.mark.parametrize(
    "lift",
    [
        lambda state: infirmary.heal(state, RHYS, 10),
        lambda state: infirmary.heal(state, RHYS, 18),
        lambda state: party.edit_character(state, RHYS, pds=20),
    ],
)
def test_a_wound_after_points_given_back_by_hand_is_a_new_wound(campaign, lift):
    campaign.act(infirmary.wound, RHYS, 18)
    campaign.act(infirmary.treat, ISAAC, RHYS, dice=[1])
    campaign.act(lift)
    campaign.act(infirmary.wound, RHYS, 3)
    assert not is_treated(rhys(campaign).patient, campaign.state.rules)
    assert rhys(campaign).condition.recovery.start == rhys(campaign).character.pds


def test_failed_care_is_forgotten_once_the_wound_has_closed(campaign):
    campaign.act(infirmary.wound, RHYS, 6)
    campaign.act(infirmary.treat, ISAAC, RHYS, dice=[12])
    campaign.act(infirmary.heal, RHYS, 6)
    campaign.act(infirmary.wound, RHYS, 6)
    assert infirmary.next_try(campaign.state, RHYS) == 1


def test_first_aid_goes_to_the_second_dose_and_needs_no_remedy(campaign):
    campaign.act(infirmary.afflict, RHYS, HEMLOCK)
    campaign.act(infirmary.pass_time, 2, "hours")
    assert "Seuil 6" in opened(campaign, "soins").text  # the wounds come first: 9 − 3
    assert "remede" in opened(campaign, "soins", cible="Ciguë").controls
    campaign.act(infirmary.afflict, RHYS, HEMLOCK)
    plan = treatment(rhys(campaign).patient, ailment="Ciguë")
    assert (plan.difficulty, [one.stage for one in plan.cured.condition.illnesses]) == (0, ["waning"])
    assert "remede" not in opened(campaign, "soins").controls


@pytest.mark.parametrize(
    "hurt", [lambda state: infirmary.wound(state, RHYS, 4), lambda state: party.edit_character(state, RHYS, pds=14)]
)
def test_a_stored_convalescence_that_lags_behind_its_pds_hides_no_wound(campaign, hurt):
    state, cared = campaign.state.copy(), Condition(recovery=Recovery(8, 8, treated=True))
    state.put(
        RECORDS, RHYS, replace(rhys(campaign), character=replace(rhys(campaign).character, pds=18), condition=cared)
    )
    hurt(state)
    assert state.get(RECORDS, RHYS).condition.recovery == Recovery(14, 14)


def test_a_spent_poison_leaves_only_the_wounds_to_treat():
    doctor = Character("Isaac", {"Médecin": 9})
    plan = convalescence(Character("Rhys", physique="Bon"), doctor, ailment=HEMLOCK, wait=2 * HOUR)
    assert [(roll.ailment, roll.target) for roll in plan.rolls] == [(None, 6)]  # 16 PdS: 9 − 3, not 9 − 12


def test_a_forecast_tells_a_loss_that_comes_at_once():
    fever = Ailment(name="Fièvre", malignity="grave", incubation=0, period=6, loss=2)
    assert "se déclare et ôte 2 PdS" in plain(prognosis(Character("Jarc"), fever).steps[0].text)


def test_a_doctor_does_not_watch_over_his_own_bed(campaign):
    campaign.act(infirmary.wound, ISAAC, 8)
    opened(campaign, "temps").set(**{"regime4-activite": "bed_rest"}).press("avancer")
    assert campaign.state.get(RECORDS, ISAAC).condition.doctor_level == 0


def test_one_worker_with_two_talents_keeps_nobody_else_idle(campaign):
    number = begun(campaign, {"Savant": 20, "Filou": 20, "Marin": 20}, {"Savant": 9, "Filou": 9}, {"Marin": 8})
    campaign.act(undertakings.work_period, number, {"Savant": [JARC], "Filou": [JARC], "Marin": [RHYS]}, dice=[4, 5])
    assert earned(campaign, number) == [5, 0, 3]


def test_armour_and_wounds_weigh_on_physical_work(campaign):
    number = begun(campaign, {"Sportif": 20}, {"Sportif": 12})
    campaign.act(party.edit_character, JARC, armour="Cuir renforcé", pds=19)
    opened(campaign, "etendues").set(**{f"encombre{number}": True}).press("periode-2")
    assert earned(campaign, number) == [6]  # 12 − 3 − 1 − 2
    assert [step.ruling for step in campaign.log(1)[0].line.steps[:2]] == ["C57", "C53"]


def test_a_tie_names_who_shares_first_place(campaign):
    line = campaign.act(rolls.group_check, [JARC, RHYS, ISAAC], "Marin", 8, manner="against", dice=[2, 2, 7])
    assert plain(line.text).endswith("Jarc et Rhys finissent ex æquo.")


@pytest.mark.parametrize(("occasion", "shown"), [("etrange", True), ("fin", False), ("absence", False)])
def test_only_the_uncanny_can_shake(campaign, occasion, shown):
    assert ("Risque de trouble" in opened(campaign, "detachement", occasion=occasion).text) == shown


def test_no_die_is_asked_for_a_second_lesson(campaign):
    campaign.act(learning.read_book, JARC, "Escrimeur", dice=[12])
    page = opened(campaign, "lecons", matiere="Escrimeur")
    assert "déjà eu sa leçon" in page.texts(".party-obstacle")[0]
    assert "lire-lancer" not in page.buttons


def test_no_book_helps_at_the_highest_level(campaign):
    campaign.act(party.edit_character, JARC, talents={"Escrimeur": 20, "Lettré": 12})
    with pytest.raises(ExilError, match="déjà au niveau 20"):
        campaign.act(learning.read_book, JARC, "Escrimeur", dice=[1])
