"""The fighters of the original's examples, from whom the calculators and lessons start too."""

from exil_core.rules.character import Character
from exil_core.text import phrase

JARC = Character("Jarc", {"Escrimeur": 9}, weapon="Rapière", player=True)
THUG = Character(phrase("Malandrin"), {"Bagarreur": 10}, weapon="Dague")
CROSSBOWMAN = Character(phrase("Arbalétrier"), {"Tireur": 9}, weapon="Arbalète")
