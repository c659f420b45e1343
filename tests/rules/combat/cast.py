"""The characters of the combat tests."""

from exil_core import Character

JARC = Character("Jarc", {"Escrimeur": 9}, weapon="Rapière", player=True)
RHYS = Character("Rhys", {"Escrimeur": 10}, physique="Bon", weapon="Sabre", player=True)
THUG = Character("Malandrin", {"Bagarreur": 10}, weapon="Dague")
TOUGH = Character("Malfrat", {"Bagarreur": 6}, weapon="Couteau")
ARCHER = Character("Arbalétrier", {"Tireur": 9}, weapon="Arbalète")
MATTHEUS = Character("Mattheüs", {"Tireur": 9, "Bricoleur": 6}, weapon="Revolver d'ordonnance", player=True)
CHIEF = Character("Chef", {"Tireur": 8}, weapon="Mitraillette", armour="Cuirasse de fantassin exiléen")
RIFLEMAN = Character("Fusilier", {"Tireur": 11}, weapon="Fusil militaire")
