"""The readings that a table may choose between."""

from exil_core.companions.mir.folder import DATA
from exil_core.engine.house_rules import HouseRules, Switch


class Rulebook(HouseRules):
    """`Rulebook(tied_shot_hits=False, figures={"melee_weapons.sword.damage": 4})`"""

    data = DATA

    critical_aggravations = Switch[int]("M1")
    critical_adds_damage = Switch[bool]("M2")
    level_criticals_land = Switch[bool]("M3")
    blank_tie_hurts = Switch[bool]("M4")
    tied_shot_hits = Switch[bool]("M5")
    group_tie_hits = Switch[bool]("M14")
    last_night = Switch[bool]("M16")


STANDARD = Rulebook()
