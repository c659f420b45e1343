"""One sword blow at an unhurt, unarmoured swordsman of average build, in each game."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from exil_core.analysis.five_games.questions import checked_steps
from exil_core.analysis.five_games.systems import system
from exil_core.companions import hollow_earth, mir
from exil_core.companions.aura import combat as aura_combat
from exil_core.companions.aura import gauges, gear
from exil_core.companions.uchronia import melee, wounds
from exil_core.companions.uchronia.pools import BASICS
from exil_core.engine.dice import Dice
from exil_core.engine.errors import whole
from exil_core.engine.odds import odds
from exil_core.rules.character import Character
from exil_core.rules.combat.consequences import choose_pass
from exil_core.rules.combat.melee import strike
from exil_core.rules.combat.splits import potential
from exil_core.rules.health import full_pds, lowest_living_pds
from exil_core.text import _


class Assumed(NamedTuple):
    """What the skill does not settle. The last three are missing from our sources: these values are only examples."""

    exil_all_in: bool = False
    aura_life: int = 5
    mir_defence: int = 3
    mir_health: int = 9
    hollow_earth_sword: int = 3


class Deadliness(NamedTuple):
    """`out` is the chance that the target cannot fight on, dead or not."""

    hurt: Fraction
    out: Fraction


ASSUMED = Assumed()


@lru_cache(maxsize=1024)
def deadliness(game: str, skill: int, steps: int = 0, assumed: Assumed = ASSUMED) -> Deadliness:
    """The target has `skill`, and the attacker `steps` more. A blow that comes back is not counted."""
    better = system(game).checked(skill) + checked_steps(steps)
    return _BLOWS[game](better, skill, assumed)


def _exil(own: int, other: int, assumed: Assumed) -> Deadliness:
    attacker, target = (Character("Duelliste", {"Escrimeur": level}, weapon="Épée") for level in (own, other))
    points, pdef = potential(attacker).pc, potential(target).pc // 2
    poff, survives = points if assumed.exil_all_in else points - points // 2, full_pds("Moy") - lowest_living_pds()

    def outcome(dice: Dice) -> tuple[bool, bool]:
        blow = strike(attacker, target, poff=poff, pdef=pdef, dice=dice)
        ends = [choose_pass(blow, offer.key) for offer in blow.passes]
        most = max([blow.damage, *(end.damage for end in ends)])
        return most > 0, most > survives or any("helpless" in end.results for end in ends)

    results = odds(outcome)
    return Deadliness(results.chance(lambda result: result[0]), results.chance(lambda result: result[1]))


def _aura(own: int, other: int, assumed: Assumed) -> Deadliness:
    sword, life = gear.weapon("one_handed"), gauges.Gauges(assumed.aura_life)
    tiers = aura_combat.wound_odds(aura_combat.Fighter(own, sword), aura_combat.Fighter(other, sword))
    return Deadliness(
        tiers.chance(lambda tier: tier is not None),
        tiers.chance(lambda tier: tier is not None and life.tick(tier) is None),
    )


def _uchronia(own: int, other: int, assumed: Assumed) -> Deadliness:
    base = BASICS.printed["base"].value
    attacker, target = (melee.Fighter("epee", hero=True, modifier=dice - base) for dice in (own, other))
    fate = wounds.fate_odds(melee.harms_taken(melee.exchange_odds(attacker, target), 1), wounds.Body(hero=True))
    return Deadliness(fate.harmed, fate.out)


def _mir(own: int, other: int, assumed: Assumed) -> Deadliness:
    health = whole(assumed.mir_health, _("Santé"), 1, 999)
    attacker, target = (mir.Fighter(dice, assumed.mir_defence, "sword") for dice in (own, other))
    hits = mir.attack_odds(mir.Attack(attacker, (target,))).dealt[0]
    return Deadliness(hits.chance(lambda hit: hit and hit.damage), hits.chance(lambda hit: hit and hit.fells(health)))


def _hollow_earth(own: int, other: int, assumed: Assumed) -> Deadliness:
    result = hollow_earth.attack_odds(hollow_earth.Attack(own + assumed.hollow_earth_sword), hollow_earth.Fighter())
    return Deadliness(result.damage.chance(), result.down)


_BLOWS = {"exil": _exil, "aura": _aura, "uchronia": _uchronia, "mir": _mir, "hollow_earth": _hollow_earth}
