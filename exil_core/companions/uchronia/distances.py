"""The five bands that stand for metres."""

from dataclasses import dataclass

from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.engine.errors import real
from exil_core.engine.tables import Row
from exil_core.text import _

FARTHEST = 100_000


@dataclass(frozen=True, kw_only=True)
class Distance(Row):
    """The last band has no upper limit."""

    metres: int | None = None


DISTANCES = DATA.table("distances", Distance)


def distance_rank(distance: str | float, rules: Rulebook = STANDARD) -> int:
    """The place of a band, from 0, given its name or a number of metres."""
    rows = rules[DISTANCES]
    if isinstance(distance, str):
        return list(rows).index(rows.key(distance))
    metres = real(distance, _("Distance en mètres"), 0, FARTHEST)
    return sum(row.metres is not None and metres > row.metres for row in rows.values())
