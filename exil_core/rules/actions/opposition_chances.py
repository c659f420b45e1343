"""Exact odds of an opposition, by order statistics: the cost grows with the sides, not with their throws."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import lcm, prod
from typing import Literal

from exil_core.engine.odds import Distribution
from exil_core.rules.actions.opposition import Side, lead, lined_up, rerolls_failures
from exil_core.rules.actions.run_offs import Ladder, run_off_shares
from exil_core.rules.actions.throws import throws
from exil_core.rules.d12 import D12, Roll
from exil_core.rules.rulebook import STANDARD, Rulebook


@dataclass(frozen=True)
class OppositionOdds:
    """Tuples follow the order of the sides. `wins` and `tie` add up to 1.

    `shares` is each side's chance to tie for first place, and `dead_heat` the chance that any do, both before a
    run-off. `leads` gives each side's outright wins by lead, again before a run-off. `all_fail` is for the first throw.
    `out_of` is a denominator that all the wins and the tie can be written over, the number of throws if that will do.
    `exact` is false when a crowded run-off was worked out to nine decimals.
    """

    targets: tuple[int, ...]
    wins: tuple[Fraction, ...]
    tie: Fraction
    shares: tuple[Fraction, ...]
    dead_heat: Fraction
    leads: tuple[Distribution[int], ...]
    all_fail: Fraction
    out_of: int
    exact: bool

    @property
    def lead(self) -> Distribution[int]:
        """The lead, whoever has it. A tie is a lead of 0."""
        outright = (item for leads in self.leads for item in leads.items())
        return Distribution(sorted([*outright, *([(0, self.dead_heat)] if self.dead_heat else [])]))


def opposition_odds(sides: Iterable[Side | int], *, modifier: int = 0, rules: Rulebook = STANDARD) -> OppositionOdds:
    targets = tuple(side.target(rules) for side in lined_up(sides, modifier))
    field = _Field(targets, rules)
    leads = {target: field.leads(target) for target in field.counts}
    outright = {target: sum(ways.values()) for target, ways in leads.items()}
    dead_heat = field.chance(field.total - sum(outright[target] for target in targets))
    wins, exact = {target: field.chance(ways) for target, ways in outright.items()}, True
    if rules.run_off and dead_heat:
        wins, exact = run_off_shares(field.counts, field.ladders, field.margins)
    shares = {target: field.chance(field.first(target) - ways) for target, ways in outright.items()}
    spreads = {
        target: Distribution((ahead, field.chance(count)) for ahead, count in sorted(ways.items()) if count)
        for target, ways in leads.items()
    }
    return OppositionOdds(
        targets=targets,
        wins=tuple(wins[target] for target in targets),
        tie=Fraction(0) if rules.run_off else dead_heat,
        shares=tuple(shares[target] for target in targets),
        dead_heat=dead_heat,
        leads=tuple(spreads[target] for target in targets),
        all_fail=Fraction(field.all_fail, D12 ** len(targets)),
        out_of=lcm(*(won.denominator for won in wins.values())) if rules.run_off else field.total,
        exact=exact,
    )


PairOutcome = Literal["first", "second", "tie", "reroll"]


def pair_outcomes(first: int, second: int, rules: Rulebook = STANDARD) -> list[list[PairOutcome]]:
    """Between two targets, what each pair of dice gives: a row for each face of the first."""
    rerolled = rerolls_failures((first, second), rules)

    def outcome(one: Roll, other: Roll) -> PairOutcome:
        if rerolled and not (one.success or other.success):
            return "reroll"
        return "tie" if one.margin == other.margin else "first" if one.margin > other.margin else "second"

    columns = throws(second, rules)
    return [[outcome(one, other) for other in columns] for one in throws(first, rules)]


class _Field:
    """Counts of throws. Sides that have the same target are counted once."""

    def __init__(self, targets: tuple[int, ...], rules: Rulebook) -> None:
        self.counts = Counter(targets)
        self.ladders = {target: _ladder(target, rules) for target in self.counts}
        self._succeeds = {roll.margin: roll.success for target in self.counts for roll in throws(target, rules)}
        self.all_fail = prod(sum(not roll.success for roll in throws(t, rules)) ** n for t, n in self.counts.items())
        rerolled = rerolls_failures(targets, rules)
        # A reroll only strikes out the throws in which all fail.
        self.total: int = D12 ** len(targets) - (self.all_fail if rerolled else 0)
        self.margins = sorted(margin for margin, success in self._succeeds.items() if success or not rerolled)
        runner_up = self.ladders[sorted(targets)[-2]].at
        self._seconds = sorted(margin for margin in self._succeeds if margin >= min(runner_up))
        self._everyone = {
            margin: prod(self.ladders[target].up_to(margin) ** count for target, count in self.counts.items())
            for margin in self._seconds
        }

    def chance(self, ways: int) -> Fraction:
        return Fraction(ways, self.total)

    def first(self, target: int) -> int:
        """Throws in which nobody beats one side that has this target."""
        at = self.ladders[target].at
        return sum(at[best] * self._others(target, best) for best in self._bests(target))

    def leads(self, target: int) -> Counter[int]:
        """Throws that one such side wins outright, by lead."""
        at, ways = self.ladders[target].at, Counter[int]()
        bests = self._bests(target)
        if not bests:
            return ways
        below = 0
        for second in self._seconds:
            reached = self._others(target, second)
            if reached > below:
                for best in bests:
                    if best > second:
                        ways[lead(best, second, self._succeeds[second])] += at[best] * (reached - below)
            below = reached
        return ways

    def _bests(self, target: int) -> list[int]:
        """The margins with which such a side can come first."""
        return [best for best in self.ladders[target].at if best >= max(self.margins[0], self._seconds[0])]

    def _others(self, target: int, margin: int) -> int:
        """Throws of all the other sides in which none passes `margin`."""
        own = self.ladders[target].up_to(margin)
        if own:
            return self._everyone[margin] // own
        return prod(self.ladders[t].up_to(margin) ** (count - (t == target)) for t, count in self.counts.items())


@lru_cache(maxsize=1024)
def _ladder(target: int, rules: Rulebook) -> Ladder:
    return Ladder(Counter(roll.margin for roll in throws(target, rules)))
