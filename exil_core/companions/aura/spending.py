"""What Aura points buy, and how they are paid."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from exil_core.companions.aura.chances import roll_odds
from exil_core.companions.aura.checks import Check, difficulty_value, grade, judge, success_odds, total_steps
from exil_core.companions.aura.folder import DATA
from exil_core.companions.aura.gauges import Gauges, Strain, drain, severity, step
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import D10, Hand, Throw, figure, follow, kept
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.tables import Figure
from exil_core.text import _

PRICES = DATA.table("prices", Figure)


@dataclass(frozen=True)
class Payment:
    pool: int
    strain: Strain


def price(
    *, points: int = 0, extra_traits: int = 0, rerolls: int = 0, retries: int = 0, rules: Rulebook = STANDARD
) -> int:
    """Each further trait or attempt costs a step more than the last."""
    counts = {
        "point": figure(points, _("Points ajoutés"), 0),
        "trait": sum(range(figure(extra_traits, _("Traits supplémentaires"), 0) + 1)),
        "reroll": figure(rerolls, _("Dés relancés"), 0),
        "retry": sum(range(figure(retries, _("Nouvelles tentatives"), 0) + 1)),
    }
    return sum(rules.figure(PRICES, key) * count for key, count in counts.items())


def pay(
    cost: int, aura: Gauges, life: Gauges, *, pool: int = 0, with_life: bool = False, rules: Rulebook = STANDARD
) -> Payment:
    """The common `pool` pays first. Nobody may spend boxes that they do not have."""
    shared = min(figure(pool, _("Réserve commune"), 0), figure(cost, _("Coût"), 0))
    own, tier = cost - shared, severity(cost - shared, rules)
    tiers = [0] * own if rules.spending == "boxes" or tier is None else [tier]
    text = _(
        "{shared} PA de la réserve, {own} du personnage. Cases cochées : {n}.", shared=shared, own=own, n=len(tiers)
    )
    spent = Gauges(aura.size, aura.boxes) if with_life else aura
    paid = drain(spent, life, tiers, step(text, ruling="A15"))
    if paid.dying:
        raise ExilError(_("Il ne reste pas assez de cases libres pour payer {own} PA.", own=own))
    return Payment(pool - shared, Strain(aura, paid.life, False, paid.steps[:1]) if with_life else paid)


def rescue_odds(
    score: int, difficulty: int | str, points: int, *, advantages: int = 0, rules: Rulebook = STANDARD
) -> tuple[Fraction, Fraction]:
    """The chance of success for someone ready to add up to `points`, and what it costs on average."""
    chances = [
        success_odds(score + added, difficulty, advantages=advantages, rules=rules)
        for added in range(figure(points, _("Points ajoutés"), 0) + 1)
    ]
    if rules.spend_first:
        return chances[-1], Fraction(price(points=points, rules=rules))
    costs = (price(points=n, rules=rules) * (chances[n] - chances[n - 1]) for n in range(1, len(chances)))
    return chances[-1], sum(costs, Fraction(0))


def reroll(
    score: int,
    difficulty: int | str,
    others: Sequence[int],
    *,
    advantages: int = 0,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Check:
    """Throw one die again beside the two `others`."""
    source, keep = as_dice(dice, D10), kept(advantages)
    rolled = follow(_beside(others, source.roll(_("Dé relancé"), D10)), keep, source)
    told = total_steps(rolled, keep, figure(score, _("Score")))
    return judge(rolled, score + rolled.value, told, difficulty_value(difficulty, rules), rules)


def reroll_odds(
    score: int, difficulty: int | str, others: Sequence[int], *, advantages: int = 0, rules: Rulebook = STANDARD
) -> Fraction:
    needed = difficulty_value(difficulty, rules) - figure(score, _("Score"))
    hands = [Hand(kept(advantages), _beside(others, face)) for face in range(1, D10 + 1)]
    each = (roll_odds(lambda rolled: grade(rolled.value - needed, rolled.critical, rules) > 0, hand) for hand in hands)
    return sum((odds.chance() for odds in each), Fraction(0)) / D10


def _beside(others: Sequence[int], face: int) -> Throw:
    if len(others) != 2:
        raise ExilError(_("Donnez les deux dés que vous ne relancez pas."))
    return Throw(*sorted([face, *(whole(other, _("Dé"), 1, D10) for other in others)]))
