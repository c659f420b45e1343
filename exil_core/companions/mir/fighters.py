"""A fighter's figures, and the order in which fighters act."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import pairwise
from typing import NamedTuple

from exil_core.companions.mir.equipment import ARMOURS, BARE_HANDS, MELEE_WEAPONS, SHIELD, Weapon, find_weapon
from exil_core.companions.mir.folder import COMBAT_PAGE, DATA
from exil_core.companions.mir.pools import LARGEST
from exil_core.companions.mir.rulebook import STANDARD, Rulebook
from exil_core.companions.mir.wounds import Wound, knocked_out
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.tables import Figure
from exil_core.engine.trace import Step, Steps
from exil_core.text import _, joined

COMBAT_FIGURES = DATA.table(
    "combat_figures", Figure, ("least_defence", "critical", "ally", "extra_target", "reach", "natural")
)


class Cover(NamedTuple):
    """An Armour Value: what is worn, the Protection of what is held, and the multiplier against a natural weapon."""

    worn: int
    held: int
    times: int

    @property
    def value(self) -> int:
        return (self.worn + self.held) * self.times


@dataclass(frozen=True)
class Fighter:
    """The source gives no formula for `pool` (the weapon's skill), `defence` or `force`: they come from the sheet.

    With `aims_at_shield`, a critical destroys the foe's shield whenever the weapon can.
    """

    pool: int
    defence: int
    weapon: str
    armour: str = "none"
    _: KW_ONLY
    shield: bool = False
    force: int | None = None
    wounds: tuple[Wound, ...] = ()
    surprised: bool = False
    aims_at_shield: bool = False

    def __post_init__(self) -> None:
        whole(self.pool, _("Dés d'attaque"), 0, LARGEST)
        whole(self.defence, _("Défense"), 0, LARGEST)
        if self.force is not None:
            whole(self.force, _("Force"), 0, LARGEST)

    @property
    def defenceless(self) -> bool:
        return self.surprised or knocked_out(self.wounds)

    def held(self, rules: Rulebook = STANDARD) -> Weapon:
        weapon = find_weapon(self.weapon, rules)
        if self.shield and weapon.two_handed:
            raise ExilError(_("{weapon} : il faut les deux mains, donc pas de bouclier.", weapon=weapon.name))
        return weapon

    def in_melee(self, rules: Rulebook = STANDARD) -> Weapon:
        """What answers a blow: bare hands, for the bearer of a missile weapon."""
        weapon = self.held(rules)
        return rules[MELEE_WEAPONS][BARE_HANDS] if weapon.range else weapon

    def has_shield(self, rules: Rulebook = STANDARD) -> bool:
        return self.shield or self.held(rules) is rules[MELEE_WEAPONS][SHIELD]

    def damage(self, weapon: Weapon) -> int:
        damage = self.force if weapon.damage is None else weapon.damage
        if damage is None:
            raise ExilError(_("À mains nues, les dégâts valent la Force : indiquez celle de la fiche."))
        return damage

    def cover(self, against: Weapon, rules: Rulebook = STANDARD) -> Cover:
        weapon, shield = self.held(rules), rules[MELEE_WEAPONS][SHIELD]
        second = shield.protection if self.shield and weapon is not shield else 0
        held = 0 if self.defenceless else weapon.protection + second
        times = rules.figure(COMBAT_FIGURES, "natural") if against.natural else 1
        return Cover(rules[ARMOURS][self.armour].value, held, times)


class Entrant(NamedTuple):
    """`successes` are those of the Instinct test."""

    name: str
    successes: int
    player: bool


class Order(NamedTuple):
    entrants: tuple[Entrant, ...]
    steps: Steps


def initiative(entrants: Sequence[Entrant]) -> Order:
    """The order for the whole fight."""
    for entrant in entrants:
        whole(entrant.successes, _("Succès"), 0, 2 * LARGEST)
    ordered = tuple(sorted(entrants, key=lambda entrant: (-entrant.successes, not entrant.player)))
    steps = [Step(_("Ordre d'Initiative : {names}.", names=joined(one.name for one in ordered)), COMBAT_PAGE)]
    ties = [(one, other) for one, other in pairwise(ordered) if one.successes == other.successes]
    if any(one.player != other.player for one, other in ties):
        steps.append(Step(_("À succès égaux, les joueurs passent d'abord."), COMBAT_PAGE))
    if any(one.player == other.player for one, other in ties):
        steps.append(Step(_("Dans un même camp, les ex æquo gardent l'ordre de la liste."), COMBAT_PAGE, "M22"))
    return Order(ordered, tuple(steps))
