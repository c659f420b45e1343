"""Health, and the Wound that a player may take in its place."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from exil_core.companions.mir.folder import DATA, WOUNDS_PAGE
from exil_core.companions.mir.pools import Amount
from exil_core.companions.mir.rulebook import STANDARD, Rulebook
from exil_core.engine.errors import whole
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import _

MOST_POINTS = 999
MOST_WOUNDS = 20


@dataclass(frozen=True, kw_only=True)
class Severity(Row):
    """A grave Wound has no `absorbs`: it takes any amount."""

    absorbs: Amount | None = None
    looks: str


_SEVERITIES = ("plain", "one", "two", "three", "grave")
GRAVE = _SEVERITIES.index("grave")
SEVERITIES = DATA.table("severities", Severity, _SEVERITIES)
WOUND_FIGURES = DATA.table("wound_figures", Figure, ("penalty", "worsening", "night", "resilience"))


@dataclass(frozen=True)
class Wound:
    """`aggravations` stops at GRAVE."""

    aggravations: int
    bandaged: bool = False

    def __post_init__(self) -> None:
        whole(self.aggravations, _("Aggravations"), 0, GRAVE)

    @property
    def grave(self) -> bool:
        return self.aggravations == GRAVE


class Aftermath(NamedTuple):
    """`wounds` are the new ones."""

    health: int
    wounds: tuple[Wound, ...]
    steps: Steps

    @property
    def dead(self) -> bool:
        return self.health == 0

    @property
    def unconscious(self) -> bool:
        return not self.dead and knocked_out(self.wounds)


def severity(aggravations: int, rules: Rulebook = STANDARD) -> Severity:
    return rules[SEVERITIES][_SEVERITIES[whole(aggravations, _("Aggravations"), 0, GRAVE)]]


def absorbing(damage: int, rules: Rulebook = STANDARD) -> Wound:
    """The lightest Wound that takes all of this damage."""
    whole(damage, _("Dégâts"), 1, MOST_POINTS)
    return Wound(next((grade for grade in range(GRAVE) if damage <= (severity(grade, rules).absorbs or 0)), GRAVE))


def penalty(wounds: Iterable[Wound], rules: Rulebook = STANDARD) -> int:
    """The dice lost on every test."""
    return sum(not wound.bandaged for wound in wounds) * rules.figure(WOUND_FIGURES, "penalty")


def knocked_out(wounds: Iterable[Wound]) -> bool:
    return any(wound.grave and not wound.bandaged for wound in wounds)


def suffer(
    health: int, damage: int, *, as_wound: bool = False, critical: int | None = None, rules: Rulebook = STANDARD
) -> Aftermath:
    """One attack's damage, after armour. `critical` is the aggravations of a Wound that the attack forces."""
    whole(health, _("Santé"), 1, MOST_POINTS)
    whole(damage, _("Dégâts"), 0, MOST_POINTS)
    wounds, steps = [], []
    if critical is not None:
        wounds.append(Wound(critical))
        forced = _("Le critique impose sa marque, qui n'absorbe rien : {wound}.", wound=severity(critical, rules).name)
        steps.append(Step(forced, WOUNDS_PAGE, "M2"))
    if as_wound and damage:
        wounds.append(absorbing(damage, rules))
        name, left = severity(wounds[-1].aggravations, rules).name, health
        taken = _("Dégâts absorbés : {damage}. Prix à payer : {wound}.", damage=damage, wound=name)
        steps.append(Step(taken, WOUNDS_PAGE, "M8"))
    else:
        left = max(health - damage, 0)
        lost = _("Dégâts subis : {damage}. La Santé passe de {was} à {left}.", damage=damage, was=health, left=left)
        steps.append(Step(lost, WOUNDS_PAGE))
    if not left:
        steps.append(Step(_("Sans Santé, c'est la mort."), WOUNDS_PAGE))
    elif knocked_out(wounds):
        steps.append(Step(_("Une Blessure grave fait perdre connaissance."), WOUNDS_PAGE))
    return Aftermath(left, tuple(wounds), tuple(steps))
