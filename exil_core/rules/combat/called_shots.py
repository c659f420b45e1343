"""Aiming at a part of the body, and the other changes that make a Poff effective."""

from typing import NamedTuple

from exil_core.engine.errors import ExilError, whole
from exil_core.engine.trace import Step, Steps
from exil_core.rules.checks import LARGEST_MODIFIER, ModifierRow, checked_modifier
from exil_core.rules.combat.figures import checked_poff
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, phrase

CALLED_SHOTS = DATA.table("called_shots", ModifierRow)


class Adjusted(NamedTuple):
    """`zone` is the French name of the part aimed at, if any."""

    poff: int
    zone: str
    ignores_armour: bool
    steps: Steps


def adjusted_poff(poff: int, bonus: int, called: str | None, armour_gap: int | None, rules: Rulebook) -> Adjusted:
    """`called` is a row of the table; `armour_gap` is the game master's penalty for aiming between the plates."""
    poff = checked_poff(poff)
    steps: Steps = ()
    if checked_modifier(bonus, _("Bonus au Poff")):
        text = _("Poff {poff}, circonstances {bonus:+} : {total}.", poff=poff, bonus=bonus, total=poff + bonus)
        steps = (Step(text, "contact", "C12"),)
        poff += bonus
    if called is None and armour_gap is None:
        return Adjusted(max(0, poff), "", False, steps)
    zone, modifier = _zone(called, armour_gap, rules)
    total = max(0, poff + modifier)
    text = _(
        "Attaque visée ({zone}) : Poff {poff}, malus {modifier:+}, soit {total}.",
        zone=zone,
        poff=poff,
        modifier=modifier,
        total=total,
    )
    return Adjusted(total, zone, called is None, (*steps, Step(text, "combat-avance", "C54")))


def _zone(called: str | None, armour_gap: int | None, rules: Rulebook) -> tuple[str, int]:
    rules.require("called_shots")
    if called is None:
        return phrase("Défaut d'armure"), whole(armour_gap, _("Malus du défaut d'armure"), -LARGEST_MODIFIER, 0)
    if armour_gap is not None:
        raise ExilError(_("On vise une partie du corps ou un défaut d'armure, pas les deux à la fois."))
    row = rules[CALLED_SHOTS][str(called)]
    return row.name, row.modifier
