"""The cells of the table files that no page prints as they stand, and that nbval therefore cannot guard."""

import pytest

from exil_core.engine.tables import Figure
from exil_core.rules.lexicon import define
from tests.games import FOLDERS

FIREARMS = """pistolet_de_poche revolver_d_ordonnance pistolet_a_aiguilles fusil_de_sport fusil_de_chasse
    fusil_militaire mitraillette mitrailleuse_lourde fusil_sonique fusil_a_arc"""

# Each column's rows whose cell is not the default, as the originals give them.
EXCEPTIONS = {
    "rules.diseases.period": {"mort_blanche": 24, "cholera": 3 * 24},
    "rules.firearms.uses_physique": dict.fromkeys(FIREARMS.split(), False),
    "rules.firearms.lowest_setting": {"pistolet_de_poche": 1},
    "rules.firearms.highest_setting": {"pistolet_de_poche": 2},
    "rules.firearms.jams_on_twelve": {"pistolet_a_aiguilles": True},
    "rules.firearms.levels_per_burst_target": {"mitraillette": 4, "mitrailleuse_lourde": 1},
    "rules.firearms.cone": {"fusil_sonique": True},
    "rules.melee_weapons.natural": {"mains_nues": True},
    "rules.melee_weapons.uses_physique": {"baton_electrique": False},
    "rules.melee_weapons.lowest_setting": {"baton_electrique": -2},
    "rules.melee_weapons.highest_setting": {"baton_electrique": 3},
    "rules.melee_weapons.double": {"baton_long": True},
    "rules.melee_weapons.entangles": {"fouet": True},
    "rules.missile_weapons.uses_physique": {"arbalete": False, "sarbacane": False},
    "rules.missile_weapons.takes_poison": {"sarbacane": True},
    "hollow_earth.attacks.exposes": dict.fromkeys(["total", "double", "charge", "full_auto", "strafe"], True),
    "hollow_earth.attacks.against_size": {"grapple": True, "throw": True},
    "uchronia.firearms.buckshot": {"chevrotine": True, "scie": True},
    "uchronia.firearms.point_blank": {"chevrotine": 1, "scie": 2},
    "uchronia.firearms.reload": {"duel": 1, "mousquet": 2, "mitrailleuse": 2},
    "uchronia.firearms.dice": {"elephant": 1},
    "uchronia.firearms.recoil": {"elephant": True},
    "uchronia.firearms.bursts": {"mitrailleuse": True},
    "uchronia.missiles.needs_balance": {"couteau": True},
    "uchronia.missiles.bow": {"arc": True},
    "uchronia.missiles.stones": {"lance_pierre": True, "fronde": True},
    "uchronia.missiles.stuns": {"boomerang": True},
}

# How far a house rule may move each row's figure. These bounds are ours, and saved house rules rely on them.
BOUNDS = {
    "rules.adrenaline": "-99..0",
    "rules.combat_figures": "1..60 0..20",
    "rules.detachment": "0..12 1..12 1..12 1..12 1..13 1..13 1..120",
    "rules.hazards": "1..20 1..60",
    "rules.healing_paces": "1..10 1..10 0..20",
    "rules.retries": "0..8",
    "rules.shot_figures": "0..20 0..20 0..100",
    "rules.teaching": "0..20",
    "aura.action_figures": "0..999 1..99 0..999 0..999",
    "aura.combat_figures": "0..999 0..999 0..999 0..999 1..9 0..999 1..99 0..999",
    "aura.creation": "0..999 0..999 1..10",
    "aura.mook_dice": "2..9 2..9 2..9",
    "aura.peril_figures": "0..999 0..999 1..99 0..999",
    "aura.recovery": "1..99 1..99 1..9",
    "hollow_earth.action_figures": "0..999 1..999",
    "hollow_earth.combat_figures": "0..999 1..999 0..999 0..999 0..999",
    "hollow_earth.hazard_figures": "1..999 1..999 0..999 0..999 0..999 0..999 0..999 0..999",
    "hollow_earth.health_figures": "1..999 1..999 1..999 0..999",
    "hollow_earth.move_figures": "0..999 0..999 0..999 1..999",
    "mir.combat_figures": "0..10 1..10 0..10 0..10 0..10 1..10",
    "mir.die": "2..11 1..3",
    "mir.moves": "1..20 0..20 0..20 0..20",
    "mir.wound_figures": "0..10 1..4 1..10 0..10",
    "uchronia.basics": "1..10 0..10",
    "uchronia.chase_figures": "0..2 2..6 1..6 1..6 1..10 0..10 0..10 0..10",
    "uchronia.melee_figures": "0..10 0..10 0..10 0..10 1..20",
    "uchronia.reload_figures": "1..99 0..20 0..10 0..20",
    "uchronia.shot_modifiers": "0..10 0..10 -10..0 -10..0 -10..0 -10..0 -10..0",
    "uchronia.wound_figures": "1..60 1..60 1..10 0..10",
}


@pytest.mark.parametrize("path", EXCEPTIONS)
def test_the_rows_that_stand_apart(path):
    game, name, column = path.split(".")
    table = FOLDERS[game].tables[name]
    default = table.row.__dataclass_fields__[column].default
    cells = {key: getattr(row, column) for key, row in table.printed.items()}
    assert {key: cell for key, cell in cells.items() if cell != default} == EXCEPTIONS[path]


def test_the_bounds_of_house_rules():
    found = {
        f"{game}.{table.id}": " ".join(f"{row.lowest}..{row.highest}" for row in table.printed.values())
        for game, folder in FOLDERS.items()
        for table in folder.tables.values()
        if issubclass(table.row, Figure) and any({"lowest", "highest"} & {*row} for row in table.file.rows.values())
    }
    assert found == BOUNDS


def test_a_die_is_found_by_its_formula():
    assert define("1d3").name == "d3"
