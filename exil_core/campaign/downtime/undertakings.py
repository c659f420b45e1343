"""Extended actions that last from one evening to the next."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from exil_core.campaign.documents import RECORDS, UNDERTAKINGS, Line, Undertaking
from exil_core.campaign.state import State
from exil_core.engine.dice import DiceLike
from exil_core.rules.actions.entrants import side_of
from exil_core.rules.actions.extended import STATE_NAMES, Task, interrupt, resume, work
from exil_core.rules.actions.opposition import Side
from exil_core.rules.character import checked_name
from exil_core.rules.checks import difficulty_modifier
from exil_core.text import Text, _, listed

Crews = Mapping[str, Iterable[int]]


def begin_undertaking(state: State, name: str, task: Task, difficulty: int | str = 0) -> Line:
    name, number = checked_name(name, _("Nom de l'action étendue")), state.new_id()
    state.put(UNDERTAKINGS, number, Undertaking(number, name, task, {}, difficulty_modifier(difficulty, state.rules)))
    return Line(_("Une action étendue commence : {name}.", name=name))


def workers(state: State, number: int, crews: Crews, modifier: int = 0) -> tuple[dict[str, tuple[Side, ...]], bool]:
    """Each Talent's rollers, and whether they must take the Talents in turn because someone holds several."""
    undertaking = state.get(UNDERTAKINGS, number)
    left = {quota.talent for quota in undertaking.task.quotas if not quota.filled}
    teams = {talent: list(dict.fromkeys(crew)) for talent, crew in crews.items()}
    busy = [who for talent, crew in teams.items() if talent in left for who in crew]
    sides = {
        talent: tuple(
            side_of(
                state.get(RECORDS, who).character, talent, undertaking.difficulty, modifier=modifier, rules=state.rules
            )
            for who in crew
        )
        for talent, crew in teams.items()
        if crew
    }
    return sides, len(set(busy)) < len(busy)


def work_period(
    state: State, number: int, crews: Crews | None = None, *, modifier: int = 0, dice: DiceLike = None
) -> Line:
    """`crews` gives who works on each Talent; by default, the same people as last time."""
    undertaking = state.get(UNDERTAKINGS, number)
    kept = {talent: tuple(crew) for talent, crew in (undertaking.crews if crews is None else crews).items()}
    sides, in_turn = workers(state, number, kept, modifier)
    period = work(undertaking.task, sides, in_turn=in_turn, dice=dice, rules=state.rules)
    state.put(UNDERTAKINGS, number, replace(undertaking, task=period.task, crews=kept))
    text = _(
        "{name}, période {period} : {progress}. La tâche est {state}.",
        name=undertaking.name,
        period=period.task.periods,
        progress=progress(period.task),
        state=STATE_NAMES[period.task.state],
    )
    return Line(text, period.steps)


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
