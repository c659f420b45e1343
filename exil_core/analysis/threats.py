"""Who can kill whom with a single attack, as the encounter stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from exil_core.analysis.attacks import THROWS
from exil_core.analysis.line_up import Aim, Entrant, Side, Tactics, entrants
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


class _Kills(NamedTuple):
    """The throws that kill the target on its guard, and if it suspects nothing."""

    guarded: int
    unaware: int
    fatal_shot: bool

    @property
    def danger(self) -> tuple[int, int]:
        return self.guarded, self.unaware


def listing_threats(sides: list[list[Entrant]]) -> Sliced[tuple[Threat, ...]]:
    found, kills_of = [], cache(_kills)
    lowest = lowest_living_pds(sides[0][0].rules)
    for side in (0, 1):
        for position, attacker in enumerate(sides[side]):
            yield (side + position / len(sides[side])) / 2
            split, ranged = attacker.splits[attacker.stage], bool(attacker.band)
            for place, target in enumerate(sides[1 - side]):
                pdef, survives, to_beat = target.pdefs[target.stage], target.pds - lowest, (0, 0)
                for poff in (split.poff, sum(split)):
                    kills = kills_of(attacker.aim(target, poff, ranged=ranged), pdef, survives, ranged)
                    if kills.danger > to_beat:
                        chances = Fraction(kills.guarded, THROWS), Fraction(kills.unaware, THROWS) if ranged else None
                        threat = Threat(
                            side, position, place, poff, poff == split.poff, pdef, *chances, kills.fatal_shot
                        )
                        found.append((kills.danger, threat))
                    to_beat = kills.danger
    return tuple(threat for __, threat in sorted(found, key=lambda each: each[0], reverse=True))


def _kills(aim: Aim, pdef: int, survives: int, ranged: bool) -> _Kills:
    guarded, surprised = (
        [(way.throws, hit.finish) for way, hit in aim.results(met) if hit.finish == FATAL_SHOT or hit.damage > survives]
        for met in (pdef, 0)
    )
    chance, unaware = (sum(throws for throws, __ in kills) for kills in (guarded, surprised))
    return _Kills(chance, unaware if ranged else 0, any(finish == FATAL_SHOT for __, finish in surprised))
