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

    `poff` is the one `played` in the forecast, or the whole PC if that would be deadlier. `chance` holds against
    the target's `pdef`, and `unaware` for a shot at a still target that suspects nothing. `fatal_shot` says that the
    pass kills, whatever the PdS.
    """

    side: int
    attacker: int
    target: int
    poff: int
    played: bool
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
            for place, target in enumerate(sides[1 - side]):
                seats, split = (side, position, place), attacker.splits[attacker.stage]
                played, all_in = (_threat(seats, attacker, target, poff) for poff in (split.poff, sum(split)))
                if _danger(played) > (0, 0):
                    found.append(played)
                if _danger(all_in) > _danger(played):
                    found.append(all_in)
    return tuple(sorted(found, key=_danger, reverse=True))


def _danger(threat: Threat) -> tuple[Fraction, Fraction | int]:
    return threat.chance, threat.unaware or 0


def _threat(seats: tuple[int, int, int], attacker: Entrant, target: Entrant, poff: int) -> Threat:
    pdef, ranged = target.pdefs[target.stage], bool(attacker.band)
    survives = target.pds - lowest_living_pds(target.rules)
    guarded, surprised = (
        [(way.throws, hit.finish) for way, hit in results if hit.finish == FATAL_SHOT or hit.damage > survives]
        for results in attacker.attack(target, poff, [pdef, 0], ranged=ranged)
    )
    chance, unaware = (Fraction(sum(throws for throws, __ in kills), THROWS) for kills in (guarded, surprised))
    fatal = any(finish == FATAL_SHOT for __, finish in surprised)
    played = poff == attacker.splits[attacker.stage].poff
    return Threat(*seats, poff, played, pdef, chance, unaware if ranged else None, fatal)
