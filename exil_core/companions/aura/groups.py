"""Several people on one task, a race between them, and tasks that take many rolls."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from math import lcm, prod

from exil_core.companions.aura.chances import roll_odds
from exil_core.companions.aura.checks import Check, check, difficulty_value, grade, judge, success_odds
from exil_core.companions.aura.contests import Result, contender, result_of
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import D10, Hand, figure, kept, step
from exil_core.engine.dice import Dice, DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.odds import Distribution
from exil_core.engine.trace import Steps
from exil_core.text import _

LARGEST_GROUP = 20
HIGHEST_GOAL = 60
MOST_ROLLS = 30


@dataclass(frozen=True)
class Race:
    """`order` lists who passed, by index, best first; those in one tuple are level."""

    order: tuple[tuple[int, ...], ...]
    steps: Steps


@dataclass(frozen=True)
class Progress:
    points: int
    done: bool
    steps: Steps


def members(scores: Sequence[int]) -> list[int]:
    if not 1 <= len(scores) <= LARGEST_GROUP:
        raise ExilError(_("Un groupe compte de 1 à {most} membres, et non {n}.", most=LARGEST_GROUP, n=len(scores)))
    return [figure(score, _("Score")) for score in scores]


def united(scores: Sequence[int], favoured: bool = False) -> int:
    """The advantages of each member: acting together is one."""
    return favoured + (len(scores) > 1)


def roll_all(scores: Sequence[int], advantages: int, dice: Dice, first: int = 1) -> list[Result]:
    return [
        result_of(contender(score, advantages), _("N° {rank}", rank=rank), dice)
        for rank, score in enumerate(members(scores), first)
    ]


def best_of(results: Sequence[Result], aura: int, worth: Callable[[Result], tuple[int, ...]]) -> Result:
    """The result that counts, with the Aura that all have put in."""
    best = max(results, key=worth)
    total = best.total + aura
    text = _("Le groupe retient {total}.", total=total)
    if aura:
        text = _("Le groupe retient {best} et ajoute {aura} PA : {total}.", best=best.total, aura=aura, total=total)
    kept_back = step(text, ruling="A3" if any(result.total > best.total for result in results) else None)
    return best._replace(total=total, steps=(*(one for result in results for one in result.steps), kept_back))


def added_aura(aura: int) -> int:
    return figure(aura, _("Points d'Aura"), 0)


def group_check(
    scores: Sequence[int], difficulty: int | str, *, aura: int = 0, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Check:
    """The highest total that succeeds; failing that, the highest that is no double 1."""
    target, aura = difficulty_value(difficulty, rules), added_aura(aura)
    if len(scores) == 1:
        return check(members(scores)[0] + aura, target, dice=dice, rules=rules)

    def worth(one: Result) -> tuple[int, ...]:
        return grade(one.total + aura - target, one.roll.critical, rules) > 0, one.roll.critical >= 0, one.total

    best = best_of(roll_all(scores, united(scores), as_dice(dice, D10)), aura, worth)
    return judge(best.roll, best.total, best.steps, target, rules)


def group_odds(scores: Sequence[int], difficulty: int | str, *, aura: int = 0, rules: Rulebook = STANDARD) -> Fraction:
    bonus = added_aura(aura)
    misses = (
        (1 - success_odds(score + bonus, difficulty, advantages=united(scores), rules=rules)) ** count
        for score, count in Counter(members(scores)).items()
    )
    return 1 - prod(misses, start=Fraction(1))


def race(scores: Sequence[int], difficulty: int | str, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Race:
    """Each for themselves: only those who beat the difficulty are placed."""
    target, results = difficulty_value(difficulty, rules), roll_all(scores, 0, as_dice(dice, D10))
    passed = {one.full_rank for one in results if grade(one.total - target, one.roll.critical, rules) > 0}
    order = (tuple(i for i, one in enumerate(results) if one.full_rank == rank) for rank in sorted(passed)[::-1])
    return Race(tuple(order), tuple(one for result in results for one in result.steps))


def gain(margin: int, critical: int) -> int:
    """What a roll adds to a long task."""
    return max(0, margin) if critical >= 0 else 0


def work(
    scores: Sequence[int],
    difficulty: int | str,
    goal: int,
    points: int = 0,
    *,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Progress:
    """One more period on a long task that has `points` already."""
    goal, points = figure(goal, _("Seuil"), 1), figure(points, _("Points acquis"), 0)
    rolled = group_check(scores, difficulty, dice=dice, rules=rules)
    added = gain(rolled.margin, rolled.roll.critical)
    text = _("La tâche avance de {added} : {points} sur {goal}.", added=added, points=points + added, goal=goal)
    return Progress(points + added, points + added >= goal, (*rolled.working, step(text, ruling="A7")))


def completion_odds(
    scores: Sequence[int], difficulty: int | str, goal: int, rolls: int, *, rules: Rulebook = STANDARD
) -> list[Fraction]:
    """The exact chance of having gained `goal` points after 1, 2… `rolls` periods."""
    goal = whole(goal, _("Seuil"), 1, HIGHEST_GOAL)
    gains, unit = _best_gains(scores, difficulty_value(difficulty, rules), goal)
    unfinished, chances = [1] + [0] * (goal - 1), []
    for count in range(1, whole(rolls, _("Nombre de jets"), 1, MOST_ROLLS) + 1):
        unfinished = [sum(map(int.__mul__, unfinished[points::-1], gains)) for points in range(goal)]
        chances.append(1 - Fraction(sum(unfinished), unit**count))
    return chances


def _best_gains(scores: Sequence[int], target: int, goal: int) -> tuple[list[int], int]:
    """The weight of each gain short of the goal, over one denominator."""
    each = []
    for score, count in Counter(members(scores)).items():
        one = _gain_odds(target - score, Hand(kept(united(scores))), goal)
        each.append([below**count for below in accumulate(one.get(added, Fraction(0)) for added in range(goal))])
    at_most = [prod(chances, start=Fraction(1)) for chances in zip(*each, strict=True)]
    unit = lcm(*(chance.denominator for chance in at_most))
    return [int((high - low) * unit) for low, high in pairwise([Fraction(0), *at_most])], unit


def _gain_odds(needed: int, hand: Hand, goal: int) -> Distribution[int]:
    """`goal` stands for itself and all above it."""
    return roll_odds(lambda rolled: min(goal, gain(rolled.value - needed, rolled.critical)), hand, goal + needed)
