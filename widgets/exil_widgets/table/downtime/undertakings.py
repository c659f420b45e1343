"""Extended actions, a period at a time."""

from fractions import Fraction
from itertools import pairwise

from exil_core.campaign.documents import UNDERTAKINGS, Undertaking
from exil_core.campaign.downtime.infirmary import living
from exil_core.campaign.downtime.undertakings import (
    begin_undertaking,
    drop_undertaking,
    on_duty,
    resume_undertaking,
    suspend_undertaking,
    work_period,
    workers,
)
from exil_core.engine.errors import ExilError
from exil_core.rules.actions.extended import MOST_POINTS, MOST_QUOTAS, STATE_NAMES, Quota, Task
from exil_core.rules.actions.extended_chances import TaskOdds, task_odds
from exil_core.rules.actions.opposition import Side
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, plural
from exil_widgets.calculators import fields
from exil_widgets.calculators.actions.extended import quota_bars
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import note
from exil_widgets.table.desk import Desk
from exil_widgets.table.downtime.dice import throw
from exil_widgets.table.downtime.rolls import pick_talent
from exil_widgets.table.party_parts import pick_several, view

NEW = 0


def undertakings(desk: Desk) -> None:
    known = {undertaking.id: undertaking for undertaking in desk.state.all(UNDERTAKINGS)}
    options: dict[int, Label] = {key: undertaking.name for key, undertaking in known.items()}
    chosen = desk.pick("tache", _("Action"), options | {NEW: _("Nouvelle…")}, chips=True, clamp=True) if known else NEW
    if chosen == NEW:
        _begin(desk)
    else:
        _follow(desk, known[chosen])


def _begin(desk: Desk) -> None:
    name = desk.text("projet-nom", _("Projet"), str(_("Nouveau projet")))
    period = desk.text("projet-periode", _("Durée d'une période"), str(_("une journée")))
    difficulty = fields.difficulty(desk, desk.rules, name="projet-difficulte")
    abandon_at = desk.whole("projet-abandon", _("Seuil d'abandon (0 : aucun)"), -MOST_POINTS, 0, 0)
    quotas = []
    for index in range(desk.whole("projet-talents", _("Talents requis"), 1, MOST_QUOTAS, 1)):
        with desk.group():
            talent = pick_talent(desk, f"projet-talent{index}")
            quotas.append(Quota(talent, desk.whole(f"projet-points{index}", _("Points de Tâche"), 1, MOST_POINTS, 25)))
    task = Task(tuple(quotas), abandon_at or None, period)
    if desk.button("commencer", _("Commencer"), primary=True) and desk.act(begin_undertaking, name, task, difficulty):
        desk.forget("projet-")
        desk.store("tache", desk.campaign.state.all(UNDERTAKINGS)[-1].id)


def _follow(desk: Desk, undertaking: Undertaking) -> None:
    task = undertaking.task
    title = plural(
        "Tâche {state}, après {count} période",
        "Tâche {state}, après {count} périodes",
        task.periods,
        state=STATE_NAMES[task.state],
    )
    facts = _(
        "Difficulté {modifier:+}. Période : {period}.", modifier=undertaking.difficulty, period=task.period or "—"
    )
    desk.add(quota_bars(title, task), note(facts))
    if task.state == "open":
        try:
            _work(desk, undertaking)
        except ExilError as error:
            desk.add(view("obstacle", error.message))
    with desk.group():
        if task.state == "open" and desk.button("suspendre", _("Suspendre")):
            desk.act(suspend_undertaking, undertaking.id)
        if task.state == "paused" and desk.button("reprendre", _("Reprendre"), primary=True):
            desk.act(resume_undertaking, undertaking.id)
        if desk.button("classer", _("Classer")):
            desk.act(drop_undertaking, undertaking.id)


def _work(desk: Desk, undertaking: Undertaking) -> None:
    people, crews, prefix = living(desk.state), {}, f"equipe{undertaking.id}-"
    left = [(index, quota.talent) for index, quota in enumerate(undertaking.task.quotas) if not quota.filled]
    for index, talent in left:
        best = max(people, key=lambda record: (record.character.player, record.character.level(talent)))
        label, usual = _("Qui travaille en {talent} ?", talent=talent), undertaking.crews.get(talent, (best.id,))
        crews[talent] = [record.id for record in pick_several(desk, f"{prefix}{index}", label, people, usual)]
    modifier = fields.modifier(desk, f"aide{undertaking.id}")
    physical = desk.flag(f"encombre{undertaking.id}", _("L'armure encombre"))
    sides = workers(desk.state, undertaking.id, crews, modifier, physical)
    if throw(
        desk,
        "periode",
        lambda state, dice: work_period(state, undertaking.id, crews, modifier=modifier, physical=physical, dice=dice),
    ):
        desk.forget(prefix)
    # The odds are known for crews that all work at once, or strictly one after the other.
    at_once = on_duty(undertaking.task, crews) == crews
    in_turn = all(set(later) <= set(earlier) for earlier, later in pairwise(crews.values()))
    if len(sides) == len(left) and (at_once or in_turn):
        chances = desk.later(_odds, undertaking.task, tuple(sides.items()), in_turn, desk.rules)
        if chances and (periods := chances.periods_for(Fraction(1, 2))):
            text = plural(
                "Au moins une chance sur deux d'en finir en {count} période.",
                "Au moins une chance sur deux d'en finir en {count} périodes.",
                periods,
            )
            desk.show(note(text))


def _odds(task: Task, crews: tuple[tuple[str, tuple[Side, ...]], ...], in_turn: bool, rules: Rulebook) -> TaskOdds:
    return task_odds(task, dict(crews), in_turn=in_turn, rules=rules)
