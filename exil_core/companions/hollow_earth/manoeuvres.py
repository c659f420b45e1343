"""What a fighter can do with a turn, and the tables that modify an attack."""

from dataclasses import dataclass
from typing import Literal

from exil_core.companions.hollow_earth.fighters import CENTIMETRES
from exil_core.companions.hollow_earth.folder import DATA
from exil_core.companions.hollow_earth.rows import Marked, MarkedFigure, Measure, Modifier, ModifierRow
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.errors import real
from exil_core.engine.names import Names
from exil_core.text import Text, _

FARTHEST = 100_000

Kind = Literal["brawl", "melee", "ranged"]
KINDS: dict[Kind, Text] = {"brawl": _("Bagarre"), "melee": _("Mêlée"), "ranged": _("Tir")}


@dataclass(frozen=True, kw_only=True)
class Manoeuvre(Marked):
    """`exposes` forfeits active Defence; `counters` is the kind of attack that a Skill then answers."""

    effect: str
    attack: Modifier = 0
    defence: Modifier = 0
    goal: Literal["wound", "fell", "hold", "disarm"] = "wound"
    kinds: tuple[Kind, ...] = tuple(KINDS)
    counters: Kind | None = None
    exposes: bool = False
    against_size: bool = False
    unknown_penalty: bool = False

    @property
    def touches(self) -> bool:
        return self.goal in ("fell", "hold")


@dataclass(frozen=True, kw_only=True)
class Range(ModifierRow):
    """`reach` is a multiple of the weapon's range."""

    reach: Measure | None = None


ATTACKS = DATA.table("attacks", Manoeuvre, ("normal", "strafe", "trip"))
GUARDS = DATA.table("guards", Manoeuvre)
OTHER_ACTIONS = DATA.table("other_actions", Manoeuvre)
RANGES = DATA.table("ranges", Range)
POINT_BLANK = DATA.table("point_blank", ModifierRow, ("other",))
LIGHT = DATA.table("light", ModifierRow, ("good",))
COVER = DATA.table("cover", ModifierRow, ("none",))
COMBAT_FIGURES = DATA.table(
    "combat_figures", MarkedFigure, ("point_blank", "strafe_gap", "strafe", "many_legs", "repeated")
)


def manoeuvre(name: str, rules: Rulebook = STANDARD) -> Manoeuvre:
    """Any of them, by key or by name."""
    rows = {key: row for table in (ATTACKS, GUARDS, OTHER_ACTIONS) for key, row in rules[table].items()}
    return rows.get(name) or Names(_("Manœuvre"), ((row.name, row) for row in rows.values()))[name]


def range_row(metres: float, weapon_range: float, firearm: str = "other", rules: Rulebook = STANDARD) -> ModifierRow:
    """The row of the ranges, or of point blank, that a shot falls in."""
    distance, base = real(metres, _("Distance"), 0, FARTHEST), real(weapon_range, _("Portée de l'arme"), 1, FARTHEST)
    close = rules[POINT_BLANK][firearm]
    if distance * CENTIMETRES < rules.figure(COMBAT_FIGURES, "point_blank"):
        return close
    bands = list(rules[RANGES].values())
    return next((row for row in bands if row.reach and distance <= row.reach * base), bands[-1])


def strafe_modifier(gap: float, rules: Rulebook = STANDARD) -> int:
    """`gap` is the distance between the targets, in metres."""
    centimetres = round(real(gap, _("Écart entre les cibles"), 0, FARTHEST) * CENTIMETRES)
    return -(centimetres // rules.figure(COMBAT_FIGURES, "strafe_gap")) * rules.figure(COMBAT_FIGURES, "strafe")
