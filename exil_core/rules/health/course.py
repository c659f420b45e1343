"""Time passing for a patient. It jumps from one event to the next, so that years cost no more than days."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import Literal, NamedTuple

from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.health import health, health_at, health_steps, lowest_living_pds
from exil_core.rules.health.ailments import DISEASES, Ailment
from exil_core.rules.health.durations import UNITS, duration, in_seconds
from exil_core.rules.health.patient import Illness, Patient, Recovery, as_patient, current_recovery
from exil_core.rules.health.recovery import healing_rate, natural_time, recovery_steps
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

# Two malignities have no healing time of their own.
_HEALS_LIKE = {"benign": "light", "mortal": "critical"}


class Change(NamedTuple):
    """The PdS that the patient has from `second` on."""

    second: int
    pds: int


class Turn(NamedTuple):
    """An illness shows itself, stops taking PdS, or is over. `loss` is what its onset takes."""

    second: int
    kind: Literal["onset", "peak", "over"]
    illness: Illness
    loss: int = 0


@dataclass(frozen=True)
class Elapsed:
    """`patient` as the time leaves them, and all that happened on the way."""

    patient: Patient
    before: Patient
    changes: tuple[Change, ...]
    turns: tuple[Turn, ...]
    rules: Rulebook
    rests: tuple[tuple[int, Recovery], ...] = ()

    @property
    def steps(self) -> Steps:
        """Written on demand: a forecast only needs the figures."""
        dated = [*((turn.second, _turn_step(turn)) for turn in self.turns), *_state_steps(self), *_rest_steps(self)]
        return (
            *(step for __, step in sorted(dated, key=lambda entry: entry[0])),
            *health_steps(self.patient.character, self.rules),
        )


def advance(
    patient: Patient | Character,
    days: float = 0,
    *,
    hours: float = 0,
    minutes: float = 0,
    seconds: float = 0,
    rules: Rulebook = STANDARD,
) -> Elapsed:
    """Let time pass: wounds heal, and diseases, poisons and bleeding run their course. No die is rolled."""
    before = as_patient(patient)
    clock = _Clock(before, rules)
    clock.run(sum(map(in_seconds, (seconds, minutes, hours, days), UNITS)))
    return Elapsed(clock.patient(), before, tuple(clock.changes), tuple(clock.turns), rules, tuple(clock.rests))


class _Clock:
    """The working copy of a patient during one `advance`."""

    def __init__(self, patient: Patient, rules: Rulebook) -> None:
        self.rules, self.character, self.condition = rules, patient.character, patient.condition
        now = health(patient.character, rules)
        self.pds, self.capital = now.pds, now.capital
        self.recovery = current_recovery(patient, rules)
        self.illnesses = list(patient.condition.illnesses)
        self.second = 0
        self.changes: list[Change] = []
        self.turns: list[Turn] = []
        self.rests: list[tuple[int, Recovery]] = []

    @property
    def alive(self) -> bool:
        return self.pds >= lowest_living_pds(self.rules)

    def patient(self) -> Patient:
        pds = None if self.pds == self.capital else self.pds
        character = self.character if pds == self.character.pds else replace(self.character, pds=pds)
        if not self.alive:
            return Patient(character, replace(self.condition, illnesses=(), recovery=None))
        return Patient(character, replace(self.condition, illnesses=tuple(self.illnesses), recovery=self.recovery))

    def run(self, end: int) -> None:
        while self.alive:
            span = min([end - self.second, *map(self._wait, self.illnesses)])
            if self.recovery and not any(illness.stage == "draining" for illness in self.illnesses):
                self._heal(self.recovery, span)
            self.second += span
            self.illnesses = [aged for illness in self.illnesses if (aged := self._age(illness, span))]
            if self.second == end:
                return

    def _healing_time(self, illness: Illness) -> int:
        severity = illness.ailment.severity
        return natural_time(_HEALS_LIKE.get(severity, severity), self.condition, self.rules)

    def _wait(self, illness: Illness) -> int:
        return ceil((1 - illness.healed) * self._healing_time(illness)) if illness.stage == "waning" else illness.due

    def _heal(self, recovery: Recovery, span: int) -> None:
        rate = healing_rate(self.character.physique, recovery, self.condition, self.rules)
        points, progress = divmod(recovery.progress + rate * span, 1)
        points = min(points, self.capital - self.pds)
        if points and not (self.rests and self.rests[-1][1].start == recovery.start):
            self.rests.append((self.second, recovery))
        # Point k comes after ceil((k - progress) / rate) seconds; in integers, as fractions would be ten times slower.
        done, whole = recovery.progress.as_integer_ratio()
        over, under = rate.denominator, rate.numerator * whole
        self.changes += [
            Change(self.second - (done - k * whole) * over // under, self.pds + k) for k in range(1, points + 1)
        ]
        self.pds += points
        full = self.pds == self.capital
        self.recovery = None if full else Recovery(recovery.start, self.pds, progress, recovery.treated)

    def _age(self, illness: Illness, span: int) -> Illness | None:
        if illness.stage != "waning":
            strikes = illness.due == span and self.alive
            return self._strike(illness) if strikes else Illness(illness.ailment, illness.due - span, illness.stage)
        healed = illness.healed + Fraction(span, self._healing_time(illness))
        if healed < 1:
            return replace(illness, healed=healed)
        self.turns.append(Turn(self.second, "over", illness))
        return None

    def _strike(self, illness: Illness) -> Illness:
        ailment = illness.ailment
        floor = ailment.floor(self.character.physique, self.rules)
        loss = ailment.loss if floor is None else min(ailment.loss, self.pds - floor)
        if illness.stage == "incubating":
            self.turns.append(Turn(self.second, "onset", illness, max(loss, 0)))
        if loss > 0:
            self.pds -= loss
            self.changes.append(Change(self.second, self.pds))
            self.recovery = Recovery(self.pds, self.pds)
        if ailment.period and (floor is None or self.pds > floor):
            return Illness(ailment, ailment.seconds(ailment.period), "draining")
        if self.alive:
            self.turns.append(Turn(self.second, "peak", illness))
        return Illness(ailment, 0, "waning")


def _turn_step(turn: Turn) -> Step:
    ailment = turn.illness.ailment
    values = {"time": duration(turn.second), "name": ailment.name, "loss": ailment.loss}
    if turn.kind == "over":
        return Step(_("Après {time} : le mal ({name}) est passé.", **values), "maladies", "S1")
    if turn.kind == "peak":
        text = _("Après {time} : le mal ({name}) a fait tout son effet et commence à refluer.", **values)
        return Step(text, "maladies", _peak_ruling(ailment))
    if ailment.period and turn.loss == ailment.loss:
        values["period"] = duration(ailment.seconds(ailment.period))
        text = _("Après {time} : le mal ({name}) se déclare et ôte {loss} PdS, à intervalles de {period}.", **values)
        return Step(text, "maladies", "C63")
    return Step(_("Après {time} : le mal ({name}) se déclare.", **values), "maladies")


def _peak_ruling(ailment: Ailment) -> str:
    if ailment.period or ailment.severity == "benign":
        return "C64"
    return "C65" if any(ailment.name == row.name for row in DISEASES.printed.values()) else "S1"


def _rest_steps(elapsed: Elapsed) -> list[tuple[int, Step]]:
    character, condition = elapsed.before.character, elapsed.before.condition
    return [
        (second, step)
        for second, recovery in elapsed.rests
        for step in recovery_steps(character.physique, recovery, condition, elapsed.rules)
    ]


def _state_steps(elapsed: Elapsed) -> list[tuple[int, Step]]:
    character, rules = elapsed.before.character, elapsed.rules
    state, steps = health(character, rules).state, []
    for second, pds in elapsed.changes:
        now = health_at(character.physique, pds, rules)
        if now.state != state:
            text = _("Après {time} : {pds} PdS ({state}).", time=duration(second), pds=pds, state=now.name)
            steps.append((second, Step(text, "sante")))
        state = now.state
    return steps
