"""Who wins an opposition when the tied sides roll again until one is ahead.

Any set of sides can tie, so the work doubles with each distinct target. Fractions serve while they stay short enough
to read; beyond that, arrays follow the ties round by round.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, reduce
from itertools import accumulate, product
from math import comb, prod
from typing import TYPE_CHECKING

from exil_core.engine.errors import ExilError
from exil_core.text import _

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

MOST_EXACT_TIES = 250
MOST_TIED_SETS = 20_000
DECIMALS = 9

Tied = tuple[int, ...]  # how many sides of each target are still level


class Ladder:
    """How many faces of one side's die give each margin, or at most that margin."""

    def __init__(self, at: Mapping[int, int]) -> None:
        self.at = at
        self._lowest, self._highest = min(at), max(at)
        self._running = list(accumulate(at.get(margin, 0) for margin in range(self._lowest, self._highest + 1)))

    def up_to(self, margin: int) -> int:
        return 0 if margin < self._lowest else self._running[min(margin, self._highest) - self._lowest]

    def ties(self, margin: int, among: int, tied: int) -> int:
        """Throws of `among` such sides in which `tied` of them make `margin` and the others less."""
        if tied > among:
            return 0
        ways: int = comb(among, tied) * self.at.get(margin, 0) ** tied * self.up_to(margin - 1) ** (among - tied)
        return ways


def run_off_shares(
    counts: Mapping[int, int], ladders: Mapping[int, Ladder], margins: Sequence[int]
) -> tuple[dict[int, Fraction], bool]:
    """The chance of one side of each target, and whether it is exact. `margins` are those that can win a throw."""
    floor = max(margins[0], min(ladders[max(counts)].at))
    targets = [target for target in counts if max(ladders[target].at) >= floor]
    margins = sorted({margin for target in targets for margin in ladders[target].at}.intersection(margins))
    field, rungs = tuple(counts[target] for target in targets), [ladders[target] for target in targets]
    exact = len(field) == 1 or prod(comb(count + 2, 2) for count in field) <= MOST_EXACT_TIES
    shares = (_exactly if exact else _round_by_round)(field, rungs, margins)
    won = {target: share / counts[target] for target, share in zip(targets, shares, strict=True)}
    return dict.fromkeys(counts, Fraction(0)) | won, exact


def _exactly(field: Tied, ladders: Sequence[Ladder], margins: Sequence[int]) -> list[Fraction]:
    @cache
    def by_margin(group: int, among: int, tied: int) -> list[int]:
        return [ladders[group].ties(margin, among, tied) for margin in margins]

    @cache
    def shares(level: Tied) -> list[Fraction]:
        if max(level) == sum(level):
            return [Fraction(bool(count)) for count in level]
        # A throw that leaves everyone level, or that is rerolled, changes nothing: only the others are weighed.
        weights = {
            tied: sum(map(prod, zip(*map(by_margin, range(len(level)), level, tied), strict=True)))
            for tied in product(*(range(count + 1) for count in level))
            if any(tied) and tied != level
        }
        total = sum(weights.values())
        onward = [(ways, shares(tied)) for tied, ways in weights.items() if ways]
        return [
            sum((ways * won[group] for ways, won in onward if won[group]), Fraction(0)) / total
            for group in range(len(level))
        ]

    return shares(field)


def _round_by_round(field: Tied, ladders: Sequence[Ladder], margins: Sequence[int]) -> list[Fraction]:
    import numpy as np  # only a crowded run-off pays for this import

    shape = [count + 1 for count in field]
    if prod(shape) > MOST_TIED_SETS:
        raise ExilError(
            _(
                "Trop de seuils différents pour chiffrer un barrage : la limite est de {most} groupes d'ex æquo "
                "possibles. Réduisez le nombre de participants, ou laissez-les finir ex æquo.",
                most=MOST_TIED_SETS,
            )
        )
    # The sets still level form a grid, half of the targets on each axis, and a throw is two matrix products.
    moves = [_moves(ladder, size, margins) for ladder, size in zip(ladders, shape, strict=True)]
    half = min(range(1, len(field)), key=lambda cut: max(prod(shape[:cut]), prod(shape[cut:])))
    rows, columns = (reduce(_combined, reversed(part)) for part in (moves[:half], moves[half:]))
    staying = rows.diagonal(0, 1, 2).T @ columns.diagonal(0, 1, 2)
    leaving = rows.sum(2).T @ columns.sum(2) - rows[:, :, 0].T @ columns[:, :, 0] - staying
    sizes = np.indices(shape).reshape(len(shape), *leaving.shape)
    decided = sizes.max(0) == sizes.sum(0)
    level = rows[:, -1].T @ columns[:, -1] / leaving[-1, -1]  # the first throw, in which all take part
    level[-1, -1] = 0
    won, (halfway, by_margin) = np.zeros(level.shape), np.empty((2, len(margins), *level.shape))
    while True:
        won += level * decided
        level[decided] = 0
        if level.sum() <= 0.1 ** (DECIMALS + 1):
            break
        weighed = np.divide(level, leaving, out=np.zeros(leaving.shape), where=leaving > 0)
        np.matmul(rows.transpose(0, 2, 1), np.matmul(weighed, columns, out=halfway), out=by_margin)
        level = by_margin.sum(0) - weighed * staying
    return [Fraction(round(won[alive > 0].sum() * 10**DECIMALS), 10**DECIMALS) for alive in sizes]


def _moves(ladder: Ladder, size: int, margins: Sequence[int]) -> "NDArray[float64]":
    """By winning margin, the chance that so many of so many sides tie on it."""
    import numpy as np

    throws = [sum(ladder.at.values()) ** among for among in range(size)]
    return np.array(
        [
            [[ladder.ties(m, among, tied) / throws[among] for tied in range(size)] for among in range(size)]
            for m in margins
        ]
    )


def _combined(second: "NDArray[float64]", first: "NDArray[float64]") -> "NDArray[float64]":
    """Built from the last target back, so that the long axis is the inner one, which NumPy runs through fastest."""
    size = first.shape[1] * second.shape[1]
    return (first[:, :, None, :, None] * second[:, None, :, None, :]).reshape(-1, size, size)
