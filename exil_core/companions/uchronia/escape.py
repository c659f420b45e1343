"""The chance of escaping one pursuer, however long the chase lasts.

Fatigue only grows, so the chase flows one way through pairs of fatigues. Within a pair, the turns between two
endurance tests may repeat for ever: that loop is summed by solving a small linear system over the gaps.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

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
    start_chase,
)
from exil_core.companions.uchronia.confrontations import gap_edges
from exil_core.companions.uchronia.pools import Pool, lead_ways, ways
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.engine.errors import ExilError
from exil_core.text import _

N = TypeVar("N", Fraction, float)

MOST_EXACT_DICE = 15
NEGLIGIBLE = 1e-8
TURNS = "turns"

Key = int | str  # a gap, an ending, or TURNS for the mean number of turns


@dataclass(frozen=True)
class Escape(Generic[N]):
    escaped: N
    caught: N
    turns: N


class _Stage(NamedTuple):
    """A runner at one level of fatigue, with the chance of staying at it through an endurance test."""

    pool: Pool
    stays: Fraction


def escape_odds(
    fugitive: Runner, pursuer: Runner, gap: int | None = None, *, rules: Rulebook = STANDARD
) -> Escape[Fraction]:
    """Exact. Its fractions run to thousands of digits with large pools, which only `escape_estimate` takes."""
    if max(_stage(*pair, 0, rules).pool.dice for pair in ((fugitive, pursuer), (pursuer, fugitive))) > MOST_EXACT_DICE:
        raise ExilError(
            _("Poursuite : au-delà de {most} dés, seul le calcul au millionième est proposé.", most=MOST_EXACT_DICE)
        )
    return _escape(fugitive, pursuer, gap, rules, Fraction, 0)


@lru_cache(maxsize=256)
def escape_estimate(
    fugitive: Runner, pursuer: Runner, gap: int | None = None, *, rules: Rulebook = STANDARD
) -> Escape[float]:
    """The same sum in floating point, to within a millionth."""
    return _escape(fugitive, pursuer, gap, rules, lambda top, bottom: top / bottom, NEGLIGIBLE)


def _escape(
    fugitive: Runner, pursuer: Runner, gap: int | None, rules: Rulebook, ratio: Callable[[int, int], N], floor: float
) -> Escape[N]:
    chase, zero = start_chase(fugitive, [pursuer], gap, rules), ratio(0, 1)
    if (start := chase.gaps[0]) is None:
        return Escape(ratio(chase.ending == "escaped", 1), ratio(chase.ending == "caught", 1), zero)
    gaps = sorted({start, *range(1, rules.figure(FIGURES, "away"))})
    ends: dict[Key, N] = dict.fromkeys(("escaped", "caught", TURNS), zero)
    waiting = {(0, 0): {one: ratio(one == start, 1) for one in gaps}}
    while waiting:
        tired = min(waiting, key=sum)
        inflow = waiting.pop(tired)
        if sum(inflow.values()) <= floor:
            continue
        stages = _stage(fugitive, pursuer, tired[0], rules), _stage(pursuer, fugitive, tired[1], rules)
        legs = _legs(stages[0].pool, stages[1].pool, gaps, rules, ratio)
        one, other = (ratio(*stage.stays.as_integer_ratio()) for stage in stages)
        outflow = _spread(_visits(inflow, legs, one * other), legs)
        for key in ends:
            ends[key] += outflow.get(key, zero)
        for more, chance in (
            ((1, 0), (1 - one) * other),
            ((0, 1), one * (1 - other)),
            ((1, 1), (1 - one) * (1 - other)),
        ):
            if chance:
                later = waiting.setdefault((tired[0] + more[0], tired[1] + more[1]), dict.fromkeys(gaps, zero))
                for key in gaps:
                    later[key] += chance * outflow.get(key, zero)
    return Escape(ends["escaped"], ends["caught"], ends[TURNS])


@lru_cache(maxsize=512)
def _stage(runner: Runner, foe: Runner, more_fatigue: int, rules: Rulebook) -> _Stage:
    tired = replace(runner, fatigue=runner.fatigue + more_fatigue)
    pool = running_hand(tired, foe, rules=rules).pool
    tires = runner.travel == "foot" and pool.dice  # with no die left, more fatigue changes nothing
    return _Stage(pool, pool_odds(endurance_pool(tired, rules), ENDURANCE, rules) if tires else Fraction(1))


def _legs(
    fleeing: Pool, pursuing: Pool, gaps: list[int], rules: Rulebook, ratio: Callable[[int, int], N]
) -> dict[int, dict[Key, N]]:
    """Where each gap leads by the next endurance test, and in how many turns."""
    counts, throws = _turn_ways(fleeing, pursuing, rules)
    turn = {gap: {TURNS: ratio(1, 1), **{key: ratio(n, throws) for key, n in counts[gap].items()}} for gap in gaps}
    legs = turn
    for __ in range(rules.figure(FIGURES, "endurance") - 1):
        legs = {gap: _spread(leg, turn) for gap, leg in legs.items()}
    return legs


@lru_cache(maxsize=4096)
def _turn_ways(fleeing: Pool, pursuing: Pool, rules: Rulebook) -> tuple[list[dict[Key, int]], int]:
    """For each gap, the pairs of throws that lead to each result of one turn, and the number of pairs."""
    gaps = range(rules.figure(FIGURES, "away"))
    if not fleeing.dice and not pursuing.dice:
        return [{rules.stalemate: 1} for __ in gaps], 1
    (one, one_falls), (other, other_falls) = _upright(fleeing), _upright(pursuing)
    falls: dict[Key, int] = defaultdict(int)
    for (fell, count), (other_fell, other_count) in product(
        ((True, one_falls), (False, sum(one))), ((True, other_falls), (False, sum(other)))
    ):
        if ending := ending_by_fall(fell, other_fell, rules):
            falls[ending] += count * other_count
    results = [defaultdict(int, falls) for __ in gaps]
    for lead, count in lead_ways(one, other, gap_edges(rules)).items():
        for gap in gaps:
            results[gap][_moved(gap, lead, rules)] += count
    return [dict(result) for result in results], sum(results[0].values())


@lru_cache(maxsize=256)
def _moved(gap: int, lead: int, rules: Rulebook) -> int | Ending:
    return gap_after(gap, lead, rules)


def _upright(pool: Pool) -> tuple[list[int], int]:
    """A pool's ways without its falls, and those."""
    counts = list(ways(pool))
    falls = counts[pool.dice] if pool.dice else 0
    counts[pool.dice] -= falls
    return counts, falls


def _spread(shares: dict[Key, N], moves: dict[int, dict[Key, N]]) -> dict[Key, N]:
    """Send each gap's share along its moves. What has ended stays as it is."""
    after: dict[Key, N] = {key: share for key, share in shares.items() if isinstance(key, str)}
    for gap, move in moves.items():
        if share := shares.get(gap):
            for key, chance in move.items():
                after[key] = after.get(key, 0) + share * chance
    return after


def _visits(inflow: dict[int, N], legs: dict[int, dict[Key, N]], again: N) -> dict[Key, N]:
    """Mean starts of a leg from each gap: v = inflow + again × v × legs, by Gauss-Jordan elimination."""
    if not again:
        return dict(inflow.items())
    rows = [[(to == gap) - again * legs[gap].get(to, 0) for gap in inflow] + [inflow[to]] for to in inflow]
    for place in range(len(rows)):
        pivot = [cell / rows[place][place] for cell in rows[place]]
        rows = [[cell - row[place] * unit for cell, unit in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return {gap: row[-1] for gap, row in zip(inflow, rows, strict=True)}
