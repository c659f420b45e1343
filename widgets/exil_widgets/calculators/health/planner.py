"""The healing planner: a patient's future with and without care, side by side."""

from dataclasses import replace

from markupsafe import Markup

from exil_core.analysis.convalescence import CareRoll, Convalescence, Outlook, convalescence, prognosis
from exil_core.rules.health.care import DOCTOR
from exil_core.rules.health.durations import UNIT_NAMES, in_seconds
from exil_core.rules.health.patient import ACTIVITIES, Condition, Patient
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, percent
from exil_widgets.calculators import fields
from exil_widgets.calculators.health import patient_fields
from exil_widgets.calculators.health.views import (
    Axis,
    ending,
    milestone_grid,
    moment,
    outlook_chart,
    reading,
    span_text,
    time_axis,
)
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, Tone, grid, heading, note, stats, trace, verdict, warning

LONGEST_WAIT = 365
FIRST_LOOK = 4
UNTREATED = _("Sans soins")
TREATED = _("Avec des soins réussis")


@calculator("guerison", _("Guérison naturelle"))
def natural_healing(form: Form) -> None:
    rules = fields.house_rules(form)
    character = patient_fields.character(form, rules, 12)
    with form.group():
        activity = form.pick("activite", _("Activité"), ACTIVITIES, "rest")
        level = fields.level(form, 9, "medecin", _("Niveau de Médecin")) if activity == "bed_rest" else 0
        outlook = prognosis(Patient(character, Condition(activity, level, _pick(form))), rules=rules)
    form.show(stats(ending(outlook)), trace(outlook.steps, rules))


@calculator("convalescence", _("Plan de convalescence"))
def healing_planner(form: Form) -> None:
    rules = fields.house_rules(form, "dead_at_zero", "equal_succeeds")
    plan, physique = _ask(form, rules)
    if not plan.untreated.end.latest and not plan.rolls:
        form.show(verdict(_("Le patient est en pleine forme, et le restera."), "good"))
        return
    form.show(_summary(plan))
    if plan.rolls:
        form.show(stats(*map(_roll_stat, plan.rolls)))
        if not plan.chance:
            form.show(warning(_("Aucun dé ne suffit : il faut un meilleur médecin, ou de meilleures conditions.")))
    axis = time_axis(plan.untreated, plan.treated)
    mark = axis.ask(form, FIRST_LOOK)
    futures: list[tuple[Label, Outlook, Tone]] = [(UNTREATED, plan.untreated, "cool"), (TREATED, plan.treated, "good")]
    for title, outlook, tone in futures:
        with form.group(title, half=True):
            form.show(
                outlook_chart(_("Points de Santé"), outlook, axis, physique, rules, tone, mark),
                stats(moment(outlook, axis.seconds(mark), physique, rules, tone), ending(outlook, tone)),
                *milestone_grid(outlook, rules),
            )
    with form.group(_("Le calcul, pas à pas"), folded=True):
        _show_working(form, plan, rules)
    if form.flag("calendrier", _("Montrer le calendrier")):
        form.show(_calendar(plan, axis, mark, physique, rules))


def _ask(form: Form, rules: Rulebook) -> tuple[Convalescence, str]:
    with form.group(_("Le patient"), half=True):
        patient = Patient(patient_fields.character(form, rules, 6))
        activity = form.pick("activite", _("Activité"), ACTIVITIES, "rest")
        ailment = patient_fields.optional_ailment(form, rules)
        if form.flag("hemorragie", _("Hémorragie")):
            patient = patient_fields.bleeding(form, patient, rules)
        with form.group(_("Choisir dans la fourchette"), folded=True):
            pick = _pick(form)
    with form.group(_("Les soins"), half=True):
        level, doctor = patient_fields.doctor(form, rules)
        setting = patient_fields.setting(form, ailment, rules)
        with form.group(_("Si les soins tardent"), folded=True):
            wait = form.whole("attente", _("Attente"), 0, LONGEST_WAIT, 0)
            unit = form.pick("attente_en", _("Comptée en"), UNIT_NAMES, "days")
    patient = Patient(
        replace(patient.character, talents={DOCTOR: level}),
        replace(patient.condition, activity=activity, doctor_level=level if doctor else 0, pick=pick),
    )
    plan = convalescence(patient, doctor, setting, ailment=ailment, wait=in_seconds(wait, unit), rules=rules)
    return plan, patient.character.physique


def _pick(form: Form) -> float:
    return form.slider("fourchette", _("Durée retenue, de courte (0) à longue (100)"), 0, 100, 50) / 100


def _summary(plan: Convalescence) -> Markup:
    values = {"chance": plan.chance, "alone": span_text(plan.untreated.end), "treated": span_text(plan.treated.end)}
    if not plan.rolls:
        if plan.untreated.deaths[0]:
            return verdict(_("Les soins viendront trop tard : le patient meurt dans {alone}.", **values), "bad")
        return verdict(_("Le patient guérit seul en {alone} : les soins ne changeront rien.", **values), "good")
    if plan.untreated.deaths[0]:
        text = _(
            "Sans soins, le patient meurt dans {alone}. Les soins ont {chance:%} de chances de le sauver.", **values
        )
        return verdict(text, "bad")
    if not plan.chance and plan.untreated.end.latest:
        return verdict(_("Ces soins ne peuvent pas réussir : le patient guérira seul, en {alone}.", **values))
    if plan.treated.end == plan.untreated.end:
        return verdict(_("Ici, des soins ne rendraient pas ses PdS plus vite au patient."))
    if not plan.treated.end.latest:
        return verdict(_("Les soins ont {chance:%} de chances d'enrayer le mal avant toute perte.", **values))
    return verdict(
        _(
            "Les soins ont {chance:%} de chances de réussir : la guérison prend alors {treated}, au lieu de {alone}.",
            **values,
        )
    )


def _roll_stat(roll: CareRoll) -> Stat:
    label = _("Jet de soins : {ailment}", ailment=roll.ailment) if roll.ailment else _("Jet de soins : blessures")
    detail = _("seuil de {target}, soit {chance:/}", target=roll.target, chance=roll.chance)
    if roll.chance in (0, 1):
        detail = _("seuil de {target}", target=roll.target)
    return Stat(label, percent(roll.chance), detail, "good" if roll.chance else "bad")


def _show_working(form: Form, plan: Convalescence, rules: Rulebook) -> None:
    form.show(heading(UNTREATED), trace(plan.untreated.steps, rules))
    if not plan.rolls:
        return
    steps = [step for roll in plan.rolls for step in roll.steps]
    form.show(
        heading(TREATED),
        trace([*steps, *plan.treated.steps], rules),
        note(_("Les délais sont ici comptés à partir des soins, et suivent la durée retenue.")),
    )


def _calendar(plan: Convalescence, axis: Axis, mark: int, physique: str, rules: Rulebook) -> Markup:
    def cell(outlook: Outlook, when: int) -> Text:
        points, state = reading(outlook, axis.seconds(when), physique, rules)
        return _("{points}, {state}", points=points, state=state)

    marks = sorted({*axis.marks, mark})
    rows = [(when, cell(plan.untreated, when), cell(plan.treated, when)) for when in marks]
    return grid([axis.name, UNTREATED, TREATED], rows, marked=marks.index(mark))
