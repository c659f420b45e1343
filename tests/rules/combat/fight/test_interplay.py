"""Where two rules of a fight meet."""

from dataclasses import replace

import pytest

from exil_core import shoot, strike
from exil_core.rules.combat import fight as f
from tests.rules.combat.cast import ARCHER, JARC, MATTHEUS, RIFLEMAN, THUG, TOUGH
from tests.rules.combat.fight.table import MASTER, SPONGE, Table, at, duel
from tests.rules.traces import cited, refusal, told

TOGETHER = {"simultaneous_blows": True}


def test_a_target_in_a_melee_keeps_its_pdef_against_a_shot_that_surprises_it():
    table = Table(a=(JARC, 6), b=(THUG, 8), b2=(ARCHER, 10)).do(f.engage, "a", "b")
    assert table.hit("b2", at("a", aware=False), [8]).pds("a") == 20 - (10 - 6)


def test_nobody_is_on_guard_while_unconscious():
    table = Table(a=(ARCHER, 10), b=(THUG, 8)).do(f.override, "b", status="unconscious")
    assert "sur ses gardes" not in told(table.hit("a", at("b"), [12]).steps)


def test_a_shooter_on_the_move_has_no_aim():
    shot = shoot(ARCHER, JARC, poff=10, band="short", aim=3, movement="slow", dice=[9])
    assert (shot.poff, shot.target, cited(shot.steps, "sa visée est perdue")) == (10, 9, "C43")


def test_an_aim_serves_only_the_first_shot_of_a_double_hit():
    table = Table(SPONGE, a=(MATTHEUS, 7), b=(THUG, 11)).do(f.aim, "a", "b").do(f.start_round)
    assert table.hit("a", "b", [1, 1], "double_hit", ranged=False).pds("b") == 200 - (8 + 2) - (7 // 2 + 2)


def test_a_modifier_set_by_hand_spoils_no_aim_and_disarms_nobody():
    table = Table(a=(MATTHEUS, 9), b=(THUG, 8)).do(f.aim, "a", "b").do(f.override, "a", modifier=-1)
    assert (table["a"].aim, cited(table.steps, "Mattheüs a un PC de 8")) == (1, None)


def test_one_who_is_disarmed_and_draws_again_gets_the_pdef_back():
    table = Table(a=(MASTER, 8), b=(JARC, 6)).hit("a", "b", [1, 9], "disarm")
    assert table.split("b") == (0, 0)
    assert table.do(f.change_weapon, "b", "Sabre").split("b") == (5, 6)
    assert cited(table.steps, "Poff 5, Pdef 6") == "C32b"


def test_all_the_targets_of_one_action_are_in_the_melee_from_its_first_blow():
    table = Table(a=(JARC, 7), b=(TOUGH, 4), b2=(TOUGH, 4))
    assert table.hit("a", [f.Target("b", 4), f.Target("b2", 3)], [1, 9, 12], "jostle")["b2"].turn == "done"


def test_a_double_hit_on_one_who_has_yielded_is_struck():
    table = Table(a=(JARC, 8), b=(THUG, 8)).do(f.surrender, "b")
    assert table.hit("a", "b", [1, 1], "double_hit").pds("b") == 20 - (8 + 2) - (4 + 2)


def test_a_gun_that_jams_offers_no_double_hit_outside_a_fight_either():
    gunman = replace(MATTHEUS, weapon="Pistolet à aiguilles")
    offered = [[each.key for each in strike(gunman, THUG, poff=12, pdef=0, dice=[die]).passes] for die in (11, 12)]
    assert ["double_hit" in keys for keys in offered] == [True, False]


@pytest.mark.parametrize("ranged", [True, False])
@pytest.mark.parametrize("die", [11, 12])
def test_a_needle_pistol_jams_in_the_other_hand_too(ranged, die):
    table = Table(a=(replace(MATTHEUS, second_weapon="Pistolet à aiguilles"), 6), b=(THUG, 8))
    table.hit("a", at("b"), [die], second_shot=True, ranged=ranged)
    assert [item.jammed for item in table["a"].weapons] == [False, die == 12]


def test_a_stray_shot_set_to_stun_does_not_wound():
    table = Table({"stray_shots": True}, a=(replace(MATTHEUS, weapon="Fusil sonique"), 9), b=(THUG, 8), b2=(TOUGH, 6))
    table.hit("a", at("b"), [10, 9, 6], lethal=False)  # a shock of 9 − 2
    assert (table.pds("b2"), table["b2"].shock_failures) == (None, 1)


@pytest.mark.parametrize(("die", "status"), [(3, "standing"), (2, "unconscious")])
def test_one_brought_round_only_falls_again_on_a_failed_test(die, status):
    table = duel().do(f.override, "b", shock_failures=3)
    assert table.hit("a", "b", [1, 1, die], lethal=False)["b"].status == status


def test_a_stuck_rifle_holds_no_points_back_from_the_pdef():
    table = Table(SPONGE, a=(MASTER, 10), b=(RIFLEMAN, 9)).hit("a", "b", [1, 9], "stuck_weapon").do(f.start_round)
    assert table.do(f.declare_split, "b", 0).split("b") == (0, 11)


def test_lifting_the_effect_frees_the_weapon():
    table = Table(SPONGE, a=(MASTER, 10), b=(THUG, 8)).hit("a", "b", [1, 9], "stuck_weapon").do(f.start_round)
    assert table.do(f.override, "b", effects=[])["b"].pc == 11
    assert table.hit("b", "a", [12])["b"].turn == "done"


def test_a_weapon_stuck_by_a_simultaneous_blow_still_costs_the_next_round():
    table = Table(TOGETHER | SPONGE, a=(JARC, 10), b=(THUG, 10)).hit("a", "b", [1, 9], "stuck_weapon")
    assert "qu'au prochain tour" in refusal(table.do, f.free_weapon, "b")


def test_an_ally_of_equal_initiative_counts_as_having_acted_when_jostled():
    table = Table(TOGETHER, a=(JARC, 7), b=(THUG, 6), b2=(THUG, 7)).do(f.engage, "a", "b2")
    ally = table.hit("a", "b", [1, 9], "jostle")["b2"]
    assert (ally.turn, ally.effects) == ("ready", (f.Effect("hindered", "Bousculade", 2, 2, -2),))


def test_a_wild_swing_is_simultaneous_with_its_real_victim():
    table = Table(TOGETHER, a=(JARC, 7), a2=(replace(JARC, pds=0), 0), b=(THUG, 7))
    table.do(f.override, "a2", poff=7).do(f.override, "a", effects=[f.Effect("misdirected", "", 1, 1, other="a2")])
    table.hit("a", "b", [1])
    assert (table["a2"].status, table["a2"].can_act, table["b"].committed) == ("dead", True, False)


def test_a_simultaneous_attack_is_given_up_by_yielding_waiting_or_being_put_out():
    def struck():
        return Table(TOGETHER, a=(MASTER, 8), b=(THUG, 8)).hit("a", "b", [1, 9], "disarm")

    assert struck().do(f.surrender, "b").fight.actor is None
    assert struck().do(f.override, "b", status="fled").fight.actor is None
    assert struck().do(f.hold, "b")["b"].disarmed
