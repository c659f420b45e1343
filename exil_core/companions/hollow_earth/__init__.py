"""Hollow Earth Expedition: pools of dice whose even faces succeed."""

from exil_core.companions.hollow_earth.actions import check
from exil_core.companions.hollow_earth.combat import Attack, Guard, attack_odds, strike
from exil_core.companions.hollow_earth.fighters import Fighter
from exil_core.companions.hollow_earth.pools import success_odds
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook

__all__ = ["STANDARD", "Attack", "Fighter", "Guard", "Rulebook", "attack_odds", "check", "strike", "success_odds"]
