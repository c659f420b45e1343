"""One Médecin roll."""

from dataclasses import replace

from exil_core.rules.health.care import DOCTOR, care, has_wounds, treatment
from exil_core.rules.health.patient import Illness, Patient
from exil_core.text import _
from exil_widgets.calculators import fields
from exil_widgets.calculators.actions.checks import check_face
from exil_widgets.calculators.health import patient_fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import chance_stat, faces, stats, trace, verdict


@calculator("soins", _("Jet de soins"))
def care_roll(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds")
    with form.group(_("Le patient"), half=True):
        patient = Patient(patient_fields.character(form, rules, 6))
        ailment = patient_fields.optional_ailment(form, rules)
        if ailment:
            declared = ailment.kind != "poison" or form.flag("assimile", _("Le poison est déjà assimilé"))
            patient = patient.but(illnesses=(Illness(ailment, 0, "draining" if declared else "incubating"),))
    with form.group(_("Les soins"), half=True):
        level, doctor = patient_fields.doctor(form, rules)
        first_aid = any(illness.takes_first_aid for illness in patient.condition.illnesses)
        setting = patient_fields.setting(form, None if first_aid else ailment, rules)
    if not ailment and not has_wounds(patient, rules):
        form.show(verdict(_("Le patient est en pleine forme : il n'y a rien à soigner."), "good"))
        return
    carer = doctor or replace(patient.character, talents={DOCTOR: level})
    name = ailment.name if ailment else None
    result = form.play("de", lambda dice: care(carer, patient, setting, ailment=name, dice=dice, rules=rules), [3])
    if result:
        sentence = _("Les soins réussissent.") if result.success else _("Les soins échouent.")
        form.show(verdict(sentence, "good" if result.success else "bad"), trace(result.steps, rules))
    plan = treatment(patient, setting, ailment=name, rules=rules)
    chance = plan.chance(carer, rules)
    form.show(
        faces(lambda face: check_face(plan.roll(carer, [face], rules)), rolled=result.check.die if result else None),
        stats(chance_stat(_("Chances de réussir"), chance, "good")),
    )
