"""A Talent roll made by a character, with the penalties that the sheet implies."""

from dataclasses import replace

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError
from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.checks import Check, check, checked_modifier
from exil_core.rules.health import health
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _


def encumbrance(character: Character, rules: Rulebook = STANDARD) -> int:
    shield = character.held_shield(rules)
    return character.worn_armour(rules).encumbrance + (shield.encumbrance if shield else 0)


def sheet_modifier(character: Character, *, physical: bool = False, rules: Rulebook = STANDARD) -> tuple[int, Steps]:
    """Wounds weigh on every roll, and armour on `physical` ones outside a fight."""
    now = health(character, rules)
    if not now.alive:
        raise ExilError(_("{name} a perdu la vie et ne peut plus agir.", name=character.name))
    load = encumbrance(character, rules) if physical else 0
    steps = []
    if now.penalty:
        text = _(
            "{name} est dans un état {state} : {penalty:+}.", name=character.name, state=now.name, penalty=now.penalty
        )
        steps.append(Step(text, "sante", "C57"))
    if load:
        steps.append(Step(_("Encombrement des protections : {load:+}.", load=load), "armes", "C53"))
    return now.penalty + load, tuple(steps)


def attempt(
    character: Character,
    talent: str,
    difficulty: int | str = 0,
    *,
    modifier: int = 0,
    minimum_margin: int = 0,
    physical: bool = False,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Check:
    own, steps = sheet_modifier(character, physical=physical, rules=rules)
    if talent not in character.talents:
        text = _("{name} n'a pas le Talent {talent} : niveau 0.", name=character.name, talent=talent)
        steps = (Step(text, "principes", "D4"), *steps)
    result = check(
        character.level(talent),
        difficulty,
        modifier=checked_modifier(modifier) + own,
        minimum_margin=minimum_margin,
        purpose=_("Jet de {talent} de {name}", talent=talent, name=character.name),
        dice=dice,
        rules=rules,
    )
    return replace(result, steps=steps + result.steps)
