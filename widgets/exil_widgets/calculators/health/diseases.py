"""Contagion, and the course of a disease or a poison."""

from exil_core.analysis.convalescence import prognosis
from exil_core.rules.character import Character
from exil_core.rules.health.infections import contagion
from exil_core.text import _
from exil_widgets.calculators import fields
from exil_widgets.calculators.health import patient_fields
from exil_widgets.calculators.health.views import ending, moment, outlook_chart, time_axis
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Tone, note, stats, trace, verdict

_TONES: dict[bool | None, Tone] = {True: "bad", False: "good", None: "accent"}


@calculator("contagion", _("Contagion"))
def exposure(form: Form) -> None:
    rules = fields.house_rules(form)
    name = form.text("nom", _("Nom"), "Rhys")
    character = Character(name, physique=fields.attribute(form, "physique", _("Physique"), "Bon"))
    result = contagion(character, fields.attribute(form, "virulence", _("Force de la contagion")))
    form.show(verdict(result.steps[-1].text, _TONES[result.caught]), trace(result.steps, rules))


@calculator("maladie", _("Évolution d'un mal sans soins"))
def disease_course(form: Form) -> None:
    rules = fields.house_rules(form, "dead_at_zero")
    character = patient_fields.character(form, rules)
    with form.group():
        ailment = patient_fields.ailment(form, rules)
    outlook = prognosis(character, ailment, rules=rules)
    axis = time_axis(outlook)
    mark = axis.ask(form, 1)
    form.show(
        stats(moment(outlook, axis.seconds(mark), character.physique, rules), ending(outlook)),
        outlook_chart(ailment.name, outlook, axis, character.physique, rules, "bad", mark),
        trace(outlook.steps, rules),
    )
    if outlook.end.earliest != outlook.end.latest:
        form.show(note(_("Ces étapes suivent le milieu de chaque fourchette.")))
