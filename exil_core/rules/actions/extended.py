"""The extended action: Points de Tâche gathered one period at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, one_of, whole
from exil_core.engine.names import Names
from exil_core.engine.trace import Step, Steps
from exil_core.rules.actions.cooperation import crew
from exil_core.rules.actions.opposition import Side, side_step
from exil_core.rules.character import checked_name
from exil_core.rules.checks import Check
from exil_core.rules.d12 import D12
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, fold, phrase

MOST_POINTS = 1000
MOST_QUOTAS = 12

State = Literal["open", "done", "abandoned", "paused", "lost"]
STATE_NAMES = {
    "open": _("en cours"),
    "done": _("achevée"),
    "abandoned": _("abandonnée"),
    "paused": _("suspendue"),
    "lost": _("interrompue pour de bon"),
}
Crew = Side | int | Iterable[Side | int]
Crews = Crew | Mapping[str, Crew]

step = partial(Step, chapter="actions-avancees")


@dataclass(frozen=True)
class Quota:
    """What one Talent must gather. `setbacks` adds up the failures that were not taken off `earned`."""

    talent: str
    points: int
    earned: int = 0
    setbacks: int = 0

    def __post_init__(self) -> None:
        checked_name(self.talent, _("Nom de Talent"))
        whole(self.points, _("Points de Tâche"), 1, MOST_POINTS)

    @property
    def filled(self) -> bool:
        return self.earned >= self.points


@dataclass(frozen=True)
class Task:
    """An extended action as it stands. `abandon_at` is negative; `period` only names the time that a roll takes."""

    quotas: tuple[Quota, ...]
    abandon_at: int | None = None
    period: str = ""
    periods: int = 0
    state: State = "open"

    def __post_init__(self) -> None:
        whole(len(self.quotas), _("Nombre de Talents de la tâche"), 1, MOST_QUOTAS)
        if len({fold(quota.talent) for quota in self.quotas}) < len(self.quotas):
            raise ExilError(_("Un même Talent figure deux fois dans la tâche."))
        if self.abandon_at is not None:
            whole(self.abandon_at, _("Seuil d'abandon"), -MOST_POINTS, -1)
        one_of(self.state, _("État de la tâche"), STATE_NAMES)


@dataclass(frozen=True)
class Work:
    """One period: the task after it, and the rolls made."""

    task: Task
    checks: tuple[Check, ...]
    steps: Steps


def new_task(points: int | Mapping[str, int], *, abandon_at: int | None = None, period: str = "") -> Task:
    """`new_task(25)`, or a quota for each Talent: `new_task({"Ingénieur": 25, "Savant": 10})`."""
    named = points if isinstance(points, Mapping) else {phrase("Tâche"): points}
    return Task(tuple(Quota(talent, needed) for talent, needed in named.items()), abandon_at, period)


def work(task: Task, crews: Crews, *, in_turn: bool = False, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Work:
    """Play one period. `crews` is a worker or several; with several quotas, a mapping from each Talent to its own.

    Nobody rolls for a quota that is filled. `in_turn` is for the same people holding every Talent: as each rolls once
    a period, only the first quota left is worked on.
    """
    busy = list(staffed(task, crews).items())
    if not busy:
        raise ExilError(_("Personne ne travaille sur un Talent dont le quota reste à remplir."))
    source, quotas, checks, steps = as_dice(dice, D12), list(task.quotas), list[Check](), list[Step]()
    for index, team in busy[:1] if in_turn else busy:
        rolls = [worker.roll(source, rules) for worker in team]
        gained, setback = map(sum, zip(*(progress(rolled.margin, rules) for rolled in rolls), strict=True))
        before = quotas[index]
        quotas[index] = replace(before, earned=before.earned + gained, setbacks=before.setbacks + setback)
        checks += rolls
        steps += (
            side_step(worker.name, rolled, "actions-avancees") for worker, rolled in zip(team, rolls, strict=True)
        )
        steps.append(_tally_step(task.periods + 1, before, quotas[index], any(not rolled.success for rolled in rolls)))
    after = _judged(replace(task, quotas=tuple(quotas), periods=task.periods + 1), rules)
    return Work(after, tuple(checks), (*steps, *_ending_steps(after, rules)))


def interrupt(task: Task, *, resumable: bool) -> Task:
    """Stop before the end. The game master says whether the points gathered will still count."""
    if task.state != "paused":
        _require(task, "open")
    return replace(task, state="paused" if resumable else "lost")


def resume(task: Task) -> Task:
    _require(task, "paused")
    return replace(task, state="open")


def staffed(task: Task, crews: Crews) -> dict[int, tuple[Side, ...]]:
    """The workers of each quota that is still to fill, by its index."""
    _require(task, "open")
    if not isinstance(crews, Mapping):
        if len(task.quotas) > 1:
            raise ExilError(_("Cette tâche demande plusieurs Talents : dites qui travaille sur chacun."))
        return {0: crew(crews)}
    exact = {quota.talent: index for index, quota in enumerate(task.quotas)}
    names = Names(_("Talent de la tâche"), exact.items())
    teams = {exact[talent] if talent in exact else names[talent]: crew(team) for talent, team in crews.items()}
    return {index: teams[index] for index in sorted(teams) if not task.quotas[index].filled}


def progress(margin: int, rules: Rulebook) -> tuple[int, int]:
    """What one roll adds to the points earned, and to the setbacks."""
    return (margin, 0) if margin >= 0 or rules.failures_subtract else (0, -margin)


def gives_up(earned: int, setbacks: int, abandon_at: int | None, rules: Rulebook) -> bool:
    return abandon_at is not None and (earned if rules.failures_subtract else -setbacks) <= abandon_at


def _judged(task: Task, rules: Rulebook) -> Task:
    left = [quota for quota in task.quotas if not quota.filled]
    if any(gives_up(quota.earned, quota.setbacks, task.abandon_at, rules) for quota in left):
        return replace(task, state="abandoned")
    return task if left else replace(task, state="done")


def _require(task: Task, state: State) -> None:
    if task.state != state:
        raise ExilError(_("Impossible : cette tâche est {state}.", state=STATE_NAMES[task.state]))


def _tally_step(period: int, before: Quota, after: Quota, failed: bool) -> Step:
    text = _(
        "Période {period}, {talent} : {gained:+}, soit un total de {earned} sur {points}.",
        period=period,
        talent=after.talent,
        gained=after.earned - before.earned,
        earned=after.earned,
        points=after.points,
    )
    return step(text, ruling="C9" if failed else None)


def _ending_steps(task: Task, rules: Rulebook) -> Steps:
    if task.state == "done":
        return (step(_("Le compte y est : la tâche est achevée à la période {period}.", period=task.periods)),)
    if task.state != "abandoned":
        return ()
    if rules.failures_subtract:
        text = _("Le total a atteint le seuil d'abandon de {limit} : le projet s'arrête.", limit=task.abandon_at)
    else:
        text = _("Les échecs cumulés atteignent le seuil de {limit} : le projet s'arrête.", limit=task.abandon_at)
    return (step(text, ruling="C10"),)
