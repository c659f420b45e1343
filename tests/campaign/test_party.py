"""Sheets, house rules and downtime, on the sample party: Jarc, Rhys, Mattheüs and Isaac."""

from dataclasses import replace

import pytest

from exil_core import Character, ExilError, Experience, Weapon, new_task
from exil_core.campaign import Campaign, house, journal, line_up, party
from exil_core.campaign.documents import RECORDS, SCENES, UNDERTAKINGS
from exil_core.campaign.downtime import infirmary, learning, rolls, undertakings
from exil_core.campaign.downtime.evening import last_evening
from exil_core.campaign.downtime.infirmary import Regimen
from exil_core.campaign.sample import sample_campaign
from exil_core.campaign.scenes import fight_of
from exil_core.rules.combat import potential
from exil_core.rules.health.ailments import Ailment
from exil_core.rules.health.care import Setting
from exil_core.rules.rulebook import STANDARD
from tests.driver import plain

JARC, RHYS, MATTHEUS, ISAAC, THUG = range(1, 6)
PICK = Weapon(name="Pic", talent="Bagarreur", handling=1, lethality=4)
VENOM = Ailment(name="Venin", kind="poison", malignity="mortel", incubation=1, period=1, loss=5)


@pytest.fixture
def campaign():
    return sample_campaign()


@pytest.fixture
def act(campaign):
    """Plays an action, checks that undoing and redoing it are exact, and gives its sentence."""

    def play(action, *arguments, **options):
        before = campaign.state
        line = campaign.act(action, *arguments, **options)
        after = campaign.state
        campaign.undo()
        assert campaign.state == before
        campaign.redo()
        assert campaign.state == after
        assert [plain(step) for step in campaign.log(1)[0].line.steps] == [plain(step) for step in line.steps]
        return plain(line.text)

    return play


@pytest.fixture
def record(campaign):
    return lambda who: campaign.state.get(RECORDS, who)


def test_copies_are_numbered_on(campaign, act):
    act(party.copy_character, THUG, 4)
    act(party.copy_character, campaign.state.characters[-2].id)
    assert [one.name for one in campaign.state.characters[4:]] == [f"Malandrin {n}" for n in range(1, 6)]


def test_the_shelf_is_stocked_once(campaign, act):
    act(party.stock_shelf)
    assert [one.name for one in campaign.state.shelf] == [foe.name for foe in party.READY_FOES]
    with pytest.raises(ExilError, match="déjà"):
        act(party.stock_shelf)


def test_renaming_and_removing_move_nothing(campaign, act, record):
    act(line_up.open_fight)
    act(infirmary.wound, RHYS, 18)
    act(infirmary.afflict, RHYS, VENOM)
    act(party.edit_character, RHYS, name="Jarc")
    act(party.remove_character, JARC)
    act(party.add_character, Character("Rhys"))
    assert (record(RHYS).character.pds, len(record(RHYS).condition.illnesses)) == (6, 1)
    assert campaign.state.characters[-1].character.pds is None
    fight = fight_of(campaign.state, campaign.state.all(SCENES)[0].id)
    assert [(one.name, one.character.pds) for one in fight.combatants] == [
        ("Jarc", 6),
        ("Mattheüs", None),
        ("Isaac", None),
    ]


def test_a_figure_reaches_the_sheets_and_can_be_reset(campaign, act, record):
    act(house.set_figures, "melee_weapons", {("rapiere", "handling"): 1})
    assert potential(record(JARC).character, rules=campaign.state.rules).pc == 10
    act(house.set_figures, "melee_weapons", {("rapiere", "handling"): 3})
    assert not campaign.state.rules.figures
    with pytest.raises(ExilError, match="décroissant"):
        act(house.set_figures, "health_states", {("Moy", "grave"): 19})
    act(house.set_figures, "care_conditions", {("helped", "modifier"): 4})
    act(house.reset_figures, "care_conditions")
    act(house.set_switch, "adrenaline", False)
    assert campaign.state.rules == STANDARD


def test_an_edited_weapon_follows_its_bearer_and_a_deleted_one_stays(campaign, act, record):
    act(house.define, PICK)
    act(party.edit_character, RHYS, weapon="pic")
    sharper = replace(PICK, name="Pioche", lethality=5)
    act(house.define, sharper, PICK)
    act(house.undefine, sharper)
    assert (record(RHYS).character.weapon, campaign.state.rules.additions) == (sharper, ())
    with pytest.raises(ExilError, match="déjà pris"):
        act(house.define, replace(PICK, name="poignard"))


def test_a_group_check_counts_wounds_and_armour(act):
    act(infirmary.wound, RHYS, 7)  # 17 PdS of 24 is Sérieux
    who, dice = [RHYS, MATTHEUS], [2, 7]
    # Rhys 6 − 3 = 3; Mattheüs 7 − 1 for his leather = 6.
    said = act(rolls.group_check, who, "Acrobate", physical=True, dice=dice)
    assert said == "Acrobate : Rhys réussit (+1) et Mattheüs échoue (−1)."
    assert act(rolls.group_check, who, "Acrobate", 2, manner="together", dice=dice).endswith("marge +5.")
    assert "Rhys l'emporte" in act(rolls.group_check, who, "Acrobate", manner="against", dice=dice)


