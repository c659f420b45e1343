"""A character's ongoing condition, as plain data that can be stored and compared."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from exil_core.engine.errors import ExilError, one_of, real
from exil_core.rules.character import Character
from exil_core.rules.health import health
from exil_core.rules.health.ailments import Ailment
from exil_core.rules.ranks import talent_level
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _

Activity = Literal["active", "rest", "bed_rest"]
ACTIVITIES: dict[Activity, Text] = {
    "active": _("Vie active"),
    "rest": _("Repos"),
    "bed_rest": _("Alité et suivi"),
}


@dataclass(frozen=True)
class Illness:
    """An ailment and its clock.

    `due` is the seconds until its next loss. Once `waning` it takes nothing more, and `healed` of it has passed.
    """

    ailment: Ailment
    due: int
    stage: Literal["incubating", "draining", "waning"] = "incubating"
    healed: Fraction = Fraction(0)

    @property
    def takes_first_aid(self) -> bool:
        return self.ailment.kind == "poison" and self.stage == "incubating"


@dataclass(frozen=True)
class Recovery:
    """Healing that began at `start` PdS, has reached `pds`, and is `progress` of the way to the next point."""

    start: int
    pds: int
    progress: Fraction = Fraction(0)
    treated: bool = False


@dataclass(frozen=True)
class Condition:
    """All that a sheet does not say. `Condition()` suits anyone, and notices new wounds by itself.

    `doctor_level` is the Médecin of whoever watches over bed rest. `pick` is the game master's choice within a printed
    range of healing times, from 0 for the shortest to 1 for the longest.
    """

    activity: Activity = "rest"
    doctor_level: int = 0
    pick: float = 0.5
    illnesses: tuple[Illness, ...] = ()
    recovery: Recovery | None = None

    def __post_init__(self) -> None:
        one_of(self.activity, _("Activité"), ACTIVITIES)
        talent_level(self.doctor_level, _("Niveau du médecin"))
        real(self.pick, _("Choix dans la fourchette de guérison"), 0, 1)


@dataclass(frozen=True)
class Patient:
    character: Character
    condition: Condition = Condition()

    def but(self, **changes: Any) -> "Patient":
        """The same patient in another condition: `patient.but(activity="active")`."""
        return Patient(self.character, replace(self.condition, **changes))


def as_patient(patient: Patient | Character) -> Patient:
    return patient if isinstance(patient, Patient) else Patient(patient)


def living(patient: Patient | Character, rules: Rulebook) -> Patient:
    patient = as_patient(patient)
    if not health(patient.character, rules).alive:
        raise ExilError(_("{name} a déjà perdu la vie.", name=patient.character.name))
    return patient


def current_recovery(patient: Patient, rules: Rulebook) -> Recovery | None:
    """None at full health. Fewer PdS than last seen mean a new wound: rest starts over, and care is to be redone."""
    now, recovery = health(patient.character, rules), patient.condition.recovery
    if now.pds == now.capital or not now.alive:
        return None
    if recovery is None or now.pds < recovery.pds:
        return Recovery(now.pds, now.pds)
    return recovery if now.pds == recovery.pds else replace(recovery, pds=now.pds)


def is_treated(patient: Patient, rules: Rulebook) -> bool:
    recovery = current_recovery(patient, rules)
    return bool(recovery and recovery.treated)
