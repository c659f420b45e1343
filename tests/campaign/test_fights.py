"""Fights in a campaign: one place for wounds, and identities that are not names."""

from dataclasses import replace

import pytest

from exil_core.campaign import Line, fights, line_up
from exil_core.campaign.documents import RECORDS, SCENES, SEATS
from exil_core.campaign.roster import limits
from exil_core.campaign.sample import sample_fight
from exil_core.campaign.scenes import fight_of
from exil_core.engine.errors import ExilError
from exil_core.rules.combat.fight import Attack, Effect, Target, start_round
from exil_core.text import _
from tests.driver import plain

JARC, RHYS, THUG = 1, 2, 5


@pytest.fixture
def campaign():
    return sample_fight()


def scene(campaign, index=0):
    return campaign.state.all(SCENES)[index].id


def named(campaign, name, index=0):
    return next(each for each in fight_of(campaign.state, scene(campaign, index)).combatants if each.name == name)


def edit(state, who, **changes):
    record = state.get(RECORDS, who)
    state.save(replace(record, character=replace(record.character, **changes)))
    return Line(_("Retouche."))


def remove(state, who):
    state.drop(RECORDS, who)
    return Line(_("Départ."))


def hit(campaign, attacker, target, dice, choices=()):
    action = Attack(named(campaign, attacker).id, (Target(str(target)),))
    return campaign.act(fights.attack, scene(campaign), action, dice=dice, choices=choices)


def test_the_log_names_the_ally_who_takes_a_coup_perdu(campaign):
    lost = Effect("misdirected", "Coup perdu", 0, 9, other=str(RHYS))
    campaign.act(fights.adjust, scene(campaign), str(JARC), effects=[lost])
    line = hit(campaign, "Jarc", named(campaign, "Malandrin 1").id, [12])
    assert plain(str(line.text)) == f"Le coup perdu de Jarc part sur {named(campaign, 'Rhys').name} : aucune blessure."


def test_wounds_follow_a_character_through_two_fights_and_care(campaign):
    campaign.act(line_up.open_fight)
    hit(campaign, "Malandrin 2", JARC, [3, 5])
    assert named(campaign, "Jarc", 1).character.pds == 16
    campaign.act(edit, JARC, pds=19)
    campaign.act(fights.play, scene(campaign, 1), start_round)
    hit(campaign, "Malandrin 3", JARC, [3, 5])
    campaign.act(line_up.close_fight, scene(campaign, 1))
    assert campaign.state.get(RECORDS, JARC).character.pds == 17


def test_death_and_revival_elsewhere_reach_the_fight(campaign):
    campaign.act(edit, JARC, pds=-4)
    campaign.act(fights.play, scene(campaign), start_round)
    assert named(campaign, "Jarc").status == "dead"
    campaign.act(edit, JARC, pds=3)
    assert named(campaign, "Jarc").status == "standing"


def test_renaming_or_removing_moves_no_effect(campaign):
    hit(campaign, "Malandrin 2", RHYS, [3, 9], ["off_balance"])
    campaign.act(edit, RHYS, name="Jarc")
    campaign.act(edit, JARC, name="Rhys")
    assert [each.id for each in fight_of(campaign.state, scene(campaign)).combatants if each.effects] == [str(RHYS)]
    campaign.act(remove, RHYS)
    campaign.act(line_up.muster, scene(campaign), THUG)
    fight = fight_of(campaign.state, scene(campaign))
    assert not [each for each in fight.combatants if each.effects or str(RHYS) in (each.id, *each.engaged)]
    assert fight.combatants[-1].name == "Malandrin 5"


def test_ending_keeps_wounds_and_only_the_foes_asked_for(campaign):
    campaign.act(line_up.keep_foe, int(named(campaign, "Chef de bande").id))
    line = campaign.act(line_up.close_fight, scene(campaign))
    state = campaign.state
    assert [(one.name, one.character.pds) for one in state.characters if one.character.pds] == [
        ("Jarc", 18),
        ("Chef de bande", 9),
    ]
    assert [one.character.pds for one in state.shelf] == [None] * 3
    assert (len(state.all(RECORDS)), state.all(SEATS), state.all(SCENES)) == (8, [], [])
    assert any("adrénaline retombe" in str(step) for step in line.steps)


def test_a_fight_stops_at_200(campaign):
    before = campaign.state
    with pytest.raises(ExilError, match="plus de 200"):
        campaign.act(line_up.muster, scene(campaign), THUG, 191)
    assert campaign.state == before
    campaign.act(line_up.muster, scene(campaign), THUG, 190)
    assert len(fight_of(campaign.state, scene(campaign)).order) == 200


def test_each_blow_of_a_double_touche_keeps_its_own_dice(campaign):
    line = hit(campaign, "Malandrin 2", RHYS, [3, 9, 4, 11], ["double_hit"])
    told = [(one.arguments["dice"], one.arguments["half"], one.arguments.get("choice")) for one in line.replays]
    assert told == [((3, 9), False, "double_hit"), ((4, 11), True, None)]


def test_ending_a_fight_says_whose_weapons_are_reloaded(campaign):
    gunner = named(campaign, "Mattheüs")
    campaign.act(fights.adjust, scene(campaign), gunner.id, weapons=[replace(gunner.weapons[0], rounds=2)])
    line = campaign.act(line_up.close_fight, scene(campaign))
    assert plain(line.text).endswith("pour le prochain combat : Mattheüs.")
    assert plain(line.steps[-1]).endswith("qui en était à 2 sur 6.")


def test_a_foe_is_not_kept_if_the_roster_could_not_hold_them(campaign, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS", len(campaign.state.characters + campaign.state.shelf))
    with pytest.raises(ExilError, match="ne peut compter plus"):
        campaign.act(line_up.keep_foe, int(named(campaign, "Fusilier").id))
