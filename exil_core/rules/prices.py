"""What the next level of a Talent costs in experience points."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import ceil
from typing import Annotated

from annotated_types import Interval

from exil_core.engine.errors import ExilError, whole
from exil_core.engine.names import Names
from exil_core.engine.tables import Row
from exil_core.engine.trace import Step, Steps
from exil_core.rules.folder import DATA
from exil_core.rules.ranks import HIGHEST_LEVEL, RANK_NAMES, RANKS, rank, talent_level
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

LEARNINGS = ("facile", "modéré", "difficile")
LEARNING_NAMES = dict(zip(LEARNINGS, (_("facile"), _("modéré"), _("difficile")), strict=True))
Cost = Annotated[int, Interval(ge=1, le=999)]

step = partial(Step, chapter="experience")


@dataclass(frozen=True, kw_only=True)
class Costs(Row):
    """A rank's prices. Each field is named after the lowest present level that it covers."""

    from_1: Cost
    from_4: Cost
    from_7: Cost
    from_10: Cost
    from_13: Cost
    from_16: Cost
    from_19: Cost


COSTS = {
    learning: DATA.table(f"costs_{name}", Costs, required=RANKS)
    for learning, name in zip(LEARNINGS, ("easy", "moderate", "hard"), strict=True)
}
_COLUMNS = {int(name.removeprefix("from_")): name for name in Costs.__annotations__}
_SPELLINGS = Names(
    _("Difficulté d'apprentissage"), zip(("facile", "modéré / modérée", "difficile"), LEARNINGS, strict=True)
)
_DOUBTFUL_CELLS = {
    ("modéré", "Moy", "from_19"): "C73",
    ("modéré", "Bon", "from_16"): "C74",
    ("facile", "Exc", "from_10"): "C75",
    ("facile", "Exc", "from_19"): "C75",
}


@dataclass(frozen=True)
class Price:
    """`learning` names the table that was read, after any lesson."""

    cost: int
    learning: str
    steps: Steps


def learning_difficulty(name: str) -> str:
    """One of `LEARNINGS`, however it is typed."""
    return _SPELLINGS[name]


def level_price(
    level: int, *, attribute: str, learning: str, taught: bool = False, discount: int = 0, rules: Rulebook = STANDARD
) -> Price:
    """From `level` to the next. `attribute` is a rank, `taught` a lesson or book made good, `discount` a percentage."""
    if talent_level(level) == HIGHEST_LEVEL:
        raise ExilError(_("Un Talent ne dépasse pas le niveau {most}.", most=HIGHEST_LEVEL))
    own, usual = rank(attribute), learning_difficulty(learning)
    table = LEARNINGS[max(0, LEARNINGS.index(usual) - 1)] if taught else usual
    column = _COLUMNS[max((lowest for lowest in _COLUMNS if lowest <= level), default=min(_COLUMNS))]
    cost = getattr(rules[COSTS[table]][own], column)
    text = _(
        "Apprentissage {table}, Attribut {rank} : passer du niveau {level} au niveau {next} coûte {cost}.",
        table=LEARNING_NAMES[table],
        rank=RANK_NAMES[own],
        level=level,
        next=level + 1,
        cost=cost,
    )
    steps = [_lesson_step(usual, table)] if taught else []
    steps.append(step(text, ruling=_DOUBTFUL_CELLS.get((table, own, column)) if level else "C77"))
    if whole(discount, _("Réduction, en pour cent"), 0, 99):
        rules.require("story_discounts")
        exact = Fraction(cost * (100 - discount), 100)
        values = {"discount": discount, "exact": exact, "cost": (cost := ceil(exact))}
        if exact == cost:
            steps.append(step(_("Réduction de {discount} % : il reste {cost} à payer.", **values), ruling="O6"))
        else:
            steps.append(step(_("Réduction de {discount} % : {exact}, arrondi à {cost}.", **values), ruling="C3"))
    return Price(cost, table, tuple(steps))


def experience_cost(
    level: int, *, attribute: str, learning: str, taught: bool = False, discount: int = 0, rules: Rulebook = STANDARD
) -> int:
    """The bare figure of `level_price`."""
    return level_price(
        level, attribute=attribute, learning=learning, taught=taught, discount=discount, rules=rules
    ).cost


def climb_cost(level: int, goal: int, *, attribute: str, learning: str, rules: Rulebook = STANDARD) -> int:
    """Every level from `level` up to `goal`, at the full price."""
    levels = range(talent_level(level), whole(goal, _("Niveau visé"), level, HIGHEST_LEVEL))
    return sum(experience_cost(each, attribute=attribute, learning=learning, rules=rules) for each in levels)


def _lesson_step(usual: str, table: str) -> Step:
    if usual == table:
        return step(_("La leçon ne change rien : aucune table n'est plus douce que la table facile."), ruling="C79")
    names = {"usual": LEARNING_NAMES[usual], "table": LEARNING_NAMES[table]}
    return step(_("Grâce à la leçon, l'apprentissage {usual} compte comme {table}.", **names), ruling="C79")
