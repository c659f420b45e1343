"""The odds of one turn of a chase, and of one endurance test."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from exil_core.companions.uchronia.actions import pool_odds
from exil_core.companions.uchronia.chases import (
    ENDURANCE,
    FIGURES,
    Ending,
    Runner,
    ending_by_fall,
    endurance_pool,
    gap_after,
    running_hand,
)
from exil_core.companions.uchronia.confrontations import gap_edges
from exil_core.companions.uchronia.pools import Pool, all_ones, lead_ways, ways
from exil_core.companions.uchronia.rulebook import Rulebook

_moved = lru_cache(maxsize=256)(gap_after)


class Stage(NamedTuple):
    """A runner at one level of fatigue, with the chance of staying at it through an endurance test."""

    pool: Pool
    stays: Fraction


@lru_cache(maxsize=512)
def stage(runner: Runner, foe: Runner, more_fatigue: int, rules: Rulebook) -> Stage:
    tired = replace(runner, fatigue=runner.fatigue + more_fatigue)
    pool = running_hand(tired, foe, rules=rules).pool
    tires = runner.travel == "foot" and pool.dice  # with no die left, more fatigue changes nothing
    return Stage(pool, pool_odds(endurance_pool(tired, rules), ENDURANCE, rules) if tires else Fraction(1))


@lru_cache(maxsize=4096)
def turn_ways(fleeing: Pool, pursuing: Pool, rules: Rulebook, total: int | None = None) -> list[Counter[int | Ending]]:
    """For each gap, the throws that lead to each result. `total` is the fugitive's, if it is already known."""
    gaps = range(rules.figure(FIGURES, "away"))
    if not fleeing.dice and not pursuing.dice:
        return [Counter({rules.stalemate: 1}) for __ in gaps]
    one, one_falls = _upright(fleeing, ways(fleeing) if total is None else (0,) * total + (1,))
    other, other_falls = _upright(pursuing, ways(pursuing))
    falls: Counter[int | Ending] = Counter()
    for (fell, count), (other_fell, other_count) in product(
        ((True, one_falls), (False, sum(one))), ((True, other_falls), (False, sum(other)))
    ):
        if ending := ending_by_fall(fell, other_fell, rules):
            falls[ending] += count * other_count
    results = [falls.copy() for __ in gaps]
    for lead, count in lead_ways(one, other, gap_edges(rules)).items():
        for gap in gaps:
            results[gap][_moved(gap, lead, rules)] += count
    return results


@lru_cache(maxsize=512)
def _upright(pool: Pool, counts: tuple[int, ...]) -> tuple[list[int], int]:
    """The ways to each total without the falls, and those."""
    upright = [0 if all_ones(pool, total) else count for total, count in enumerate(counts)]
    return upright, sum(counts) - sum(upright)
