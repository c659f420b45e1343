"""Building a spell, casting it, and keeping it going."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from exil_core.companions.aura.amounts import Amount, check_cells, known
from exil_core.companions.aura.checks import Check, check, success_odds, value_odds
from exil_core.companions.aura.combat import Fighter, beaten, sweep_odds
from exil_core.companions.aura.contests import contender, result_of
from exil_core.companions.aura.folder import DATA
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.spending import price
from exil_core.companions.aura.throws import D10, Throw, figure
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import _

TOP_ROW = 10
PARAMETER_NAMES = {"reach": _("Portée"), "area": _("Aire d'effet"), "duration": _("Durée"), "intensity": _("Intensité")}

step = partial(Step, chapter="aura-magie")


@dataclass(frozen=True, kw_only=True)
class Effect(Row):
    difficulty: int
    source: str


@dataclass(frozen=True, kw_only=True)
class Parameters(Row):
    reach: str
    area: str
    duration: str
    intensity: str
    source: str

    def __post_init__(self) -> None:
        check_cells(self.intensity)


EFFECTS = DATA.table("effects", Effect)
PARAMETERS = DATA.table("parameters", Parameters, tuple(f"row{rank}" for rank in range(TOP_ROW + 1)))
MAGIC_FIGURES = DATA.table("magic_figures", Figure)


@dataclass(frozen=True)
class Spell:
    """Parameters are rows of the table. `written` is its score in a spell book; `haste` is rows of time saved."""

    effect: str
    reach: int = 0
    area: int = 0
    duration: int = 0
    intensity: int = 0
    written: int = 0
    ingredients: int = 0
    haste: int = 0

    def __post_init__(self) -> None:
        for name, label in PARAMETER_NAMES.items():
            whole(getattr(self, name), label, 0, TOP_ROW)
        figure(self.written, _("Score du sort écrit"), 0)
        figure(self.ingredients, _("Ingrédients"), 0)
        figure(self.haste, _("Hâte"))


@dataclass(frozen=True)
class Plan:
    """`preparation` is a row of durations, or None past the end of the table."""

    difficulty: int
    preparation: int | None
    steps: Steps


@dataclass(frozen=True)
class Mage:
    """`aura` is added to the roll. With `both_traits`, a written spell's score counts beside the magic trait."""

    intelligence: int
    trait: int
    aura: int = 0
    both_traits: bool = False

    def score(self, spell: Spell) -> int:
        trait = figure(self.trait, _("Trait de magie"), 1)
        traits = trait + spell.written if self.both_traits else max(trait, spell.written)
        return figure(self.intelligence, _("Intelligence"), 1) + traits + figure(self.aura, _("Points d'Aura"), 0)


@dataclass(frozen=True)
class Casting:
    """`affected` indexes the resisting targets; `free_rows` is how far the margin alone can improve the spell."""

    check: Check
    affected: tuple[int, ...]
    free_rows: int
    cost: int
    steps: Steps


@dataclass(frozen=True)
class Theft:
    taken: int
    steps: Steps


def row(rank: int, rules: Rulebook = STANDARD) -> Parameters:
    return rules[PARAMETERS][f"row{whole(rank, _('Ligne'), 0, TOP_ROW)}"]


def plan(spell: Spell, *, rules: Rulebook = STANDARD) -> Plan:
    base, added = rules[EFFECTS][spell.effect].difficulty, sum(getattr(spell, name) for name in PARAMETER_NAMES)
    eased = spell.written + spell.ingredients
    difficulty = base + added - eased
    steps = [step(_("Base {base}, paramètres {added:+} : {total}.", base=base, added=added, total=base + added))]
    if eased:
        steps.append(step(_("Livre et ingrédients {eased:+} : {total}.", eased=-eased, total=difficulty), ruling="A42"))
    usual = max(0, difficulty - rules.figure(MAGIC_FIGURES, "instant"))
    rank = usual - spell.haste
    if spell.haste > usual:
        raise ExilError(_("On ne prépare pas un sort plus vite qu'instantanément : la hâte va jusqu'à {n}.", n=usual))
    if spell.haste < 0 and rank > TOP_ROW:
        raise ExilError(_("On ne peut pas allonger la préparation au-delà de la dernière ligne de la table."))
    if spell.haste:
        text = _("Hâte {haste:+} : difficulté {total}.", haste=spell.haste, total=difficulty + spell.haste)
        steps.append(step(text))
    if rank > TOP_ROW:
        text = _("La préparation sort de la table : la source n'en donne pas la durée.")
    else:
        text = _("Préparation, ligne {rank} : {time}.", rank=rank, time=row(rank, rules).duration)
    return Plan(difficulty + spell.haste, rank if rank <= TOP_ROW else None, (*steps, step(text, ruling="A41")))


