"""The house rules that a table may choose. Each switch takes its readings and default from its ruling."""

from typing import Literal

from exil_core.engine.errors import ExilError
from exil_core.engine.house_rules import HouseRules, Switch
from exil_core.rules.folder import DATA
from exil_core.text import _


class Rulebook(HouseRules):
    """`Rulebook(adrenaline=True, figures={"melee_weapons.Rapière.lethality": 1})`"""

    data = DATA

    equal_succeeds = Switch[bool]("C1")
    all_fail = Switch[Literal["smallest_failure", "reroll"]]("C6")
    run_off = Switch[bool]("C6b")
    failures_subtract = Switch[bool]("C9")

    simultaneous_blows = Switch[bool]("C18")
    armour_absorbs = Switch[Literal["lethality", "total"]]("C21")
    fixed_minion_splits = Switch[bool]("O5")

    fatal_shot = Switch[Literal["kills", "spares_players", "mighty_blow"]]("C36")
    range_bands = Switch[Literal["upper_limits", "nearest"]]("C39")
    stray_shots = Switch[bool]("C44")
    mishaps = Switch[Literal["on_request", "off", "every_miss"]]("C45")

    multiple_targets = Switch[bool]("O1")
    two_weapons = Switch[bool]("O2")
    bursts = Switch[bool]("O3")
    called_shots = Switch[bool]("O4")
    shields = Switch[Literal["armour", "weapon", "defence"]]("C52")

    dead_at_zero = Switch[bool]("C56")
    adrenaline = Switch[bool]("C58")
    shock_ties_resist = Switch[bool]("C59")
    acrobat_softens_falls = Switch[bool]("C71")

    one_level_per_scenario = Switch[bool]("C77")
    teacher_level = Switch[int]("C78")
    story_discounts = Switch[bool]("O6")
    closing_detachment_roll = Switch[bool]("O7")

    def require(self, option: str) -> None:
        """Refuse to use a printed option that the table has switched off."""
        if not getattr(self, option):
            raise ExilError(_("La règle optionnelle « {title} » est désactivée.", title=self.switch(option).title))


STANDARD = Rulebook()
