"""Dying, shocks, hazards and drowning, against values worked by hand."""

from fractions import Fraction as F

import pytest

from exil_core.companions.aura import Rulebook, perils
from exil_core.companions.aura.examples import showing
from tests.companions.aura.reading import told


def test_dying():
    assert [perils.dying_odds(5, damage)["dead"] * 1000 for damage in (1, 5, 6, 11)] == [28, 500, 648, 972]
    assert perils.dying_odds(5, 2, rules=Rulebook(wounds_hinder_dying=True))["dead"] == F(1, 2)
    fates = [perils.dying_test(integrity, 1, dice=showing(4)).fate for integrity in (2, 6, 7, 8, 12)]
    assert fates == ["dead", "unconscious", "helpless", "hampered", "active"]
    # At 5 against 19, only a critical survives, and the least of them (11) is already a success.
    assert perils.death_odds(5, 9) == F(972, 1000)
    awake, out = (
        {"dead": 28, "unconscious": 472, "helpless": 148},
        {"dead": 268, "unconscious": 604 - 12, "helpless": 61 - 3},
    )
    assert {fate: perils.dying_odds(5, 1)[fate] * 1000 for fate in awake} == awake
    assert {fate: perils.dying_odds(5, 1, unconscious=True)[fate] * 1000 for fate in out} == out
    dies_awake = dies_out = 0.0
    for _ in range(200):
        dies_awake, dies_out = (
            (p["dead"] + p["unconscious"] * dies_out + p["helpless"] * dies_awake) / 1000 for p in (awake, out)
        )
    assert perils.death_odds(5, 1) == pytest.approx(dies_awake)


def test_the_unconscious_keep_the_low_die_against_death():
    fates = [perils.dying_test(2, 1, unconscious=out, dice=[4, 9, 10]).fate for out in (False, True)]
    assert perils.dying_test(2, 1, dice=[4, 9, 10]).fate == "helpless"
    assert fates == ["helpless", "dead"]  # 11, then 6, against 11


def test_only_a_survivor_is_scarred():
    assert told(perils.dying_test(2, 1, dice=showing(4)))[3:] == ["Conséquence — Le personnage meurt. [A18]"]
    assert told(perils.dying_test(12, 1, dice=showing(4)))[3:] == [
        "Conséquence — Il agit, avec son seul malus. [A18]",
        "S'il s'en tire, il garde une séquelle : un trait négatif à 1.",
    ]


def test_shocks_hazards_and_breath():
    assert perils.endure(5, perils.shock("terrifiante"), dice=[2, 6, 9]).loss == 6
    assert dict(perils.loss_odds(5, perils.shock("troublante"))) == {1: F(648, 1000), 0: F(352, 1000)}
    blast = perils.hazard("very_hard", reduced="▼", protection=1)
    assert [perils.endure(score, blast, dice=[3, 6, 9]).loss for score in (9, 10)] == [8, 2]
    assert perils.endure(0, perils.hazard("harsh", sheltered=True), dice=[3, 6, 9]).loss == 0
    stages = [perils.next_stage(*case) for case in (("trying", True), ("trying", False), ("harsh", True))]
    assert stages == ["harsh", "trying", None]
    assert perils.hold_breath(4, 8, active=False) is None
    assert perils.hold_breath(4, 6, active=True, dice=[3, 6, 9]).margin == 4 + 3 - 11
    assert perils.breath_odds(1, 4, active=False) == [1, 1, F(104, 1000), F(104 * 28, 10**6)]


def test_a_tie_withstands_a_peril():
    fall = perils.hazard("harsh")
    assert [(one.passed, one.loss) for one in (perils.endure(score, fall, dice=[3, 6, 9]) for score in (5, 6))] == [
        (False, 3),
        (True, 0),
    ]
    assert perils.hold_breath(5, 6, active=True, dice=showing(5)).success


def test_supplied_damage_may_add_d10():
    blast = perils.hazard("worst", reduced="1", full="1d10", protection=4)
    assert perils.endure(0, blast, dice=[3, 6, 9, 7]).loss == 3
    assert perils.loss_odds(0, perils.hazard("worst", reduced="0", full="2d10"))[3] == F(972, 1000) * F(2, 100)
    assert perils.loss_odds(0, blast)[6] == F(972, 1000) / 10
    assert perils.loss_odds(0, blast)[0] == F(28, 1000) + F(972, 1000) * F(4, 10)
