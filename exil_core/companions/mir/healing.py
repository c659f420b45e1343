"""Bandages, nights of rest, and what neglect costs."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from exil_core.companions.mir.folder import WOUNDS_PAGE
from exil_core.companions.mir.pools import TRIALS, check, pool_size, success_odds
from exil_core.companions.mir.rulebook import STANDARD, Rulebook
from exil_core.companions.mir.wounds import GRAVE, MOST_WOUNDS, WOUND_FIGURES, Wound, knocked_out, penalty
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import whole
from exil_core.engine.odds import Distribution
from exil_core.engine.trace import Step, Steps
from exil_core.text import _

Wounds = tuple[Wound, ...]


class Recovery(NamedTuple):
    wounds: Wounds
    dead: bool
    steps: Steps


class Plan(NamedTuple):
    """`closed[n]` is the chance that n nights have closed every bandaged Wound that rest can heal."""

    closed: tuple[Fraction, ...]
    death_day: int | None


def bandage(wound: Wound, pool: int, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Recovery:
    """One test of Guérison, on one Wound."""
    tried = check(pool, rules[TRIALS]["bandage"].successes, dice=dice, rules=rules)
    if not tried.success:
        return Recovery((wound,), False, tried.steps)
    steps = [*tried.steps, Step(_("Bandée, cette Blessure ne coûte plus de dé et n'empire plus."), WOUNDS_PAGE)]
    if wound.grave:
        woken = _("Grave, elle dure tout le scénario, mais ne tient plus le blessé inconscient.")
        steps.append(Step(woken, WOUNDS_PAGE, "M17"))
    return Recovery((Wound(wound.aggravations, bandaged=True),), False, tuple(steps))


def pass_day(
    wounds: Iterable[Wound],
    *,
    rests: bool = True,
    resilience: int | None = None,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Recovery:
    """A day's end and its night. `resilience` is the pool of someone who is resting well, before penalties."""
    before = _checked(wounds)
    if knocked_out(before):
        return Recovery(before, True, (Step(_("Restée sans bandage, la Blessure grave tue."), WOUNDS_PAGE, "M26"),))
    steps, resilient = [], False
    if rests and resilience is not None and _mending(before):
        pool = pool_size(resilience) - penalty(before, rules)
        tried = check(pool, rules[TRIALS]["resilience"].successes, dice=dice, rules=rules)
        steps, resilient = list(tried.steps), tried.success
    after = _next_day(before, _care(resilient, rules) if rests else 0, rules)
    if rests and _mending(before):
        eased = _("Crans de guérison cette nuit : {care}.", care=_care(resilient, rules))
        steps.append(Step(eased, WOUNDS_PAGE, "M16"))
    if any(not wound.bandaged for wound in before):
        steps.append(Step(_("Chaque Blessure sans bandage empire."), WOUNDS_PAGE, "M26"))
    return Recovery(after, False, tuple(steps))


def end_scenario(wounds: Iterable[Wound]) -> Wounds:
    """Grave Wounds that were bandaged go away."""
    return tuple(wound for wound in wounds if not (wound.grave and wound.bandaged))


def healing_plan(wounds: Iterable[Wound], resilience: int | None = None, rules: Rulebook = STANDARD) -> Plan:
    """Resting every night, with no new bandage. It stops when nothing is left to heal, or at death."""
    start = _checked(wounds)
    pool = 0 if resilience is None else pool_size(resilience) - penalty(start, rules)
    lucky = success_odds(pool, rules[TRIALS]["resilience"].successes, rules=rules)
    nights = [(_care(True, rules), lucky), (_care(False, rules), 1 - lucky)]
    states, death_day = Distribution([(_mending(start), Fraction(1))]), _death_day(start, rules)
    closed = [states.get((), Fraction(0))]
    while closed[-1] < 1 and len(closed) != death_day:
        states = Distribution(
            (_next_day(state, care, rules), chance * share)
            for state, chance in states.items()
            for care, share in nights
            if share
        )
        closed.append(states.get((), Fraction(0)))
    return Plan(tuple(closed), death_day)


def _death_day(wounds: Wounds, rules: Rulebook) -> int | None:
    untended, day = tuple(wound for wound in wounds if not wound.bandaged), 1
    while untended and not knocked_out(untended):
        untended, day = _next_day(untended, 0, rules), day + 1
    return day if untended else None


@lru_cache(maxsize=512)
def _next_day(wounds: Wounds, care: int, rules: Rulebook) -> Wounds:
    worse = rules.figure(WOUND_FIGURES, "worsening")
    after = [wound if wound.bandaged else Wound(min(wound.aggravations + worse, GRAVE)) for wound in wounds]
    for __ in range(care):
        if mending := _mending(after):
            place = after.index(min(mending, key=lambda wound: wound.aggravations))
            left = after[place].aggravations - 1
            gone = left < 0 if rules.last_night else left <= 0
            after[place : place + 1] = [] if gone else [Wound(left, bandaged=True)]
    return tuple(after)


def _mending(wounds: Iterable[Wound]) -> Wounds:
    return tuple(wound for wound in wounds if wound.bandaged and not wound.grave)


def _care(resilient: bool, rules: Rulebook) -> int:
    return rules.figure(WOUND_FIGURES, "night") + resilient * rules.figure(WOUND_FIGURES, "resilience")


def _checked(wounds: Iterable[Wound]) -> Wounds:
    listed = tuple(wounds)
    whole(len(listed), _("Nombre de Blessures"), 0, MOST_WOUNDS)
    return listed
