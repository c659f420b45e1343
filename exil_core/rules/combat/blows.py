"""What an attack gives, in a melee or at range, up to the moment when its author must choose a pass."""

from dataclasses import dataclass
from typing import Literal

from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.combat.damage import Terms
from exil_core.rules.combat.passes import Pass
from exil_core.rules.equipment import Weapon
from exil_core.text import _

Outcome = Literal["miss", "partial", "full"]


@dataclass(frozen=True, kw_only=True)
class Blow:
    """A "partial" blow met a successful defence, or fell short of the minimum margin; a "full" one did not.

    `poff` is the effective Poff, `pdef` what it was set against, and `damage` comes before any pass.
    `zone` names the part aimed at.
    """

    attacker: Character
    defender: Character
    weapon: Weapon
    terms: Terms
    poff: int
    pdef: int
    outcome: Outcome
    damage: int
    passes: tuple[Pass, ...]
    steps: Steps
    zone: str = ""
    ranged: bool = False
    has_ally: bool = False
    jams: bool = False
    second_jams: bool = False  # the other weapon, fired along with it
    attempted: bool = True  # False at Poff 0

    @property
    def hit(self) -> bool:
        return self.outcome != "miss"


NO_ATTACK = Step(_("Avec un Poff de 0, il n'y a pas d'attaque."), "contact", "C15")


def closing_steps(outcome: Outcome, zone: str, poff: int, passes: tuple[Pass, ...], chapter: str) -> Steps:
    steps: Steps = ()
    if zone and outcome != "miss":
        text = _("Zone atteinte : {zone}. L'Administrateur en décide les suites.", zone=zone)
        steps = (Step(text, "combat-avance", "C54"),)
    if passes:
        text = _("L'attaquant gagne une passe, à choisir jusqu'au palier du Poff {poff}.", poff=poff)
        steps += (Step(text, chapter, "C26"),)
    return steps


def jam_step(weapon: Weapon) -> Step:
    return Step(_("{weapon} : sur ce 12, l'arme s'enraye une fois le coup parti.", weapon=weapon.name), "tir", "C46")
