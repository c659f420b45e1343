"""Combat, one blow at a time. `exil_core.rules.combat.fight` strings these rules into a whole fight."""

from exil_core.rules.attempts import encumbrance
from exil_core.rules.combat.armament import arms, protection
from exil_core.rules.combat.blows import Blow
from exil_core.rules.combat.consequences import Consequence, choose_pass
from exil_core.rules.combat.firing import Volley, burst_targets, fire, shoot
from exil_core.rules.combat.melee import Share, strike, strike_several
from exil_core.rules.combat.mishaps import firearm_mishap, unjam
from exil_core.rules.combat.non_lethal import stun
from exil_core.rules.combat.passes import Pass
from exil_core.rules.combat.ranges import range_band
from exil_core.rules.combat.shots import Mark, Shot
from exil_core.rules.combat.splits import Potential, Split, potential
from exil_core.rules.combat.strays import stray_damage, stray_shot
from exil_core.rules.combat.turn_order import Contender, initiative, roll_off

__all__ = [
    "Blow",
    "Consequence",
    "Contender",
    "Mark",
    "Pass",
    "Potential",
    "Share",
    "Shot",
    "Split",
    "Volley",
    "arms",
    "burst_targets",
    "choose_pass",
    "encumbrance",
    "fire",
    "firearm_mishap",
    "initiative",
    "potential",
    "protection",
    "range_band",
    "roll_off",
    "shoot",
    "stray_damage",
    "stray_shot",
    "strike",
    "strike_several",
    "stun",
    "unjam",
]
