"""A convalescence with and without care. Where the book prints a range, the forecast is a range too."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, product
from math import prod
from typing import NamedTuple

from exil_core.engine.trace import Step, Steps
from exil_core.rules.attempts import sheet_modifier
from exil_core.rules.character import MOST_PDS, Character
from exil_core.rules.checks import check_target
from exil_core.rules.health import DEAD, health, lowest_living_pds, state_ranges
from exil_core.rules.health.ailments import Ailment, find_ailment
from exil_core.rules.health.care import DOCTOR, ORDINARY, Setting, Treatment, has_wounds, treatment
from exil_core.rules.health.course import Change, Elapsed, advance
from exil_core.rules.health.durations import LONGEST_SPAN, in_seconds
from exil_core.rules.health.infections import contract
from exil_core.rules.health.patient import Patient, is_treated, living
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _


class Span(NamedTuple):
    """Seconds from now: at the earliest, as the game master picked, and at the latest."""

    earliest: int
    picked: int
    latest: int


@dataclass(frozen=True)
class Timeline:
    """Every change of PdS from now until nothing more happens. The first is the present."""

    changes: tuple[Change, ...]

    @cached_property
    def _seconds(self) -> list[int]:
        return [change.second for change in self.changes]

    def pds(self, second: int) -> int:
        return self.changes[bisect_right(self._seconds, second) - 1].pds

    def entering(self, pds: range) -> int | None:
        """When the patient first passes into these PdS from others."""
        return next((now.second for was, now in pairwise(self.changes) if now.pds in pds and was.pds not in pds), None)


@dataclass(frozen=True)
class Outlook:
    """One future: as the game master picked it, then at each end of the printed ranges.

    `opening` tells what an ailment with no incubation has done before the timelines begin.
    """

    timelines: tuple[Timeline, ...]
    last_stretch: Elapsed
    rules: Rulebook
    opening: Steps = ()

    @property
    def picked(self) -> Timeline:
        return self.timelines[0]

    def band(self, second: int) -> tuple[int, int]:
        """The fewest and the most PdS that the patient may have then."""
        points = [timeline.pds(second) for timeline in self.timelines]
        return min(points), max(points)

    @property
    def end(self) -> Span:
        """When the patient is back at full health, or dead."""
        ends = [timeline.changes[-1].second for timeline in self.timelines]
        return Span(min(ends), ends[0], max(ends))

    @property
    def milestones(self) -> dict[str, Span]:
        """When each state, or death, is reached in the picked future, in that order."""
        physique = self.last_stretch.before.character.physique
        states = {**state_ranges(physique, self.rules), DEAD: range(-MOST_PDS, lowest_living_pds(self.rules))}
        found = {}
        for state, pds in states.items():
            if self.picked.entering(pds) is not None:
                times = [time for timeline in self.timelines if (time := timeline.entering(pds)) is not None]
                found[state] = Span(min(times), times[0], max(times))
        return dict(sorted(found.items(), key=lambda entry: entry[1].picked))

    @property
    def deaths(self) -> list[bool]:
        """Whether each timeline ends in death, the picked one first."""
        return [timeline.changes[-1].pds < lowest_living_pds(self.rules) for timeline in self.timelines]

    @property
    def steps(self) -> Steps:
        """The picked future, told from the moment of care if there is any."""
        return self.opening + self.last_stretch.steps


class CareRoll(NamedTuple):
    """`ailment` is None for the roll on wounds."""

    ailment: str | None
    target: int
    chance: Fraction
    steps: Steps


@dataclass(frozen=True)
class Convalescence:
    """`treated` supposes that all the `rolls` succeed. There is none if, by then, the patient is dead or well."""

    untreated: Outlook
    treated: Outlook
    rolls: tuple[CareRoll, ...]

    @property
    def chance(self) -> Fraction:
        return prod((roll.chance for roll in self.rolls), start=Fraction(1))


def prognosis(
    patient: Patient | Character, ailment: str | Ailment | None = None, *, rules: Rulebook = STANDARD
) -> Outlook:
    """The future without care of a patient, who may just have caught an `ailment`."""
    patient = living(patient, rules)
    return _untreated(_cases(patient, ailment, rules), _opening(patient, ailment, rules), rules)


def convalescence(
    patient: Patient | Character,
    doctor: Character | None = None,
    setting: Setting = ORDINARY,
    *,
    ailment: str | Ailment | None = None,
    wait: int = 0,
    rules: Rulebook = STANDARD,
) -> Convalescence:
    """Both futures of a patient, who may just have caught an `ailment`.

    Care comes after `wait` seconds, from the `doctor` or else from the patient.
    """
    delay = in_seconds(wait, "seconds")
    cases = _cases(living(patient, rules), ailment, rules)
    waits = [advance(case, seconds=delay, rules=rules) for case in cases]
    plans = [_treatments(wait.patient, setting, rules) for wait in waits]
    cared = [plan[-1][1].cured if plan else wait.patient for plan, wait in zip(plans, waits, strict=True)]
    carer = doctor or waits[0].patient.character
    return Convalescence(
        _untreated(cases, _opening(patient, ailment, rules), rules),
        _outlook(waits, cared, delay, rules),
        tuple(_care_roll(name, plan, carer, rules) for name, plan in plans[0]),
    )


def _cases(patient: Patient, ailment: str | Ailment | None, rules: Rulebook) -> list[Patient]:
    """The patient as picked, then at both ends of the healing time and of the incubation."""
    if ailment is None:
        return list(dict.fromkeys([patient, patient.but(pick=0), patient.but(pick=1)]))
    found = find_ailment(ailment, rules)
    delays, middle = found.incubations, found.usual_incubation
    sick = {delay: contract(patient, ailment, delay, rules=rules).patient for delay in {middle, delays[0], delays[-1]}}
    ends = (sick[delay].but(pick=pick) for delay, pick in product((delays[0], delays[-1]), (0, 1)))
    return list(dict.fromkeys([sick[middle], *ends]))


def _treatments(patient: Patient, setting: Setting, rules: Rulebook) -> list[tuple[str | None, Treatment]]:
    """A roll for each disease or poison that can still take PdS, then one for the wounds if they still need it."""
    if not health(patient.character, rules).alive:
        return []
    plans: list[tuple[str | None, Treatment]] = []
    for illness in patient.condition.illnesses:
        if illness.ailment.kind != "bleeding" and illness.stage != "waning":
            plans.append((illness.ailment.name, treatment(patient, setting, ailment=illness.ailment.name, rules=rules)))
            patient = plans[-1][1].cured
    if has_wounds(patient, rules) and not is_treated(patient, rules):
        plans.append((None, treatment(patient, setting, rules=rules)))
    return plans


def _care_roll(ailment: str | None, plan: Treatment, doctor: Character, rules: Rulebook) -> CareRoll:
    penalty, penalty_steps = sheet_modifier(doctor, rules=rules)
    target = check_target(doctor.level(DOCTOR), plan.difficulty, plan.modifier + penalty, rules)
    chance = plan.chance(doctor, rules)
    text = _(
        "Médecin {level} : seuil de {target}, soit {chance:%} de chances.",
        level=doctor.level(DOCTOR),
        target=target,
        chance=chance,
    )
    return CareRoll(ailment, target, chance, (*plan.steps, *penalty_steps, Step(text, "soins")))


def _opening(patient: Patient | Character, ailment: str | Ailment | None, rules: Rulebook) -> Steps:
    if ailment is None or find_ailment(ailment, rules).usual_incubation:
        return ()
    return contract(patient, ailment, 0, rules=rules).steps[1:-1]


def _untreated(cases: list[Patient], opening: Steps, rules: Rulebook) -> Outlook:
    return replace(_outlook([Elapsed(case, case, (), (), rules) for case in cases], cases, 0, rules), opening=opening)


def _outlook(waits: list[Elapsed], patients: list[Patient], delay: int, rules: Rulebook) -> Outlook:
    """Each case waits `delay` seconds, becomes its patient, and goes on to the end."""
    rests = [advance(patient, seconds=LONGEST_SPAN, rules=rules) for patient in patients]
    timelines = (
        Timeline(
            (
                Change(0, health(wait.before.character, rules).pds),
                *wait.changes,
                *(Change(second + delay, pds) for second, pds in rest.changes),
            )
        )
        for wait, rest in zip(waits, rests, strict=True)
    )
    return Outlook(tuple(timelines), rests[0], rules)
