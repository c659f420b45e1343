"""The chance of escaping one pursuer, however long the chase lasts.

Fatigue only grows, so the chase flows one way through pairs of fatigues. Within a pair, the turns between two
endurance tests may repeat for ever: that loop is summed by solving a small linear system over the gaps.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Generic, TypeVar

from exil_core.companions.uchronia.chase_turns import stage, turn_ways
from exil_core.companions.uchronia.chases import FIGURES, Runner, start_chase
from exil_core.companions.uchronia.pools import Pool
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.companions.uchronia.unreduced import Unreduced

T = TypeVar("T")
N = TypeVar("N", Unreduced, float)

NEGLIGIBLE = 1e-8
TURNS = "turns"

Key = int | str  # a gap, "escaped", or TURNS for the mean number of turns


@dataclass(frozen=True)
class Escape(Generic[T]):
    escaped: T
    caught: T
    turns: T


def escape_odds(
    fugitive: Runner, pursuer: Runner, gap: int | None = None, *, rules: Rulebook = STANDARD
) -> Escape[Fraction]:
    """Exact. With large pools, its fractions run to thousands of digits."""
    escaped, turns = (one.reduced() for one in _escape(fugitive, pursuer, gap, rules, Unreduced, bool))
    return Escape(escaped, 1 - escaped, turns)


@lru_cache(maxsize=256)
def escape_estimate(
    fugitive: Runner, pursuer: Runner, gap: int | None = None, *, rules: Rulebook = STANDARD
) -> Escape[float]:
    """The same sum in floating point, to within a millionth."""
    escaped, turns = _escape(
        fugitive, pursuer, gap, rules, lambda top, bottom: top / bottom, lambda share: share > NEGLIGIBLE
    )
    escaped = min(escaped, 1.0)  # rounding may overshoot
    return Escape(escaped, 1 - escaped, turns)


def _escape(
    fugitive: Runner,
    pursuer: Runner,
    gap: int | None,
    rules: Rulebook,
    ratio: Callable[[int, int], N],
    matters: Callable[[N], bool],
) -> tuple[N, N]:
    """The chance of escaping, and the mean number of turns."""
    chase, zero, unit = start_chase(fugitive, [pursuer], gap, rules), ratio(0, 1), ratio(1, 1)
    if (start := chase.gaps[0]) is None:
        return unit if chase.ending == "escaped" else zero, zero
    gaps = sorted({start, *range(1, rules.figure(FIGURES, "away"))})
    # Subtotals by the fugitive's fatigue: neighbouring pairs have close denominators, and add up fast.
    ends: dict[int, dict[Key, N]] = defaultdict(lambda: {"escaped": zero, TURNS: zero})
    waiting = {(0, 0): {one: unit if one == start else zero for one in gaps}}
    while waiting:
        tired = min(waiting)
        inflow = waiting.pop(tired)
        if not any(map(matters, inflow.values())):
            continue
        stages = stage(fugitive, pursuer, tired[0], rules), stage(pursuer, fugitive, tired[1], rules)
        legs = _legs(stages[0].pool, stages[1].pool, gaps, rules, ratio)
        one, other = (ratio(*each.stays.as_integer_ratio()) for each in stages)
        outflow = _spread(_visits(inflow, legs, one * other, ratio), legs)
        for key in ends[tired[0]].keys() & outflow:
            ends[tired[0]][key] += outflow[key]
        for (more, mine), (other_more, theirs) in product(
            enumerate((one, unit - one)), enumerate((other, unit - other))
        ):
            if (more or other_more) and (chance := mine * theirs):
                later = waiting.setdefault((tired[0] + more, tired[1] + other_more), dict.fromkeys(gaps, zero))
                for left in later.keys() & outflow:
                    later[left] += chance * outflow[left]
    escaped, turns = (sum((end[key] for end in ends.values()), zero) for key in ("escaped", TURNS))
    return escaped, turns


def _legs(
    fleeing: Pool, pursuing: Pool, gaps: list[int], rules: Rulebook, ratio: Callable[[int, int], N]
) -> dict[int, dict[Key, N]]:
    """Where each gap leads by the next endurance test, and in how many turns."""
    counts = turn_ways(fleeing, pursuing, rules)
    throws = counts[0].total()
    turn: dict[int, dict[Key, N]] = {
        gap: {TURNS: ratio(1, 1), **{key: ratio(n, throws) for key, n in counts[gap].items() if key != "caught"}}
        for gap in gaps
    }
    legs = turn
    for __ in range(rules.figure(FIGURES, "endurance") - 1):
        legs = {gap: _spread(leg, turn) for gap, leg in legs.items()}
    return legs


def _spread(shares: dict[Key, N], moves: dict[int, dict[Key, N]]) -> dict[Key, N]:
    """Send each gap's share along its moves. What has ended stays as it is."""
    after: dict[Key, N] = {key: share for key, share in shares.items() if isinstance(key, str)}
    for gap, move in moves.items():
        if share := shares.get(gap):
            for key, chance in move.items():
                after[key] = after[key] + share * chance if key in after else share * chance
    return after


def _visits(
    inflow: dict[int, N], legs: dict[int, dict[Key, N]], again: N, ratio: Callable[[int, int], N]
) -> dict[Key, N]:
    """Mean starts of a leg from each gap: v = inflow + again × v × legs, by Gauss-Jordan elimination."""
    if not again:
        return dict(inflow.items())
    zero = ratio(0, 1)
    rows = [[ratio(to == gap, 1) - again * legs[gap].get(to, zero) for gap in inflow] + [inflow[to]] for to in inflow]
    for place in range(len(rows)):
        pivot = [cell / rows[place][place] for cell in rows[place]]
        rows = [[cell - row[place] * unit for cell, unit in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return {gap: row[-1] for gap, row in zip(inflow, rows, strict=True)}
