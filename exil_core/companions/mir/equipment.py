"""Weapons, with their traits, and armour."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from exil_core.companions.mir.folder import DATA
from exil_core.companions.mir.pools import Amount
from exil_core.companions.mir.rulebook import STANDARD, Rulebook
from exil_core.engine.errors import whole
from exil_core.engine.names import Names
from exil_core.engine.tables import Row
from exil_core.text import Text, _

BARE_HANDS, SHIELD = "bare_hands", "shield"


@dataclass(frozen=True, kw_only=True)
class Weapon(Row):
    """Without `damage`, it deals its bearer's Force. Only a missile weapon has a `range`."""

    skill: str
    damage: Amount | None = None
    range: Literal["short", "medium", "long", "extreme"] | None = None
    two_handed: bool = False
    breaks_shields: bool = False
    concealable: bool = False
    natural: bool = False
    reach: Amount = 0
    quick: Amount = 0
    protection: Amount = 0
    maiming: Amount = 0
    reload: Amount = 0

    @property
    def traits(self) -> list[Text]:
        held = [
            (self.two_handed, _("Deux mains")),
            (self.breaks_shields, _("Brise-bouclier")),
            (self.reach, _("Allonge {x}", x=self.reach)),
            (self.quick, _("Rapide {x}", x=self.quick)),
            (self.protection, _("Protection {x}", x=self.protection)),
            (self.maiming, _("Mutilante {x}", x=self.maiming)),
            (self.reload, _("Rechargement {x}", x=self.reload)),
            (self.concealable, _("Dissimulable")),
            (self.natural, _("Naturelle")),
        ]
        return [name for present, name in held if present]

    def attacks_in(self, turns: int) -> int:
        """Starting loaded, with one action a turn."""
        return -(-whole(turns, _("Tours"), 0, 999) // (1 + self.reload))


@dataclass(frozen=True, kw_only=True)
class Armour(Row):
    value: Amount
    defence: Annotated[int, Interval(ge=-20, le=20)]


MELEE_WEAPONS = DATA.table("melee_weapons", Weapon, (BARE_HANDS, SHIELD))
MISSILE_WEAPONS = DATA.table("missile_weapons", Weapon)
ARMOURS = DATA.table("armours", Armour, ("none",))


def weapons(rules: Rulebook = STANDARD) -> dict[str, Weapon]:
    return {**rules[MELEE_WEAPONS], **rules[MISSILE_WEAPONS]}


def find_weapon(name: str, rules: Rulebook = STANDARD) -> Weapon:
    """By key, or by name however it is typed."""
    for rows in (rules[MELEE_WEAPONS], rules[MISSILE_WEAPONS]):
        if name in rows:
            return rows[name]
    return Names(_("Arme"), ((row.name, row) for row in weapons(rules).values()))[name]
