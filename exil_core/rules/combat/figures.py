"""What every part of combat shares: its loose figures, its bounds and its way of halving."""

from exil_core.engine.errors import whole
from exil_core.engine.tables import Figure
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

MOST_POINTS = 999
MOST_COMBATANTS = 200

COMBAT_FIGURES = DATA.table("combat_figures", Figure, required=("turn_seconds", "two_weapons_level"))

_POFF, _PDEF = _("Poff"), _("Pdef")


def checked_poff(poff: object) -> int:
    return whole(poff, _POFF, 0, MOST_POINTS)


def checked_pdef(pdef: object) -> int:
    return whole(pdef, _PDEF, 0, MOST_POINTS)


def halved(points: int) -> int:
    """Rounded down (C3)."""
    return points // 2


def seconds(turns: int, rules: Rulebook = STANDARD) -> int:
    return whole(turns, _("Nombre de tours"), 0, 1_000_000) * rules.figure(COMBAT_FIGURES, "turn_seconds")
