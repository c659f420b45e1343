"""The screen prints no worked example. This one is a player's, and checks what the screen leaves unsaid."""

from collections.abc import Iterator

from exil_core.companions.hollow_earth.folder import ACTIONS_PAGE
from exil_core.companions.hollow_earth.pools import roll
from exil_core.companions.hollow_earth.rulebook import Rulebook
from exil_core.engine.examples import Finding, example
from exil_core.text import _

_ORIGIN = _("L'écran ne contient aucun exemple : celui-ci vient d'une explication entre joueurs.")


@example("HX1", ACTIONS_PAGE, _("Sept dés : 1, 4, 5, 7, 8, 8 et 11"), _ORIGIN, ("H1",))
def seven_dice(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Succès"), 3, roll(7, dice=[1, 4, 5, 7, 8, 8, 11]))


EXAMPLES = {seven_dice.id: seven_dice}
