"""Exact odds of any rule, by following every path of its dice."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from inspect import signature
from itertools import pairwise
from typing import TypeVar

from exil_core.engine.dice import Dice
from exil_core.engine.errors import ExilError, wrong_kind
from exil_core.text import Text, _

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)
K = TypeVar("K", bound=Hashable)

MOST_PATHS = 250_000
MOST_DICE = 200


class Distribution(Mapping[H, Fraction]):
    """Outcomes with their exact chances."""

    def __init__(self, weighted: Iterable[tuple[H, Fraction]]) -> None:
        self._chances: dict[H, Fraction] = {}
        for outcome, chance in weighted:
            self._chances[outcome] = self._chances[outcome] + chance if outcome in self._chances else chance

    def __getitem__(self, outcome: H) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[H]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"Distribution({', '.join(f'{outcome!r}: {chance}' for outcome, chance in self._chances.items())})"

    def chance(self, event: Callable[[H], object] = bool) -> Fraction:
        return sum((chance for outcome, chance in self._chances.items() if event(outcome)), Fraction(0))

    def mean(self: "Distribution[int]") -> Fraction:
        return sum((outcome * chance for outcome, chance in self._chances.items()), Fraction(0))

    def map(self, view: Callable[[H], K]) -> "Distribution[K]":
        return Distribution((view(outcome), chance) for outcome, chance in self._chances.items())


def from_ways(ways: Mapping[H, int]) -> Distribution[H]:
    """From the number of equally likely throws that give each outcome."""
    total = sum(ways.values())
    return Distribution((outcome, Fraction(count, total)) for outcome, count in ways.items() if count)


def odds(rule: Callable[[Dice], H]) -> Distribution[H]:
    """The chance of each value that `rule` can return: `odds(lambda dice: check(9, dice=dice).margin)`."""
    ways: dict[tuple[H, int], int] = defaultdict(int)
    try:
        for outcome, count, total in paths(rule):
            ways[outcome, total] += count
    except TypeError:
        _explain(rule)
        raise
    return Distribution((outcome, Fraction(count, total)) for (outcome, total), count in ways.items())


def paths(rule: Callable[[Dice], T]) -> Iterator[tuple[T, int, int]]:
    """Each run of `rule`, with the number of throws that lead to it out of a total."""
    walker = _Walker()
    for __ in range(MOST_PATHS):
        yield rule(walker), walker.count, walker.total
        if not walker.advance():
            return
    raise _too_many()


class _Walker(Dice):
    """Replays a rule, turning through its branches like an odometer."""

    def __init__(self) -> None:
        self._taken: list[int] = []
        self._left: list[int] = []
        self._depth = 0
        self.count = self.total = 1

    def roll(self, purpose: Text, sides: int, cuts: tuple[int, ...] | None = None) -> int:
        groups = _groups(sides, cuts)
        if self._depth == len(self._taken):
            if self._depth == MOST_DICE:
                raise _too_many()
            self._taken.append(0)
            self._left.append(len(groups) - 1)
        face, count = groups[self._taken[self._depth]]
        self._depth += 1
        self.count *= count
        self.total *= sides
        return face

    def advance(self) -> bool:
        while self._left and not self._left[-1]:
            self._taken.pop()
            self._left.pop()
        if not self._left:
            return False
        self._taken[-1] += 1
        self._left[-1] -= 1
        self._depth, self.count, self.total = 0, 1, 1
        return True


@lru_cache(maxsize=1024)
def _groups(sides: int, cuts: tuple[int, ...] | None) -> tuple[tuple[int, int], ...]:
    """One face for each run of faces that the rule cannot tell apart, with the run's length."""
    inner = range(1, sides) if cuts is None else sorted({cut for cut in cuts if 0 < cut < sides})
    return tuple((top, top - below) for below, top in pairwise([0, *inner, sides]))


def _explain(rule: Callable[[Dice], object]) -> None:
    """Name the two usual slips. Any other error is the rule's own."""
    try:
        signature(rule).bind(None)
    except (TypeError, ValueError):
        raise ExilError(_("odds : il faut une fonction des dés, telle que lambda dice: check(9, dice=dice).")) from None
    for outcome, __, __ in paths(rule):
        try:
            hash(outcome)
        except TypeError:
            raise wrong_kind(outcome, _("Résultat à compter"), _("un nombre, un texte ou un tuple")) from None


def _too_many() -> ExilError:
    return ExilError(_("Trop de dés pour un calcul exact : la limite est de {most} cas.", most=MOST_PATHS))
