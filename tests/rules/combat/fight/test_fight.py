import json
import random
from dataclasses import asdict, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core import ExilError, Seeded
from exil_core.engine.dice import DieNeededError, Given
from exil_core.rules.combat import fight as f
from tests.rules.combat.cast import ARCHER, CHIEF, JARC, MATTHEUS, RHYS, RIFLEMAN, THUG, TOUGH
from tests.rules.combat.fight.table import MASTER, SPONGE, Table, at
from tests.rules.traces import rulings, told


def test_an_exchange_prompts_die_by_die_and_wounds_bite_next_round():
    table = Table(a=(JARC, 6), b=(THUG, 8))
    assert table.fight.actor.id == "b"
    with pytest.raises(DieNeededError, match="Défense de Jarc"):
        table.hit("b", "a", [3])
    table.hit("b", "a", [3, 5])
    assert (table.pds("a"), table.split("a"), table.fight.actor.id) == (18, (6, 6), "a")
    with pytest.raises(f.ChoiceNeededError) as asked:
        table.hit("a", "b", [4, 9])
    assert asked.value.question.options[0][::3] == ("mighty_blow", 8)
    assert table.pds("b") is None
    table.hit("a", "b", [4, 9], "mighty_blow")
    assert (table.pds("b"), table.fight.actor) == (12, None)
    table.do(f.start_round)
    assert (table.split("a"), table.split("b"), table["a"].resplit) == ((5, 6), (5, 3), True)
    assert "Le PC de Jarc passe de 12 à 11" in told(table.steps)


def test_what_is_refused():
    table = Table(a=(JARC, 6), b=(THUG, 8)).hit("b", "a", [12])
    for refused, cause in [
        (lambda: table.hit("b", "a", [1]), "plus d.action"),
        (lambda: table.hit("a", "a", [1]), "cible"),
        (lambda: table.hit("a", "z", [1]), "pas dans ce combat"),
        (lambda: table.hit("a", "b", [1, 12], "checkmate"), "ne convient pas"),
        (lambda: table.do(f.declare_split, "a", 12), "entamé"),
        (lambda: table.do(f.join, JARC, "a", who="a"), "déjà"),
        (lambda: table.do(f.override, "a", status="volant"), "ne convient pas"),
        (lambda: table.do(f.reload, "a"), "rechargée"),
        (lambda: table.do(f.end_fight).do(f.start_round), "terminé"),
    ]:
        with pytest.raises(ExilError, match=cause):
            refused()


def test_locked_minions():
    table = Table(a=(JARC, 6), b=(THUG, 8)).do(f.lock_split, "b")
    with pytest.raises(ExilError, match="fixée"):
        table.do(f.declare_split, "b", 2)
    table.hit("a", "b", [1, 1]).do(f.start_round)
    assert (table.split("b"), table["b"].resplit) == ((7, 3), False)
    with pytest.raises(ExilError, match="désactivée"):
        Table({"fixed_minion_splits": False}, b=(THUG, 8)).do(f.lock_split, "b")


def test_ties_awards_and_holding():
    table = Table(a=(JARC, 6), a2=(RHYS, 6), b=(THUG, 8), b2=(THUG, 8))
    assert table.fight.ties == (("b", "b2"), ("a2", "a"))
    assert table.do(f.reorder_tie, ["a", "a2"]).do(f.start_round).fight.order == ("b", "b2", "a", "a2")
    assert table.do(f.roll_off_tie, ["b", "b2"], dice=[4, 4, 9, 2]).fight.order[:2] == ("b2", "b")
    with pytest.raises(ExilError, match="même initiative"):
        table.do(f.reorder_tie, ["a", "b"])
    assert table.do(f.award_initiative, "a2").fight.actor.id == "a2"
    assert table.do(f.hold, "a2").fight.actor.id == "b2"
    assert table.do(f.hold, "b2").do(f.pass_turn, "b").do(f.pass_turn, "a").fight.actor.id == "b2"
    assert table.do(f.start_round).fight.order[-1] == "a2"


