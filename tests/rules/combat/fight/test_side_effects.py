"""What an action changes beside its target, and what it leaves alone."""

from dataclasses import replace
from fractions import Fraction

import pytest

from exil_core import Character, shoot, strike
from exil_core.engine.odds import odds
from exil_core.rules.combat import fight as f
from exil_core.rules.combat.fight.attacks import shoots_at_range
from exil_core.rules.combat.fight.standing import round_potential
from tests.rules.combat.cast import CHIEF, JARC, MATTHEUS, RHYS, THUG, TOUGH
from tests.rules.combat.fight.table import MASTER, SPONGE, Table, at, duel, with_weapon
from tests.rules.traces import cited, refusal, source, told

NEEDLES = "Pistolet à aiguilles"
TWO_GUNS = replace(MATTHEUS, second_weapon=NEEDLES)
TWO_BLADES = replace(JARC, second_weapon="Dague")
AXEMAN = replace(THUG, weapon="Hache")


def stuck(victim, poff=6):
    return Table(SPONGE, a=(MASTER, 10), b=(victim, poff)).hit("a", "b", [1, 12], "stuck_weapon")


def test_a_gun_that_jams_in_a_melee_stays_jammed():
    table = Table(a=(replace(MATTHEUS, weapon=NEEDLES), 6), b=(THUG, 8)).hit("a", "b", [12], ranged=False)
    assert table["a"].weapons[0].jammed


def test_a_sturdy_or_idle_second_gun_does_not_jam():
    sturdy = replace(MATTHEUS, second_weapon="Pistolet de poche")
    assert not shoot(sturdy, THUG, poff=6, band="short", second_shot=True, dice=[12]).second_jams
    assert not shoot(TWO_GUNS, THUG, poff=6, band="short", dice=[12]).second_jams


def test_a_blow_tells_the_second_gun_s_jam():
    blow = strike(TWO_GUNS, THUG, poff=12, pdef=0, second_shot=True, dice=[12])
    assert (blow.hit, blow.jams, blow.second_jams) == (True, False, True)
    assert (NEEDLES in told(blow.steps[-1:]), THUG.name in told(blow.steps[:-1])) == (True, True)


def test_the_second_gun_s_jam_outlasts_a_double_hit():
    table = Table(SPONGE, a=(TWO_GUNS, 6), b=(THUG, 11))
    table.hit("a", "b", [12, 1], "double_hit", bonus=6, second_shot=True, ranged=False)
    assert table["a"].weapons[1].jammed


def test_a_burst_tells_the_second_gun_s_jam_once():
    gunner = replace(CHIEF, talents={"Tireur": 9}, second_weapon=NEEDLES)
    table = Table(a=(gunner, 6), b=(THUG, 8), b2=(TOUGH, 4))
    table.hit("a", at("b") + at("b2"), [12], burst=True, second_shot=True)
    assert (cited(table.steps, NEEDLES), told(table.steps).count(NEEDLES)) == ("C46", 1)


def test_jams_are_cleared_from_the_main_hand_first_then_from_the_other():
    guns = [f.Carried(NEEDLES, place, jammed=True) for place in ("main", "second")]
    table = Table(a=(TWO_GUNS, 6), b=(THUG, 8)).do(f.override, "a", weapons=guns)
    for left in ([False, True], [False, False]):
        table.do(f.start_round).do(f.clear_jam, "a", dice=[1])
        assert [item.jammed for item in table["a"].weapons] == left


@pytest.mark.parametrize("ranged", [True, False])
@pytest.mark.parametrize(("shock", "die", "failures"), [(None, 5, 0), (None, 4, 1), ("punch", 4, 0)])
def test_a_stunning_stray_meets_its_own_victim_s_physique(ranged, shock, die, failures):
    """A shock of 9 − 3, or of a punch's 3, against a Physique of +1."""
    shooter = replace(MATTHEUS, weapon="Fusil sonique")
    rules = {"stray_shots": True, "figures": {"shock_values.punch.value": 3}}
    table = Table(rules, a=(shooter, 9), b=(THUG, 8), b2=(replace(THUG, physique="Bon"), 8))
    table.hit("a", at("b"), [10, 9, die], lethal=False, shock=shock, ranged=ranged)
    assert table["b2"].shock_failures == failures


def test_the_procedure_can_be_forced():
    table = Table(a=(MATTHEUS, 6), b=(THUG, 8))
    assert [shoots_at_range(table.fight, "a", ranged=ranged) for ranged in (None, False)] == [True, False]


