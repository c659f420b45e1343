"""The volume's tables, rulings and exercises."""

import re

import pandas as pd

from exil_core.companions.mir.distances import DISTANCES
from exil_core.companions.mir.equipment import Weapon
from exil_core.companions.mir.exercises import TOPICS
from exil_core.companions.mir.rulebook import Rulebook
from exil_core.engine.tables import Table
from exil_core.text import _, joined, number
from exil_widgets.learn.drills import drill
from exil_widgets.parts.blocks import Block, Chapter
from exil_widgets.parts.frames import frame

_MIR = Chapter(Rulebook)
table, rulings = _MIR.table, _MIR.rulings
practice = drill("mir-exercices", _("À vous de jouer"), TOPICS, Rulebook, game="mir")


def weapon_table(source: Table[Weapon]) -> Block:
    """With the traits gathered in one column."""

    def layout(rules: Rulebook) -> pd.DataFrame:
        shown, rows = frame(source, rules), rules[source].values()
        shown[shown.columns[-1]] = [str(_("Force")) if row.damage is None else number(row.damage) for row in rows]
        if all(row.range for row in rows):
            shown[str(_("Portée"))] = [str(_("{name}", name=rules[DISTANCES][str(row.range)].name)) for row in rows]
        shown[str(_("Traits"))] = [_traits(row) for row in rows]
        return shown

    return table(source, layout=layout)


def _traits(weapon: Weapon) -> str:
    """A narrow column breaks between traits, never before a trait's figure."""
    return re.sub(r" (?=\d)", "\u00a0", str(joined(weapon.traits)))
