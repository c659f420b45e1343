"""MIR's combat: pools of d12s, where 7 to 11 is one success and 12 is two."""

from exil_core.companions.mir.chances import attack_odds
from exil_core.companions.mir.combat import Attack, strike
from exil_core.companions.mir.fighters import Fighter
from exil_core.companions.mir.pools import check, success_odds
from exil_core.companions.mir.rulebook import STANDARD, Rulebook

__all__ = ["STANDARD", "Attack", "Fighter", "Rulebook", "attack_odds", "check", "strike", "success_odds"]