def test_a_wild_swing_s_future_victim_gains_no_simultaneous_attack():
    table = Table({"simultaneous_blows": True}, a=(JARC, 8), b=(THUG, 6), b2=(THUG, 8)).do(f.engage, "a", "b2")
    assert not table.hit("a", "b", [1, 9], "wild_swing")["b2"].committed


def test_an_unrelated_correction_leaves_the_dying_their_attack():
    table = Table({"simultaneous_blows": True}, a=(JARC, 8), b=(THUG, 8))
    table.hit("a", "b", [1, 9], "mighty_blow", bonus=8)  # 16 + 2 − 3 + 7
    assert (table.do(f.override, "b", hidden=True)["b"].status, table["b"].can_act) == ("dead", True)
    table = Table({"simultaneous_blows": True}, a=(JARC, 8), b=(THUG, 8)).hit("a", "b", [12])
    assert table.do(f.override, "b", status="standing")["b"].committed


def test_one_who_only_defended_still_does_once_rearmed():
    table = Table(a=(MASTER, 8), b=(JARC, 0)).hit("a", "b", [1, 12], "disarm", feint=1)
    assert table.split("b") == (0, 0)
    assert table.do(f.change_weapon, "b", "Sabre").split("b") == (0, 11)


def test_a_better_weapon_drawn_mid_round_adds_to_the_poff_alone():
    table = Table(a=(MASTER, 8), b=(replace(JARC, weapon="Sabre"), 1)).do(f.pass_turn, "a")
    assert table.do(f.change_weapon, "b", "Rapière").split("b") == (2, 10)


def test_a_pdef_that_was_whole_is_kept_by_the_usual_ruling():
    table = Table(a=(MASTER, 8), b=(JARC, 6)).do(f.pass_turn, "a").do(f.override, "b", poff=0)
    assert cited(table.do(f.change_weapon, "b", "Rapière").steps, "Poff 6, Pdef 6") == "C32"


def test_a_stuck_weapon_explains_the_pc_and_spares_the_other_hand():
    table = stuck(TWO_BLADES).do(f.start_round)
    assert table["b"].pc == 9 + 1
    assert source(table.steps, "n'ajoute rien au PC") == ("contact", "C33")


def test_a_weapon_keeps_its_worth_until_the_next_round():
    worth = round_potential(stuck(JARC)["b"], 1)
    assert (worth.pc, "coincée" in told(worth.steps)) == (12, False)


def test_a_weapon_with_a_setting_can_be_stuck():
    guard = Character("Garde", {"Bagarreur": 9}, weapon="Bâton électrique", setting=2)
    assert stuck(guard).do(f.start_round)["b"].pc == 9


@pytest.mark.parametrize("victim", [THUG, AXEMAN])
@pytest.mark.parametrize("rounds", [0, 1])
def test_a_weapon_freed_by_hand_exposes_nobody(victim, rounds):
    table = stuck(victim)
    for __ in range(rounds):
        table.do(f.start_round)
    assert with_weapon(table, "b", stuck=False)["b"].effects == ()


def test_a_weapon_changed_by_hand_spoils_the_aim():
    table = Table(a=(MATTHEUS, 6), b=(THUG, 8)).do(f.aim, "a", "b")
    assert table.do(f.override, "a", weapons=[f.Carried("Dague", "main")])["a"].aim == 0


def test_a_poff_set_by_hand_is_checked():
    assert "Poff" in refusal(duel().do, f.override, "a", poff=-1)


def test_a_new_weapon_comes_with_its_setting():
    table = Table(a=(RHYS, 6), b=(THUG, 8)).do(f.change_weapon, "a", "Bâton électrique", setting=2)
    assert table["a"].weapons[1] == f.Carried("Bâton électrique", "main", 2)


def test_the_odds_see_the_second_gun_s_twelve():
    jams = odds(lambda dice: strike(TWO_GUNS, THUG, poff=6, pdef=0, second_shot=True, dice=dice).second_jams)
    assert jams.chance() == Fraction(1, 12)


def test_a_pdef_that_was_only_trimmed_is_kept_as_it_stands():
    table = Table(a=(MASTER, 8), b=(JARC, 6)).do(f.pass_turn, "a").do(f.override, "b", pdef=2)
    assert table.do(f.change_weapon, "b", "Sabre").split("b") == (9, 2)


def test_a_weapon_freed_this_round_is_not_said_to_be_stuck():
    freed = stuck(JARC).do(f.start_round).do(f.free_weapon, "b")["b"]
    assert "coincée" not in told(round_potential(freed, 2).steps)