def test_confidence_counts_against_one_foe_for_one_round():
    table = Table(SPONGE, a=(JARC, 6), b=(THUG, 8), b2=(THUG, 8)).hit("a", "b", [1, 9], "confidence")
    assert f.extra_points(table["a"], table["b"], 1) == 0
    table.do(f.start_round).do(f.declare_edge, "a", "b", 0)
    assert [f.edge(table["a"], table[foe], 2) for foe in ("b", "b2")] == [(0, 2), (0, 0)]
    assert table.hit("b", "a", [1, 8]).pds("a") is None
    assert table.hit("b2", "a", [1, 6]).pds("a") == 198
    assert table.do(f.start_round)["a"].effects == ()


def test_an_effect_does_not_stack_with_itself():
    table = Table(SPONGE, a=(JARC, 4), a2=(JARC, 4), b=(THUG, 8))
    table.hit("a", "b", [1, 9], "off_balance").hit("a2", "b", [1, 9], "off_balance")
    assert table.do(f.start_round)["b"].pc == 11 - 2
    assert table.do(f.start_round).split("b") == (8, 3)


def test_bad_position_helps_next_round_and_not_initiative():
    table = Table(SPONGE, a=(JARC, 6), b=(THUG, 8)).hit("a", "b", [1, 9], "exposed").do(f.start_round)
    assert table.fight.order == ("b", "a")
    assert table.hit("a", "b", [9, 1]).pds("b") == 200 - 5 - 6


def test_impact():
    assert Table(a=(JARC, 6), b=(THUG, 8)).hit("a", "b", [1, 9], "impact")["b"].turn == "done"
    table = Table(SPONGE, a=(JARC, 6), b=(THUG, 8)).hit("b", "a", [12]).hit("a", "b", [1, 9], "impact")
    assert (table["a"].engaged, table.do(f.start_round).fight.order) == ((), ("a", "b"))
    assert table.do(f.start_round).fight.order == ("b", "a")


def test_jostle_and_wild_swing_fall_on_an_ally():
    def melee():
        table = Table(SPONGE, a=(JARC, 7), b=(THUG, 8), b2=(THUG, 8), b3=(THUG, 8))
        return table.do(f.engage, "a", "b2").hit("b3", "a", [12])

    assert melee().hit("a", "b", [1, 9], "jostle", "b2")["b2"].turn == "done"
    assert melee().hit("a", "b", [1, 9], "jostle", "b3").do(f.start_round)["b3"].pc == 9
    table = melee().hit("a", "b", [1, 9], "wild_swing", "b2").hit("b", "a", [8, 9])
    assert (table.pds("a"), table.pds("b2"), table["b"].effects) == (None, 200 - (4 - 3 + 1), ())


def test_double_hit_and_several_targets():
    assert Table(a=(JARC, 8), b=(THUG, 8)).hit("a", "b", [1, 9, 8, 9], "double_hit").pds("b") == 20 - 7 - 3
    table = Table(a=(JARC, 7), b=(THUG, 9), b2=(THUG, 9)).hit("a", [f.Target("b", 4), f.Target("b2", 3)], [4, 1, 3, 1])
    assert (table.pds("b"), table.pds("b2")) == (18, 19)


def test_disarming():
    table = Table(a=(JARC, 7), b=(TOUGH, 5)).hit("a", "b", [1, 9], "disarm")
    assert (table.pds("b"), table["b"].disarmed, table.split("b"), table["b"].can_act) == (None, True, (3, 3), True)
    assert table.do(f.change_weapon, "b", "Dague").split("b") == (4, 3)
    assert (table.do(f.pick_up, "b").split("b"), table["b"].turn) == ((5, 3), "done")


def test_the_attacker_picks_one_of_two_weapons():
    table = Table(a=(MASTER, 7), b=(replace(THUG, second_weapon="Rasoir"), 8)).hit("a", "b", [1, 9], "disarm", "0")
    assert (f.fighter(table["b"]).weapon, table["b"].pc) == ("Rasoir", 12)
    assert table.do(f.pick_up, "b")["b"].pc == 13


