"""Drawing, dropping, picking up and mending weapons in a fight."""

from dataclasses import replace

import pytest

from exil_core.rules.combat import fight as f
from tests.rules.combat.cast import JARC, MATTHEUS, THUG
from tests.rules.combat.fight.table import MASTER, SPONGE, Table, at, duel, with_weapon
from tests.rules.traces import cited, refusal, told

TWO_BLADES = replace(THUG, second_weapon="Rasoir")  # PC 13
TWO_GUNS = replace(MATTHEUS, second_weapon="Pistolet de poche")


def places(table, who="a"):
    return [item.place for item in table[who].weapons]


def test_a_new_weapon_keeps_the_proportions_before_the_first_action_and_the_pdef_after():
    table = duel().do(f.change_weapon, "a", "Épée")
    assert cited(table.steps, "Jarc a un PC de 10 : Poff 5, Pdef 5.") == "C32"
    assert duel().do(f.pass_turn, "b").do(f.change_weapon, "a", "Épée").split("a") == (4, 6)


def test_no_new_split_is_told_if_it_is_the_same_or_of_no_use():
    assert "PC" not in told(duel().do(f.change_weapon, "b", "Gourdin").steps)
    assert "PC" not in told(duel().do(f.surrender, "a").do(f.abandon_weapon, "a").steps)


def test_a_weapon_can_be_drawn_in_the_other_hand():
    table = duel().do(f.change_weapon, "a", "Dague", second=True)
    assert (places(table), table["a"].pc) == (["main", "second"], 13)
    assert places(table.do(f.change_weapon, "a", None, second=True)) == ["main", "stowed"]


def test_an_adjustable_weapon_keeps_its_setting():
    table = Table(a=(replace(THUG, weapon="Bâton électrique", setting=2), 8))
    assert f.weapon_of(table["a"].weapons[0]).lethality == 2
    assert f.fighter(table.do(f.change_weapon, "a", 0, setting=3)["a"]).main_weapon().lethality == 3
    assert f.fighter(table.do(f.change_weapon, "a", "Dague")["a"]).setting is None
    assert f.fighter(table.do(f.change_weapon, "a", 0)["a"]).setting == 3


def test_a_table_can_draw_its_own_weapon_by_name():
    scythe = replace(THUG.main_weapon(), name="Faux", handling=-1)
    table = duel({"additions": [scythe]}).do(f.change_weapon, "b", "faux")
    assert (table["b"].pc, f.weapon_of(table["b"].weapons[1], table.rules)) == (9, scythe)


def test_nobody_carries_more_than_fifty_weapons():
    table = duel().do(f.override, "a", weapons=[f.Carried("Dague")] * 49).do(f.change_weapon, "a", "Sabre")
    assert "Armes portées" in refusal(table.do, f.change_weapon, "a", "Sabre")
    assert places(Table(a=(replace(THUG, weapon=None), 5)).do(f.change_weapon, "a", "Dague")) == ["main"]


def test_a_change_of_weapon_spoils_an_aim():
    shooter = Table(a=(MATTHEUS, 6), b=(THUG, 8)).do(f.aim, "a", "b").do(f.change_weapon, "a", "Arc")["a"]
    assert (shooter.aim, shooter.aim_at) == (0, None)


def test_the_second_weapon_moves_over_only_when_the_main_one_falls():
    assert places(Table(a=(TWO_BLADES, 8)).do(f.abandon_weapon, "a")) == ["ground", "main"]
    table = Table(a=(TWO_BLADES, 8)).do(f.abandon_weapon, "a", 1)
    assert (places(table), table["a"].disarmed) == (["main", "ground"], False)
    assert cited(table.steps, "Malandrin abandonne son arme : Rasoir") is None
    assert places(Table(a=(TWO_BLADES, 8)).do(f.change_weapon, "a", None).do(f.start_round)) == ["stowed", "second"]


def test_the_first_weapon_dropped_or_the_one_named_is_picked_up():
    def both_dropped():
        return Table(a=(TWO_BLADES, 8)).do(f.abandon_weapon, "a").do(f.abandon_weapon, "a")

    assert places(both_dropped().do(f.pick_up, "a")) == ["main", "ground"]
    table = both_dropped().do(f.pick_up, "a", 1)
    assert (places(table), cited(table.steps, "ramasse son arme : Rasoir")) == (["ground", "main"], "C32")


def test_a_stopgap_is_put_away_for_the_weapon_picked_up():
    table = duel().do(f.abandon_weapon, "a").do(f.change_weapon, "a", "Dague").do(f.pick_up, "a")
    assert places(table) == ["main", "stowed"]


def test_a_ruined_weapon_is_not_worth_picking_up():
    assert "à ramasser" in refusal(with_weapon(duel(), "a", place="ground", ruined=True).do, f.pick_up, "a")


def test_reloading_and_clearing_take_the_action_and_the_weapon_named():
    guns = [f.Carried("Revolver d'ordonnance", "main", rounds=6), f.Carried("Fusil de chasse", rounds=0, jammed=True)]
    table = Table(a=(replace(MATTHEUS, pds=19), 6)).do(f.override, "a", weapons=guns)
    assert "pas besoin" in refusal(table.do, f.reload, "a")
    assert (table.do(f.reload, "a", 1)["a"].weapons[1].rounds, table["a"].turn) == (None, "done")
    table.do(f.start_round).do(f.override, "a", turn="holding").do(f.clear_jam, "a", 1, dice=[6])
    assert (table["a"].weapons[1].jammed, table["a"].turn) == (True, "done")
    assert "seuil de 5" in told(table.steps)


