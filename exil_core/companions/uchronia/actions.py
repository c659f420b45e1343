"""An action against a threshold, and its one second try."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.pools import BASICS, CHAPTER, D6, MOST_DICE, Pool, all_ones, throw, total_odds
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import whole
from exil_core.engine.odds import Distribution
from exil_core.engine.tables import Row, Rows
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _

HIGHEST_TOTAL = D6 * (MOST_DICE + 1)

Threshold = Annotated[int, Interval(ge=1, le=HIGHEST_TOTAL)]
Amount = Annotated[int, Interval(ge=0, le=MOST_DICE)]


@dataclass(frozen=True, kw_only=True)
class Level(Row):
    threshold: Threshold
    meaning: str = ""


@dataclass(frozen=True, kw_only=True)
class Band(Row):
    """A span of margins, from `lowest` up to the next row's."""

    lowest: Amount
    effect: str = ""


THRESHOLDS = DATA.table("thresholds", Level, ("epreuve", "prouesse", "exploit"))
DEGREES = DATA.table("degrees", Band, ("narrow", "plain", "exceptional"))


@dataclass(frozen=True)
class Attempt:
    total: int
    margin: int
    degree: str
    steps: Steps

    @property
    def success(self) -> bool:
        return succeeds(self.degree)


def succeeds(degree: str) -> bool:
    return degree not in ("catastrophe", "failure")


def band_of(rows: Rows[Band], margin: int) -> str:
    """The key of the band that holds `margin`."""
    found = rows.band(margin)
    return next(key for key in rows if rows[key] is found)


def threshold_of(threshold: int | str, rules: Rulebook = STANDARD) -> int:
    """A threshold given by its figure or by its name."""
    if isinstance(threshold, str):
        return rules[THRESHOLDS][threshold].threshold
    return whole(threshold, _("Seuil"), 1, HIGHEST_TOTAL)


def passes(pool: Pool, total: int, threshold: int) -> bool:
    return total >= threshold and not all_ones(pool, total)


def degree_of(pool: Pool, total: int, threshold: int, rules: Rulebook) -> str:
    if passes(pool, total, threshold):
        return band_of(rules[DEGREES], total - threshold)
    return "catastrophe" if all_ones(pool, total) else "failure"


def attempt(
    pool: Pool, threshold: int | str, *, purpose: Text | None = None, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Attempt:
    needed = threshold_of(threshold, rules)
    thrown = throw(pool, purpose or _("Lancer"), dice)
    degree, margin = degree_of(pool, thrown.total, needed, rules), thrown.total - needed
    values = {"total": thrown.total, "threshold": needed, "margin": abs(margin)}
    if thrown.catastrophe:
        step = Step(_("Rien que des 1 : l'échec est catastrophique."), CHAPTER, "U2" if margin >= 0 else None)
    elif margin < 0:
        step = Step(_("{total} contre un seuil de {threshold} : raté de {margin}.", **values), CHAPTER)
    else:
        step = Step(_("{total} contre un seuil de {threshold} : réussi, avec un écart de {margin}.", **values), CHAPTER)
    return Attempt(thrown.total, margin, degree, (*thrown.steps, step))


def attempt_odds(pool: Pool, threshold: int | str, *, rules: Rulebook = STANDARD) -> Distribution[str]:
    """The chance of each degree, of a failure and of a catastrophe."""
    needed = threshold_of(threshold, rules)
    return total_odds(pool, lambda total: degree_of(pool, total, needed, rules))


def pool_odds(pool: Pool, threshold: int | str, rules: Rulebook = STANDARD) -> Fraction:
    needed = threshold_of(threshold, rules)
    return total_odds(pool, lambda total: passes(pool, total, needed)).chance()


def success_odds(dice: int, threshold: int | str, hero: bool = False, *, rules: Rulebook = STANDARD) -> Fraction:
    """The chance that this many dice reach the threshold."""
    return pool_odds(Pool(dice, hero), threshold, rules)


def retry_pool(pool: Pool, steady: bool = False, rules: Rulebook = STANDARD) -> Pool:
    """The dice of the second try. A `steady` character has an Atout that waives the penalty."""
    return pool if steady else pool.less(rules.figure(BASICS, "retry"))


def two_tries_odds(pool: Pool, threshold: int | str, steady: bool = False, *, rules: Rulebook = STANDARD) -> Fraction:
    """The chance of succeeding at the first try or the second. A catastrophe leaves no second."""
    first = attempt_odds(pool, threshold, rules=rules)
    second = pool_odds(retry_pool(pool, steady, rules), threshold, rules)
    return first.chance(succeeds) + first.get("failure", Fraction(0)) * second
