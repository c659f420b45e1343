"""A task: its pool, the average or the roll, and the degree of the result."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from exil_core.companions.hollow_earth.folder import ACTIONS_PAGE, DATA
from exil_core.companions.hollow_earth.pools import checked_difficulty, checked_modifier, pool_size, roll, success_odds
from exil_core.companions.hollow_earth.rows import LARGEST, Amount, Marked, MarkedFigure, Modifier, ModifierRow
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import whole
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, plural

step = partial(Step, chapter=ACTIONS_PAGE)


@dataclass(frozen=True, kw_only=True)
class Trial(Marked):
    difficulty: Amount


@dataclass(frozen=True, kw_only=True)
class Degree(Marked):
    margin: Modifier


@dataclass(frozen=True, kw_only=True)
class Rank(Marked):
    primary: Amount
    secondary: Amount


DIFFICULTIES = DATA.table("difficulties", Trial)
MODIFIERS = DATA.table("modifiers", ModifierRow)
PACES = DATA.table("paces", ModifierRow, ("normal",))
ATTITUDES = DATA.table("attitudes", ModifierRow, ("neutral",))
DEGREES = DATA.table("degrees", Degree)
RANKS = DATA.table("attributes", Rank)
ACTION_FIGURES = DATA.table("action_figures", MarkedFigure, ("retry", "attribute_dice"))
TRIALS = tuple(DATA.table(name, Trial) for name in ("resistance", "balance", "feats", "reason", "courage"))


class Term(NamedTuple):
    """Dice added to a pool, or taken from it."""

    name: Text | str
    value: int
    ruling: str | None = None


@dataclass(frozen=True)
class Pool:
    size: int
    steps: Steps


@dataclass(frozen=True)
class Check:
    successes: int
    margin: int
    degree: Degree
    steps: Steps

    @property
    def success(self) -> bool:
        return self.margin >= 0


def attribute_dice(level: int, rules: Rulebook = STANDARD) -> int:
    """The rating of a test that uses no Skill."""
    return whole(level, _("Attribut"), 0, LARGEST) * rules.figure(ACTION_FIGURES, "attribute_dice")


def rank(level: int, *, secondary: bool = False, rules: Rulebook = STANDARD) -> Rank:
    whole(level, _("Attribut"), 0, LARGEST)
    rows = list(rules[RANKS].values())
    return next((row for row in reversed(rows) if (row.secondary if secondary else row.primary) <= level), rows[0])


def degree(margin: int, rules: Rulebook = STANDARD) -> Degree:
    return min(rules[DEGREES].values(), key=lambda row: abs(row.margin - margin))


def task_pool(
    rating: int,
    *,
    modifier: int = 0,
    pace: str = "normal",
    attitude: str = "neutral",
    failures: int = 0,
    rules: Rulebook = STANDARD,
) -> Pool:
    """`failures` counts the earlier tries; `attitude` is that of someone to be swayed."""
    tries = whole(failures, _("Essais manqués"), 0, LARGEST)
    retry = -rules.figure(ACTION_FIGURES, "retry") * (tries if rules.retries_add_up else min(tries, 1))
    terms = (
        Term(_("Circonstances"), checked_modifier(modifier)),
        Term(rules[PACES][pace].name, rules[PACES][pace].modifier, "H3"),
        Term(rules[ATTITUDES][attitude].name, rules[ATTITUDES][attitude].modifier, "H12"),
        Term(_("Nouvel essai"), retry, "H5" if tries > 1 else None),
    )
    return summed(_("Niveau"), whole(rating, _("Niveau"), 0, LARGEST), terms, ACTIONS_PAGE)


def summed(label: Text | str, base: int, terms: Iterable[Term], page: str, basis: str | None = None) -> Pool:
    """A base and the ruling that is its `basis`, then its modifiers. Those worth nothing stay out of the working."""
    steps = [Step(plural("{label} : {count} dé.", "{label} : {count} dés.", base, label=label), page, basis)]
    total = base
    for name, value, ruling in terms:
        if value:
            total += value
            steps.append(
                Step(_("{name} : {value:+}, soit {total}.", name=name, value=value, total=total), page, ruling)
            )
    if total < 0:
        steps.append(Step(_("Il ne reste aucun dé à lancer."), page, "H1"))
    return Pool(pool_size(total), tuple(steps))


def may_average(failures: int) -> bool:
    """A retry goes straight back to the dice."""
    return not failures


def averaged(pool: int, difficulty: int) -> tuple[int, int]:
    """Successes taken for granted and dice left to roll, for one who takes the average where it can do."""
    sure, half = divmod(pool_size(pool), 2)
    if sure >= checked_difficulty(difficulty):
        return sure, 0
    return (sure, half) if sure + half >= difficulty else (0, pool_size(pool))


def average_odds(pool: int, difficulty: int) -> Fraction:
    """The chance of `check(..., average=True)`."""
    sure, left = averaged(pool, difficulty)
    return success_odds(left, max(difficulty - sure, 0))


def check(
    pool: int, difficulty: int | str, *, average: bool = False, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Check:
    """Roll a pool against a difficulty, given by its figure or its name."""
    needed = rules[DIFFICULTIES][difficulty].difficulty if isinstance(difficulty, str) else difficulty
    size = pool_size(pool)
    sure, left = averaged(size, needed) if average else (0, size)
    successes = sure + roll(left, dice=dice)
    margin = successes - checked_difficulty(needed)
    named = degree(margin, rules)
    if left == size:
        counted = step(_("Faces paires : {count} sur {size}.", count=successes, size=size), ruling="H1")
    elif left:
        halved = _("Succès assurés par la moyenne : {sure}. Avec le dé restant : {count}.", sure=sure, count=successes)
        counted = step(halved, ruling="H2")
    else:
        enough = _("Succès assurés par la moyenne : {sure}. Inutile de lancer.", sure=sure)
        counted = step(enough, ruling="H2" if size % 2 else None)
    compared = _(
        "Marge : {count} − {needed} = {margin:+}, soit « {degree} ».",
        count=successes,
        needed=needed,
        margin=margin,
        degree=named.name,
    )
    return Check(successes, margin, named, (counted, step(compared, ruling=None if margin else "H4")))
