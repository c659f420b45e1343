"""The Médecin roll: on wounds, on a disease, or as first aid against a poison."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError, one_of
from exil_core.engine.names import Names
from exil_core.engine.odds import odds
from exil_core.engine.trace import Step, Steps
from exil_core.rules.actions.retries import retry_modifier
from exil_core.rules.attempts import attempt
from exil_core.rules.character import Character
from exil_core.rules.checks import Check, ModifierRow, checked_modifier
from exil_core.rules.folder import DATA
from exil_core.rules.health import health
from exil_core.rules.health.ailments import MALIGNITIES
from exil_core.rules.health.patient import Illness, Patient, current_recovery, living
from exil_core.rules.health.recovery import recovery_steps, step
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.rules.talent_names import talent_name
from exil_core.text import _

DOCTOR = talent_name("Médecin")
GRAVITIES = ("light", "serious", "grave", "critical", "mortal")
_STAGES = ("incubating", "draining", "waning")
EQUIPMENTS = {"standard": _("standard"), "unsuitable": _("inadapté")}
HYGIENES = {"excellent": _("excellente"), "standard": _("standard"), "deplorable": _("déplorable")}

CARE_DIFFICULTIES = DATA.table("care_difficulties", ModifierRow, required=GRAVITIES)
CARE_CONDITIONS = DATA.table(
    "care_conditions",
    ModifierRow,
    required=(*(f"equipment_{key}" for key in EQUIPMENTS), *(f"hygiene_{key}" for key in HYGIENES), "alone", "helped"),
)


@dataclass(frozen=True)
class Setting:
    """Where and how care is given. `remedy` says that the disease's own is at hand; `modifier` is anything else."""

    equipment: str = "standard"
    hygiene: str = "standard"
    helped: bool = False
    remedy: bool = False
    try_number: int = 1
    modifier: int = 0

    def __post_init__(self) -> None:
        one_of(self.equipment, _("Matériel"), EQUIPMENTS)
        one_of(self.hygiene, _("Hygiène"), HYGIENES)
        checked_modifier(self.modifier)
        retry_modifier(self.try_number)

    def rows(self, rules: Rulebook = STANDARD) -> list[ModifierRow]:
        keys = f"equipment_{self.equipment}", f"hygiene_{self.hygiene}", "helped" if self.helped else "alone"
        return [rules[CARE_CONDITIONS][key] for key in keys]


ORDINARY = Setting()


@dataclass(frozen=True)
class Care:
    check: Check
    patient: Patient
    steps: Steps

    @property
    def success(self) -> bool:
        return self.check.success


