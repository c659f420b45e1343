"""A pool of dice: each even face is a success."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb

from exil_core.companions.hollow_earth.rows import LARGEST
from exil_core.engine.dice import Dice, DiceLike, Given, as_dice
from exil_core.engine.errors import whole
from exil_core.engine.odds import Distribution, from_ways
from exil_core.text import Text, _

ODD, EVEN = 1, 2
LARGEST_FACE = 100


def pool_size(dice: int) -> int:
    """The dice that are really rolled: none, once penalties have eaten them all."""
    return whole(max(dice, 0) if type(dice) is int else dice, _("Groupement de dés"), 0, LARGEST)


def checked_modifier(modifier: int) -> int:
    return whole(modifier, _("Modificateur"), -LARGEST, LARGEST)


def checked_difficulty(difficulty: int) -> int:
    return whole(difficulty, _("Difficulté"), 0, LARGEST)


def parity_dice(dice: DiceLike) -> Dice:
    """Only parity matters, so the rules roll d2s, and the listed faces of any real dice are read as such."""
    if isinstance(dice, Iterable) and not isinstance(dice, str):
        return Given(ODD if whole(face, _("Dé"), 1, LARGEST_FACE) % 2 else EVEN for face in dice)
    return as_dice(dice, EVEN)


def roll(pool: int, purpose: Text | None = None, *, dice: DiceLike = None) -> int:
    """The number of successes."""
    source, named = parity_dice(dice), purpose or _("Groupement de dés")
    return sum(source.roll(named, EVEN) == EVEN for __ in range(pool_size(pool)))


def showing(successes: int, pool: int) -> list[int]:
    """Faces for `dice=`, from a player who has already counted them."""
    return [EVEN] * whole(successes, _("Succès"), 0, pool) + [ODD] * (pool - successes)


def lead_odds(pool: int, against: int = 0) -> Distribution[int]:
    """One pool's successes less another's. An opposing failure counts as a success would, so this is one binomial."""
    own, other = pool_size(pool), pool_size(against)
    total = own + other
    return from_ways({count - other: comb(total, count) for count in range(total + 1)})


def success_odds(dice: int, difficulty: int) -> Fraction:
    """The chance that this many dice, rolled, give at least `difficulty` successes."""
    pool = pool_size(dice)
    return Fraction(sum(comb(pool, count) for count in range(checked_difficulty(difficulty), pool + 1)), 2**pool)