def test_detachment(act, record):
    assert act(rolls.face_the_uncanny, [JARC, MATTHEUS], dice=[12, 1]).endswith("Sous le choc : Jarc.")
    assert act(rolls.close_scenario, [JARC, MATTHEUS], dice=[5, 1]).endswith("Jarc 1 et Mattheüs 5.")
    act(rolls.stay_away, [MATTHEUS], 7)
    assert record(MATTHEUS).character.detachment == 3


def test_an_extended_action_keeps_its_crew(campaign, act):
    act(undertakings.begin_undertaking, "Le pont", new_task({"Ingénieur": 20}), "délicate")
    number = campaign.state.all(UNDERTAKINGS)[0].id
    # Thresholds of 12 and 6: margins of 9 and −2.
    assert "Ingénieur 7 sur 20" in act(undertakings.work_period, number, {"Ingénieur": [RHYS, ISAAC]}, dice=[3, 8])
    act(party.remove_character, ISAAC)
    act(undertakings.suspend_undertaking, number)
    act(undertakings.resume_undertaking, number)
    assert "18 sur 20" in act(undertakings.work_period, number, dice=[1])
    assert act(undertakings.work_period, number, dice=[10]).endswith("achevée.")
    act(undertakings.drop_undertaking, number)
    assert not campaign.state.all(UNDERTAKINGS)


def test_care_counts_the_doctors_wounds_and_earlier_failures(campaign, act):
    act(infirmary.wound, RHYS, 18)
    act(infirmary.wound, ISAAC, 1)
    cellar = Setting(hygiene="deplorable", helped=True)  # 9 − 5 − 3 + 2 − 1 = 2
    assert act(infirmary.treat, ISAAC, RHYS, cellar, dice=[3]) == "Isaac échoue à soigner Rhys."
    assert "échoue" in act(infirmary.treat, ISAAC, RHYS, dice=[1])  # 9 − 5 − 1 − 3 = 0
    assert infirmary.next_try(campaign.state, RHYS) == 3
    act(infirmary.wound, RHYS, 1)
    assert infirmary.next_try(campaign.state, RHYS) == 1


@pytest.mark.parametrize(("days", "pds"), [(1, 9), (2, 12), (5, 21), (6, None)])
def test_treated_wounds_heal_by_three_a_day(act, record, days, pds):
    act(infirmary.wound, RHYS, 18)
    act(infirmary.treat, ISAAC, RHYS, dice=[4])
    act(infirmary.pass_time, days)
    assert record(RHYS).character.pds == pds


@pytest.mark.parametrize(
    ("regimen", "days"), [(None, 21), (Regimen(pick=0), 14), (Regimen("active", 1), 56), (Regimen("bed_rest", 0, 9), 7)]
)
def test_untreated_wounds_follow_the_regimen(campaign, act, record, regimen, days):
    act(infirmary.wound, RHYS, 18)
    act(infirmary.pass_time, days - 1, regimens={RHYS: regimen})
    assert record(RHYS).character.pds is not None
    act(infirmary.pass_time, 1)
    assert (record(RHYS).character.pds, campaign.state.seconds) == (None, days * 86_400)


def test_time_runs_ailments_too(act, record):
    act(infirmary.afflict, JARC, VENOM)
    act(infirmary.start_bleeding, ISAAC, 1, 1, "hours")
    act(infirmary.pass_time, 3, "hours")
    assert (record(JARC).character.pds, record(ISAAC).character.pds) == (5, 13)
    act(infirmary.lift_illness, ISAAC, record(ISAAC).condition.illnesses[0])
    assert act(infirmary.heal, ISAAC, 9) == "Isaac regagne 3 PdS."
    assert act(infirmary.pass_time, 1).endswith("La mort emporte Jarc.")


def test_experience_stays_in_five_pools(campaign, act, record):
    act(learning.award_experience, [RHYS], Experience(15, 8, 10, 7, 0))
    assert act(learning.buy_talent, RHYS, "Acrobate") == "Rhys passe à 7 en Acrobate, pour 4 points."
    act(learning.buy_talent, RHYS, "Bagarreur")
    assert list(record(RHYS).experience.pools.values()) == [6, 8, 10, 7, 0]
    for talent, why in [("Escrimeur", "coûte 11"), ("Acrobate", "autre scénario"), ("Pilote", "précisez")]:
        with pytest.raises(ExilError, match=why):
            act(learning.buy_talent, RHYS, talent)
    act(learning.buy_talent, RHYS, "Pilote", pool="Adaptabilité", learning="facile")
    act(learning.award_experience, [RHYS], Experience())
    assert "passe à 2 en Pilote" in act(learning.buy_talent, RHYS, "Pilote")


def test_a_scenario_allows_one_lesson(act, record):
    master = Character("Maître", {"Escrimeur": 15, "Orateur": 9})
    assert "avec profit" in act(learning.take_lesson, JARC, master, "Escrimeur", dice=[1])
    assert "en vain" in act(learning.read_book, JARC, "Tireur", dice=[1])
    assert record(JARC).experience.taught == ("Escrimeur",)
    with pytest.raises(ExilError, match="déjà eu sa leçon"):
        act(learning.read_book, JARC, "Tireur", dice=[1])


def test_an_evening_ends_with_a_long_break(monkeypatch):
    campaign = Campaign()
    for hour, name in [(0, "A"), (20, "B"), (23, "C"), (25, "D")]:
        monkeypatch.setattr(journal, "time", lambda hour=hour: hour * 3600)
        campaign.act(party.add_character, Character(name))
    assert [entry.text.fields["name"] for entry in last_evening(campaign)] == ["B", "C", "D"]
