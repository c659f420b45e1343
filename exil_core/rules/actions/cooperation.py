"""Two ways to work together: add up the margins, or share out the time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial, reduce

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import real, whole
from exil_core.engine.odds import Distribution, from_ways
from exil_core.engine.trace import Step, Steps
from exil_core.rules.actions.opposition import Side, lined_up, side_step
from exil_core.rules.actions.throws import throws
from exil_core.rules.checks import Check, degree
from exil_core.rules.d12 import D12, succeeds
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, number

MOST_WORKERS = 50
LONGEST_DURATION = 1_000_000

step = partial(Step, chapter="actions-avancees")

Effort = tuple[int, bool]  # a margin, and whether it is a success


@dataclass(frozen=True)
class Cooperation:
    checks: tuple[Check, ...]
    margin: int
    success: bool
    degree: str
    steps: Steps


@dataclass(frozen=True)
class SharedWork:
    """`duration` is in the unit that it was given in."""

    check: Check
    duration: Fraction
    steps: Steps


def crew(workers: Side | int | Iterable[Side | int], modifier: int = 0) -> tuple[Side, ...]:
    """One worker or several, checked and named."""
    team = lined_up([workers] if isinstance(workers, Side | int) else workers, modifier, fewest=1)
    whole(len(team), _("Nombre de participants"), 1, MOST_WORKERS)
    return team


def cooperate(
    workers: Iterable[Side | int], *, modifier: int = 0, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Cooperation:
    """Everyone rolls, in order, and the margins are added up."""
    team, source = crew(workers, modifier), as_dice(dice, D12)
    checks = tuple(worker.roll(source, rules) for worker in team)
    margin, success = reduce(partial(_pooled, rules), ((rolled.margin, rolled.success) for rolled in checks))
    named = degree(margin, success, rules)
    steps = (
        *(side_step(worker.name, rolled, "actions-avancees") for worker, rolled in zip(team, checks, strict=True)),
        _total_step(checks, margin, named, rules),
    )
    return Cooperation(checks, margin, success, named, steps)


def cooperation_odds(
    workers: Iterable[Side | int], *, modifier: int = 0, rules: Rulebook = STANDARD
) -> Distribution[Effort]:
    """The chance of each pair (total margin, success)."""
    first, *others = (
        [(roll.margin, roll.success) for roll in throws(worker.target(rules), rules)]
        for worker in crew(workers, modifier)
    )
    ways = Counter(first)
    for efforts in others:
        before, ways = ways, Counter()
        for total, count in before.items():
            for effort in efforts:
                ways[_pooled(rules, total, effort)] += count
    return from_ways(dict(sorted(ways.items())))


def share_work(
    leader: Side | int, *, workers: int, duration: float, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> SharedWork:
    """The time is divided by the head count, leader included, and the leader alone rolls: `check_odds` applies."""
    (head,) = crew(leader)
    each = shared_duration(duration, workers)
    rolled = head.roll(as_dice(dice, D12), rules)
    text = _(
        "La durée se partage : {duration} ÷ {workers} = {each}. Seul le responsable lance le dé.",
        duration=duration,
        workers=workers,
        each=each,
    )
    return SharedWork(rolled, each, (step(text, ruling="C11"), *rolled.steps))


def shared_duration(duration: float, workers: int) -> Fraction:
    alone = Fraction(real(duration, _("Durée"), 0, LONGEST_DURATION)).limit_denominator(LONGEST_DURATION)
    return alone / whole(workers, _("Nombre de participants"), 1, MOST_WORKERS)


def _pooled(rules: Rulebook, first: Effort, second: Effort) -> Effort:
    if rules.failures_subtract or (first[1] and second[1]):
        total = first[0] + second[0]
        return total, succeeds(0, total, rules)
    return max(first, second)  # a failure adds nothing, and failures alone make no success


def _total_step(checks: tuple[Check, ...], margin: int, named: str, rules: Rulebook) -> Step:
    counted = [rolled.margin for rolled in checks if rolled.success or rules.failures_subtract]
    if not counted:
        text = _("Personne ne réussit : on retient le plus petit échec, soit « {degree} ».", degree=named)
        return step(text, ruling="C11")
    terms = number(counted[0]) + "".join(f" {'−' if each < 0 else '+'} {number(abs(each))}" for each in counted[1:])
    text = _("Somme des marges : {terms} = {margin}, soit « {degree} ».", terms=terms, margin=margin, degree=named)
    return step(text, ruling="C11" if all(rolled.success for rolled in checks) else "C9")
