"""Three gauges of boxes, for Life as for Aura: filling them, and emptying them by rest or medicine."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from exil_core.companions.aura.amounts import amount, check_cells
from exil_core.companions.aura.chances import roll_odds
from exil_core.companions.aura.checks import total_steps
from exil_core.companions.aura.folder import DATA
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import D10, Hand, Roll, figure, kept, roll
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import _

TIERS = range(3)
LARGEST_RESERVE = 30

step = partial(Step, chapter="aura-adversite")


@dataclass(frozen=True, kw_only=True)
class Severity(Row):
    mental: str
    lowest: int
    penalty: int


@dataclass(frozen=True, kw_only=True)
class Care(Row):
    total: int
    boxes: str
    source: str

    def __post_init__(self) -> None:
        check_cells(self.boxes)


SEVERITIES = DATA.table("severities", Severity, ("scratch", "medium", "grave"))
MEDICINE = DATA.table("medicine", Care, ("scratch", "medium", "grave"))
RECOVERY = DATA.table("recovery", Figure)


@dataclass(frozen=True)
class Gauges:
    """`size` is Life or Aura; `ticked` counts boxes from the lightest gauge to the gravest."""

    size: int
    ticked: tuple[int, ...] = (0, 0, 0)

    def __post_init__(self) -> None:
        whole(self.size, _("Vie ou Aura"), 1, LARGEST_RESERVE)
        if len(self.ticked) != len(TIERS):
            raise ExilError(_("Il faut un nombre de cases cochées pour chacune des trois jauges."))
        for count, boxes in zip(self.ticked, self.boxes, strict=True):
            whole(count, _("Cases cochées"), 0, boxes)

    @property
    def boxes(self) -> tuple[int, ...]:
        return tuple(max(0, self.size - tier) for tier in TIERS)

    def free(self, tier: int) -> int:
        return self.boxes[tier] - self.ticked[tier]

    def plus(self, tier: int, count: int) -> "Gauges":
        return replace(self, ticked=tuple(old + count * (index == tier) for index, old in enumerate(self.ticked)))

    def tick(self, tier: int) -> "Gauges | None":
        """One box, in this gauge or the next that has room. None if there is none."""
        return next((self.plus(index, 1) for index in TIERS[tier:] if self.free(index)), None)

    def penalty(self, rules: Rulebook = STANDARD) -> int:
        rows = zip(rules[SEVERITIES].values(), self.ticked, strict=True)
        return min((row.penalty for row, count in rows if count), default=0)


@dataclass(frozen=True)
class Harm:
    life: Gauges
    dying: bool
    steps: Steps


@dataclass(frozen=True)
class Strain:
    aura: Gauges
    life: Gauges
    dying: bool
    steps: Steps


@dataclass(frozen=True)
class Treatment:
    """`boxes` is what the roll can heal in each gauge; only one gauge is chosen."""

    total: int
    boxes: tuple[int, ...]
    steps: Steps


def severity(damage: int, rules: Rulebook = STANDARD) -> int | None:
    """The gauge that this much damage ticks, if any."""
    reached = sum(damage >= row.lowest for row in rules[SEVERITIES].values())
    return reached - 1 if reached else None


def hurt(life: Gauges, damage: int, *, rules: Rulebook = STANDARD) -> Harm:
    tier = severity(figure(damage, _("Dégâts"), 0), rules)
    if tier is None:
        return Harm(life, False, (step(_("Aucun dégât : rien à cocher.")),))
    rows, after = list(rules[SEVERITIES].values()), life.tick(tier)
    steps = [step(_("Dégâts de {damage} : une case « {name} ».", damage=damage, name=rows[tier].name))]
    if after is None:
        return Harm(life, True, (*steps, step(_("Plus de case libre : le personnage est mourant."), ruling="A18")))
    if not life.free(tier):
        steps.append(step(_("Cette jauge est pleine : la case passe dans une jauge plus grave.")))
    return Harm(after, False, tuple(steps))


def strain(aura: Gauges, life: Gauges, loss: int, *, rules: Rulebook = STANDARD) -> Strain:
    """Mental damage: one box by its severity."""
    tier = severity(figure(loss, _("Perte d'Aura"), 0), rules)
    if tier is None:
        return Strain(aura, life, False, (step(_("Aucun dégât : rien à cocher.")),))
    name = list(rules[SEVERITIES].values())[tier].mental
    return drain(
        aura, life, [tier], step(_("Perte de {loss} : une case « {name} ».", loss=loss, name=name), ruling="A17")
    )


def drain(aura: Gauges, life: Gauges, tiers: list[int], cause: Step) -> Strain:
    """Tick a box for each of `tiers`. What Aura cannot hold goes to Life's lightest gauge."""
    steps, before = [cause], life
    for tier in tiers:
        if after := aura.tick(tier):
            aura = after
        elif after := life.tick(0):
            life = after
        else:
            return Strain(aura, life, True, (*steps, step(_("Plus de case libre : le personnage est mourant."))))
    if life != before:
        steps.append(step(_("L'Aura déborde : le corps paie le reste."), ruling="A17"))
    return Strain(aura, life, False, tuple(steps))


