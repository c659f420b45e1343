"""Exact odds of an attack. A hit depends on one roll only, so each rank is weighed once against the other side's."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from exil_core.companions.mir.combat import Attack, Edge, Engagement, Hit, Rank, engage, rank_of
from exil_core.companions.mir.fighters import COMBAT_FIGURES
from exil_core.companions.mir.pools import SIDES, throws
from exil_core.companions.mir.rulebook import STANDARD, Rulebook
from exil_core.engine.odds import Distribution, from_ways

Hits = Distribution[Hit | None]


class AttackOdds(NamedTuple):
    """For each target, as in an Exchange: the hit that it takes, and the one that it deals."""

    dealt: tuple[Hits, ...]
    taken: tuple[Hits, ...]


def attack_odds(attack: Attack, rules: Rulebook = STANDARD) -> AttackOdds:
    set_up = engage(attack, rules)
    total = SIDES ** (set_up.attack_pool + set_up.defence_pool)
    lands, returns = _landing(set_up, False, rules), _landing(set_up, True, rules)
    always = {rank: ways * SIDES**set_up.defence_pool for rank, ways in _ranks(set_up.attack_pool, rules).items()}
    blows = [(edge, target.defenceless) for edge, target in zip(set_up.blows, attack.targets, strict=True)]
    dealt = {(edge, sure): _hits(edge, always if sure else lands, total, rules) for edge, sure in set(blows)}
    taken = {edge: _hits(edge, returns, total, rules) for edge in set(set_up.ripostes)}
    return AttackOdds(tuple(dealt[blow] for blow in blows), tuple(taken[edge] for edge in set_up.ripostes))


@lru_cache(maxsize=128)
def _ranks(pool: int, rules: Rulebook) -> dict[Rank, int]:
    """The number of throws for each rank, from the lowest."""
    critical = rules.figure(COMBAT_FIGURES, "critical")
    ways: Counter[Rank] = Counter()
    for rolled, count in throws(pool, rules).items():
        ways[rank_of(rolled, critical)] += count
    return dict(sorted(ways.items()))


def _landing(set_up: Engagement, riposte: bool, rules: Rulebook) -> dict[Rank, int]:
    """The number of throws of both pools in which one side has each rank, and lands."""
    pools = (_ranks(set_up.attack_pool, rules), _ranks(set_up.defence_pool, rules))
    own, other = pools[riposte], pools[not riposte]
    ordered, below = list(other), [0, *accumulate(other.values())]
    landing = {}
    for rank, ways in own.items():
        tied = other[rank] if rank in other and set_up.tie(rank, rules)[riposte] else 0
        landing[rank] = ways * (below[bisect_left(ordered, rank)] + tied)
    return landing


def _hits(edge: Edge | None, landing: dict[Rank, int], total: int, rules: Rulebook) -> Hits:
    ways: Counter[Hit | None] = Counter()
    if edge:
        for rank, count in landing.items():
            ways[edge.hit(rank, rules)] += count
    ways[None] = total - ways.total()
    return from_ways(ways)
