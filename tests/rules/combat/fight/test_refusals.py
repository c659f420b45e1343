"""What a fight refuses, and what the game master sets by hand."""

import re
from dataclasses import replace

import pytest

from exil_core import ExilError, Rulebook
from exil_core.rules.combat import fight as f
from tests.driver import plain
from tests.rules.combat.cast import JARC, MATTHEUS, THUG
from tests.rules.combat.fight.table import SPONGE, Table, at, with_weapon
from tests.rules.traces import rulings, told

GUNSLINGER = replace(MATTHEUS, second_weapon="Revolver d'ordonnance")
BOTH = (f.Target("b", share=3), f.Target("b2", share=3))


def scene():
    return Table(a=(JARC, 6), a2=(MATTHEUS, 6), b=(THUG, 8), b2=(THUG, 8))


@pytest.mark.parametrize(
    ("act", "words"),
    [
        (lambda t: t.hit("a", [BOTH[0], BOTH[0]], []), "deux fois"),
        (lambda t: t.hit("a", [], []), "Nombre de cibles"),
        (lambda t: t.hit("a2", BOTH, [], ranged=False), "qu'une cible"),
        (lambda t: t.hit("a2", at("b"), [], feint=1), "qu'au contact"),
        (lambda t: t.hit("a", "b", [], bonus=100), "Bonus au Poff"),
        (lambda t: t.hit("a", "a", []), "Jarc ne peut pas se prendre"),
        (lambda t: t.do(f.override, "b", status="fled").hit("a", "b", []), "Malandrin n'est plus une cible"),
        (lambda t: t.do(f.override, "b", status="fled").do(f.surrender, "b"), "Malandrin est déjà hors"),
        (lambda t: t.do(f.surrender, "a").do(f.hold, "a"), "Jarc est hors de combat"),
        (lambda t: t.do(f.engage, "a", "a"), "être deux"),
        (lambda t: t.do(f.clear_jam, "a2"), "n'est pas enrayée"),
        (lambda t: t.do(f.pick_up, "a"), "Jarc n'a pas une telle arme"),
        (lambda t: t.do(f.free_weapon, "a"), "Jarc n'a pas d'arme coincée"),
        (lambda t: t.do(f.reload, "a2", 1), "Numéro de l'arme.*de 0 à 0"),
        (lambda t: t.do(f.change_weapon, "a2", None).do(f.reload, "a2"), "pas d'arme en main"),
        (lambda t: t.do(f.abandon_weapon, "a2").do(f.reload, "a2", 0), "à terre"),
        (lambda t: with_weapon(t, "a2", ruined=True).do(f.reload, "a2"), "détruite"),
        (lambda t: with_weapon(t, "a2", ruined=True).hit("a2", at("b"), []), "détruite"),
        (lambda t: with_weapon(t, "a", stuck=True).do(f.change_weapon, "a", "Dague"), "Jarc doit d'abord dégager"),
        (lambda t: with_weapon(t, "a2", rounds=7), "Munitions.*de 0 à 6"),
        (lambda t: t.do(f.override, "a", pds=-1, status="dead").do(f.override, "a", status="standing"), "assez de PdS"),
        (lambda t: t.do(f.override, "a", side=""), "Camp"),
        (lambda t: t.do(f.override, "a", status="lost"), "État"),
        (lambda t: t.do(f.override, "a", conditions=["lost"]), "État"),
        (lambda t: t.do(f.override, "a", turn="later"), "Action du tour"),
        (lambda t: t.do(f.override, "a", aim=-1), "Tours de visée.*de 0 à"),
        (lambda t: t.do(f.override, "a", shock_failures=-1), "Tests de choc.*de 0 à"),
    ],
)
def test_a_refusal_names_its_cause(act, words):
    with pytest.raises(ExilError) as refused:
        act(scene())
    assert re.search(words, plain(refused.value))


def test_nobody_acts_before_the_first_round():
    fight, _ = f.join(f.Fight(), JARC, "a", who="a", rules=Rulebook())
    with pytest.raises(ExilError, match="pas encore commencé"):
        f.hold(fight, "a")


@pytest.mark.parametrize(
    "changes",
    [{"side": "c"}, {"hidden": True}, {"turn": "holding"}, {"aim": 2, "aim_at": "b"}, {"shock_failures": 1}],
)
def test_what_is_set_by_hand_stays(changes):
    changed = scene().do(f.override, "a2", **changes)["a2"]
    assert {name: getattr(changed, name) for name in changes} == changes


def test_moving_spoils_an_aim_and_a_modifier_changes_the_pc():
    table = scene().do(f.aim, "a2", "b").do(f.override, "a2", activity="running")
    assert (table["a2"].activity, table["a2"].aim, table["a2"].aim_at) == ("running", 0, None)
    assert table.do(f.override, "a", modifier=-2)["a"].pc == 12 - 2


def test_a_second_gun_spends_its_own_round():
    table = Table(SPONGE, a=(GUNSLINGER, 6), b=(THUG, 8)).hit("a", at("b"), [12], second_shot=True)
    assert [item.rounds for item in table["a"].weapons] == [5, 5]
    assert "La seconde arme tire aussi" in told(table.steps) and table.steps[-1].ruling == "C51"
    table.do(f.start_round).hit("a", at("b"), [12])
    assert [item.rounds for item in table["a"].weapons] == [4, 5]


def test_weapons_are_stowed_and_drawn_without_an_action():
    table = scene().do(f.change_weapon, "a", "Dague")
    assert [item.place for item in table["a"].weapons] == ["stowed", "main"]
    assert [item.place for item in table.do(f.change_weapon, "a", 0)["a"].weapons] == ["main", "stowed"]
    assert "Jarc prend en main : Rapière" in told(table.steps) and "C32b" in rulings(table.steps)
    assert [item.place for item in table.do(f.change_weapon, "a", None)["a"].weapons] == ["stowed", "stowed"]
    assert "Jarc range son arme" in told(table.steps) and "C32b" in rulings(table.steps)
    assert table["a"].turn == "ready"


def test_a_tie_takes_two():
    with pytest.raises(ExilError, match="On ne départage"):
        scene().do(f.reorder_tie, ["b"])


@pytest.mark.parametrize(("die", "words"), [(6, "désenraye"), (7, "reste enrayée")])
def test_clearing_a_jam_cites_its_ruling(die, words):
    last = with_weapon(scene(), "a2", jammed=True).do(f.clear_jam, "a2", dice=[die]).steps[-1]
    assert words in str(last) and (last.chapter, last.ruling) == ("tir", "C45")


def test_leaving_spoils_only_the_aims_at_the_leaver():
    table = scene().do(f.aim, "a2", "b")
    assert (table.do(f.leave, "b2")["a2"].aim, table.do(f.leave, "b")["a2"].aim) == (1, 0)


def test_reloading_cites_its_ruling():
    last = with_weapon(scene(), "a2", rounds=1).do(f.reload, "a2").steps[-1]
    assert "munitions à 6" in str(last) and (last.chapter, last.ruling) == ("armes", "C49")
