"""The five Attributs, their five ranks, and the scale of Talents."""

from exil_core.engine.errors import whole
from exil_core.engine.names import Names
from exil_core.text import Text, _

RANKS = ("Nul", "Fai", "Moy", "Bon", "Exc")
RANK_NAMES = {"Nul": _("Nul"), "Fai": _("Faible"), "Moy": _("Moyen"), "Bon": _("Bon"), "Exc": _("Excellent")}
ATTRIBUTES = {
    "physique": _("Physique"),
    "mental": _("Mental"),
    "social": _("Social"),
    "adaptability": _("Adaptabilité"),
    "realisation": _("Réalisation"),
}
HIGHEST_LEVEL = 20

_SPELLINGS = Names(
    _("Rang d'Attribut"),
    zip(
        (
            "Nul / Nulle",
            "Fai / Faible",
            "Moy / Moyen / Moyenne",
            "Bon / Bonne",
            "Exc / Excellent / Excellente",
        ),
        RANKS,
        strict=True,
    ),
)


def rank(name: str) -> str:
    """One of `RANKS`, from any usual way of writing it."""
    return name if isinstance(name, str) and name in RANKS else _SPELLINGS[name]


def talent_level(level: object, what: Text | None = None) -> int:
    return whole(level, what or _("Niveau de Talent"), 0, HIGHEST_LEVEL)
