"""The extended action: when it is likely to end, and then playing it period by period."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from markupsafe import Markup

from exil_core.engine.dice import Dice, DieNeededError, Relabelled
from exil_core.rules.actions.extended import Task, Work, new_task, work
from exil_core.rules.actions.extended_chances import TaskOdds, task_odds
from exil_core.rules.actions.opposition import Side
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.talent_names import talent_name
from exil_core.text import Text, _, number, percent, plural, shown
from exil_widgets.calculators import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Bar, Series, bars, lines
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, chance_stat, heading, note, stats, trace, verdict, warning

FIRST_TALENTS = tuple(map(talent_name, ("Ingénieur", "Savant", "Bricoleur")))
MOST_HELPERS = 3
MOST_POINTS = 200
LONGEST_HORIZON = 40


@dataclass(frozen=True)
class _Plan:
    task: Task
    crews: tuple[tuple[str, tuple[Side, ...]], ...]
    periods: int
    in_turn: bool
    rules: Rulebook


@calculator("etendue", _("Action étendue"))
def extended_action(form: Form) -> None:
    plan = _plan(form, fields.house_rules(form, "failures_subtract"))
    two_tallies = plan.task.abandon_at is not None and not plan.rules.failures_subtract
    slow = two_tallies or sum(len(team) for __, team in plan.crews) > 1
    chances = form.later(_odds, plan) if slow else _odds(plan)
    if chances:
        form.show(*_forecast(chances, plan.task))
    form.show(heading(_("Période après période")))
    played = form.play("de", lambda dice: _play(plan, dice)) or []
    task = played[-1].task if played else plan.task
    if (
        task.state == "open"
        and task.periods < plan.periods
        and form.button("suivante", _("Lancer la période suivante"))
    ):
        rolled = work(task, dict(plan.crews), in_turn=plan.in_turn, rules=plan.rules).checks
        for index, each in enumerate(rolled, 1 + sum(len(period.checks) for period in played)):
            form.store(f"de{index}", each.die)
    form.show(_standing(task), quota_bars(_("Points de Tâche"), task))
    if played:
        form.show(trace((line for period in played for line in period.steps), plan.rules))


def quota_bars(title: Text, task: Task) -> Markup:
    rows = [
        Bar(quota.talent, min(max(quota.earned, 0) / quota.points, 1), f"{number(quota.earned)} / {quota.points}")
        for quota in task.quotas
    ]
    return bars(title, rows, 1)


def _plan(form: Form, rules: Rulebook) -> _Plan:
    difficulty, modifier = fields.difficulty(form, rules), fields.modifier(form)
    count = form.whole("talents", _("Talents requis"), 1, len(FIRST_TALENTS), 1)
    in_turn = count > 1 and form.flag("suite", _("Une seule équipe : un Talent après l'autre"))
    points, crews = {}, []
    for n, first_name in enumerate(FIRST_TALENTS[:count], 1):
        with form.group(_("Talent {n}", n=n) if count > 1 else ""):
            talent = form.text(f"talent{n}", _("Talent"), first_name)
            talent = f"{shown(talent)} ({n})" if talent in points else talent
            points[talent] = form.whole(f"points{n}", _("Points de Tâche"), 1, MOST_POINTS, 25)
            team = [Side(fields.level(form, 9, f"niveau{n}"), difficulty, modifier=modifier, name=talent)]
            for helper in range(1, form.whole(f"aides{n}", _("Aides"), 0, MOST_HELPERS, 0) + 1):
                level = fields.level(form, 8, f"aide{n}-{helper}", _("Talent de l'aide {n}", n=helper))
                name = str(_("{talent}, aide {n}", talent=shown(talent)[:60], n=helper))
                team.append(Side(level, difficulty, modifier=modifier, name=name))
        crews.append((talent, tuple(team)))
    abandon_at = form.whole("abandon", _("Seuil d'abandon (0 : aucun)"), -50, 0, 0)
    periods = form.slider("periodes", _("Périodes disponibles"), 1, LONGEST_HORIZON, 20)
    return _Plan(new_task(points, abandon_at=abandon_at or None), tuple(crews), periods, in_turn, rules)


def _odds(plan: _Plan) -> TaskOdds:
    return task_odds(plan.task, dict(plan.crews), periods=plan.periods, in_turn=plan.in_turn, rules=plan.rules)


def _play(plan: _Plan, dice: Dice) -> list[Work]:
    """As many periods as there are dice for."""
    task, played = plan.task, []
    with suppress(DieNeededError):
        while task.state == "open" and task.periods < plan.periods:
            source = Relabelled(dice, partial(_in_period, task.periods + 1))
            played.append(work(task, dict(plan.crews), in_turn=plan.in_turn, dice=source, rules=plan.rules))
            task = played[-1].task
    return played


def _in_period(period: int, purpose: Text) -> Text:
    return _("Période {period} · {purpose}", period=period, purpose=purpose)


def _forecast(chances: TaskOdds, task: Task) -> list[Markup]:
    if chances.stalled:
        return [warning(_("Même avec les meilleurs dés, une période ne rapporte rien : la tâche ne peut pas finir."))]
    horizon = len(chances.done)
    figures = [
        chance_stat(plural("Finie en {count} période", "Finie en {count} périodes", horizon), chances.done[-1], "good"),
        _wait(_("Une fois sur deux"), chances.periods_for(Fraction(1, 2))),
        _wait(_("Neuf fois sur dix"), chances.periods_for(Fraction(9, 10))),
    ]
    series = [Series(_("Tâche achevée"), (0, *chances.done), "good")]
    if task.abandon_at is not None:
        figures.append(chance_stat(_("Abandonnée"), chances.abandoned[-1], "bad"))
        series.append(Series(_("Tâche abandonnée"), (0, *chances.abandoned), "bad"))
    chart = lines(_("Chances d'en avoir fini"), range(horizon + 1), series, _("Périodes"), top=1, show=percent)
    return [stats(*figures), chart]


def _wait(label: Text, periods: int | None) -> Stat:
    if periods is None:
        return Stat(label, "—", _("pas dans le temps disponible"), "muted")
    return Stat(label, number(periods), plural("période suffit", "périodes suffisent", periods), "cool")


def _standing(task: Task) -> Markup:
    if task.state == "done":
        return verdict(
            plural("Tâche achevée en {count} période.", "Tâche achevée en {count} périodes.", task.periods), "good"
        )
    if task.state == "abandoned":
        return verdict(_("Projet abandonné à la période {period}.", period=task.periods), "bad")
    if not task.periods:
        return note(_("Saisissez le dé de la première période, ou laissez le livre lancer."))
    return verdict(_("À la fin de la période {period}, la tâche n'est pas finie.", period=task.periods))
