"""The combat tables that read better rearranged."""

import pandas as pd

from exil_core.engine.tables import Table
from exil_core.rules.combat.passes import EffectRow, Tier
from exil_core.rules.equipment import Weapon, catalogue
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, plural, typeset
from exil_widgets.calculators.fields import with_modifier
from exil_widgets.chapter import table
from exil_widgets.html import macros
from exil_widgets.parts.blocks import Block, with_caveats
from exil_widgets.parts.frames import frame
from exil_widgets.parts.views import grid
from exil_widgets.table_rules import table_rules


def tiers(printed: Table[Tier]) -> Block:
    """A tier without a coup puissant of its own shows a dash."""
    return table(printed, layout=lambda rules: frame(printed, rules).replace("0", "—"))


def effects(printed: Table[EffectRow]) -> Block:
    """Each modifier follows its name, which leaves a phone's width to the sentence."""
    names, values = (typeset(printed.file.columns[column].label) for column in ("name", "value"))

    def layout(rules: Rulebook) -> pd.DataFrame:
        shown = frame(printed, rules).drop(columns=values)
        shown[names] = [
            typeset(str(with_modifier(row.name, row.value)) if row.value else row.name)
            for row in rules[printed].values()
        ]
        return shown

    return table(printed, layout=layout)


@with_caveats
def variable_figures() -> Block:
    """The figures of the weapons' footnotes, which their tables have no column for."""
    rows: list[tuple[str, Text]] = []
    for weapon in catalogue(Weapon, table_rules()):
        bounds = {"lowest": weapon.lowest_setting, "highest": weapon.highest_setting}
        if weapon.adjustable == "lethality":
            rows.append((weapon.name, _("Létalité au choix, de {lowest:+} à {highest:+}", **bounds)))
        if weapon.adjustable == "magazine":
            rows.append((weapon.name, _("De {lowest} à {highest} munitions", **bounds)))
        if levels := weapon.levels_per_burst_target:
            rate = plural(
                "En rafale, une cible par niveau de Tireur",
                "En rafale, une cible pour {count} niveaux de Tireur",
                levels,
            )
            rows.append((weapon.name, rate))
    title = _("Réglages et rafales")
    html = macros("parts/views.html").printed_table(str(title), grid([_("Arme"), _("Particularité")], rows), [], [])
    return Block(str(title), html)
