"""Exact odds of a roll that has no highest value.

Each further double 10 adds 10 and has the same chance, `AGAIN`. So from 21 up, a value is `AGAIN` times as likely as
the one 10 below it, and every sum over the endless tail is a geometric series, added here in closed form.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import lcm
from typing import TypeVar

from exil_core.companions.aura.throws import D10, Hand, Keep, Roll, Throw
from exil_core.engine.odds import Distribution

H = TypeVar("H", bound=Hashable)

NEVER = Fraction(0)
THROWS = Counter(Throw(*sorted(faces)) for faces in product(range(1, D10 + 1), repeat=3))
AGAIN = Fraction(sum(ways for throw, ways in THROWS.items() if throw.critical > 0), THROWS.total())
PERIOD = range(2 * D10 + 1, 3 * D10 + 1)


class Law:
    """The chance of each value up to the end of `PERIOD`, which then repeats for ever. They may add up to under 1."""

    def __init__(self, weighted: Iterable[tuple[int, Fraction]]) -> None:
        self.head = Distribution(weighted)
        self.endless = max(self.head) in PERIOD
        self._lowest = min(self.head)
        self._from: dict[int, Fraction] = {}
        self.mass = self.head.chance(lambda value: value in PERIOD) * AGAIN / (1 - AGAIN)
        for value in range(max(self.head), self._lowest - 1, -1):
            self._from[value] = self.mass = self.mass + self.head.get(value, NEVER)

    def at_least(self, value: int) -> Fraction:
        if self.endless and value > PERIOD[-1]:
            periods, offset = divmod(value - PERIOD[0], D10)
            return self._from[PERIOD[offset]] * AGAIN**periods
        return self._from.get(max(value, self._lowest), NEVER)

    def exactly(self, value: int) -> Fraction:
        return self.head.get(value) or self.at_least(value) - self.at_least(value + 1)

    def up_to(self, ceiling: int) -> Iterator[tuple[int, Fraction]]:
        """Every value; an endless law's `ceiling` stands for itself and all above it."""
        if not self.endless:
            yield from self.head.items()
            return
        yield from ((value, self.exactly(value)) for value in range(self._lowest, ceiling))
        yield ceiling, self.at_least(ceiling)


def law_after(throw: Throw, keep: Keep) -> Law:
    """What the dice end up worth, once the first throw is known."""
    return _after_critical(throw.critical, throw.sequel) if throw.critical else _certain(throw[keep])


@cache
def openings(hand: Hand) -> Mapping[tuple[int, Law], list[tuple[Throw, int]]]:
    """First throws, with their ways in a thousand, grouped by critical and by what they lead to."""
    groups = defaultdict(list)
    for throw, ways in ({hand.fixed: THROWS.total()} if hand.fixed else THROWS).items():
        groups[throw.critical, law_after(throw, hand.keep)].append((throw, ways))
    return dict(groups)


@cache
def laws(hand: Hand) -> Mapping[int, Law]:
    """The law of failed criticals (−1), ordinary rolls (0) and successful criticals (1)."""
    parts: dict[int, list[tuple[int, Fraction]]] = defaultdict(list)
    for (critical, law), throws in openings(hand).items():
        share = Fraction(sum(ways for __, ways in throws), THROWS.total())
        parts[critical] += [(value, share * chance) for value, chance in law.head.items()]
    return {critical: Law(weighted) for critical, weighted in parts.items()}


def roll_odds(view: Callable[[Roll], H], hand: Hand, ceiling: int = 0, *, reads_dice: bool = False) -> Distribution[H]:
    """Exact odds of a `view` that gives the same for all values from `ceiling` up.

    Unless it `reads_dice`, it looks only at a roll's value and critical.
    """
    weighted, total = _rolls(hand, max(ceiling, D10 + 1), reads_dice)
    weights: dict[H, int] = defaultdict(int)
    for rolled, weight in weighted:
        weights[view(rolled)] += weight
    return Distribution((outcome, Fraction(weight, total)) for outcome, weight in weights.items())


@lru_cache(maxsize=16_384)
def lead(own: Law, other: Law, least: int) -> Fraction:
    """The chance that `own` exceeds `other` by `least` or more."""
    if len(own.head) < len(other.head) and not own.endless:
        return own.mass * other.mass - lead(other, own, 1 - least)
    if not other.endless:
        return sum((chance * own.at_least(value + least) for value, chance in other.head.items()), NEVER)
    settled = PERIOD[0] + max(0, -least)  # from here on, both factors shrink by AGAIN every ten values
    terms = [other.exactly(value) * own.at_least(value + least) for value in range(D10 + 1, settled + D10)]
    return sum(terms[:-D10], NEVER) + sum(terms[-D10:], NEVER) / (1 - AGAIN**2)


@cache
def _certain(value: int) -> Law:
    return Law([(value, Fraction(1))])


@cache
def _after_critical(critical: int, keep: Keep) -> Law:
    ways: Counter[int] = Counter()
    for throw, count in THROWS.items():
        if critical < 0:
            ways[-1 - throw[keep]] += count * THROWS.total()
        elif throw.critical <= 0:
            ways[D10 + throw[keep]] += count * THROWS.total()
        else:
            for face, later in _last_faces(throw.sequel).items():
                ways[2 * D10 + face] += count * later
    return Law((value, Fraction(count, THROWS.total() ** 2)) for value, count in ways.items())


@cache
def _last_faces(keep: Keep) -> Counter[int]:
    """The ways for a throw to end a chain on each face."""
    return Counter(throw[keep] for throw in THROWS.elements() if throw.critical <= 0)


@lru_cache(maxsize=256)
def _rolls(hand: Hand, ceiling: int, each_throw: bool) -> tuple[list[tuple[Roll, int]], int]:
    """Whole weights over one denominator: adding them is far quicker than adding fractions."""
    groups = [(throws, dict(law.up_to(ceiling))) for (__, law), throws in openings(hand).items()]
    unit = lcm(*(chance.denominator for __, values in groups for chance in values.values()))
    weighted: list[tuple[Roll, int]] = []
    for throws, values in groups:
        told_apart = throws if each_throw else [(throws[0][0], sum(ways for __, ways in throws))]
        for value, chance in values.items():
            weight = chance.numerator * (unit // chance.denominator)
            weighted += [(Roll(throw, value), ways * weight) for throw, ways in told_apart]
    return weighted, unit * THROWS.total()
