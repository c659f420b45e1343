"""Duels worked out the slow way, through `strike` and `choose_pass`, for the fast ones to be compared with."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import cache

import icepool

from exil_core import Armour, Character, Rulebook, Weapon, strike
from exil_core.engine.odds import paths
from exil_core.rules.combat import Contender, choose_pass, initiative, potential
from exil_core.rules.equipment import MELEE_WEAPONS, catalogue
from exil_core.rules.health import fight_penalty, health
from exil_core.rules.ranks import RANKS
from exil_core.rules.rulebook import STANDARD

JARC = Character("Jarc", talents={"Escrimeur": 9}, physique="Moy", weapon="Rapière")
THUG = Character("Malandrin", talents={"Bagarreur": 10}, weapon="Dague", armour="Vêtements civils")
MASTER = Character(
    "Maître", {"Escrimeur": 17}, physique="Exc", weapon="Rapière", armour="Cuirasse de fantassin exiléen"
)
PRAETORIAN = Character(
    "Prétorien", {"Escrimeur": 18}, physique="Exc", weapon="Épée", armour="Armure d'assaut de prétorien"
)

OUT = -1

_FRAIL = Character("Frêle", {"Escrimeur": 9}, physique="Nul", weapon="Sabre", armour="Cuir souple")
_STOUT = Character("Trapu", {"Bagarreur": 10}, physique="Fai", weapon="Dague", armour="Cuirasse de fantassin exiléen")
_SHIELDED = replace(_FRAIL, shield="Pavois scov")
_GLAIVE = Weapon(name="Vouge", talent="Escrimeur", handling=-1, lethality=7)

# Each case is a duel, and the plainer one that it must differ from.
VARIANTS = {
    name: ((a, _STOUT, Rulebook(**changes)), (_FRAIL if not changes else a, _STOUT, STANDARD))
    for name, a, changes in [
        ("equal fails", _FRAIL, {"equal_succeeds": False}),
        ("simultaneous blows", _FRAIL, {"simultaneous_blows": True}),
        ("armour absorbs all", _FRAIL, {"armour_absorbs": "total"}),
        ("shield as a weapon", _SHIELDED, {"shields": "weapon"}),
        ("shield as defence", _SHIELDED, {"shields": "defence"}),
        ("adrenaline", _FRAIL, {"adrenaline": True}),
        ("adrenaline when wounded", replace(_FRAIL, pds=10), {"adrenaline": True}),
        ("dead at zero", _FRAIL, {"dead_at_zero": True}),
        ("weapon figure", _FRAIL, {"figures": {"melee_weapons.Sabre.handling": 5}}),
        ("tier figure", _FRAIL, {"figures": {"melee_pass_tiers.second.mighty_blow": 0}}),
        ("penalty figure", _FRAIL, {"figures": {"wound_penalties.critical.modifier": -7}}),
        ("capital figure", _FRAIL, {"figures": {"health_capitals.Nul.pds": 8}}),
        ("no second weapon", replace(_FRAIL, second_weapon="Épée"), {"two_weapons": False}),
        ("custom weapon", replace(_FRAIL, weapon=_GLAIVE), {}),
        ("two weapons", replace(_FRAIL, second_weapon="Épée"), {}),
        ("sabre and gun", replace(_FRAIL, second_weapon="Fusil de chasse"), {}),
        ("wounded", replace(_FRAIL, pds=7), {}),
    ]
}


def random_pairs(count, seed):
    chance = random.Random(seed)

    def fighter(name):
        weapon = chance.choice(list(STANDARD[MELEE_WEAPONS].values()))
        talents, armour = {weapon.talent: chance.randint(6, 18)}, chance.choice(catalogue(Armour))
        return Character(name, talents, physique=chance.choice(RANKS), weapon=weapon.name, armour=armour.name)

    return [(fighter("A"), fighter("B")) for __ in range(count)]


class SlowDuel:
    """A state is the pair of PdS, with OUT for a fighter who is dead or helpless."""

    def __init__(self, a, b, rules=STANDARD):
        self.sheets, self.rules = (a, b), rules
        self.start = health(a, rules).pds, health(b, rules).pds
        self.potential, self.blows, self.alive = cache(self._potential), cache(self._blows), cache(self._alive)

    def _potential(self, side, pds):
        sheet, rules = self.sheets[side], self.rules
        penalty = fight_penalty(replace(sheet, pds=pds), health(sheet, rules).penalty, rules)
        return potential(sheet, penalty=penalty, rules=rules)

    def _alive(self, side, pds):
        return health(replace(self.sheets[side], pds=pds), self.rules).alive

    def blow(self, side, poff, pdef, dice):
        """The damage, and whether the defender is left helpless."""
        blow = strike(self.sheets[side], self.sheets[1 - side], poff=poff, pdef=pdef, dice=dice, rules=self.rules)
        if not blow.passes:
            return blow.damage, False
        key = "checkmate" if any(offer.key == "checkmate" for offer in blow.passes) else "mighty_blow"
        result = choose_pass(blow, key, rules=self.rules)
        return result.damage, "helpless" in result.results

    def _blows(self, side, poff, pdef):
        """Each result with its number of throws out of 144."""
        found = paths(lambda dice: self.blow(side, poff, pdef, dice))
        return [(result, count * 144 // total) for result, count, total in found]

    def declared(self, state, poffs):
        """Both splits, and the ranks of the initiative."""
        now = [self.potential(side, state[side]) for side in (0, 1)]
        splits = [p.default_split if poff is None else p.fitted(poff) for p, poff in zip(now, poffs, strict=True)]
        contenders = [Contender("X", split.poff, p.pc, p.level) for p, split in zip(now, splits, strict=True)]
        return splits, initiative(contenders, rules=self.rules).ranks

    def after(self, side, pds, result):
        damage, helpless = result
        return OUT if helpless or not self.alive(side, pds - damage) else pds - damage

    def turn(self, state, poffs):
        """The next states, each with its number of throws out of 2 × 144²."""
        splits, ranks = self.declared(state, poffs)
        tied = [None, None] if self.rules.simultaneous_blows else [0, 1]
        weights = defaultdict(int)
        for first in tied if len(ranks) == 1 else ranks[0] * 2:
            for by_a, ways_a in self.blows(0, splits[0].poff, splits[1].pdef):
                for by_b, ways_b in self.blows(1, splits[1].poff, splits[0].pdef):
                    left = [self.after(0, state[0], by_b), self.after(1, state[1], by_a)]
                    if first is not None and left[1 - first] == OUT:
                        left[first] = state[first]
                    weights[ending(left)] += ways_a * ways_b
        return weights

    def turn_dice(self, poffs=(None, None)):
        """The turn of every state that the duel can reach, as icepool dice."""
        dice, todo = {}, [self.start]
        while todo:
            state = todo.pop()
            if state not in dice:
                weights = {state: 1} if OUT in state else self.turn(state, poffs)
                dice[state] = icepool.Die(weights).simplify()
                todo += weights
        return dice


def ending(state):
    """The PdS of the winner do not matter."""
    return tuple(OUT if pds == OUT else 0 for pds in state) if OUT in state else tuple(state)


def absorbed(start, turn_dice):
    """icepool's exact win and loss."""
    end = icepool.Die([start]).map(turn_dice, repeat="inf", star=False)
    return end.probability((0, OUT)), end.probability((OUT, 0))
