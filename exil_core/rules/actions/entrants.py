"""From a sheet to one of the rollers of an opposition, a cooperation or an extended action."""

from exil_core.rules.actions.opposition import Side
from exil_core.rules.attempts import sheet_modifier
from exil_core.rules.character import Character
from exil_core.rules.checks import checked_modifier
from exil_core.rules.rulebook import STANDARD, Rulebook


def side_of(
    character: Character,
    talent: str,
    difficulty: int | str = 0,
    *,
    modifier: int = 0,
    physical: bool = False,
    rules: Rulebook = STANDARD,
) -> Side:
    """The character's level, with the wounds and encumbrance of the sheet."""
    own, __ = sheet_modifier(character, physical=physical, rules=rules)
    return Side(character.level(talent), difficulty, modifier=checked_modifier(modifier) + own, name=character.name)
