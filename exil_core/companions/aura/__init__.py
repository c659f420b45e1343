"""Aura Engine, by Alexis Flamand. This volume's text and data are under CC BY-SA 3.0 FR: see LICENCE.md."""

from exil_core.companions.aura.checks import Grade, check, grade_odds, success_odds
from exil_core.companions.aura.rulebook import STANDARD, Rulebook

__all__ = ["STANDARD", "Grade", "Rulebook", "check", "grade_odds", "success_odds"]
