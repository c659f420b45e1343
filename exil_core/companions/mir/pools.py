"""A pool of d12s, and the tests that count its successes."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Annotated, NamedTuple

from annotated_types import Interval

from exil_core.companions.mir.folder import COMBAT_PAGE, DATA
from exil_core.companions.mir.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import whole
from exil_core.engine.odds import Distribution, from_ways
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _

SIDES = 12
LARGEST = 100
MOST_TURNS = 20
Amount = Annotated[int, Interval(ge=0, le=LARGEST)]


@dataclass(frozen=True, kw_only=True)
class Difficulty(Row):
    successes: Amount


@dataclass(frozen=True, kw_only=True)
class Trial(Difficulty):
    skill: str


DIE = DATA.table("die", Figure, ("success", "twelve"))
DIFFICULTIES = DATA.table("difficulties", Difficulty)
TRIALS = DATA.table("trials", Trial, ("sprint", "search", "bandage", "resilience"))


class Roll(NamedTuple):
    successes: int
    twelves: int


class Check(NamedTuple):
    successes: int
    success: bool
    steps: Steps


def pool_size(pool: int) -> int:
    """The dice that are really rolled: none, once penalties have eaten them all."""
    return whole(0 if type(pool) is int and pool < 0 else pool, _("Nombre de dés"), 0, LARGEST)


def read_face(face: int, rules: Rulebook = STANDARD) -> Roll:
    if face == SIDES:
        return Roll(rules.figure(DIE, "twelve"), 1)
    return Roll(int(face >= rules.figure(DIE, "success")), 0)


def roll(pool: int, purpose: Text | None = None, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Roll:
    source, named = as_dice(dice, SIDES), purpose or _("Test")
    cuts = (rules.figure(DIE, "success") - 1, SIDES - 1)
    faces = [read_face(source.roll(named, SIDES, cuts), rules) for __ in range(pool_size(pool))]
    return Roll(sum(face.successes for face in faces), sum(face.twelves for face in faces))


def showing(pool: int, singles: int, twelves: int = 0) -> list[int]:
    """Faces for `dice=`, from a player who has sorted them: `singles` are the successful dice other than 12s."""
    whole(twelves, _("Dés à 12"), 0, pool)
    whole(singles, _("Dés à un succès"), 0, pool - twelves)
    return [SIDES] * twelves + [SIDES - 1] * singles + [1] * (pool - singles - twelves)


def check(pool: int, difficulty: int, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Check:
    return extended_check(pool, difficulty, 0, dice=dice, rules=rules)


def extended_check(
    pool: int,
    difficulty: int,
    progress: int,
    *,
    interrupted: bool = False,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Check:
    """One turn's roll, added to the successes of earlier turns unless the work was interrupted."""
    needed, earlier = _checked(difficulty), whole(progress, _("Succès déjà acquis"), 0, 2 * LARGEST)
    rolled = roll(pool, dice=dice, rules=rules)
    total = rolled.successes + (0 if interrupted else earlier)
    counted = _("Succès sur {pool}D : {successes}.", pool=pool_size(pool), successes=rolled.successes)
    steps = [Step(counted, COMBAT_PAGE, "M23")]
    if earlier and interrupted:
        steps.append(Step(_("L'interruption a effacé les succès déjà acquis."), COMBAT_PAGE))
    elif earlier:
        steps.append(Step(_("Avec les tours précédents : {total}.", total=total), COMBAT_PAGE, "M25"))
    if total >= needed:
        steps.append(Step(_("Il en fallait {needed} : c'est réussi.", needed=needed), COMBAT_PAGE))
    else:
        steps.append(Step(_("Il en fallait {needed} : le compte n'y est pas.", needed=needed), COMBAT_PAGE))
    return Check(total, total >= needed, tuple(steps))


def success_odds(dice: int, difficulty: int, *, turns: int = 1, rules: Rulebook = STANDARD) -> Fraction:
    """The chance that this many dice give at least `difficulty` successes, over `turns` of an extended test."""
    pool, needed = pool_size(dice) * whole(turns, _("Tours"), 1, MOST_TURNS), _checked(difficulty)
    return 1 - Fraction(sum(_throws(pool, needed, rules).values()), SIDES**pool)


def successes_odds(pool: int, rules: Rulebook = STANDARD) -> Distribution[int]:
    ways: Counter[int] = Counter()
    for rolled, count in throws(pool_size(pool), rules).items():
        ways[rolled.successes] += count
    return from_ways(ways)


@lru_cache(maxsize=128)
def throws(pool: int, rules: Rulebook) -> dict[Roll, int]:
    """How many of the 12 ** pool throws give each result."""
    return _throws(pool, pool * read_face(SIDES, rules).successes + 1, rules)


def _throws(pool: int, below: int, rules: Rulebook) -> dict[Roll, int]:
    """The multinomial counts of the results that have fewer than `below` successes."""
    worth = read_face(SIDES, rules).successes
    hits = sum(read_face(face, rules).successes for face in range(1, SIDES))
    misses, counts = SIDES - 1 - hits, {}
    for twelves in range(min(pool, below // worth) + 1):
        rest = pool - twelves
        ways = comb(pool, twelves) * misses**rest
        for singles in range(min(rest + 1, below - twelves * worth)):
            counts[Roll(twelves * worth + singles, twelves)] = ways
            ways = ways * (rest - singles) * hits // ((singles + 1) * misses)
    return counts


def _checked(difficulty: int) -> int:
    return whole(difficulty, _("Difficulté"), 0, 2 * LARGEST)
