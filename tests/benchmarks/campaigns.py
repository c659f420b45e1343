"""Seeded characters and campaigns of any size."""

from dataclasses import replace

from exil_core.campaign import Campaign, Line, Record, dump, fights, line_up, restore
from exil_core.campaign.documents import SCENES
from exil_core.campaign.sample import sample_campaign
from exil_core.campaign.scenes import fight_of
from exil_core.rules.combat.fight import Attack, Target, start_round
from exil_core.rules.combat.fight.standing import sheet_weapons
from exil_core.text import _
from tests.analysis.reference import random_pairs


def strangers(count, seed):
    drawn = [one for pair in random_pairs(count, seed) for one in pair][:count]
    return [replace(one, name=f"Passant {number}") for number, one in enumerate(drawn)]


def crowd(count, seed, campaign=None):
    """A campaign with `count` more characters, half of them wounded."""

    def recruit(state):
        for number, one in enumerate(strangers(count, seed)):
            state.save(Record(state.new_id(), replace(one, pds=8) if number % 2 else one))
        return Line(_("{name}", name="Passants"))

    campaign = campaign or Campaign()
    campaign.act(recruit)
    return campaign


def brawl(combatants):
    """The sample party against thugs, in its first round, with a swordsman to act."""
    campaign = sample_campaign()
    campaign.act(line_up.open_fight)
    scene = campaign.state.all(SCENES)[0].id
    campaign.act(line_up.muster, scene, campaign.state.shelf[0].id, combatants - 4)
    campaign.act(fights.play, scene, start_round)
    return campaign, scene


def miss(state, scene):
    """The next action of a brawl that never ends: all miss, and the gunman is handed a fresh magazine."""
    fight = fight_of(state, scene)
    if fight.actor is None:
        return fights.play(state, scene, start_round)
    foe = next(each for each in fight.combatants if each.opposes(fight.actor))
    line = fights.attack(state, scene, Attack(fight.actor.id, (Target(foe.id),), ranged=False), dice=[12])
    gunman = fight_of(state, scene)["3"]
    if gunman.weapons[0].rounds == 1:
        fights.adjust(state, scene, "3", weapons=sheet_weapons(gunman.character))
    return line


def saved(campaign, path):
    restore(Campaign(path), dump(campaign))
    return path
