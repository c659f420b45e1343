"""How fast PdS come back: with rest alone, and after care."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Annotated

from annotated_types import Interval

from exil_core.engine.errors import ExilError
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.rules.folder import DATA
from exil_core.rules.health import STATES, Pds, full_pds, health_at
from exil_core.rules.health.durations import DAY, duration
from exil_core.rules.health.patient import Condition, Recovery
from exil_core.rules.ranks import RANKS
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _

Days = Annotated[int, Interval(ge=1, le=365)]

step = partial(Step, chapter="soins")


@dataclass(frozen=True, kw_only=True)
class CareRate(Row):
    pds: Pds
    days: Days


@dataclass(frozen=True, kw_only=True)
class HealingTime(Row):
    shortest: Days
    longest: Days

    def __post_init__(self) -> None:
        if self.shortest > self.longest:
            raise ExilError(_("Les durées de guérison de « {name} » doivent aller en croissant.", name=self.name))


CARE_RECOVERY = DATA.table("care_recovery", CareRate, required=RANKS)
NATURAL_HEALING = DATA.table("natural_healing", HealingTime, required=STATES[1:])
HEALING_PACES = DATA.table("healing_paces", Figure, required=("active", "watched", "doctor_level"))


def is_watched(condition: Condition, rules: Rulebook = STANDARD) -> bool:
    return condition.activity == "bed_rest" and condition.doctor_level >= rules.figure(HEALING_PACES, "doctor_level")


def natural_range(state: str, condition: Condition, rules: Rulebook = STANDARD) -> tuple[int, int]:
    """The shortest and the longest time, in seconds, that a state takes to heal at this patient's activity."""
    row = rules[NATURAL_HEALING][state]
    day = DAY * rules.figure(HEALING_PACES, "active") if condition.activity == "active" else DAY
    divisor = rules.figure(HEALING_PACES, "watched") if is_watched(condition, rules) else 1
    return row.shortest * day // divisor, row.longest * day // divisor


def natural_time(state: str, condition: Condition, rules: Rulebook = STANDARD) -> int:
    """The game master's pick within that range."""
    shortest, longest = natural_range(state, condition, rules)
    return shortest + round(condition.pick * (longest - shortest))


def care_rate(physique: str, rules: Rulebook = STANDARD) -> Fraction:
    """PdS a second."""
    row = rules[CARE_RECOVERY][physique]
    return Fraction(row.pds, row.days * DAY)


def healing_rate(physique: str, recovery: Recovery, condition: Condition, rules: Rulebook = STANDARD) -> Fraction:
    """PdS a second. A treated patient heals at the faster of the two rates."""
    start = health_at(physique, recovery.start, rules)
    natural = Fraction(start.capital - start.pds, natural_time(_living_state(start.state), condition, rules))
    return max(natural, care_rate(physique, rules)) if recovery.treated else natural


def recovery_steps(physique: str, recovery: Recovery, condition: Condition, rules: Rulebook = STANDARD) -> Steps:
    """Why PdS come back as fast as they do."""
    if recovery.treated and healing_rate(physique, recovery, condition, rules) == care_rate(physique, rules):
        row = rules[CARE_RECOVERY][physique]
        values = {"physique": row.name, "pds": row.pds, "time": duration(row.days * DAY)}
        return (step(_("Après des soins, un Physique {physique} regagne {pds} PdS en {time}.", **values)),)
    start = health_at(physique, recovery.start, rules)
    state = _living_state(start.state)
    printed = rules[NATURAL_HEALING][state]
    at_rest = _(
        "Au repos, un état {state} guérit seul en {shortest} à {longest} jours.",
        state=start.name,
        shortest=printed.shortest,
        longest=printed.longest,
    )
    kept = _(
        "Durée retenue : {time} pour regagner {missing} PdS, à un rythme régulier.",
        time=duration(natural_time(state, condition, rules)),
        missing=full_pds(physique, rules) - recovery.start,
    )
    faster = _("Ce rythme est meilleur que celui des soins : le patient le garde.")
    return (
        step(at_rest, ruling="C70" if state == "critical" else None),
        *map(step, _activity_texts(state, condition, rules)),
        step(kept, ruling="C68"),
        *([step(faster, ruling="C69")] if recovery.treated else []),
    )


def _living_state(state: str) -> str:
    """A house rule chosen since rest began may count its first day as death."""
    return state if state in STATES else STATES[-1]


def _activity_texts(state: str, condition: Condition, rules: Rulebook) -> list[Text]:
    shortest, longest = natural_range(state, condition, rules)
    values = {"shortest": Fraction(shortest, DAY), "longest": Fraction(longest, DAY)}
    if condition.activity == "active":
        return [_("Le patient reste actif : il lui faut de {shortest} à {longest} jours.", **values)]
    if is_watched(condition, rules):
        return [_("En repos complet auprès d'un médecin, il suffit de {shortest} à {longest} jours.", **values)]
    if condition.activity == "bed_rest":
        level = rules.figure(HEALING_PACES, "doctor_level")
        return [_("Sans médecin de niveau {level} ou plus à son chevet, garder le lit n'abrège rien.", level=level)]
    return []
