"""The exact chance that an extended action is over by each period."""

from bisect import bisect
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, chain, repeat
from math import prod
from operator import add, mul, sub
from typing import NamedTuple

from exil_core.engine.errors import ExilError, whole
from exil_core.rules.actions.extended import Crews, Quota, Task, gives_up, progress, staffed
from exil_core.rules.actions.opposition import Side
from exil_core.rules.actions.throws import throws
from exil_core.rules.d12 import D12
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

MOST_PERIODS = 200
MOST_CASES = 5_000_000

Tally = dict[int, tuple[int, list[int]]]  # by setbacks: the lowest total earned, and the throws for each from there


@dataclass(frozen=True)
class TaskOdds:
    """`done[0]` is the chance to have finished after one more period, and so on. A `stalled` task never can."""

    done: tuple[Fraction, ...]
    abandoned: tuple[Fraction, ...]
    stalled: bool

    def periods_for(self, chance: Fraction | float) -> int | None:
        """How many periods give at least this chance to finish, if any within the horizon do."""
        return next((period for period, done in enumerate(self.done, 1) if done >= chance), None)


class _Die(NamedTuple):
    """One worker's faces: one for each of the `gains`, and the `others`, which earn nothing, counted by setback."""

    gains: range
    others: Counter[int]


def task_odds(
    task: Task, crews: Crews, *, periods: int = 20, in_turn: bool = False, rules: Rulebook = STANDARD
) -> TaskOdds:
    """The odds of calling `work` with these arguments, period after period, from where the task stands."""
    whole(periods, _("Nombre de périodes"), 1, MOST_PERIODS)
    teams = staffed(task, crews)
    for index, quota in enumerate(task.quotas):
        if not quota.filled and index not in teams:
            raise ExilError(_("Personne ne travaille sur le Talent {talent}.", talent=quota.talent))
    # Counts for period n are out of `base` to the power n, whatever the size of each crew.
    largest = max(map(len, teams.values()))
    base: int = D12**largest
    starts, runs, stalled = [1] + [0] * periods, [], False
    for index, team in teams.items():
        dice = [_die(worker, task.abandon_at is not None, rules) for worker in team]
        if len(team) < largest:
            dice.append(_Die(range(0), Counter({0: base // D12 ** len(team)})))
        stalled |= _best(dice) <= 0
        runs.append(_run(task.quotas[index], dice, starts, task.abandon_at, rules))
        if in_turn:
            starts = runs[-1][0]
    filled, lost = ([_by_then(ways, base) for ways in each] for each in zip(*runs, strict=True))
    totals = list(accumulate(repeat(base, periods), mul))
    if in_turn:
        done, abandoned = filled[-1], list(map(sum, zip(*lost, strict=True)))
    else:
        done = list(map(prod, zip(*filled, strict=True)))
        spared = map(prod, zip(*(map(sub, totals, each) for each in lost), strict=True))
        totals = [total ** len(runs) for total in totals]
        abandoned = list(map(sub, totals, spared))
    return TaskOdds(tuple(map(Fraction, done, totals)), tuple(map(Fraction, abandoned, totals)), stalled)


def _die(worker: Side, watched: bool, rules: Rulebook) -> _Die:
    """Setbacks are only told apart if they are `watched`."""
    moves = [progress(roll.margin, rules) for roll in throws(worker.target(rules), rules)]
    gains = [gained for gained, setback in moves if not setback]
    others = Counter(setback * watched for __, setback in moves if setback)
    return _Die(range(min(gains), max(gains) + 1) if gains else range(0), others)


def _best(dice: list[_Die]) -> int:
    return sum(die.gains[-1] for die in dice if die.gains)


def _run(
    quota: Quota, dice: list[_Die], starts: list[int], abandon_at: int | None, rules: Rulebook
) -> tuple[list[int], list[int]]:
    """For each period, the throws that fill the quota and those that end the project, given when work `starts`."""
    filled, lost, cases, best = [0] * len(starts), [0] * len(starts), 0, max(0, _best(dice))
    running: Tally = {}
    for period, fresh in enumerate(starts[:-1], 1):
        if fresh:
            _add(running, quota.setbacks, quota.earned, [fresh])
        for die in dice if running else ():
            cases = _afford(cases + (1 + len(die.others)) * sum(len(counts) for __, counts in running.values()))
            running = _rolled(running, die)
        out_of_reach = quota.points - best * (len(starts) - 1 - period)
        before, running = running, {}
        for setbacks, (lowest, counts) in before.items():
            stop = min(len(counts), max(0, quota.points - lowest))
            filled[period] += sum(counts[stop:])
            if abandon_at is None:
                start = max(0, out_of_reach - lowest)
            else:
                start = _given_up(range(lowest, lowest + stop), setbacks, abandon_at, rules)
                lost[period] += sum(counts[:start])
            if start < stop:
                running[setbacks] = lowest + start, counts[start:stop]
    return filled, lost


def _given_up(totals: range, setbacks: int, abandon_at: int, rules: Rulebook) -> int:
    """How many of these totals end the project: they are the lowest ones."""
    return bisect(totals, False, key=lambda earned: not gives_up(earned, setbacks, abandon_at, rules))


def _rolled(tally: Tally, die: _Die) -> Tally:
    after: Tally = {}
    for setbacks, (lowest, counts) in tally.items():
        if die.gains:
            # Gains follow one another, so each new count is the sum of a window of old ones: two running sums apart.
            sums = list(accumulate(counts))
            sums += repeat(sums[-1], len(die.gains) - 1)
            windows = list(map(sub, sums, chain(repeat(0, len(die.gains)), sums)))
            _add(after, setbacks, lowest + die.gains[0], windows)
        for setback, faces in die.others.items():
            _add(after, setbacks + setback, lowest, counts if faces == 1 else [faces * count for count in counts])
    return after


def _add(tally: Tally, setbacks: int, lowest: int, counts: list[int]) -> None:
    if setbacks in tally:
        (lowest, first), (higher, second) = sorted([tally[setbacks], (lowest, counts)], key=lambda row: row[0])
        start, stop = higher - lowest, higher - lowest + len(second)
        counts = first + [0] * (stop - len(first))
        counts[start:stop] = map(add, counts[start:stop], second)
    tally[setbacks] = lowest, counts


def _by_then(ways: list[int], base: int) -> list[int]:
    return list(accumulate(ways[1:], lambda total, new: total * base + new))


def _afford(cases: int) -> int:
    if cases > MOST_CASES:
        raise ExilError(
            _(
                "Tâche trop vaste pour un calcul exact, limité à {most} cas : réduisez les périodes ou l'équipe.",
                most=MOST_CASES,
            )
        )
    return cases
