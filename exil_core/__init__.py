"""The rules of Exil, as functions that roll, explain themselves and give exact odds."""

from exil_core.engine.dice import Seeded
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds
from exil_core.rules.ailments import Ailment
from exil_core.rules.character import Character
from exil_core.rules.checks import check, check_odds
from exil_core.rules.combat import shoot, strike
from exil_core.rules.cooperation import cooperate, cooperation_odds, share_work
from exil_core.rules.detachment import detachment_odds, detachment_test
from exil_core.rules.equipment import Armour, Shield, Weapon
from exil_core.rules.experience import Experience, award, buy_level
from exil_core.rules.extended import new_task, work
from exil_core.rules.extended_chances import task_odds
from exil_core.rules.opposition import Side, opposition
from exil_core.rules.opposition_chances import opposition_odds
from exil_core.rules.prices import experience_cost
from exil_core.rules.pure_actions import pure_action
from exil_core.rules.retries import retries, retry_odds
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.teaching import study, teach

__all__ = [
    "Ailment",
    "Armour",
    "Character",
    "ExilError",
    "Experience",
    "Rulebook",
    "Seeded",
    "Shield",
    "Side",
    "Weapon",
    "award",
    "buy_level",
    "check",
    "check_odds",
    "cooperate",
    "cooperation_odds",
    "detachment_odds",
    "detachment_test",
    "experience_cost",
    "new_task",
    "odds",
    "opposition",
    "opposition_odds",
    "pure_action",
    "retries",
    "retry_odds",
    "share_work",
    "shoot",
    "strike",
    "study",
    "task_odds",
    "teach",
    "work",
]
