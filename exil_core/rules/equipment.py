"""Weapons, armour and shields: the printed ones, and those that a table adds."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar, cast

from annotated_types import Interval

from exil_core.engine.errors import ExilError, whole
from exil_core.engine.names import Names
from exil_core.engine.tables import Row
from exil_core.rules.checks import Amount, Modifier
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

LONGEST_RANGE = 10_000
Metres = Annotated[int, Interval(ge=0, le=LONGEST_RANGE)]


@dataclass(frozen=True, kw_only=True)
class Weapon(Row):
    """`handling` is the maniabilité of a melee weapon and the précision of the others."""

    talent: str
    handling: Modifier = 0
    lethality: Modifier = 0
    uses_physique: bool = True
    short: Metres = 0
    medium: Metres = 0
    long: Metres = 0
    extreme: Metres = 0
    magazine: Annotated[int, Interval(ge=0, le=9999)] = 0
    halves_armour: bool = False
    levels_per_burst_target: Amount = 0
    jams_on_twelve: bool = False
    double: bool = False
    entangles: bool = False
    natural: bool = False
    takes_poison: bool = False
    cone: bool = False
    # The row of the shocks table for a non-lethal blow; without one, the damage is the shock's value.
    shock: Literal["", "punch", "blunt"] = ""
    # What the table leaves to the owner: the baton's létalité, the pocket pistol's magazine.
    adjustable: Literal["", "lethality", "magazine"] = ""
    lowest_setting: Modifier = 0
    highest_setting: Modifier = 0

    def __post_init__(self) -> None:
        for metres in self.ranges:
            whole(metres, _("Portée"), 0, LONGEST_RANGE)
        if any(self.ranges) and not 0 < self.short < self.medium < self.long < self.extreme:
            raise ExilError(_("Les quatre portées de « {name} » doivent aller en croissant.", name=self.name))

    @property
    def ranges(self) -> tuple[int, int, int, int]:
        return self.short, self.medium, self.long, self.extreme

    @property
    def ranged(self) -> bool:
        return self.extreme > 0

    @property
    def firearm(self) -> bool:
        return self.magazine > 0

    def set_to(self, setting: int) -> "Weapon":
        if not self.adjustable:
            raise ExilError(_("L'arme « {name} » n'a pas de réglage.", name=self.name))
        value = whole(setting, _("Réglage de « {name} »", name=self.name), self.lowest_setting, self.highest_setting)
        return replace(self, lethality=value) if self.adjustable == "lethality" else replace(self, magazine=value)


@dataclass(frozen=True, kw_only=True)
class Armour(Row):
    value: Amount
    encumbrance: Annotated[int, Interval(ge=-20, le=0)] = 0


@dataclass(frozen=True, kw_only=True)
class Shield(Armour):
    pass


MELEE_WEAPONS = DATA.table("melee_weapons", Weapon, required=("mains_nues",))
MISSILE_WEAPONS = DATA.table("missile_weapons", Weapon)
FIREARMS = DATA.table("firearms", Weapon)
IMPROVISED_WEAPONS = DATA.table("improvised_weapons", Weapon)
ARMOURS = DATA.table("armours", Armour, required=("civils",))
SHIELDS = DATA.table("shields", Shield)

Gear = TypeVar("Gear", Weapon, Armour, Shield)

_TABLES = {
    Weapon: (MELEE_WEAPONS, MISSILE_WEAPONS, FIREARMS, IMPROVISED_WEAPONS),
    Armour: (ARMOURS,),
    Shield: (SHIELDS,),
}
_KINDS = {Weapon: _("Arme"), Armour: _("Protection"), Shield: _("Bouclier")}


def catalogue(kind: type[Gear], rules: Rulebook = STANDARD) -> list[Gear]:
    """Everything of a kind: the printed rows, then the table's own."""
    printed = [row for table in _TABLES[kind] for row in rules[table].values() if isinstance(row, kind)]
    return printed + rules.added(kind)


def gear_names(kind: type[Gear], rules: Rulebook = STANDARD) -> Names[Gear]:
    """`gear_names(Weapon)["rapiere"]`"""
    return _indexed(cast(type, kind), rules)


@lru_cache(maxsize=96)
def _indexed(kind: type[Any], rules: Rulebook) -> Names[Any]:
    return Names(_KINDS[kind], ((row.name, row) for row in catalogue(kind, rules)))


def bare_hands(rules: Rulebook = STANDARD) -> Weapon:
    return rules[MELEE_WEAPONS]["mains_nues"]
