"""What makes a shot easy or hard: range, aim, movement, and the target's minimum margin."""

from dataclasses import dataclass

from exil_core.engine.errors import ExilError, real, whole
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step
from exil_core.rules.checks import Amount, ModifierRow
from exil_core.rules.combat.blows import Outcome
from exil_core.rules.combat.figures import halved
from exil_core.rules.d12 import succeeds
from exil_core.rules.equipment import Weapon
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

BANDS = ("point_blank", "short", "medium", "long", "extreme")
FARTHEST = 1_000_000  # metres


@dataclass(frozen=True, kw_only=True)
class Band(ModifierRow):
    halves_poff: bool = False


@dataclass(frozen=True, kw_only=True)
class Activity(Row):
    minimum: Amount


RANGE_BANDS = DATA.table("range_bands", Band, required=BANDS)
MOVEMENTS = DATA.table("shooter_movements", ModifierRow, required=("still",))
ACTIVITIES = DATA.table("minimum_margins", Activity, required=("still",))
SHOT_FIGURES = DATA.table("shot_figures", Figure, required=("aim_bonus", "aim_turns", "point_blank"))


def require_ranged(weapon: Weapon) -> None:
    if not weapon.ranged:
        raise ExilError(_("L'arme « {name} » ne sert qu'au contact.", name=weapon.name))


def range_band(weapon: Weapon, metres: float, rules: Rulebook = STANDARD) -> str:
    """The key of the band that a distance falls in (C39, C40)."""
    require_ranged(weapon)
    metres = real(metres, _("Distance en mètres"), 0, FARTHEST)
    if metres > weapon.extreme:
        values = {"name": weapon.name, "most": weapon.extreme, "metres": metres}
        raise ExilError(_("L'arme « {name} » porte à {most} m : à {metres} m, la cible est trop loin.", **values))
    if metres <= rules.figure(SHOT_FIGURES, "point_blank"):
        return BANDS[0]
    limits = dict(zip(BANDS[1:], weapon.ranges, strict=True))
    if rules.range_bands == "nearest":
        return min(limits, key=lambda band: abs(limits[band] - metres))
    return next(band for band, limit in limits.items() if metres <= limit)


def chosen_band(weapon: Weapon, metres: float | None, band: str | None, rules: Rulebook) -> tuple[str, Step]:
    """The band, from a distance or as the game master names it."""
    if (metres is None) == (band is None):
        raise ExilError(_("Pour un tir, indiquez soit la distance en mètres, soit la portée."))
    key = rules[RANGE_BANDS].key(str(band)) if metres is None else range_band(weapon, metres, rules)
    row = rules[RANGE_BANDS][key]
    values = {"band": row.name, "modifier": row.modifier, "metres": metres, "weapon": weapon.name}
    if metres is None:
        return key, Step(_("Portée « {band} » : difficulté {modifier:+}.", **values), "tir")
    text = _("{weapon} à {metres} m : portée « {band} », difficulté {modifier:+}.", **values)
    return key, Step(text, "tir", "C40" if key == BANDS[0] else "C39")


def aim_bonus(turns: int, rules: Rulebook = STANDARD) -> int:
    counted = min(whole(turns, _("Tours de visée"), 0, 999), rules.figure(SHOT_FIGURES, "aim_turns"))
    return counted * rules.figure(SHOT_FIGURES, "aim_bonus")


def shot_target(poff: int, band: str, modifiers: int = 0, rules: Rulebook = STANDARD) -> tuple[int, int]:
    """The effective Poff at this range, and the target of the die (C12, C41)."""
    row = rules[RANGE_BANDS][band]
    effective = halved(poff) if row.halves_poff else poff
    return effective, effective + row.modifier + modifiers


def minimum_margin(activity: str = "still", pdef: int = 0, rules: Rulebook = STANDARD) -> int:
    """`pdef` is that of a target in a melee or on guard. The highest minimum holds (C42)."""
    return max(rules[ACTIVITIES][activity].minimum, pdef)


def shot_outcome(die: int, target: int, minimum: int, rules: Rulebook = STANDARD) -> Outcome:
    if not succeeds(die, target, rules):
        return "miss"
    return "full" if target - die >= minimum else "partial"