def test_a_stuck_weapon():
    def stuck():
        table = Table(SPONGE, a=(JARC, 10), b=(THUG, 8)).hit("a", "b", [1, 9], "stuck_weapon")
        assert table["b"].turn == "done"
        return table.do(f.start_round)

    table = stuck()
    with pytest.raises(ExilError, match="coincée"):
        table.hit("b", "a", [1])
    table.do(f.free_weapon, "b")
    assert (table["b"].pc, f.extra_points(table["a"], table["b"], 2)) == (10, 5)
    assert (table.do(f.start_round)["b"].pc, table["b"].effects) == (11, ())
    table = stuck().do(f.abandon_weapon, "b")
    assert (table["b"].effects, table["b"].can_act) == ((), True)


def test_a_shield_gives_no_pdef_to_one_who_has_yielded():
    guard = replace(THUG, shield="Pavois prétorien")
    table = Table({"shields": "defence"}, a=(JARC, 6), b=(guard, 8)).do(f.surrender, "b")
    assert table.hit("a", "b", [1], "mighty_blow").pds("b") == 20 - (6 + 2 + 3)


def test_checkmate_and_death_end_the_riposte():
    table = Table(a=(MASTER, 13), b=(THUG, 8)).hit("a", "b", [1, 9], "checkmate")
    assert (table["b"].status, table["b"].disarmed, table.fight.actor) == ("helpless", True, None)
    assert table.fight.sides_standing == ["a"]
    for dead_at_zero, status in [(False, "standing"), (True, "dead")]:
        table = Table({"dead_at_zero": dead_at_zero}, a=(JARC, 6), b=(replace(THUG, pds=6), 0))
        assert table.hit("a", "b", [1, 1]).pds("b") == 5
        assert table.do(f.override, "a", turn="ready", poff=10).hit("a", "b", [1, 1])["b"].status == status


@pytest.mark.parametrize(
    ("key", "status"), [("mighty_blow", "dead"), ("hit_and_disarm", "standing"), ("impact", "standing")]
)
def test_simultaneous_blows_both_land(key, status):
    table = Table({"simultaneous_blows": True}, a=(MASTER, 11), b=(THUG, 11))
    table.do(f.override, "b", pds=19).do(f.override, "b", poff=11, pdef=0).hit("a", "b", [1], key)
    assert (table["b"].status, table.fight.actor.id) == (status, "b")
    assert table.hit("b", "a", [1, 9], "invented").pds("a") == 20 - (11 - 3 + 1)
    assert table["b"].disarmed == (key == "hit_and_disarm")


def test_shots_spend_rounds_and_bursts_the_magazine():
    table = Table(a=(MATTHEUS, 9), a2=(JARC, 6), b=(CHIEF, 5)).hit("a", at("b", 20), [2], "mighty_blow")
    assert (table.pds("b"), table["a"].weapons[0].rounds) == (9, 5)
    table.hit("b", at("a") + at("a2"), [12], burst=True)
    assert (table["b"].weapons[0].rounds, table["b"].weapons[0].jammed) == (0, True)
    assert table.do(f.start_round).do(f.reload, "b")["b"].weapons[0].rounds is None
    with pytest.raises(ExilError, match="enrayée"):
        table.do(f.start_round).hit("b", at("a"), [1])


def test_a_rifle_hit_with_adrenaline():
    table = Table({"adrenaline": True}, a=(JARC, 6), a2=(RHYS, 6), b=(RIFLEMAN, 13), b2=(THUG, 8))
    table.hit("b", at("a2", 40), [3], "mighty_blow").hit("b2", "a", [3, 5]).do(f.start_round)
    assert (table.pds("a2"), table.split("a2"), table["a2"].resplit, table["a"].pc) == (6, (3, 3), True, 12)
    table.do(f.surrender, "b2").do(f.end_fight)
    assert (table.pds("a"), table["a"].penalty, table["b2"].status) == (18, -1, "yielded")
    assert "C58" in rulings(table.steps)


