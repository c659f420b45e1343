"""Rounds, splits, initiative and the end of a fight."""

from dataclasses import replace

import pytest

from exil_core import Rulebook
from exil_core.rules.combat import fight as f
from tests.rules.combat.cast import JARC, MATTHEUS, RHYS, THUG
from tests.rules.combat.fight.table import SPONGE, Table, duel
from tests.rules.traces import cited, line, refusal, source, told


def thugs(*ids, rules=None):
    return Table(rules, **dict.fromkeys(ids, (THUG, 8)))


def outpace(table, who, leader):
    return table.do(f.override, who, effects=[f.Effect("outpaced", "Impact", 1, 1, other=leader)])


def test_a_declared_split_lasts_and_answers_a_change_of_pc():
    table = duel().hit("b", "a", [3, 5]).do(f.start_round)
    assert (table["a"].resplit, table["b"].resplit) == (True, False)
    table.do(f.declare_split, "a", 9, 2)
    assert (told(table.steps), table["a"].resplit) == ("Jarc a un PC de 11 : Poff 9, Pdef 2.", False)
    assert (table.do(f.start_round).split("a"), told(table.steps)) == ((9, 2), "Tour 3.")
    assert "ne font pas le PC de 11" in refusal(table.do, f.declare_split, "a", 9, 3)


def test_a_change_of_pc_is_explained():
    steps = duel().hit("b", "a", [3, 5]).do(f.start_round).steps
    beginnings = ["Tour 2.", "passe de 12 à 11", "blessures −1", "Poff 5, Pdef 6"]
    assert [line(steps, words) for words in beginnings] == list(steps)
    assert [step.ruling for step in steps] == [None, "C17", None, "C16b"]


def test_those_out_of_the_fight_are_not_asked_for_a_new_split():
    table = duel().hit("b", "a", [3, 5]).do(f.surrender, "a").do(f.start_round)
    assert (table["a"].resplit, told(table.steps)) == (False, "Tour 2.")


def test_the_game_master_may_allow_a_late_or_locked_split():
    table = duel().do(f.lock_split, "b").do(f.pass_turn, "a")
    assert table.do(f.declare_split, "b", 2, late=True).split("b") == (2, 9)


def test_a_lock_binds_from_the_first_round_and_only_under_its_option():
    fight, __ = f.join(f.Fight(), THUG, "b", who="b", locked=True)
    assert fight["b"].locked
    assert f.declare_split(fight, "b", 2)[0]["b"].poff == 2
    table = duel().do(f.lock_split, "b").hit("a", "b", [1, 1])
    table.rules = Rulebook(fixed_minion_splits=False)
    assert table.do(f.start_round)["b"].resplit
    assert table.do(f.declare_split, "b", 2).do(f.lock_split, "b", False).split("b") == (2, 8)
    assert "désactivée" in refusal(table.do, f.join, THUG, "b", locked=True)


def test_locking_and_unlocking():
    table = duel().hit("a", "b", [1, 1]).do(f.start_round).do(f.lock_split, "b")
    assert (table["b"].resplit, cited(table.steps, "Malandrin gardera cette attitude")) == (False, "O5")
    table.do(f.lock_split, "b", False)
    assert (table["b"].locked, cited(table.steps, "Malandrin peut de nouveau changer")) == (False, "O5")


def test_extra_points_are_split_by_halves_or_as_declared_for_one_round():
    confident = [f.Effect("confident", "En confiance", 1, 2, value, foe) for value, foe in ((5, "b"), (2, "b2"))]
    table = Table(a=(JARC, 6), b=(THUG, 8), b2=(THUG, 8)).do(f.override, "a", effects=confident)

    def edges():
        return [f.edge(table["a"], table[foe], table.fight.round) for foe in ("b", "b2")]

    assert edges() == [(2, 3), (1, 1)]
    table.do(f.declare_edge, "a", "b", 0).do(f.declare_edge, "a", "b2", 2).do(f.declare_edge, "a", "b", 4)
    assert edges() == [(4, 1), (2, 0)]
    assert cited(table.steps, "Face à Malandrin, Jarc ajoute 4 à son Poff et 1 à son Pdef.") == "C28"
    assert "de 0 à 5" in refusal(table.do, f.declare_edge, "a", "b", 6)
    assert "entamé" in refusal(table.do(f.pass_turn, "b").do, f.declare_edge, "a", "b", 5)
    table.do(f.declare_edge, "a", "b", 5, late=True).do(f.leave, "b2")
    assert [(each.foe, each.poff) for each in table["a"].edges] == [("b", 5)]
    assert f.edge(table.do(f.start_round)["a"], table["b"], 2) == (2, 3)


def test_an_award_made_in_the_set_up_counts_for_the_first_round_only():
    fight, __ = f.join(f.Fight(), JARC, "a", who="a")
    fight, steps = f.award_initiative(fight, "a")
    assert cited(steps, "donne l'initiative à Jarc") == "C18"
    first, __ = f.start_round(fight)
    assert (fight.actor, first["a"].awarded, f.start_round(first)[0]["a"].awarded) == (None, True, False)


