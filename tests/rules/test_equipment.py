from dataclasses import replace

import pytest

from exil_core import Armour, Character, ExilError, Rulebook, Shield, Weapon
from exil_core.rules.equipment import catalogue, gear_names

WEAPONS = gear_names(Weapon)


@pytest.mark.parametrize(
    ("name", "talent", "handling", "lethality"),
    [
        ("Mains nues", "Bagarreur", 0, 0), ("Poignard", "Bagarreur", 1, 1), ("Pique", "Bagarreur", 0, 3),
        ("Matraque", "Bagarreur", 1, 1), ("Nerf de boeuf", "Bagarreur", 0, 2), ("Hache", "Bagarreur", 0, 5),
        ("Canne plombée", "Bagarreur", 1, 1), ("Rasoir", "Bagarreur", 2, 0), ("Bâton électrique", "Bagarreur", 0, 0),
        ("epee", "Escrimeur", 1, 4), ("Rapière", "Escrimeur", 3, 2), ("Bâton long", "Bagarreur", 1, 1),
        ("Canne épée", "Escrimeur", 2, 2), ("Sabre", "Escrimeur", 2, 3), ("Fouet", "Bagarreur", 1, -1),
    ],
)  # fmt: skip
def test_melee_weapons(name, talent, handling, lethality):
    weapon = WEAPONS[name]
    assert (weapon.talent, weapon.handling, weapon.lethality, weapon.ranged) == (talent, handling, lethality, False)


@pytest.mark.parametrize(
    ("name", "talent", "figures"),
    [
        ("Arbalète", "Tireur", (1, 5, 12, 25, 50, 200, 0)),
        ("Arc", "Tireur", (2, 2, 10, 20, 40, 150, 0)),
        ("Fronde", "Sportif", (0, 2, 7, 15, 30, 100, 0)),
        ("Couteau de lancer", "Sportif", (0, 1, 5, 10, 20, 40, 0)),
        ("Hache de jet", "Sportif", (0, 2, 10, 20, 40, 60, 0)),
        ("Sarbacane", "Tireur", (1, -2, 5, 10, 20, 30, 0)),
        ("Fléchettes", "Sportif", (0, 0, 5, 10, 15, 20, 0)),
        ("Projectile improvisé", "Sportif", (0, 0, 5, 10, 15, 20, 0)),
        ("Pistolet de poche", "Tireur", (0, 0, 10, 20, 40, 80, 2)),
        ("Revolver d'ordonnance", "Tireur", (0, 2, 15, 30, 60, 120, 6)),
        ("Pistolet à aiguilles", "Tireur", (1, 1, 5, 10, 20, 35, 4)),
        ("Fusil de sport", "Tireur", (2, 1, 30, 60, 120, 240, 2)),
        ("Fusil de chasse", "Tireur", (2, 3, 25, 50, 100, 200, 2)),
        ("Fusil militaire", "Tireur", (2, 4, 75, 150, 300, 500, 5)),
        ("Mitraillette", "Tireur", (0, 6, 25, 50, 100, 150, 30)),
        ("Mitrailleuse lourde", "Tireur", (0, 8, 50, 100, 200, 500, 80)),
        ("Fusil sonique", "Tireur", (0, 0, 15, 30, 60, 80, 6)),
        ("Fusil à arc", "Tireur", (0, 4, 7, 15, 30, 60, 4)),
    ],
)
def test_ranged_weapons(name, talent, figures):
    weapon = WEAPONS[name]
    assert (weapon.talent, (weapon.handling, weapon.lethality, *weapon.ranges, weapon.magazine)) == (talent, figures)


@pytest.mark.parametrize(
    ("trait", "names"),
    [
        ("halves_armour", "Revolver d'ordonnance, Fusil de sport, Fusil de chasse, Fusil militaire, Mitraillette,"
         " Mitrailleuse lourde"),
        ("jams_on_twelve", "Pistolet à aiguilles"), ("double", "Bâton long"), ("entangles", "Fouet"),
        ("natural", "Mains nues"), ("takes_poison", "Sarbacane"), ("cone", "Fusil sonique"),
        ("levels_per_burst_target", "Mitraillette, Mitrailleuse lourde"),
        ("shock", "Mains nues, Gourdin / Matraque, Casse-tête / Nerf de bœuf, Canne plombée, Bâton long"),
    ],
)  # fmt: skip
def test_footnotes(trait, names):
    assert ", ".join(weapon.name for weapon in catalogue(Weapon) if getattr(weapon, trait)) == names


def test_muscle_drives_all_but_machines_and_the_blowpipe():
    idle = [weapon for weapon in catalogue(Weapon) if not weapon.uses_physique]
    assert [weapon.name for weapon in idle if not weapon.firearm] == ["Bâton électrique", "Arbalète", "Sarbacane"]
    assert len(idle) == 13


def test_armours_and_shields():
    assert [(each.value, each.encumbrance) for each in catalogue(Armour)] == [
        (0, 0), (1, 0), (2, -1), (3, -3), (4, -2), (5, -2), (4, -3), (5, -3),
    ]  # fmt: skip
    assert [(each.value, each.encumbrance) for each in catalogue(Shield)] == [(1, 0), (2, -1), (3, -1)]


@pytest.mark.parametrize(
    ("name", "field", "lowest", "highest"),
    [("Bâton électrique", "lethality", -2, 3), ("Pistolet de poche", "magazine", 1, 2)],
)
def test_settings(name, field, lowest, highest):
    assert [getattr(WEAPONS[name].set_to(value), field) for value in (lowest, highest)] == [lowest, highest]
    for value in (lowest - 1, highest + 1):
        with pytest.raises(ExilError, match="Réglage"):
            WEAPONS[name].set_to(value)


def test_a_table_adds_its_own_weapon():
    rules = Rulebook(additions=[Weapon(name="Harpon", talent="Marin", lethality=4)])
    assert Character("Ana", weapon="harpon", rules=rules).main_weapon().lethality == 4
    with pytest.raises(ExilError, match="croissant"):
        replace(WEAPONS["Arc"], medium=5)


@pytest.mark.parametrize("ranges", [(0, 2, 3, 4), (2, 2, 3, 4), (1, 3, 3, 4), (1, 2, 4, 4)])
def test_ranges_rise_strictly_from_a_metre(ranges):
    pebble = Weapon(name="Caillou", talent="Sportif", short=1, medium=2, long=3, extreme=4, magazine=1)
    assert (pebble.ranged, pebble.firearm) == (True, True)
    with pytest.raises(ExilError, match="croissant"):
        replace(pebble, **dict(zip(("short", "medium", "long", "extreme"), ranges, strict=True)))
