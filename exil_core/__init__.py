"""The rules of Exil, as functions that roll, explain themselves and give exact odds."""

from exil_core.engine.dice import Seeded
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds
from exil_core.rules.character import Character
from exil_core.rules.checks import check, check_odds
from exil_core.rules.combat import shoot, strike
from exil_core.rules.equipment import Armour, Shield, Weapon
from exil_core.rules.rulebook import Rulebook

__all__ = [
    "Armour",
    "Character",
    "ExilError",
    "Rulebook",
    "Seeded",
    "Shield",
    "Weapon",
    "check",
    "check_odds",
    "odds",
    "shoot",
    "strike",
]
