"""The readings that a table may choose between."""

from exil_core.companions.hollow_earth.folder import DATA
from exil_core.engine.house_rules import HouseRules, Switch


class Rulebook(HouseRules):
    """`Rulebook(retries_add_up=False, figures={"experience_costs.skill.points": 8})`"""

    data = DATA

    retries_add_up = Switch[bool]("H5")
    defence_wears = Switch[bool]("H19")
    any_damage_kills = Switch[bool]("H30")


STANDARD = Rulebook()
