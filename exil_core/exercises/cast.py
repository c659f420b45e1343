"""The people and the equipment that questions are drawn from."""

from dataclasses import replace

from exil_core.engine.exercises import Draw
from exil_core.rules.character import Character
from exil_core.rules.equipment import Weapon, gear_names
from exil_core.rules.health import state_ranges
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _

BLADES = ("Dague", "Épée", "Rapière", "Sabre", "Hache", "Épieu")
GUNS = ("Pistolet de poche", "Revolver d'ordonnance", "Fusil de sport", "Arbalète")


def armed(draw: Draw, rules: Rulebook, weapons: tuple[str, ...] = BLADES) -> Character:
    weapon = gear_names(Weapon, rules)[draw.choice(weapons)]
    return Character("Jarc", {weapon.talent: draw.randint(7, 12)}, weapon=weapon, rules=rules)


def thug() -> Character:
    return Character(str(_("Malandrin")))


def hurt(draw: Draw, character: Character, rules: Rulebook, states: tuple[str, ...]) -> Character:
    """In one of these states, unless house rules leave them no PdS."""
    ranges = state_ranges(character.physique, rules)
    return replace(character, pds=draw.choice([pds for state in states for pds in ranges[state]] or [1]), rules=rules)
