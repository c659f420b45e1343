"""Combat's tables: weapons, armour and what it costs to carry them, ranges and fumbles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from exil_core.companions.aura.amounts import Amount, check_cells, known
from exil_core.companions.aura.folder import DATA
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import D10, figure
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step
from exil_core.text import _

step = partial(Step, chapter="aura-combat")


@dataclass(frozen=True, kw_only=True)
class Weapon(Row):
    damage: str
    fatigue: int | None = None
    source: str

    def __post_init__(self) -> None:
        check_cells(self.damage)


@dataclass(frozen=True, kw_only=True)
class Armour(Row):
    protection: int


@dataclass(frozen=True, kw_only=True)
class Range(Row):
    difficulty: int


WEAPONS = DATA.table("weapons", Weapon)
ARMOURS = DATA.table("armours", Armour)
RANGES = DATA.table("ranges", Range, ("short", "medium", "long", "very_long", "helpless"))
FUMBLES = DATA.table("fumbles", Row, ("twice",))
MOOK_DICE = DATA.table("mook_dice", Figure, ("low", "mid", "high"))
COMBAT_FIGURES = DATA.table("combat_figures", Figure)


def weapon(name: str, supplied: str | None = None, *, rules: Rulebook = STANDARD) -> Amount:
    """A weapon's damage. Firearms' is lost from the source, and must be `supplied`."""
    row = rules[WEAPONS][name]
    return known(row.damage, supplied, row.name)


def protection(layers: Sequence[str], *, rules: Rulebook = STANDARD) -> int:
    return sum(rules[ARMOURS][layer].protection for layer in layers)


def burden(layers: Sequence[str], *, rules: Rulebook = STANDARD) -> int:
    """The penalty to physical actions other than fighting."""
    free = rules.figure(COMBAT_FIGURES, "free_armour")
    return sum(max(0, protection([layer], rules=rules) - free) for layer in layers)


def fatigue(name: str, layers: Sequence[str], *, supplied: int | None = None, rules: Rulebook = STANDARD) -> int:
    """The Aura that a long fight costs. `supplied` is the flat cost, or that of a weapon which has none printed."""
    if rules.fatigue == "off":
        return 0
    if rules.fatigue == "flat":
        return whole(supplied, _("Fatigue fixée par le MJ"), 1, rules.figure(COMBAT_FIGURES, "flat_fatigue"))
    row = rules[WEAPONS][name]
    cost = row.fatigue if supplied is None else figure(supplied, _("Fatigue de l'arme"), 0)
    if cost is None:
        raise ExilError(_("{name} : sa fatigue manque dans la source. C'est au MJ de la fixer.", name=row.name))
    return cost + burden(layers, rules=rules)


def draw_fumbles(*, dice: DiceLike = None, rules: Rulebook = STANDARD) -> list[str]:
    """Our own even draw: the source's die and numbering are lost."""
    source, rows = as_dice(dice, D10), list(rules[FUMBLES].items())
    drawn, owed = [], 1
    while owed:
        key, row = rows[source.roll(_("Maladresse"), len(rows)) - 1]
        owed += 1 if key == "twice" else -1
        drawn.append(row.name)
    return drawn
