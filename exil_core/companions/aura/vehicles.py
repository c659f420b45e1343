"""Chases and collisions."""

from dataclasses import dataclass
from fractions import Fraction

from exil_core.companions.aura.checks import Grade, grade
from exil_core.companions.aura.contests import Contender, contender, oppose, opposition_odds
from exil_core.companions.aura.gear import COMBAT_FIGURES, step
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import figure
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import whole
from exil_core.engine.trace import Steps
from exil_core.text import _

GAPS = (
    _("Au contact"),
    _("Distance courte"),
    _("Distance moyenne"),
    _("Distance longue"),
    _("Distance très longue"),
    _("Poursuivant semé"),
)
ESCAPED = len(GAPS) - 1
RATING_LOST = 1

_NAMES = (_("Le fuyard"), _("Le poursuivant"))


@dataclass(frozen=True)
class Vehicle:
    power: int
    toughness: int
    handling: int
    driver: int = 0

    def __post_init__(self) -> None:
        for rating in (self.power, self.toughness, self.handling, self.driver):
            figure(rating, _("Score du véhicule ou du pilote"), 0)

    @property
    def structure(self) -> int:
        return self.power + self.toughness + self.handling


@dataclass(frozen=True)
class Leg:
    """`gap` is an index into `GAPS`."""

    gap: int
    steps: Steps


@dataclass(frozen=True)
class Collision:
    """The Structure that each vehicle loses."""

    losses: tuple[int, int]
    steps: Steps


def chase(
    quarry: Vehicle,
    pursuer: Vehicle,
    gap: int,
    *,
    cluttered: bool = False,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Leg:
    gap = _gap(gap)
    contest = oppose(*_racing(quarry, pursuer, cluttered, rules), names=_NAMES, dice=dice)
    if contest.winner is None:
        return Leg(gap, (*contest.steps, step(_("L'écart ne change pas."), ruling="A38")))
    gained = step(_("{name} gagne un cran.", name=_NAMES[contest.winner]), ruling="A38")
    return Leg(gap - 1 if contest.winner else gap + 1, (*contest.steps, gained))


def escape_odds(
    quarry: Vehicle, pursuer: Vehicle, gap: int, *, cluttered: bool = False, rules: Rulebook = STANDARD
) -> Fraction:
    """The exact chance of getting away before any contact, however long it takes (the gambler's ruin)."""
    odds = opposition_odds(*_racing(quarry, pursuer, cluttered, rules))
    powers = [(odds.loss / odds.win) ** rank for rank in range(ESCAPED)]
    return sum(powers[: _gap(gap)], Fraction(0)) / sum(powers)


def ramming(quarry: Vehicle, pursuer: Vehicle) -> tuple[Contender, Contender]:
    return contender(quarry.toughness + quarry.driver), contender(pursuer.toughness + pursuer.driver)


def collide(quarry: Vehicle, pursuer: Vehicle, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Collision:
    contest = oppose(*ramming(quarry, pursuer), names=_NAMES, dice=dice)
    dealt = [rules.figure(COMBAT_FIGURES, "collision")] * 2
    if contest.winner is not None:
        dealt[contest.winner] = contest.results[contest.winner].roll.throw.low
    text = _("Structure perdue : {own} pour le fuyard, {foe} pour le poursuivant.", own=dealt[1], foe=dealt[0])
    steps = [*contest.steps, step(text, ruling="A38")]
    if grade(contest.margin, 0, rules) is Grade.REMARKABLE_SUCCESS:
        text = _("Remarquable : le vainqueur blesse les passagers ou ôte {n} à un score du véhicule.", n=RATING_LOST)
        steps.append(step(text))
    return Collision((dealt[1], dealt[0]), tuple(steps))


def _gap(gap: int) -> int:
    return whole(gap, _("Écart"), 1, ESCAPED - 1)


def _racing(quarry: Vehicle, pursuer: Vehicle, cluttered: bool, rules: Rulebook) -> tuple[Contender, Contender]:
    own, foe = (one.driver + (one.handling if cluttered else one.power) for one in (quarry, pursuer))
    return contender(own, int(rules.quarry_advantage)), contender(foe)
