"""The twelve results of one Talent roll, from which the odds of many rolls are counted."""

from functools import lru_cache

from exil_core.engine.odds import paths
from exil_core.rules.d12 import Roll, roll_under
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _


@lru_cache(maxsize=1024)
def throws(target: int, rules: Rulebook) -> tuple[Roll, ...]:
    """What the rule gives for each face."""
    return tuple(roll for roll, __, __ in paths(lambda dice: roll_under(target, _("Jet de Talent"), dice, rules)))
