"""The rules that the chapters and their calculators start from."""

from exil_core.rules.rulebook import STANDARD, Rulebook


def table_rules() -> Rulebook:
    return STANDARD
