"""Uchronia 1890: a sum of d6 against a threshold or another sum. Each subject has its module."""

from exil_core.companions.uchronia.actions import attempt, success_odds
from exil_core.companions.uchronia.pools import Pool
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook

__all__ = ["STANDARD", "Pool", "Rulebook", "attempt", "success_odds"]
