"""The pure action: an Attribut against an obstacle, without a die."""

from dataclasses import dataclass

from exil_core.engine.trace import Step, Steps
from exil_core.rules.ranks import RANK_NAMES, RANKS, rank
from exil_core.text import _


@dataclass(frozen=True)
class PureAction:
    """`gap` counts ranks, in the character's favour. `success` is None on a tie, which the game master settles."""

    gap: int
    success: bool | None
    steps: Steps


def pure_action(attribute: str, obstacle: str) -> PureAction:
    own, other = rank(attribute), rank(obstacle)
    gap = RANKS.index(own) - RANKS.index(other)
    values = {"own": RANK_NAMES[own], "other": RANK_NAMES[other]}
    if gap > 0:
        text = _("Attribut {own} contre obstacle {other} : le personnage a le dessus, l'action réussit.", **values)
    elif gap < 0:
        text = _("Attribut {own} contre obstacle {other} : l'obstacle a le dessus, l'action échoue.", **values)
    else:
        text = _("Attribut {own} contre obstacle {other} : à rangs égaux, l'Administrateur tranche.", **values)
    return PureAction(gap, gap > 0 if gap else None, (Step(text, "actions", None if gap > 0 else "C5"),))