def test_a_hidden_shooter_meets_no_pdef_outside_a_melee():
    def ambush():
        return Table(a=(JARC, 6), b=(ARCHER, 10), b2=(THUG, 8)).do(f.override, "b", hidden=True)

    assert ambush().hit("b", at("a"), [9], "invented").pds("a") == 5
    assert ambush().do(f.engage, "a", "b2").hit("b", at("a"), [9]).pds("a") == 16
    assert ambush().hit("b", at("a", aware=True), [9]).pds("a") == 16


def test_aim_builds_up_and_is_lost():
    table = Table(a=(JARC, 6), a2=(RHYS, 6), b=(ARCHER, 10))
    for __ in range(3):
        table.do(f.aim, "b", "a").do(f.start_round)
    aimed = table.fight
    assert table.hit("b", at("a"), [7], "fatal_shot")["a"].status == "dead"
    table.fight = aimed
    assert (table.hit("b", at("a2"), [11]).pds("a2"), table["b"].aim) == (None, 0)
    table.fight = aimed
    assert table.hit("a", "b", [1], "invented")["b"].aim == 0


def test_an_engaged_shooter_follows_the_melee_rules():
    table = Table(a=(MATTHEUS, 7), b=(THUG, 8)).hit("b", "a", [12])
    assert not f.shoots_at_range(table.fight, "a")
    table.hit("a", "b", [7, 9, 1, 9], "double_hit")
    assert (table.pds("b"), table["a"].weapons[0].rounds) == (20 - 6 - 2, 4)


def test_mishaps_and_strays():
    def missed(*dice):
        table = Table({"mishaps": "every_miss", "stray_shots": True}, a=(MATTHEUS, 9), a2=(JARC, 6), b=(THUG, 8))
        return table.hit("a", at("b"), [10, *dice])

    assert missed(1, 12).pds("a2") == 17
    assert missed(1, 9).pds("a2") is None
    table = missed(5).do(f.start_round).hit("a", at("b"), [6])
    assert (table.pds("b"), table["a"].effects) == (17, ())
    assert missed(8).do(f.start_round).do(f.clear_jam, "a", dice=[7])["a"].weapons[0].jammed
    assert not missed(8).do(f.start_round).do(f.clear_jam, "a", dice=[6])["a"].weapons[0].jammed
    table = missed(11, 4)
    assert (table.pds("a"), table["a"].weapons[0].ruined, table["a"].disarmed) == (14, True, True)


def test_three_failed_shocks_knock_out():
    table = Table(a=(replace(THUG, weapon="Gourdin"), 8), b=(JARC, 6))
    for __ in range(3):
        table.hit("a", "b", [1, 1, 6], lethal=False).do(f.start_round)
    assert (table.pds("b"), table["b"].status) == (None, "unconscious")


@pytest.mark.parametrize(("dice", "status"), [([2, 1], "fled"), ([7, 1], "standing")])
def test_flight(dice, status):
    runner = replace(JARC, talents={"Sportif": 7}, armour="Cuir souple")
    table = Table(a=(runner, 0), b=(THUG, 8)).hit("b", "a", [12]).do(f.flee, "a", dice=dice)
    assert (table["a"].status, table["a"].turn) == (status, "done")


def test_leaving_and_renaming_move_no_effect():
    table = Table(a=(JARC, 6), b=(THUG, 8), b2=(THUG, 8)).hit("a", "b", [1, 9], "confidence")
    table.do(f.override, "b", character=replace(table["b"].character, name="Jarc"))
    assert table.do(f.leave, "b2")["a"].effects[0].other == "b"
    assert (table.do(f.leave, "b")["a"].effects, table["a"].engaged) == ((), ())


def test_pds_set_by_hand_kill_and_revive():
    table = Table(a=(JARC, 6))
    assert table.do(f.override, "a", pds=-1)["a"].status == "dead"
    assert (table.do(f.override, "a", pds=12)["a"].status, table["a"].pc) == ("standing", 9)