def cast(
    spell: Spell, mage: Mage, resistances: Sequence[int] = (), *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Casting:
    """`resistances` are the totals that unwilling targets have rolled."""
    rolled = check(mage.score(spell), plan(spell, rules=rules).difficulty, dice=dice, rules=rules)
    affected, steps = beaten(rolled, resistances), list(rolled.steps)
    free = min(mage.intelligence, max(0, rolled.margin)) if rolled.success else 0
    if resistances:
        text = _("Cibles atteintes : {count} sur {all}.", count=len(affected), all=len(resistances))
        steps.append(step(text, ruling="A43"))
    if rolled.success:
        text = _("Lignes d'amélioration : {most} au plus, dont {free} par la marge.", most=mage.intelligence, free=free)
        steps.append(step(text, ruling="A44"))
    cost = price(points=mage.aura, extra_traits=int(mage.both_traits and spell.written > 0), rules=rules)
    return Casting(rolled, affected, free, cost, tuple(steps))


def casting_odds(spell: Spell, mage: Mage, *, rules: Rulebook = STANDARD) -> Fraction:
    return success_odds(mage.score(spell), plan(spell, rules=rules).difficulty, rules=rules)


def improve(spell: Spell, mage: Mage, casting: Casting, **rows: int) -> tuple[Spell, int]:
    """The spell with these parameters raised, and the Aura that the margin leaves to pay."""
    if not casting.check.success:
        raise ExilError(_("Seul un sort réussi peut être amélioré."))
    if rows.keys() - PARAMETER_NAMES.keys():
        raise ExilError(_("Les paramètres d'un sort sont : {names}.", names=", ".join(PARAMETER_NAMES)))
    total = sum(figure(count, PARAMETER_NAMES[name], 0) for name, count in rows.items())
    whole(total, _("Lignes d'amélioration"), 0, mage.intelligence)
    raised = {name: getattr(spell, name) + count for name, count in rows.items()}
    return replace(spell, **raised), max(0, total - casting.free_rows)


def intensity(
    rank: int, throw: Throw, supplied: str | None = None, *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> int:
    """A spell's damage, healing or stolen Aura, read off the throw that cast it."""
    return known(row(rank, rules).intensity, supplied, _("Intensité")).roll(throw, as_dice(dice, D10))


def upkeep(spell: Spell) -> int:
    """The Aura that renews a spell for its duration."""
    return spell.duration


def may_store(stored: int, mage: Mage) -> bool:
    """Whether a mage who holds this many prepared spells has room for another."""
    return figure(stored, _("Sorts en mémoire"), 0) < mage.intelligence


def steal_aura(
    score: int, will: int, rank: int, supplied: str | None = None, *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Theft:
    """A draining touch at this row of intensity: a spell, which the victim resists with their `will`."""
    source, planned = as_dice(dice, D10), _draining(rank, rules)
    rolled = check(score, planned.difficulty, dice=source, rules=rules)
    steps, taken = [*planned.steps, *rolled.working], 0
    if rolled.success:
        victim = result_of(contender(will), _("La victime"), source)
        steps += victim.steps
        if beaten(rolled, [victim.total]):
            taken = intensity(rank, rolled.roll.throw, supplied, dice=source, rules=rules)
    text = _("Le mage vole {n} PA.", n=taken) if taken else _("Le mage ne vole rien.")
    return Theft(taken, (*steps, step(text, ruling="A45")))


def theft_odds(score: int, will: int, rank: int, *, rules: Rulebook = STANDARD) -> Fraction:
    """The exact chance of beating both the spell's difficulty and the victim."""
    mage, will = Fighter(score, Amount()), figure(will, _("Score"))
    # Past the mage's best ordinary roll, only a critical wins, whatever the victim's total.
    totals = value_odds(score + D10 - will).map(lambda value: will + value)
    beating = sweep_odds(mage, list(totals), difficulty=_draining(rank, rules).difficulty, rules=rules)
    return sum((chance * beating[total] for total, chance in totals.items()), Fraction(0))


def _draining(rank: int, rules: Rulebook) -> Plan:
    return plan(Spell("mind", intensity=rank), rules=rules)
