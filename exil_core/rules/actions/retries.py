"""Trying again after a failure, each time with a heavier penalty."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import whole
from exil_core.engine.tables import Figure
from exil_core.engine.trace import Step, Steps
from exil_core.rules.actions.opposition import side_step
from exil_core.rules.checks import Check, check, check_odds, check_target, checked_modifier
from exil_core.rules.d12 import D12
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, shown

MOST_TRIES = 10
HEAVIEST_PENALTY = 8

RETRIES = DATA.table("retries", Figure, required=("penalty",))

step = partial(Step, chapter="actions-avancees")


@dataclass(frozen=True)
class Retries:
    checks: tuple[Check, ...]
    success: bool
    steps: Steps


class TryOdds(NamedTuple):
    """One try: its own chance, and the chance to have succeeded by the end of it."""

    target: int
    chance: Fraction
    by_then: Fraction


def retry_modifier(number: int, penalty: int | None = None, rules: Rulebook = STANDARD) -> int:
    """What try `number` adds to the difficulty. `penalty` is the task's own, for each failure before it."""
    each = rules.figure(RETRIES, "penalty") if penalty is None else penalty
    failures = whole(number, _("Nombre d'essais"), 1, MOST_TRIES) - 1
    return -failures * whole(each, _("Malus par essai"), 0, HEAVIEST_PENALTY)


def retries(
    level: int,
    difficulty: int | str = 0,
    *,
    tries: int,
    penalty: int | None = None,
    modifier: int = 0,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Retries:
    """Roll until a success, `tries` times at most: 1 where the task allows no second chance."""
    source, checks, steps = as_dice(dice, D12), list[Check](), list[Step]()
    for number, extra in enumerate(_modifiers(tries, penalty, rules), 1):
        name = _("Essai {number}, à {extra:+}", number=number, extra=extra) if extra else _("Essai {n}", n=number)
        total = checked_modifier(modifier) + extra
        rolled = check(level, difficulty, modifier=total, purpose=name, dice=source, rules=rules)
        checks.append(rolled)
        line = side_step(shown(name), rolled, "actions-avancees")
        steps.append(line._replace(ruling=line.ruling or ("C8" if extra else None)))
        if rolled.success:
            steps.append(step(_("L'essai {n} est le bon : « {degree} ».", n=number, degree=rolled.degree)))
            return Retries(tuple(checks), True, tuple(steps))
    return Retries(tuple(checks), False, (*steps, step(_("Il ne reste plus d'essai : l'action a échoué."))))


def retry_odds(
    level: int,
    difficulty: int | str = 0,
    *,
    tries: int,
    penalty: int | None = None,
    modifier: int = 0,
    rules: Rulebook = STANDARD,
) -> tuple[TryOdds, ...]:
    found, unlucky = [], Fraction(1)
    for extra in _modifiers(tries, penalty, rules):
        total = checked_modifier(modifier) + extra
        chance = check_odds(level, difficulty, modifier=total, rules=rules)
        unlucky *= 1 - chance
        found.append(TryOdds(check_target(level, difficulty, total, rules), chance, 1 - unlucky))
    return tuple(found)


def _modifiers(tries: int, penalty: int | None, rules: Rulebook) -> list[int]:
    last = whole(tries, _("Nombre d'essais"), 1, MOST_TRIES)
    return [retry_modifier(number, penalty, rules) for number in range(1, last + 1)]
