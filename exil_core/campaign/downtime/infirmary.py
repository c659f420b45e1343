"""Wounds, ailments, care, and time passing for everyone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from exil_core.campaign.documents import RECORDS, Line, Record
from exil_core.campaign.downtime.rolls import replay, signed_by
from exil_core.campaign.state import State
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError
from exil_core.engine.trace import Step
from exil_core.rules.actions.retries import MOST_TRIES
from exil_core.rules.character import Character
from exil_core.rules.health import healed, health, health_steps, wounded
from exil_core.rules.health.ailments import Ailment, find_ailment
from exil_core.rules.health.care import DOCTOR, Setting, care
from exil_core.rules.health.course import advance
from exil_core.rules.health.durations import Unit, duration, in_seconds
from exil_core.rules.health.infections import bleed, contract
from exil_core.rules.health.patient import Activity, Illness, Patient
from exil_core.text import _, few, fold


class Regimen(NamedTuple):
    """How someone spends the time. The fields are those of a `Condition`."""

    activity: Activity = "rest"
    pick: float = 0.5
    doctor_level: int = 0


def sheet_of(state: State, who: int | Character) -> Character:
    """Someone of the campaign, or a passer-by with no record."""
    return who if isinstance(who, Character) else state.get(RECORDS, who).character


def living(state: State) -> list[Record]:
    return [record for record in state.characters if health(record.character, state.rules).alive]


def unwell(state: State) -> list[Record]:
    """The living for whom time changes something, the worst wounded first."""
    rules = state.rules
    hurt = [one for one in living(state) if one.condition.illnesses or health(one.character, rules).state != "unhurt"]
    return sorted(
        hurt, key=lambda record: health(record.character, rules).pds / health(record.character, rules).capital
    )


def best_doctor(state: State, besides: int | None = None) -> Record | None:
    """The party's best Médecin."""
    others = (record for record in living(state) if record.id != besides)
    doctors = [record for record in others if record.character.player and record.character.level(DOCTOR)]
    return max(doctors, key=lambda record: record.character.level(DOCTOR), default=None)


def wound(state: State, who: int, damage: int) -> Line:
    record = state.get(RECORDS, who).settled(state.rules)
    character = wounded(record.character, damage, state.rules)
    _keep(state, record, advance(Patient(character, record.condition), rules=state.rules).patient)
    return Line(_("{name} perd {pds} PdS.", name=record.name, pds=damage), health_steps(character, state.rules))


def heal(state: State, who: int, points: int) -> Line:
    record = state.get(RECORDS, who)
    character = healed(record.character, points, state.rules)
    gained = health(character, state.rules).pds - health(record.character, state.rules).pds
    state.save(replace(record, character=character))
    return Line(_("{name} regagne {pds} PdS.", name=record.name, pds=gained), health_steps(character, state.rules))


def afflict(state: State, who: int, ailment: str | Ailment, incubation: int | None = None) -> Line:
    """A disease or a poison. Its incubation is the middle of the printed range, unless given."""
    record, ailment = state.get(RECORDS, who), find_ailment(ailment, state.rules)
    delay = ailment.usual_incubation if incubation is None else incubation
    result = contract(record.patient, ailment, delay, rules=state.rules)
    _keep(state, record, result.patient)
    return Line(_("{name} : {ailment}.", name=record.name, ailment=ailment.name), result.steps)


def start_bleeding(state: State, who: int, loss: int = 1, every: int = 1, unit: Unit = "minutes") -> Line:
    record = state.get(RECORDS, who)
    result = bleed(record.patient, loss, every, unit, rules=state.rules)
    _keep(state, record, result.patient)
    return Line(_("{name} perd son sang.", name=record.name), result.steps)


def lift_illness(state: State, who: int, illness: Illness) -> Line:
    """The game master ends an ailment, with no roll."""
    record = state.get(RECORDS, who)
    left = list(record.condition.illnesses)
    if illness not in left:
        raise ExilError(_("{name} ne souffre pas de ce mal.", name=record.name))
    left.remove(illness)
    _keep(state, record, record.patient.but(illnesses=tuple(left)))
    return Line(_("{name} ne souffre plus de ce mal : {ailment}.", name=record.name, ailment=illness.ailment.name))


def treat(
    state: State,
    doctor: int | Character,
    who: int,
    setting: Setting | None = None,
    *,
    ailment: str | None = None,
    dice: DiceLike = None,
) -> Line:
    """One Médecin roll, under the doctor's own wound penalty. The default setting is ordinary, at `next_try`."""
    carer, record = sheet_of(state, doctor), state.get(RECORDS, who)
    setting = setting or Setting(try_number=next_try(state, who, ailment))
    result = care(carer, record.patient, setting, ailment=ailment, dice=dice, rules=state.rules)
    tried = _attempt(state, record, ailment)
    failures = [other for other in record.failed_care if other != tried]
    kept = tuple(failures) if result.success else (*record.failed_care, tried)
    _keep(state, replace(record, failed_care=kept), result.patient)
    names = {"doctor": carer.name, "name": record.name}
    text = _("{doctor} soigne {name}.", **names) if result.success else _("{doctor} échoue à soigner {name}.", **names)
    return Line(text, result.steps, (replay(carer.level(DOCTOR), result.check),))


def next_try(state: State, who: int, ailment: str | None = None) -> int:
    """Failures count against the next roll for as long as the patient's PdS stay the same."""
    record = state.get(RECORDS, who)
    return min(record.failed_care.count(_attempt(state, record, ailment)) + 1, MOST_TRIES)


def under(record: Record, regimen: Regimen | None) -> Patient:
    return record.patient.but(**regimen._asdict()) if regimen else record.patient


def pass_time(state: State, amount: float, unit: Unit = "days", regimens: Mapping[int, Regimen] | None = None) -> Line:
    """Advance everyone. Those without a regimen go on as they were."""
    seconds, steps, dead = in_seconds(amount, unit), list[Step](), []
    for record in unwell(state):
        elapsed = advance(under(record, (regimens or {}).get(record.id)), seconds=seconds, rules=state.rules)
        failures = () if elapsed.changes else record.failed_care
        _keep(state, replace(record, failed_care=failures), elapsed.patient)
        *course, outcome = elapsed.steps
        steps += (*signed_by(record.name, tuple(course)), outcome)
        if not health(elapsed.patient.character, state.rules).alive:
            dead.append(record.name)
    state.seconds += seconds
    if dead:
        text = _("Le temps passe : {time}. La mort emporte {names}.", time=duration(seconds), names=few(dead))
        return Line(text, tuple(steps))
    return Line(_("Le temps passe : {time}.", time=duration(seconds)), tuple(steps))


def _attempt(state: State, record: Record, ailment: str | None) -> tuple[str, int]:
    return fold(ailment or ""), health(record.character, state.rules).pds


def _keep(state: State, record: Record, patient: Patient) -> None:
    state.save(replace(record, character=patient.character, condition=patient.condition))
