"""Joining and leaving a fight, and what follows from a change made by hand."""

from dataclasses import replace

import pytest

from exil_core.rules.combat import fight as f
from tests.rules.combat.cast import JARC, MATTHEUS, THUG
from tests.rules.combat.fight.table import Table, duel
from tests.rules.traces import refusal, told


def aiming():
    return Table(a=(replace(MATTHEUS, pds=18), 6), b=(THUG, 8)).do(f.aim, "a", "b")


def test_newcomers_are_numbered_and_no_number_is_used_twice():
    fight, steps = f.join(f.Fight(), JARC, "a")
    assert told(steps) == "Jarc entre dans le combat. Jarc : Escrimeur 9, arme +3, soit un PC de 12."
    fight, __ = f.join(f.leave(fight, "#1")[0], THUG, "b", hidden=True)
    assert [(each.id, each.hidden, each.locked) for each in fight.combatants] == [("#2", True, False)]


@pytest.mark.parametrize(("pds", "status", "split"), [(12, "standing", (4, 5)), (-1, "dead", (0, 0))])
def test_a_newcomer_brings_their_wounds(pds, status, split):
    table = duel().do(f.join, replace(JARC, pds=pds), "a", who="a2")
    assert (table["a2"].status, table.split("a2")) == (status, split)


def test_passers_by_are_no_side():
    assert duel().do(f.join, JARC, f.NEUTRAL).fight.sides_standing == ["a", "b"]


def test_contact_is_made_and_broken_on_both_sides():
    table = Table(a=(JARC, 6), b=(THUG, 8), b2=(THUG, 8)).do(f.engage, "a", "b").do(f.engage, "b2", "a")
    assert (table["a"].engaged, told(table.steps)) == (("b", "b2"), "Malandrin et Jarc sont au contact.")
    table.do(f.engage, "a", "b", False)
    assert (table["a"].engaged, table["b"].engaged) == (("b2",), ())
    assert told(table.steps) == "Jarc et Malandrin rompent le contact."


def test_a_split_set_by_hand_need_not_be_legal_and_lasts_one_round():
    table = duel().do(f.override, "a", pdef=9)
    assert "Jarc a un PC de 12 : Poff 6, Pdef 9." in told(table.steps)
    assert "Poff 7, Pdef 9" in told(table.do(f.override, "a", poff=7).steps)
    assert table.do(f.override, "a", modifier=-2, poff=9).split("a") == (9, 5)
    assert table.do(f.start_round).split("a") == (5, 5)


def test_a_change_that_leaves_the_pc_alone_leaves_the_split_alone():
    table = duel().do(f.override, "a", poff=9).do(f.override, "a", hidden=1)
    assert (table.split("a"), told(table.steps)) == ((9, 6), "L'Administrateur modifie la situation de Jarc.")
    assert table["a"].hidden is True
    assert table.do(f.override, "a", hidden=0)["a"].hidden is False


def test_a_change_by_hand_counts_this_rounds_effects():
    hindered = f.Effect("hindered", "Déséquilibre", 1, 1, -2)
    assert duel().do(f.override, "a", effects=[hindered])["a"].pc == 10


def test_conditions_are_kept_once_each():
    assert duel().do(f.override, "a", conditions=["prone", "maimed", "prone"])["a"].conditions == ("prone", "maimed")


def test_pds_set_by_hand_change_the_pc_only_until_someone_acts():
    table = duel().do(f.override, "a", pds=12)
    assert table["a"].pc == 9
    assert "modifie la situation de Jarc. Jarc a 12 PdS sur 20" in told(table.steps)
    assert duel().do(f.pass_turn, "b").do(f.override, "a", pds=12)["a"].pc == 12


def test_adrenaline_hides_no_wound_set_before_the_first_round():
    table = Table({"adrenaline": True})
    table.fight = f.Fight()
    assert table.do(f.join, JARC, "a", who="a").do(f.override, "a", pds=12).do(f.start_round)["a"].pc == 9
    assert table.do(f.override, "a", pds=10)["a"].pc == 9
    assert duel({"adrenaline": True}).do(f.override, "a", pds=12)["a"].pc == 12


