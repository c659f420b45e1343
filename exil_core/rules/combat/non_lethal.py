"""A blow meant to knock out rather than to wound (C61)."""

from dataclasses import replace

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import whole
from exil_core.engine.trace import Step
from exil_core.rules.character import MOST_PDS
from exil_core.rules.combat.blows import Blow
from exil_core.rules.health.shocks import Shock, shock_test
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _


def stun(
    blow: Blow,
    damage: int,
    failures: int = 0,
    *,
    shock: str | None = None,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Shock | None:
    """The test that replaces a blow's final `damage`, if it has any. `shock` names its kind, a head-butt say."""
    if not whole(damage, _("Dommages"), 0, 1_000_000):
        return None
    value = shock or blow.weapon.shock or min(damage, MOST_PDS)
    test = shock_test(blow.defender, value, failures, dice=dice, rules=rules)
    return replace(
        test, steps=(Step(_("Coup non létal : un test de choc remplace les dommages."), "sante", "C61"), *test.steps)
    )