def test_two_hundred_is_the_limit():
    one = Table(a=(JARC, 6))["a"]
    full = f.Fight(combatants=tuple(replace(one, id=str(number)) for number in range(200)))
    with pytest.raises(ExilError, match="200"):
        f.join(full, JARC, "a")


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(0, 10**6), st.booleans())
def test_any_fight_replays_from_its_dice_and_choices(seed, simultaneous):
    chance = random.Random(seed)
    rules = {"simultaneous_blows": simultaneous, "stray_shots": True, "mishaps": "every_miss"}
    twin = replace(MASTER, second_weapon="Dague")
    table = Table(rules, a=(twin, 11), a2=(MATTHEUS, 8), a3=(RHYS, 8), b=(THUG, 11), b2=(TOUGH, 8), b3=(CHIEF, 8))
    for __ in range(30):
        if len(table.fight.sides_standing) < 2:
            break
        actor = table.fight.actor
        if actor is None:
            table.do(f.start_round)
        elif any(item.place == "main" and (item.stuck or item.jammed or item.rounds == 0) for item in actor.weapons):
            table.do(f.pass_turn, actor.id)
        else:
            foe = chance.choice([each for each in table.fight.combatants if each.standing and each.opposes(actor)])
            action, before = f.Attack(actor.id, tuple(at(foe.id))), table.fight
            dice, choices = Given([], Seeded(chance.getrandbits(32))), []

            def choose(question, choices=choices):
                choices.append(chance.choice(question.options).key)
                return choices[-1]

            table.do(f.attack, action, dice=dice, choices=choose)
            faces = [die.face for die in dice.thrown]
            assert f.attack(before, action, dice=faces, choices=choices, rules=table.rules)[0] == table.fight
        assert all(each.poff + each.pdef == each.pc for each in table.fight.combatants)
    assert sorted(json.loads(json.dumps(asdict(table.fight), default=dict))["order"]) == [
        "a",
        "a2",
        "a3",
        "b",
        "b2",
        "b3",
    ]


@pytest.mark.parametrize(("simultaneous", "poff", "committed"), [(True, 8, True), (True, 7, False), (False, 8, False)])
def test_only_simultaneous_blows_of_equal_initiative_commit(simultaneous, poff, committed):
    table = Table({"simultaneous_blows": simultaneous}, a=(JARC, 8), b=(THUG, poff))
    assert table.hit("a", "b", [12])["b"].committed == committed


@pytest.mark.parametrize(("key", "condition"), [("knockdown", "prone"), ("disarm", "maimed")])
def test_a_shot_leaves_its_condition(key, condition):
    table = Table(SPONGE, a=(RIFLEMAN, 11), b=(replace(THUG, weapon=None), 8))
    assert table.hit("a", at("b"), [1], key)["b"].conditions == (condition,)


def test_only_the_fatal_shot_is_offered_as_a_kill():
    table = Table(a=(RIFLEMAN, 11), b=(THUG, 8))
    with pytest.raises(f.ChoiceNeededError) as asked:
        table.hit("a", at("b"), [1], bonus=2)
    assert [option.key for option in asked.value.question.options if option.kills] == ["fatal_shot"]


def test_a_stray_shot_can_reach_a_passer_by():
    table = Table({"mishaps": "every_miss", "stray_shots": True}, a=(MATTHEUS, 9), b=(THUG, 8))
    table.do(f.join, JARC, f.NEUTRAL, who="n")
    assert table.hit("a", at("b"), [10, 1, 8]).pds("n") == 17


def test_an_aim_counts_in_a_melee_at_the_tables_rate():
    table = Table({"figures": {"shot_figures.aim_bonus.value": 2}}, a=(MATTHEUS, 6), b=(THUG, 8))
    table.do(f.aim, "a", "b").do(f.start_round).hit("a", "b", [12], ranged=False)
    assert "avec un Poff de 8" in told(table.steps)


def test_a_named_shock_replaces_the_weapons():
    table = Table(a=(JARC, 6), b=(THUG, 8)).hit("a", "b", [1, 1, 12], lethal=False, shock="headbutt")
    assert "Choc de valeur 4" in told(table.steps)  # not the 3 of the damage
