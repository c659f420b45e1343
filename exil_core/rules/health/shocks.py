"""Shocks: blows that cost no PdS, and knock out after a few failed tests."""

from dataclasses import dataclass
from fractions import Fraction

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import whole
from exil_core.engine.odds import Distribution, odds
from exil_core.engine.tables import Row
from exil_core.engine.trace import Steps
from exil_core.rules.character import MOST_PDS, Character
from exil_core.rules.checks import Amount, ModifierRow
from exil_core.rules.d12 import D12
from exil_core.rules.folder import DATA
from exil_core.rules.health import step
from exil_core.rules.ranks import RANKS
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _


@dataclass(frozen=True, kw_only=True)
class ShockValue(Row):
    value: Amount


@dataclass(frozen=True, kw_only=True)
class ShockStage(Row):
    failures: Amount


SHOCK_VALUES = DATA.table("shock_values", ShockValue, required=("punch", "headbutt", "blunt"))
SHOCK_STAGES = DATA.table("shock_stages", ShockStage, required=("unconscious",))
PHYSIQUE_DAMAGE = DATA.table("physique_damage", ModifierRow, required=RANKS)


@dataclass(frozen=True)
class Shock:
    """`failures` counts this test too, and `stage` is the French name of where that leaves the character."""

    die: int
    resisted: bool
    failures: int
    stage: str
    unconscious: bool
    steps: Steps


def knockout_failures(rules: Rulebook = STANDARD) -> int:
    return rules[SHOCK_STAGES]["unconscious"].failures


def shock_test(
    character: Character, value: int | str, failures: int = 0, *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Shock:
    """Take a shock, given by its value or its name, having failed `failures` tests earlier in the scene."""
    value = rules[SHOCK_VALUES][value].value if isinstance(value, str) else value
    whole(value, _("Valeur du choc"), 0, MOST_PDS)
    whole(failures, _("Tests de choc déjà manqués"), 0, MOST_PDS)
    modifier = rules[PHYSIQUE_DAMAGE][character.physique].modifier
    needed = value if rules.shock_ties_resist else value + 1
    die = as_dice(dice, D12).roll(_("Test de choc de {name}", name=character.name), D12, (needed - modifier - 1,))
    resisted = die + modifier >= needed
    failures += not resisted
    stage = rules[SHOCK_STAGES].band(failures).name
    values = {"name": character.name, "value": value, "needed": needed, "failures": failures, "stage": stage}
    total = _("Dé {die}, Physique {modifier:+} : total de {total}.", die=die, modifier=modifier, total=die + modifier)
    steps = (
        step(_("Choc de valeur {value} : {name} doit totaliser {needed} ou plus.", **values), ruling="C59"),
        step(total),
        step(_("{name} encaisse le choc.", **values))
        if resisted
        else step(_("Échec n° {failures} : le personnage est {stage}.", **values), ruling="C60"),
    )
    return Shock(die, resisted, failures, stage, failures >= knockout_failures(rules), steps)


def shock_odds(character: Character, value: int | str, rules: Rulebook = STANDARD) -> Fraction:
    """The chance of shrugging a shock off."""
    return odds(lambda dice: shock_test(character, value, dice=dice, rules=rules).resisted).chance()


def knockout_odds(
    character: Character, value: int | str, shocks: int, failures: int = 0, rules: Rulebook = STANDARD
) -> list[Fraction]:
    """The chance of being unconscious after one such shock, two, and so on up to `shocks`."""
    resists, most = shock_odds(character, value, rules), knockout_failures(rules)
    spread, chances = Distribution([(min(failures, most), Fraction(1))]), []
    for __ in range(whole(shocks, _("Nombre de chocs"), 1, 100)):
        spread = Distribution(
            pair
            for failed, chance in spread.items()
            for pair in ((failed, chance * resists), (min(failed + 1, most), chance * (1 - resists)))
        )
        chances.append(spread.get(most, Fraction(0)))
    return chances
