"""Extended actions that last from one evening to the next."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from exil_core.campaign.documents import RECORDS, UNDERTAKINGS, Line, Undertaking
from exil_core.campaign.state import State
from exil_core.engine.dice import DiceLike
from exil_core.engine.names import Names
from exil_core.rules.actions.entrants import side_of
from exil_core.rules.actions.extended import STATE_NAMES, Task, interrupt, resume, work
from exil_core.rules.actions.opposition import Side
from exil_core.rules.attempts import sheet_modifier
from exil_core.rules.character import checked_name
from exil_core.rules.checks import difficulty_modifier
from exil_core.text import Text, _, listed

Crews = Mapping[str, Iterable[int]]


def begin_undertaking(state: State, name: str, task: Task, difficulty: int | str = 0) -> Line:
    name, number = checked_name(name, _("Nom de l'action étendue")), state.new_id()
    state.put(UNDERTAKINGS, number, Undertaking(number, name, task, {}, difficulty_modifier(difficulty, state.rules)))
    return Line(_("Une action étendue commence : {name}.", name=name))


def workers(
    state: State, number: int, crews: Crews, modifier: int = 0, physical: bool = False
) -> dict[str, tuple[Side, ...]]:
    """Each Talent's rollers, with their wounds and, if the work is `physical`, their armour."""
    difficulty = state.get(UNDERTAKINGS, number).difficulty
    side = partial(side_of, difficulty=difficulty, modifier=modifier, physical=physical, rules=state.rules)
    sides = {
        talent: tuple(side(state.get(RECORDS, who).character, talent) for who in dict.fromkeys(crew))
        for talent, crew in crews.items()
    }
    return {talent: team for talent, team in sides.items() if team}


def on_duty(task: Task, crews: Crews) -> dict[str, list[int]]:
    """Who rolls this period: everyone once, for the first of their Talents whose quota is still to fill."""
    places = Names(_("Talent de la tâche"), ((quota.talent, at) for at, quota in enumerate(task.quotas)))
    exact = {quota.talent: at for at, quota in enumerate(task.quotas)}
    teams = {exact[talent] if talent in exact else places[talent]: crew for talent, crew in crews.items()}
    duty, busy = {}, set[int]()
    for at, quota in enumerate(task.quotas):
        if not quota.filled:
            duty[quota.talent] = [who for who in dict.fromkeys(teams.get(at, ())) if who not in busy]
            busy.update(duty[quota.talent])
    return duty


def work_period(
    state: State,
    number: int,
    crews: Crews | None = None,
    *,
    modifier: int = 0,
    physical: bool = False,
    dice: DiceLike = None,
) -> Line:
    """`crews` gives who works on each Talent; by default, the same people as last time."""
    undertaking, rules = state.get(UNDERTAKINGS, number), state.rules
    kept = {talent: tuple(crew) for talent, crew in (undertaking.crews if crews is None else crews).items()}
    duty = on_duty(undertaking.task, kept)
    period = work(undertaking.task, workers(state, number, duty, modifier, physical), dice=dice, rules=rules)
    sheets = (state.get(RECORDS, who).character for crew in duty.values() for who in crew)
    handicaps = (step for sheet in sheets for step in sheet_modifier(sheet, physical=physical, rules=rules)[1])
    state.put(UNDERTAKINGS, number, replace(undertaking, task=period.task, crews=kept))
    text = _(
        "{name}, période {period} : {progress}. La tâche est {state}.",
        name=undertaking.name,
        period=period.task.periods,
        progress=progress(period.task),
        state=STATE_NAMES[period.task.state],
    )
    return Line(text, (*handicaps, *period.steps))


def suspend_undertaking(state: State, number: int) -> Line:
    return _moved(state, number, interrupt(state.get(UNDERTAKINGS, number).task, resumable=True))


def resume_undertaking(state: State, number: int) -> Line:
    return _moved(state, number, resume(state.get(UNDERTAKINGS, number).task))


def drop_undertaking(state: State, number: int) -> Line:
    name = state.get(UNDERTAKINGS, number).name
    state.drop(UNDERTAKINGS, number)
    return Line(_("L'action étendue « {name} » est classée.", name=name))


def progress(task: Task) -> Text:
    return listed(
        _("{talent} {earned} sur {points}", talent=quota.talent, earned=quota.earned, points=quota.points)
        for quota in task.quotas
    )


def _moved(state: State, number: int, task: Task) -> Line:
    undertaking = state.get(UNDERTAKINGS, number)
    state.put(UNDERTAKINGS, number, replace(undertaking, task=task))
    return Line(_("{name} : la tâche est {state}.", name=undertaking.name, state=STATE_NAMES[task.state]))
