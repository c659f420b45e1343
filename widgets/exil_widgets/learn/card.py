"""The one-page card that a player takes to the table."""

from markupsafe import Markup

from exil_core.analysis.exchange import roll_odds
from exil_core.analysis.summary import thresholds, useful_splits, usual_terms
from exil_core.rules.cast import JARC
from exil_core.rules.character import Character
from exil_core.rules.checks import DIFFICULTIES
from exil_core.rules.combat import potential
from exil_core.rules.combat.armament import protection
from exil_core.rules.combat.ranges import BANDS, RANGE_BANDS
from exil_core.rules.d12 import FACES
from exil_core.rules.health import health
from exil_core.rules.ranks import RANK_NAMES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _
from exil_widgets.calculators.combat.fighters import pick_fighter
from exil_widgets.html import macros, render
from exil_widgets.learn.memory import keep_fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.table_rules import table_rules


@calculator("carte", _("Votre personnage"))
def player_card(form: Form) -> None:
    keep_fields(form, "carte")
    rules = table_rules()
    character = pick_fighter(form, "a", JARC, rules, half=False)
    form.show(macros("learn/toys.html").print_button(), _card(character, rules))


def _card(character: Character, rules: Rulebook) -> Markup:
    weapon = character.main_weapon(rules)
    return render(
        "learn/card.html",
        character=character,
        weapon=weapon,
        lethality=usual_terms(character, rules).lethality,
        physique=RANK_NAMES[character.physique],
        worth=potential(character, rules=rules),
        protection=protection(character, rules),
        health=health(character, rules),
        thresholds=thresholds(character, rules),
        splits=useful_splits(character, rules),
        chances={target: round(100 * roll_odds(target, rules)) for target in FACES},
        difficulties=rules[DIFFICULTIES].values(),
        ranges=[(rules[RANGE_BANDS][band], metres) for band, metres in zip(BANDS[1:], weapon.ranges, strict=True)]
        if weapon.ranged
        else [],
        rules=rules,
    )