def test_an_award_can_be_taken_back():
    table = duel().do(f.award_initiative, "a").do(f.award_initiative, "a", False)
    assert (table.fight.order, told(table.steps)) == (("b", "a"), "Jarc reprend le rang que lui donne son Poff.")


def test_when_everyone_holds_the_lowest_must_act():
    table = Table(a=(JARC, 6), a2=(JARC, 7), b=(THUG, 8)).do(f.hold, "b").do(f.hold, "a2").do(f.hold, "a")
    assert (table.fight.actor.id, table["a"].turn, table.fight.begun) == ("a", "holding", False)
    assert cited(table.steps, "Jarc laisse la main") == "C19"


def test_equal_poffs_go_by_pc_then_by_talent():
    assert Table(b=(THUG, 6), a=(JARC, 6), a2=(RHYS, 6)).fight.order == ("a2", "a", "b")


def test_only_those_who_stand_can_tie():
    assert thugs("a", "b", "c").do(f.surrender, "b").fight.ties == (("a", "c"),)
    assert thugs("a", "b").do(f.surrender, "b").fight.ties == ()


def test_a_roll_off_spares_those_whom_pc_tells_apart():
    table = Table(b=(THUG, 8), b2=(THUG, 8), a=(JARC, 8)).do(f.roll_off_tie, ["b", "b2", "a"], dice=[4, 4, 9, 2])
    assert (table.fight.order, len(table.steps)) == (("a", "b2", "b"), 5)
    assert cited(table.steps, "l'ordre sera : Jarc, Malandrin et Malandrin.") == "C18"


def test_the_winner_of_a_roll_off_stays_ahead_of_those_who_roll_again():
    assert thugs("a", "b", "c").do(f.roll_off_tie, ["a", "b", "c"], dice=[5, 5, 1, 9, 2]).fight.order == ("c", "b", "a")


def test_settling_part_of_a_tie_keeps_what_was_settled_among_the_others():
    table = thugs("a", "b", "c", "d").do(f.reorder_tie, ["d", "c", "b", "a"]).do(f.reorder_tie, ["d", "c"])
    assert table.fight.order == ("b", "a", "d", "c")
    assert table.do(f.reorder_tie, ["c", "a"]).fight.settled == (("c", "a"),)
    assert table.do(f.leave, "a").fight.settled == (("c",),)


def test_a_settled_order_lapses_with_the_tie():
    table = thugs("a", "b", "c", "d").do(f.reorder_tie, ["d", "c", "b", "a"])
    assert table.do(f.declare_split, "a", 9).do(f.declare_split, "b", 9).fight.order == ("b", "a", "d", "c")


def test_a_tie_names_each_member_once():
    assert "une fois chacun" in refusal(thugs("a", "b").do, f.reorder_tie, ["a", "b", "a"])
    assert "même initiative" in refusal(duel().do, f.roll_off_tie, ["a", "b"])


def test_two_impacts_cancel_and_an_award_beats_one():
    assert outpace(outpace(duel(), "b", "a"), "a", "b").fight.order == ("b", "a")
    table = outpace(duel(), "b", "a").do(f.award_initiative, "b")
    assert table.fight.order == ("b", "a")
    assert table.do(f.award_initiative, "a").fight.order == ("a", "b")


def test_the_end_clears_all_that_belongs_to_the_fight():
    table = Table(SPONGE, a=(MATTHEUS, 6), b=(THUG, 8)).do(f.start_round).hit("b", "a", [12]).do(f.aim, "a", "b")
    outpace(table, "a", "b").do(f.override, "a", shock_failures=2).do(f.end_fight)
    after = table["a"]
    assert (after.effects, after.engaged, after.shock_failures, after.aim, after.aim_at) == ((), (), 0, 0, None)
    assert (told(table.steps), table.fight.over) == ("Fin du combat, après 2 tours (10 s).", True)
    assert duel().do(f.end_fight).fight.actor is None


@pytest.mark.parametrize(("pds", "felt"), [(18, False), (16, True)])
def test_adrenaline_only_hides_what_is_worse_than_the_old_wounds(pds, felt):
    table = Table({"adrenaline": True}, a=(replace(JARC, pds=pds), 5), b=(THUG, 8)).hit("b", "a", [1, 1])  # 2 PdS
    assert table.do(f.start_round)["a"].pc == 11
    assert f"Jarc a {pds - 2} PdS sur 20" in told(table.do(f.end_fight).steps)
    assert ("L'adrénaline retombe" in told(table.steps)) == felt
    assert "Fin du combat" in told(table.steps)


def test_adrenaline_cites_its_ruling_as_it_wears_off():
    steps = duel({"adrenaline": True}).hit("b", "a", [3, 5]).do(f.end_fight).steps
    assert source(steps, "Jarc ressent son malus de −1.") == ("sante", "C58")


def test_a_declared_split_counts_this_rounds_effects():
    table = duel().do(f.override, "a", effects=[f.Effect("hindered", "Déséquilibre", 1, 1, -2)])
    assert table.do(f.declare_split, "a", 6).split("a") == (6, 4)


def test_those_behind_a_new_roll_off_keep_their_place():
    assert thugs("c", "b", "a").do(f.roll_off_tie, ["a", "b", "c"], dice=[1, 1, 5, 2, 9]).fight.order == ("a", "b", "c")