def test_a_new_sheet_and_its_pds_can_be_set_together():
    changed = duel().do(f.override, "a", character=THUG, pds=15)["a"]
    assert (changed.name, changed.character.pds, changed.pc) == ("Malandrin", 15, 10)


def test_a_new_sheet_brings_its_weapons_unless_they_are_set_too():
    sabre = replace(JARC, weapon="Sabre")
    assert duel().do(f.override, "a", character=sabre)["a"].weapons == (f.Carried("Sabre", "main"),)
    assert duel().do(f.override, "a", character=sabre, weapons=[])["a"].weapons == ()
    assert duel().do(f.abandon_weapon, "a").do(f.override, "a", pds=15)["a"].disarmed


def test_pds_do_not_raise_one_who_was_declared_dead_or_has_yielded():
    assert duel().do(f.override, "a", status="dead").do(f.override, "a", pds=15)["a"].status == "dead"
    assert duel().do(f.override, "a", pds=-1).do(f.override, "a", pds=15, status="yielded")["a"].status == "yielded"


@pytest.mark.parametrize(
    ("changes", "kept"),
    [({"pds": 17}, False), ({"pds": 18}, True), ({"pds": 19}, True), ({"activity": "Immobile"}, True)],
)
def test_only_a_wound_set_by_hand_spoils_an_aim(changes, kept):
    shooter = aiming().do(f.override, "a", **changes)["a"]
    assert (shooter.aim, shooter.aim_at) == ((1, "b") if kept else (0, None))


def test_an_aim_set_by_hand_stands_whatever_the_pace_already_taken():
    table = aiming().do(f.override, "a", activity="walking").do(f.override, "a", aim=2, aim_at="b")
    assert table["a"].aim == 2
    assert table.do(f.override, "a", activity="still")["a"].aim == 2
    assert table.do(f.override, "a", aim_at=None)["a"].aim_at is None


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"pc": 3}, "Rubrique"),
        ({"poff": -1}, "Poff : il faut"),
        ({"pdef": -1}, "Pdef : il faut"),
        ({"modifier": 100, "pds": 3}, "Modificateur"),
        ({"activity": "vole"}, "vole"),
        ({"aim_at": "z"}, "« z » n'est pas dans ce combat"),
    ],
)
def test_what_cannot_be_set_by_hand(changes, words):
    assert words in refusal(duel().do, f.override, "a", **changes)


def test_an_unknown_combatant_is_quoted_briefly():
    assert f"« {'z' * 60} »" in refusal(duel().__getitem__, "z" * 99)
    assert "pas dans ce combat" in refusal(duel().do, f.hold, ["a"])
    assert "Identifiant du combattant" in refusal(duel().do, f.join, JARC, "a", who=" ")


def test_leaving_breaks_only_the_leavers_contacts():
    table = Table(a=(JARC, 6), b=(THUG, 8), b2=(THUG, 8)).do(f.engage, "a", "b").do(f.engage, "a", "b2")
    assert table.do(f.leave, "b2")["a"].engaged == ("b",)


def test_a_newcomer_needs_a_side_and_a_free_place():
    assert "Camp" in refusal(duel().do, f.join, JARC, " ")
    one = duel()["a"]
    full = f.Fight(combatants=tuple(replace(one, id=str(number)) for number in range(200)))
    assert "réunir plus de 200" in refusal(f.join, full, JARC, "a")


def test_what_is_set_by_hand_is_checked_and_frozen():
    assert "Poff : il faut" in refusal(Table(a=(JARC, 6)).do, f.override, "a", poff="6")
    assert "Modificateur" in refusal(duel().do, f.override, "a", modifier="2")
    assert duel().do(f.override, "a", effects=[])["a"].effects == ()
