"""Who can kill whom with a single attack, as the encounter stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from exil_core.analysis.attacks import THROWS
from exil_core.analysis.line_up import Entrant, Side, Tactics, entrants
from exil_core.analysis.slices import Sliced, finished
from exil_core.rules.combat.passes import FATAL_SHOT
from exil_core.rules.health import lowest_living_pds
from exil_core.rules.rulebook import STANDARD, Rulebook


@dataclass(frozen=True)
class Threat:
    """`side` is the attacker's; `attacker` and `target` are positions in their sides.

    `poff` is the one that the attacker plays if that is enough to kill, or else its whole PC. `chance` holds against
    the target's `pdef`, and `unaware` for a shot at a still target that suspects nothing. `fatal_shot` says that the
    pass kills, whatever the PdS.
    """

    side: int
    attacker: int
    target: int
    poff: int
    pdef: int
    chance: Fraction
    unaware: Fraction | None
    fatal_shot: bool


def one_shot_kills(
    party: Side, foes: Side, *, tactics: Tactics | Sequence[Tactics] | None = None, rules: Rulebook = STANDARD
) -> tuple[Threat, ...]:
    """Exact chances, the worst first."""
    return finished(listing_threats(entrants(party, foes, tactics, rules)[0]))


def listing_threats(sides: list[list[Entrant]]) -> Sliced[tuple[Threat, ...]]:
    found = []
    for side in (0, 1):
        for position, attacker in enumerate(sides[side]):
            yield (side + position / len(sides[side])) / 2
            dangers = {target: _danger(attacker, target) for target in dict.fromkeys(sides[1 - side])}
            for place, target in enumerate(sides[1 - side]):
                if danger := dangers[target]:
                    found.append(Threat(side, position, place, *danger))
    return tuple(sorted(found, key=lambda threat: (-threat.chance, -(threat.unaware or 0))))


def _danger(attacker: Entrant, target: Entrant) -> tuple[int, int, Fraction, Fraction | None, bool] | None:
    split, pdef, ranged = attacker.splits[attacker.stage], target.pdefs[target.stage], bool(attacker.band)
    survives = target.pds - lowest_living_pds(target.rules)
    for poff in dict.fromkeys([split.poff, sum(split)]):
        guarded, surprised = (
            [(way.throws, hit.finish) for way, hit in results if hit.finish == FATAL_SHOT or hit.damage > survives]
            for results in attacker.attack(target, poff, [pdef, 0], ranged=ranged)
        )
        if guarded or (ranged and surprised and poff == sum(split)):
            chance, unaware = (Fraction(sum(throws for throws, __ in kills), THROWS) for kills in (guarded, surprised))
            fatal = any(finish == FATAL_SHOT for __, finish in surprised)
            return poff, pdef, chance, unaware if ranged else None, fatal
    return None
