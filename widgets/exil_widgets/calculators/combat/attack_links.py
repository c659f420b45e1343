"""How a played attack travels in a link: its fighters, dice, pass and house rules."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

from exil_core.engine.errors import ExilError
from exil_core.rules.character import Character
from exil_core.rules.combat.called_shots import CALLED_SHOTS
from exil_core.rules.combat.passes import MIGHTY_BLOW, pass_rows
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat.attacks import ANYWHERE, ARMOUR_GAP
from exil_widgets.calculators.combat.fighters import fighter_values
from exil_widgets.links import page_url
from exil_widgets.parts.form import Form, as_text
from exil_widgets.table_rules import table_rules

MOST_DICE = 3


class Destination(NamedTuple):
    """A calculator in the book: its page and anchor, its key, and the switches that it offers."""

    page: str
    key: str
    switches: tuple[str, ...]

    def rules(self, form: Form) -> Rulebook:
        """The table's rules, with these switches and the house figures that a link may have brought."""
        rules = fields.house_rules(form, *self.switches)
        names = list(takewhile(lambda name: form.peek(name, ""), (f"chiffre{index}" for index in count(1))))
        if not names:
            return rules
        with form.group(_("Chiffres maison apportés par le lien"), folded=True):
            return _with_figures(rules, tuple(form.text(name, _("Table, ligne et colonne")) for name in names))

    def link(
        self,
        attacker: Character,
        defender: Character,
        dice: Sequence[int],
        rules: Rulebook,
        inputs: Mapping[str, object],
    ) -> str:
        """Every field is given, so that the chapter's own example leaves no trace in the result."""
        figures = tuple(f"{path}={json.dumps(value, ensure_ascii=False)}" for path, value in rules.figures.items())
        page_rules = _with_figures(table_rules(), figures)
        values = {
            **fighter_values("a", attacker, rules, page_rules),
            **fighter_values("b", defender, rules, page_rules),
            **inputs,
            **{f"de{index + 1}": dice[index] if index < len(dice) else "" for index in range(MOST_DICE)},
            **{rules.switch(name).id: getattr(rules, name) for name in self.switches},
            **{f"chiffre{index}": figure for index, figure in enumerate(figures, 1)},
        }
        return page_url(self.page, **{f"{self.key}.{name}": as_text(value) for name, value in values.items()})


def zone_values(called: str | None, armour_gap: int | None, rules: Rulebook) -> dict[str, object]:
    if armour_gap is not None:
        return {"zone": ARMOUR_GAP, "defaut": armour_gap}
    return {"zone": ANYWHERE if called is None else rules[CALLED_SHOTS].key(called)}


def pass_values(choice: str | None, acted: bool, ranged: bool, rules: Rulebook) -> dict[str, object]:
    return {"passe": pass_rows(ranged, rules).key(choice or MIGHTY_BLOW), "agi": acted}


@lru_cache(maxsize=16)
def _with_figures(rules: Rulebook, written: tuple[str, ...]) -> Rulebook:
    try:
        figures = {path: json.loads(value) for path, __, value in (figure.partition("=") for figure in written)}
    except json.JSONDecodeError:
        raise ExilError(_("Un chiffre maison s'écrit table.ligne.colonne=valeur.")) from None
    return rules.but(figures=figures) if figures else rules