def test_a_wound_of_this_round_does_not_hinder_clearing_a_jam():
    table = with_weapon(Table(a=(MATTHEUS, 3), b=(THUG, 8)), "a", jammed=True).hit("b", "a", [1, 1])
    assert not table.do(f.clear_jam, "a", dice=[6])["a"].weapons[0].jammed


def test_of_two_weapons_the_main_one_sticks_and_exposes_until_it_is_freed():
    table = Table(SPONGE, a=(MASTER, 10), b=(TWO_BLADES, 8), b2=(THUG, 8)).hit("a", "b", [1, 9], "stuck_weapon")
    assert [item.stuck for item in table["b"].weapons] == [True, False]
    assert f.extra_points(table["a"], table["b"], 1) == 0
    table.do(f.start_round).do(f.abandon_weapon, "b", 1).do(f.start_round)
    assert [f.extra_points(table[who], table["b"], 3) for who in ("a", "b2")] == [5, 0]
    table.do(f.free_weapon, "b")
    assert (table["b"].turn, table["b"].weapons[0].stuck) == ("done", False)
    assert cited(table.steps, "Malandrin dégage son arme") == "C33"
    assert f.extra_points(table["a"], table.do(f.change_weapon, "b", 0)["b"], 3) == 5


def test_letting_go_of_a_stuck_weapon_ends_its_effect_at_once():
    table = Table(SPONGE, a=(MASTER, 10), b=(THUG, 8)).hit("a", "b", [1, 9], "stuck_weapon").do(f.abandon_weapon, "b")
    assert (table["b"].effects, table["b"].weapons[0].stuck, cited(table.steps, "abandonne")) == ((), False, "C33")


def test_freeing_a_weapon_ends_no_other_effect():
    misfire = f.Effect("misfire", "Long feu", 1, None, -3)
    table = with_weapon(duel(), "a", stuck=True).do(f.override, "a", effects=[misfire]).do(f.free_weapon, "a")
    assert table["a"].effects == (misfire,)


def test_a_weapon_stuck_twice_exposes_once():
    table = Table(SPONGE, a=(MASTER, 10), b=(THUG, 8))
    for __ in range(2):
        table.hit("a", "b", [1, 12], "stuck_weapon").do(f.start_round)
    assert f.extra_points(table["a"], table["b"], 3) == 5


def test_a_weapon_freed_and_stuck_again_exposes_again():
    table = Table(SPONGE, a=(MASTER, 10), b=(THUG, 8)).hit("a", "b", [1, 12], "stuck_weapon").do(f.start_round)
    table.do(f.free_weapon, "b").hit("a", "b", [1, 12], "stuck_weapon").do(f.start_round)
    assert f.extra_points(table["a"], table["b"], 3) == 5


def test_an_empty_second_gun_is_refused_before_any_die():
    table = Table(a=(TWO_GUNS, 6), b=(THUG, 8))
    table.do(f.override, "a", weapons=[table["a"].weapons[0], replace(table["a"].weapons[1], rounds=0)])
    assert "Pistolet de poche » est vide" in refusal(table.hit, "a", at("b"), [], second_shot=True)


@pytest.mark.parametrize("ranged", [True, False])
def test_a_second_gun_that_is_fired_lends_its_lethality(ranged):
    table = Table(
        a=(replace(JARC, talents={"Tireur": 9}, weapon="Arc", second_weapon="Fusil militaire"), 9), b=(THUG, 11)
    )
    assert table.hit("a", at("b"), [1], "invented", second_shot=True, ranged=ranged).pds("b") == 20 - (9 + 4)
    assert table["a"].weapons[1].rounds == 4
    assert table.steps[-1].chapter == "combat-avance"


def test_a_second_bow_has_no_round_to_spend():
    table = Table(a=(replace(MATTHEUS, second_weapon="Arc"), 6), b=(THUG, 8)).hit("a", at("b"), [12], second_shot=True)
    assert [item.rounds for item in table["a"].weapons] == [5, None]


def test_the_second_gun_spends_its_round_if_any_share_is_struck():
    table = Table(a=(replace(JARC, second_weapon="Pistolet de poche"), 6), b=(THUG, 8), b2=(THUG, 8))
    table.hit("a", [f.Target("b", 4), f.Target("b2", 2, called="head")], [12], second_shot=True)
    assert table["a"].weapons[1].rounds == 1


def test_with_no_poff_neither_gun_is_fired():
    table = Table(a=(TWO_GUNS, 0), b=(THUG, 8)).hit("a", at("b"), [], second_shot=True)
    assert [item.rounds for item in table["a"].weapons] == [6, None]
    table.do(f.start_round).hit("a", "b", [], second_shot=True, ranged=False)
    assert [item.rounds for item in table["a"].weapons] == [6, None]


def test_a_weapon_picked_up_does_not_take_a_hand_that_is_full():
    arms = [f.Carried("Dague", "ground"), f.Carried("Hache", "main"), f.Carried("Rasoir", "second")]
    table = Table(a=(TWO_BLADES, 8)).do(f.override, "a", weapons=arms)
    assert places(table.do(f.pick_up, "a")) == ["main", "stowed", "second"]


def test_dropping_a_spare_weapon_leaves_both_hands_as_they_are():
    table = Table(a=(TWO_BLADES, 8)).do(f.change_weapon, "a", "Hache")
    assert places(table.do(f.abandon_weapon, "a", 0)) == ["ground", "second", "main"]


def test_a_new_weapon_can_be_drawn_at_a_setting():
    assert f.fighter(duel().do(f.change_weapon, "b", "Bâton électrique", setting=3)["b"]).main_weapon().lethality == 3
