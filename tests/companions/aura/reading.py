"""Reading a rule's trace and the dice that it asks for, and a few characters."""

import pytest

from exil_core.companions.aura.amounts import amount
from exil_core.companions.aura.combat import Fighter
from exil_core.engine.dice import DieNeededError
from tests.driver import plain

SCORES = {"FOR": 5, "res": 6, "Adresse": 5, "PER": 3, "INT": 4, "Volonte": 4, "CHA": 4, "EDU": 4}
SWORD, KNIFE = Fighter(10, amount("◆"), armour=2, name="Épée"), Fighter(10, amount("▼"), armour=1, name="Dague")


def told(result):
    """Each step, followed by the ruling that it cites."""
    return [plain(step) + (f" [{step.ruling}]" if step.ruling else "") for step in result.steps]


def asked(rule, *arguments, dice=(), **options):
    """The die that a rule asks for after these, and its number of faces."""
    with pytest.raises(DieNeededError) as needed:
        rule(*arguments, dice=list(dice), **options)
    return plain(needed.value.purpose), needed.value.sides
