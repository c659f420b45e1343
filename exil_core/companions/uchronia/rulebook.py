"""The house rules that a table may choose. Each switch takes its readings and default from its ruling."""

from typing import Literal

from exil_core.companions.uchronia.folder import DATA
from exil_core.engine.house_rules import HouseRules, Switch


class Rulebook(HouseRules):
    """`Rulebook(survival_bonus=False, figures={"melee_weapons.Lance.dice": 1})`"""

    data = DATA

    stalemate = Switch[Literal["escaped", "caught"]]("U7")
    light_fall_wounds = Switch[bool]("U10")
    weapon_dice = Switch[Literal["always", "against_unarmed"]]("U11")
    bands_beyond = Switch[int]("U17")
    burst_bonus = Switch[bool]("U24")
    stones_wound = Switch[bool]("U27")
    survival_bonus = Switch[bool]("U32")


STANDARD = Rulebook()