@dataclass(frozen=True)
class Treatment:
    """What a Médecin roll is up against, and the patient that a success leaves."""

    difficulty: int
    modifier: int
    steps: Steps
    cured: Patient
    cure_steps: Steps

    def roll(self, doctor: Character, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Check:
        return attempt(doctor, DOCTOR, self.difficulty, modifier=self.modifier, dice=dice, rules=rules)

    def chance(self, doctor: Character, rules: Rulebook = STANDARD) -> Fraction:
        roll = partial(self.roll, doctor, rules=rules)
        return odds(lambda dice: roll(dice).success).chance()


def care(
    doctor: Character,
    patient: Patient | Character,
    setting: Setting = ORDINARY,
    *,
    ailment: str | None = None,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Care:
    """Treat the patient's wounds and bleeding or, if it is named, one `ailment`. Doctor and patient may be one."""
    patient = living(patient, rules)
    plan = treatment(patient, setting, ailment=ailment, rules=rules)
    roll = plan.roll(doctor, dice, rules)
    if roll.success:
        return Care(roll, plan.cured, (*plan.steps, *roll.steps, *plan.cure_steps))
    failed = step(_("Les soins restent sans effet ; une nouvelle tentative sera plus difficile."), ruling="C67")
    return Care(roll, patient, (*plan.steps, *roll.steps, failed))


def treatment(
    patient: Patient | Character, setting: Setting = ORDINARY, *, ailment: str | None = None, rules: Rulebook = STANDARD
) -> Treatment:
    patient = living(patient, rules)
    illness = None if ailment is None else illness_to_treat(patient, ailment)
    wounds = _wound_gravity(patient, rules)
    if illness is None or illness.ailment.kind == "bleeding":
        if not has_wounds(patient, rules):
            raise ExilError(_("{name} n'a aucune blessure à soigner.", name=patient.character.name))
        gravity, why = wounds, _gravity_step(wounds, rules)
    else:
        gravity, why = _ailment_gravity(illness, wounds, setting, rules)
    rows = [row for row in setting.rows(rules) if row.modifier]
    conditions = [step(_("{name} : {modifier:+}.", name=row.name, modifier=row.modifier), ruling="C67") for row in rows]
    retry = retry_modifier(setting.try_number, rules=rules)
    if retry:
        text = _("Essai n° {number} : {retry:+}.", number=setting.try_number, retry=retry)
        conditions.append(Step(text, "actions-avancees", "C8"))
    cured, cure_steps = _cure(patient, illness, GRAVITIES.index(gravity) >= GRAVITIES.index(wounds), rules)
    modifier = setting.modifier + retry + sum(row.modifier for row in rows)
    return Treatment(rules[CARE_DIFFICULTIES][gravity].modifier, modifier, (why, *conditions), cured, cure_steps)


def has_wounds(patient: Patient, rules: Rulebook = STANDARD) -> bool:
    bleeding = any(illness.ailment.kind == "bleeding" for illness in patient.condition.illnesses)
    return bleeding or current_recovery(patient, rules) is not None


def illness_to_treat(patient: Patient, name: str) -> Illness:
    """Of several doses of a poison, the least advanced: first aid cannot wait."""
    illnesses = sorted(patient.condition.illnesses, key=lambda illness: _STAGES.index(illness.stage))
    if not illnesses:
        raise ExilError(_("{name} ne souffre d'aucune maladie et d'aucun poison.", name=patient.character.name))
    return Names(_("Mal à soigner"), ((illness.ailment.name, illness) for illness in reversed(illnesses)))[name]


def _wound_gravity(patient: Patient, rules: Rulebook) -> str:
    state = health(patient.character, rules).state
    return state if state in GRAVITIES else "light"


def _gravity_step(gravity: str, rules: Rulebook) -> Step:
    row = rules[CARE_DIFFICULTIES][gravity]
    return step(_("Blessure {gravity} : difficulté {modifier:+}.", gravity=row.name, modifier=row.modifier))


def _ailment_gravity(illness: Illness, wounds: str, setting: Setting, rules: Rulebook) -> tuple[str, Step]:
    ailment = illness.ailment
    gravity = ailment.severity if ailment.severity in GRAVITIES else "light"
    if illness.takes_first_aid:
        gravity, ruling = "light", "C72"
        text = _("Le poison ({name}) n'est pas encore assimilé : premiers soins, difficulté {modifier:+}.")
    elif setting.remedy and ailment.remedy:
        gravity, ruling = min(gravity, wounds, key=GRAVITIES.index), "C66"
        text = _("{name}, avec son remède : le mal se soigne comme une blessure {gravity}, difficulté {modifier:+}.")
    else:
        ruling = "C66"
        text = _("{name}, sans remède : malignité {malignity}, difficulté {modifier:+}.")
    row, malignity = rules[CARE_DIFFICULTIES][gravity], rules[MALIGNITIES][ailment.severity].name
    values = {"name": ailment.name, "gravity": row.name, "malignity": malignity, "modifier": row.modifier}
    return gravity, step(text._replace(fields=values), ruling=ruling)


def _cure(patient: Patient, illness: Illness | None, covers_wounds: bool, rules: Rulebook) -> tuple[Patient, Steps]:
    """A roll at least as hard as the wounds ask for treats them too; first aid only gets rid of the poison."""
    first_aid = illness is not None and illness.takes_first_aid
    covers_wounds = covers_wounds and not first_aid
    left, steps = [], []
    for other in patient.condition.illnesses:
        if other is illness or (covers_wounds and other.ailment.kind == "bleeding"):
            steps.append(step(_("Le mal ({name}) est enrayé : il n'ôtera plus de PdS.", name=other.ailment.name)))
        else:
            left.append(other)
    recovery = current_recovery(patient, rules)
    if recovery and covers_wounds:
        recovery = replace(recovery, treated=True)
    cured = patient.but(illnesses=tuple(left), recovery=recovery)
    if recovery and not recovery.treated:
        steps.append(step(_("Les blessures demandent leur propre jet."), ruling="S2"))
    elif any(other.stage == "draining" for other in left):
        steps.append(step(_("Aucun PdS ne reviendra tant qu'un autre mal en ôte."), ruling="S1"))
    elif recovery:
        steps += recovery_steps(patient.character.physique, recovery, cured.condition, rules)
    return cured, tuple(steps)
