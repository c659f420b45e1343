"""The house rules of Aura. Each switch takes its readings and default from its ruling."""

from typing import Literal

from exil_core.companions.aura.folder import DATA
from exil_core.engine.house_rules import HouseRules, Switch


class Rulebook(HouseRules):
    """`Rulebook(simple_pass=True, figures={"weapons.pistol.damage": "▼ + ▲"})`"""

    data = DATA

    simple_pass = Switch[bool]("A1")
    momentum = Switch[bool]("A5")
    rounding = Switch[Literal["down", "nearest"]]("A11")
    magic_costs = Switch[Literal["any", "physical"]]("A12")
    pool_gives_experience = Switch[bool]("A14")
    spending = Switch[Literal["boxes", "severity"]]("A15")
    spend_first = Switch[bool]("A16")
    wounds_hinder_dying = Switch[bool]("A18")
    mutual_ties = Switch[bool]("A26")
    narrow_riposte = Switch[bool]("A27")
    defence_wears = Switch[bool]("A28")
    capped_sweep = Switch[bool]("A29")
    fatigue = Switch[Literal["off", "gear", "flat"]]("A32")
    fixed_mooks = Switch[bool]("A34")
    quarry_advantage = Switch[bool]("A37")


STANDARD = Rulebook()
