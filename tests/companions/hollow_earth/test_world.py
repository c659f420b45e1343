"""Loads, movement, hazards and objects, and every table's figures."""

from fractions import Fraction

import pytest

from exil_core.companions.hollow_earth import STANDARD, Rulebook, hazards, movement
from exil_core.companions.hollow_earth.folder import DATA
from exil_core.companions.hollow_earth.pools import showing
from exil_core.engine.errors import ExilError

FIGURES = {
    "difficulties.difficulty": [1, 2, 3, 4, 5, 6],
    **{f"{name}.difficulty": [1, 2, 3, 4, 5] for name in ("resistance", "balance", "feats", "reason", "courage")},
    "modifiers.modifier": [8, 4, 2, 1, 0, -1, -2, -4, -8],
    "paces.modifier": [8, 4, 2, 0, -4, -8],
    "attitudes.modifier": [2, 0, 0, 0, 0, 0, -2],
    "attributes.secondary": [0, 2, 4, 6, 8, 10, 12],
    "style_awards.most": [1, 1, 3, 3, 1],
    "experience_awards.points": [1] * 5,
    "experience_costs.points": [5, 2, 3, 15, 15],
    "light.modifier": [-8, -4, -2, 0, -2, -4, -8],
    "cover.modifier": [0, 1, 2, 4, 8],
    "point_blank.modifier": [1, -1, 0, 0],
    "sizes.combat": [-8, -4, -2, -1, 0, 1, 2, 4, 8],
    "sizes.health": [8, 4, 2, 1, 0, -1, -2, -4, -8],
    "sizes.most": [14, 10, 8, 6, 5, 4, 3, 1, 0],
    "loads.light": [5, 12, 25, 50, 125],
    "loads.medium": [12, 25, 50, 125, 250],
    "loads.heavy": [25, 50, 125, 250, 375],
    "movement.combat": [1.5 * move for move in range(1, 11)],
    **{f"movement.{name}": [0.75, 1.5, 1.5, 3, 3, 4.5, 4.5, 6, 6, 7.5] for name in ("swim", "long_jump")},
    "movement.high_jump": [0.3, 0.6, 1, 1.2, 1.5, 1.8, 2.1, 2.5, 2.8, 3],
    "movement.walk": [0.8, 1.5, 2.5, 3, 4, 5, 5.5, 6.5, 7, 8],
    "movement.run": [1.5, 3, 5, 6.5, 8, 9.5, 11, 12.5, 14.5, 16],
    **{f"{name}.rating": [1, 2, 3, 4] for name in ("electricity", "fire", "poisons")},
    "materials.defence": [2, 4, 6, 8],
}


@pytest.mark.parametrize("path", FIGURES)
def test_table_figures(path):
    table, column = path.split(".")
    assert [getattr(row, column) for row in STANDARD[DATA.find_table(table)].values()] == FIGURES[path]


def test_every_mark_is_on_a_printed_column():
    DATA.check()
    for table in DATA.tables.values():
        for row in table.printed.values():
            assert {*row.inferred, *row.unconfirmed} <= set(table.file.columns), (table.id, row.name)


def test_a_load_slows_from_just_past_each_limit():
    assert [movement.carry(2, kilos, 5).move for kilos in (12, 12.5, 25, 50, 51, 100, 101)] == [5, 4, 4, 3, 1, 1, 0]
    assert movement.carry(9, 0, 12).move == 12
    assert [movement.carry(2, kilos, 3).burden.modifier for kilos in (0, 12, 13, 26, 100)] == [0, 0, -1, -2, -4]
    assert movement.carry(2, 100, 3).move == 0


def test_a_strength_outside_the_table_takes_the_game_masters_penalty():
    with pytest.raises(ExilError, match="La source ne donne pas"):
        movement.carry(6, 10, 8)
    assert [movement.carry(6, 300, 8, penalty=penalty).move for penalty in (0, 3, 9)] == [8, 5, 0]


def test_distances():
    assert [movement.metres_a_turn(5, gait) for gait in ("walk", "run", "sprint")] == [7.5, 15, 30]
    assert (movement.metres_a_turn(12), movement.metres_a_turn(0), movement.speeds(11)) == (18, 0, None)
    assert movement.jumps(movement.speeds(4)) == (3, 1.2)
    assert movement.jumps(movement.speeds(4), run_up=False) == (1.5, 0.6)
    assert [movement.sprint_damage(3, turns) for turns in (2, 3, 5)] == [0, 0, 2]


def test_falls():
    harms = [hazards.fall(metres)[:2] for metres in (0, 3, 3.1, 28, 30, 500)]
    assert harms == [(0, 0), (0, 1), (0, 2), (0, 10), (10, 0), (10, 0)]


def test_a_shared_temperature_takes_the_milder_band():
    ratings = {51: 4, 50: 3, 45: 2, 35: 1, 25: 0, 10: 0, 9.5: 1, 5: 1, 0: 2, -10: 3, -11: 4, -40: 4}
    assert {celsius: hazards.exposure(celsius).rating for celsius in ratings} == ratings


def test_hardship_counts_whole_periods():
    harm = hazards.hardship(3, thirsty_days=2, hungry_days=20, sleepless_days=1, exertion_hours=8, airless_turns=4)
    assert (harm.lethal, harm.non_lethal, hazards.breath_minutes(3)) == (4, 7, 3)


def test_disease():
    assert hazards.disease_odds(3, 3) == Fraction(11, 32)
    assert [hazards.resist_disease(2, 2, dice=showing(count, 4)).success for count in (1, 2)] == [False, True]
    assert [hazards.disease_odds(3, infection, average=True) for infection in (3, 4)] == [0, Fraction(21, 32)]
    assert hazards.resist_disease(3, 3, average=True, dice=[]).success


def test_objects():
    assert [hazards.structure("bois", 1), hazards.structure("metal", -2), hazards.structure("glass", -4)] == [5, 6, 0]
    assert hazards.break_odds(2, "glass", 0) == Fraction(1, 16)
    assert hazards.break_odds(1, "glass", -8) == Fraction(1, 8)
    blows = [hazards.strike_object(8, "wood", 0, dice=showing(hits, 8) + showing(2, 4)) for hits in (5, 6)]
    assert [blow[:2] for blow in blows] == [(3, False), (4, True)]


def test_no_hardship_no_harm():
    assert hazards.hardship(1) == (0, 0, ())


def test_a_table_may_change_the_figures_of_the_world():
    doubled = dict.fromkeys(
        ("hazard_figures.thirst.value", "hazard_figures.breath.value", "move_figures.sprint_harm.value"), 2
    )
    rules = Rulebook(figures={**doubled, "movement.move_4.combat": 7})
    thirst = hazards.hardship(2, thirsty_days=3, rules=rules)
    assert (thirst.lethal, thirst.steps[0].text.fields["damage"]) == (6, 6)
    assert (hazards.breath_minutes(3, rules), movement.sprint_damage(2, 5, rules)) == (6, 6)
    assert movement.metres_a_turn(4, "run", rules) == 14