def heal(gauges: Gauges, tier: int, boxes: int) -> Gauges:
    """Each box healed moves down a gauge, as far as there is room for it."""
    moved = min(figure(boxes, _("Cases soignées"), 0), gauges.ticked[whole(tier, _("Jauge"), 0, TIERS[-1])])
    if not tier:
        return gauges.plus(0, -moved)
    moved = min(moved, gauges.free(tier - 1))
    return gauges.plus(tier, -moved).plus(tier - 1, moved)


def rest(
    gauges: Gauges, days: int, *, calm: bool = True, ideal: bool = False, rules: Rulebook = STANDARD
) -> list[Gauges]:
    """The gauges after each day, until they are empty."""
    pace, course = rules.figure(RECOVERY, "ideal") if ideal else 1, []
    for day in range(1, figure(days, _("Jours"), 0) + 1):
        if not any(gauges.ticked):
            break
        gauges = heal(gauges, 0, gauges.size if calm else 0)
        for tier, key in ((1, "medium_days"), (2, "grave_days")):
            period = rules.figure(RECOVERY, key)
            gauges = heal(gauges, tier, day * pace // period - (day - 1) * pace // period)
        course.append(gauges)
    return course


def treat(
    characteristic: int,
    trait: int,
    *,
    advantages: int = 0,
    earlier_trait: int = 0,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Treatment:
    """`earlier_trait` is that of whoever has already treated this patient today."""
    score, keep, source = _doctor(characteristic, trait, earlier_trait), kept(advantages), as_dice(dice, D10)
    rolled, rows = roll(source, Hand(keep), _("Soins")), rules[MEDICINE].values()
    boxes = tuple(amount(row.boxes).roll(rolled.throw, source) if _reaches(row, score)(rolled) else 0 for row in rows)
    offers = [
        step(_("Au choix, « {name} » : {count} à soigner.", name=row.name, count=count), ruling="A20")
        for row, count in zip(rows, boxes, strict=True)
        if count
    ]
    steps = (*total_steps(rolled, keep, score), *(offers or [step(_("Les soins restent sans effet."))]))
    return Treatment(score + rolled.value, boxes, steps)


def treatment_odds(
    characteristic: int, trait: int, *, advantages: int = 0, rules: Rulebook = STANDARD
) -> list[Fraction]:
    """The chance of being able to treat each gauge."""
    score, hand = _doctor(characteristic, trait, 0), Hand(kept(advantages))
    return [roll_odds(_reaches(row, score), hand).chance() for row in rules[MEDICINE].values()]


def _reaches(row: Care, score: int) -> Callable[[Roll], bool]:
    return lambda rolled: (rolled.critical, score + rolled.value) >= (0, row.total)


def _doctor(characteristic: int, trait: int, earlier_trait: int) -> int:
    if figure(trait, _("Trait de médecine"), 1) <= figure(earlier_trait, _("Trait du soigneur précédent"), 0):
        raise ExilError(_("Ce patient a déjà été soigné aujourd'hui : seul un meilleur médecin peut réessayer."))
    return figure(characteristic, _("Caractéristique")) + trait
