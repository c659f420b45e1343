"""The one roll that the whole game rests on: a d12, low, against a target."""

from typing import NamedTuple

from exil_core.engine.dice import Dice
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text

D12 = 12
FACES = range(1, D12 + 1)


class Roll(NamedTuple):
    target: int
    die: int
    success: bool

    @property
    def margin(self) -> int:
        """Negative when the die is above the target."""
        return self.target - self.die


def highest_success(target: int, rules: Rulebook) -> int:
    return target if rules.equal_succeeds else target - 1


def succeeds(die: int, target: int, rules: Rulebook) -> bool:
    return die <= highest_success(target, rules)


def roll_under(target: int, purpose: Text, dice: Dice, rules: Rulebook, *, margin_matters: bool = True) -> Roll:
    """Say that the margin does not matter, and exact odds follow two paths instead of twelve."""
    die = dice.roll(purpose, D12, None if margin_matters else (highest_success(target, rules),))
    return Roll(target, die, succeeds(die, target, rules))
