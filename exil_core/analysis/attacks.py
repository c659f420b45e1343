"""What an attack can do, tabulated from the rules' own functions, for an attacker who takes the strongest pass."""

from functools import lru_cache
from typing import NamedTuple

from exil_core.engine.odds import paths
from exil_core.rules.character import Character
from exil_core.rules.combat.blows import Outcome
from exil_core.rules.combat.damage import Terms, defended_damage, undefended_damage
from exil_core.rules.combat.melee import melee_rolls
from exil_core.rules.combat.passes import MIGHTY_BLOW, mighty_bonus, strongest_pass
from exil_core.rules.combat.ranges import shot_outcome
from exil_core.rules.d12 import D12, FACES
from exil_core.rules.rulebook import Rulebook

THROWS = D12 * D12


class Way(NamedTuple):
    """How an attack's dice fall on `throws` of the 144."""

    outcome: Outcome
    jams: bool
    throws: int


class Hit(NamedTuple):
    """`finish` is the key of a pass that ends the target's fight, taken in place of this `damage`."""

    damage: int
    finish: str = ""


class Attack:
    """The hits of one Poff on one target. Under one rulebook, attacks of the same `kind` hit alike at every Pdef."""

    def __init__(self, poff: int, terms: Terms, target: Character, ranged: bool, rules: Rulebook) -> None:
        self._poff, self._terms, self._rules = poff, terms, rules
        self._bonus = mighty_bonus(poff, ranged, rules)
        chosen = strongest_pass(poff, target, ranged, rules)
        self._finish = "" if chosen == MIGHTY_BLOW else chosen
        self.kind = poff, undefended_damage(poff, 0, terms, rules), self._bonus, self._finish

    def hit(self, outcome: Outcome, pdef: int) -> Hit:
        if outcome == "full":
            return Hit(undefended_damage(self._poff, pdef, self._terms, self._rules) + self._bonus, self._finish)
        return Hit(defended_damage(self._poff, pdef) if outcome == "partial" else 0)


@lru_cache(maxsize=4096)
def melee_ways(poff: int, pdef: int, fragile: bool, rules: Rulebook) -> tuple[Way, ...]:
    """`fragile` is for a weapon that jams on a 12."""
    return tuple(
        Way(rolls.outcome, fragile and rolls.attack is not None and rolls.attack.die == D12, count * THROWS // total)
        for rolls, count, total in paths(lambda dice: melee_rolls(poff, pdef, dice, rules, face_matters=fragile))
    )


@lru_cache(maxsize=4096)
def shot_ways(target: int, minimum: int, fragile: bool, rules: Rulebook) -> tuple[Way, ...]:
    """In the order of the die's faces, so that one throw serves all the targets of a burst."""
    falls = [(shot_outcome(die, target, minimum, rules), fragile and die == D12) for die in FACES]
    return tuple(Way(*fall, falls.count(fall) * D12) for fall in dict.fromkeys(falls))
