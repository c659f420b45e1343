"""The exact chance that an extended action is over by each period."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import prod

from exil_core.engine.errors import ExilError, whole
from exil_core.rules.actions.extended import Crews, Quota, Task, gives_up, progress, staffed
from exil_core.rules.actions.opposition import Side
from exil_core.rules.actions.throws import throws
from exil_core.rules.d12 import D12
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

MOST_PERIODS = 200
MOST_CASES = 5_000_000


@dataclass(frozen=True)
class TaskOdds:
    """`done[0]` is the chance to have finished after one more period, and so on. A `stalled` task never can."""

    done: tuple[Fraction, ...]
    abandoned: tuple[Fraction, ...]
    stalled: bool

    def periods_for(self, chance: Fraction | float) -> int | None:
        """How many periods give at least this chance to finish, if any within the horizon do."""
        return next((period for period, done in enumerate(self.done, 1) if done >= chance), None)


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
    base: int = D12 ** max(map(len, teams.values()))
    moves = {index: _moves(team, base, task.abandon_at is not None, rules) for index, team in teams.items()}
    starts, runs = [1] + [0] * periods, []
    for index, each in moves.items():
        runs.append(_run(task.quotas[index], each, starts, task.abandon_at, rules))
        if in_turn:
            starts = runs[-1][0]
    if in_turn:
        done = _by_then(runs[-1][0], base)
        abandoned = _by_then([sum(ways) for ways in zip(*(lost for __, lost in runs), strict=True)], base)
    else:
        done = _all_of([_by_then(filled, base) for filled, __ in runs])
        spared = _all_of([[1 - chance for chance in _by_then(lost, base)] for __, lost in runs])
        abandoned = [1 - chance for chance in spared]
    stalled = any(max(gained for gained, __ in each) <= 0 for each in moves.values())
    return TaskOdds(tuple(done), tuple(abandoned), stalled)


def _moves(team: tuple[Side, ...], base: int, watched: bool, rules: Rulebook) -> Counter[tuple[int, int]]:
    """What a period can add to the points earned and, if they are `watched`, to the setbacks."""
    ways = Counter({(0, 0): base // D12 ** len(team)})
    for worker in team:
        before, ways = ways, Counter()
        _afford(len(before) * D12 * len(team))
        for gained, setback in (progress(roll.margin, rules) for roll in throws(worker.target(rules), rules)):
            for (earned, setbacks), count in before.items():
                ways[earned + gained, setbacks + setback * watched] += count
    return ways


def _run(
    quota: Quota, moves: Counter[tuple[int, int]], starts: list[int], abandon_at: int | None, rules: Rulebook
) -> tuple[list[int], list[int]]:
    """For each period, the throws that fill the quota and those that end the project, given when work `starts`."""
    filled, lost, cases = [0], [0], 0
    best = max(0, *(gained for gained, __ in moves))
    running: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))  # by setbacks, then by points earned
    for period, fresh in enumerate(starts[:-1], 1):
        if fresh:
            running[quota.setbacks][quota.earned] += fresh
        cases = _afford(cases + len(moves) * sum(map(len, running.values())))
        running = _advanced(running, moves)
        filled.append(0)
        lost.append(0)
        out_of_reach = quota.points - best * (len(starts) - 1 - period)
        for setbacks, totals in running.items():
            for earned in list(totals):
                if earned >= quota.points:
                    filled[-1] += totals.pop(earned)
                elif abandon_at is None:
                    if earned < out_of_reach:
                        del totals[earned]
                elif gives_up(earned, setbacks, abandon_at, rules):
                    lost[-1] += totals.pop(earned)
    return filled, lost


def _advanced(running: dict[int, dict[int, int]], moves: Counter[tuple[int, int]]) -> dict[int, dict[int, int]]:
    after: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for setbacks, totals in running.items():
        for (gained, setback), ways in moves.items() if totals else ():
            row = after[setbacks + setback]
            for earned, count in totals.items():
                row[earned + gained] += count * ways
    return after


def _by_then(ways: list[int], base: int) -> list[Fraction]:
    running = accumulate(ways[1:], lambda total, new: total * base + new)
    return [Fraction(total, base**period) for period, total in enumerate(running, 1)]


def _all_of(independent: list[list[Fraction]]) -> list[Fraction]:
    return [prod(chances, start=Fraction(1)) for chances in zip(*independent, strict=True)]


def _afford(cases: int) -> int:
    if cases > MOST_CASES:
        raise ExilError(
            _(
                "Tâche trop vaste pour un calcul exact, limité à {most} cas : réduisez les périodes ou l'équipe.",
                most=MOST_CASES,
            )
        )
    return cases
