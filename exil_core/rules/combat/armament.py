"""What a character's weapons, armour and shield are worth, under the table's rules."""

from typing import NamedTuple

from exil_core.engine.errors import ExilError
from exil_core.rules.character import Character
from exil_core.rules.combat.figures import COMBAT_FIGURES
from exil_core.rules.equipment import Weapon
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _


class Arms(NamedTuple):
    """`second` is the other weapon, if it counts; `shield_handling` is a shield wielded in its place."""

    weapon: Weapon
    level: int
    second: Weapon | None
    shield_handling: int

    @property
    def handling(self) -> int:
        return weapon_handling(self.weapon) + (weapon_handling(self.second) if self.second else self.shield_handling)

    @property
    def precision(self) -> int:
        """The part of the handling that cannot go into Pdef (C14)."""
        return sum(max(0, held.handling) for held in (self.weapon, self.second) if held and held.ranged)


def weapon_handling(weapon: Weapon) -> int:
    return 2 * weapon.handling if weapon.double else weapon.handling


def wields_two(level: int, rules: Rulebook = STANDARD) -> bool:
    return rules.two_weapons and level >= rules.figure(COMBAT_FIGURES, "two_weapons_level")


def arms(character: Character, rules: Rulebook = STANDARD) -> Arms:
    weapon = character.main_weapon(rules)
    level = character.level(weapon.talent)
    if not (character.second_weapon or character.shield) or not wields_two(level, rules):
        return Arms(weapon, level, None, 0)
    return Arms(weapon, level, character.other_weapon(rules), shield_value(character, "weapon", rules))


def striking_weapon(held: Arms, *, ranged: bool, second_shot: bool, rules: Rulebook = STANDARD) -> Weapon:
    """The weapon whose létalité counts. A second missile weapon only does if it is fired too (C51)."""
    second = held.second
    if second_shot:
        rules.require("two_weapons")
        if not (second and second.ranged):
            raise ExilError(_("Il faut une seconde arme de tir, et le niveau pour la manier, pour tirer avec elle."))
    if second and (second_shot if second.ranged else not ranged) and second.lethality > held.weapon.lethality:
        return second
    return held.weapon


def fragile_second(held: Arms, second_shot: bool) -> Weapon | None:
    """The second weapon, if it is fired and a 12 would jam it (C46)."""
    return held.second if second_shot and held.second and held.second.jams_on_twelve else None


def shield_value(character: Character, use: str, rules: Rulebook = STANDARD) -> int:
    """What the shield gives as "armour", "weapon" or "defence": the table reads it one way only (C52)."""
    shield = character.held_shield(rules) if rules.shields == use else None
    return shield.value if shield else 0


def protection(character: Character, rules: Rulebook = STANDARD) -> int:
    return character.worn_armour(rules).value + shield_value(character, "armour", rules)


def holds_weapon(character: Character, rules: Rulebook = STANDARD) -> bool:
    return any(held and not held.natural for held in (character.main_weapon(rules), character.other_weapon(rules)))
