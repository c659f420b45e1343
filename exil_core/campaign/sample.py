"""A small party and its foes: what the book's stored pages show, and a ready table to try things on."""

from dataclasses import replace

from exil_core.campaign.documents import SCENES, Line, Record
from exil_core.campaign.fights import attack, declare_splits, play
from exil_core.campaign.journal import Campaign
from exil_core.campaign.line_up import muster, open_fight
from exil_core.campaign.scenes import fight_of
from exil_core.campaign.state import State
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.character import Character
from exil_core.rules.combat.fight import Attack, Target, hold, start_round
from exil_core.text import _, phrase

PARTY = (
    replace(JARC, social="Bon", realisation="Exc", detachment=2),
    Character(
        "Rhys",
        {"Escrimeur": 10, "Bagarreur": 6, "Ingénieur": 14, "Acrobate": 6},
        physique="Bon",
        mental="Bon",
        social="Fai",
        realisation="Bon",
        weapon="Sabre",
        detachment=1,
        player=True,
    ),
    Character(
        "Mattheüs",
        {"Bagarreur": 5, "Tireur": 9, "Filou": 12, "Acrobate": 7},
        social="Bon",
        adaptability="Exc",
        realisation="Fai",
        weapon="Revolver d'ordonnance",
        armour="Cuir souple",
        detachment=3,
        player=True,
    ),
    Character(
        "Isaac",
        {"Bagarreur": 4, "Médecin": 9, "Ingénieur": 8},
        physique="Fai",
        mental="Exc",
        realisation="Bon",
        weapon="Canne plombée",
        armour="Vêtements ouvriers renforcés",
        detachment=2,
        player=True,
    ),
)
FOES = (
    THUG,
    Character(phrase("Chef de bande"), {"Tireur": 8}, weapon="Mitraillette", armour="Cuirasse de fantassin exiléen"),
    Character(phrase("Fusilier"), {"Tireur": 11}, weapon="Fusil militaire"),
)


def add_sample(state: State) -> Line:
    for character in (*PARTY, *FOES):
        state.save(Record(state.new_id(), character, shelf=not character.player))
    return Line(_("Le groupe d'exemple et ses adversaires rejoignent la campagne."))


def play_with_adrenaline(state: State) -> Line:
    state.rules = state.rules.but(adrenaline=True)
    return Line(_("La table joue avec l'adrénaline."))


def sample_campaign(campaign: Campaign | None = None) -> Campaign:
    """The party, the foes on their shelf, and adrenaline; in memory, unless given a campaign to fill."""
    campaign = campaign or Campaign()
    campaign.act(add_sample)
    campaign.act(play_with_adrenaline)
    return campaign


def sample_fight(campaign: Campaign | None = None) -> Campaign:
    """The sample campaign, a few blows into an ambush."""
    campaign = sample_campaign(campaign)
    campaign.act(open_fight, str(_("Embuscade sur les docks")))
    scene, (thug, chief, rifleman) = campaign.state.all(SCENES)[-1].id, campaign.state.shelf[-len(FOES) :]
    campaign.act(muster, scene, thug.id, 4)
    campaign.act(muster, scene, chief.id)
    campaign.act(muster, scene, rifleman.id, hidden=True)
    everyone = [each.id for each in fight_of(campaign.state, scene).combatants]
    jarc, __, gunman, __, *thugs, leader, sniper = everyone[-10:]
    campaign.act(declare_splits, scene, {gunman: 9, **dict.fromkeys(thugs, 8), leader: 5, sniper: 13})
    campaign.act(play, scene, start_round)
    campaign.act(play, scene, hold, sniper)
    campaign.act(attack, scene, Attack(gunman, (Target(leader, metres=20),)), dice=[2], choices=["mighty_blow"])
    campaign.act(attack, scene, Attack(thugs[0], (Target(jarc),)), dice=[3, 5])
    return campaign
