"""What is asked of every game: the spread of its dice, a step of skill, an upset, the difficulty nearest a chance."""

from bisect import bisect_left
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from exil_core.analysis.five_games.systems import MOST_STEPS, Contest, system
from exil_core.engine.errors import real, whole
from exil_core.engine.odds import Distribution
from exil_core.text import _

TAIL = Fraction(1, 10)
EVEN = Fraction(1, 2)


class Shape(NamedTuple):
    """At most a tenth of the results fall below `low`, and at most a tenth above `high`."""

    results: Distribution[int]
    low: int
    high: int


class Rung(NamedTuple):
    difficulty: int
    chance: Fraction


class Gain(NamedTuple):
    difficulty: int
    before: Fraction
    after: Fraction

    @property
    def points(self) -> Fraction:
        return 100 * (self.after - self.before)


@lru_cache(maxsize=256)
def shape(game: str, skill: int) -> Shape:
    results = system(game).shape(system(game).checked(skill))
    values = sorted(results)
    up_to = list(zip(values, accumulate(results[value] for value in values), strict=True))
    low = next(value for value, share in up_to if share > TAIL)
    return Shape(results, low, next(value for value, share in up_to if share >= 1 - TAIL))


@lru_cache(maxsize=8192)
def chance(game: str, skill: int, difficulty: int) -> Fraction:
    return system(game).chance(skill, difficulty)


def nearest(game: str, skill: int, wanted: Fraction, *, named: bool = False) -> Rung:
    """The difficulty whose chance is closest, the easier of two. With `named`, among those that the game names."""
    one = system(game)
    one.checked(skill)
    real(wanted, _("Chances"), 0, 1)
    if named:
        candidates = list(one.ladder())
    else:
        scale = one.scale(skill)
        place = bisect_left(scale, -wanted, key=lambda difficulty: -chance(game, skill, difficulty))
        candidates = list(scale[max(place - 1, 0) : place + 1])
    rungs = [Rung(difficulty, chance(game, skill, difficulty)) for difficulty in candidates]
    return min(rungs, key=lambda rung: abs(rung.chance - wanted))


def gain(game: str, skill: int, steps: int = 1, start: Fraction = EVEN) -> Gain:
    """What more skill adds, on the task whose chance was nearest `start`."""
    difficulty, before = nearest(game, skill, start)
    return Gain(difficulty, before, chance(game, skill + checked_steps(steps), difficulty))


@lru_cache(maxsize=2048)
def underdog(game: str, skill: int, steps: int) -> Contest:
    """One opposed roll against someone `steps` better."""
    return system(game).contest(system(game).checked(skill), skill + checked_steps(steps))


def checked_steps(steps: int) -> int:
    return whole(steps, _("Crans d'écart"), 0, MOST_STEPS)
