"""Shooting in a fight: aiming, the procedure that applies, mishaps and stray shots."""

from dataclasses import replace

import pytest

from exil_core.rules.combat import fight as f
from tests.rules.combat.cast import CHIEF, JARC, MATTHEUS, RIFLEMAN, THUG, TOUGH
from tests.rules.combat.fight.table import SPONGE, Table, at, duel, with_weapon
from tests.rules.traces import refusal, source, told

STRAYS = {"stray_shots": True}


def standoff(rules=None):
    return Table(rules, a=(MATTHEUS, 9), a2=(JARC, 6), b=(THUG, 8), b2=(TOUGH, 6))


def test_an_aim_stops_the_shooter_and_starts_over_on_another_target():
    table = standoff().do(f.override, "a", activity="running").do(f.aim, "a", "b")
    assert (table["a"].activity, table["a"].turn) == ("still", "done")
    table.do(f.start_round).do(f.pass_turn, "a").do(f.start_round).do(f.aim, "a", "b")
    assert source(table.steps, "Mattheüs vise Malandrin : +2 au Poff") == ("tir", "C43")
    assert table.do(f.start_round).do(f.aim, "a", "b2")["a"].aim == 1


def test_one_aims_a_missile_weapon_at_someone_else():
    assert "qu'au contact" in refusal(duel().do, f.aim, "a", "b")
    assert "se prendre pour cible" in refusal(standoff().do, f.aim, "a", "a")


@pytest.mark.parametrize(
    ("target", "options", "words"),
    [
        ("b", {}, "Poff 10, sans difficulté"),
        ("b2", {}, "Poff 9, sans difficulté"),
        ("b", {"movement": "slow"}, "Poff 9, difficulté −1"),
        ("b2", {"ranged": False}, "avec un Poff de 9"),
    ],
)
def test_an_aim_serves_a_still_shooter_against_its_target(target, options, words):
    table = standoff().do(f.aim, "a", "b").do(f.start_round).hit("a", at(target), [12], **options)
    assert words in told(table.steps)
    assert (table["a"].aim, table["a"].aim_at) == (0, None)


def test_only_a_wound_spoils_an_aim():
    def struck(*dice):
        shooter = Table(a=(MATTHEUS, 3), b=(THUG, 8)).do(f.aim, "a", "b").hit("b", "a", dice)["a"]
        return shooter.aim, shooter.aim_at

    assert (struck(12), struck(1, 1)) == ((1, "b"), (0, None))


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ({"metres": None, "band": "long"}, "Poff 9, difficulté −4"),
        ({"cover": -2}, "Poff 9, difficulté −2"),
        ({"called": "leg"}, "Poff 7, sans difficulté"),
        ({"armour_gap": -1}, "Poff 8, sans difficulté"),
        ({"aware": False}, "Cible « Immobile »"),
    ],
)
def test_what_is_declared_reaches_the_shot(target, words):
    assert words in told(standoff().hit("a", at("b", **target), [12]).steps)


@pytest.mark.parametrize(
    ("who", "changes", "words"),
    [
        ("a", {"activity": "walking"}, "Mouvement −1"),
        ("a", {"activity": "running"}, "Mouvement −3"),
        ("b2", {"activity": "running"}, "de Pdef 2 : marge minimale de 3."),
        ("b2", {"activity": "running", "status": "unconscious"}, "marge minimale de 0."),
        ("b2", {"effects": [f.Effect("exposed", "Mauvais positionnement", 1, 1, 3)]}, "Poff 12, sans"),
    ],
)
def test_a_shot_follows_what_shooter_and_target_are_doing(who, changes, words):
    assert words in told(standoff().do(f.override, who, **changes).hit("a", at("b2"), [12]).steps)


def test_the_procedure_follows_the_weapon_and_the_melee():
    sonic = replace(RIFLEMAN, weapon="Fusil sonique")
    table = Table(a=(CHIEF, 5), a2=(sonic, 5), a3=(JARC, 6), b=(THUG, 8))
    table.do(f.engage, "a", "b").do(f.engage, "a2", "b")
    assert [f.shoots_at_range(table.fight, who) for who in ("a", "a2", "a3")] == [False, True, False]
    assert f.shoots_at_range(table.fight, "a", burst=True)
    assert f.shoots_at_range(table.do(f.surrender, "b").fight, "a")
    assert "Chef tire sur" in told(table.hit("a", at("b"), [11], ranged=True).steps)


def test_a_shot_can_stun():
    table = standoff().hit("a", at("b"), [9, 3], lethal=False, shock="headbutt")
    assert ("Choc de valeur 4" in told(table.steps), table.pds("b")) == (True, None)


def test_the_impact_of_a_shot_breaks_no_contact():
    table = standoff().do(f.engage, "a", "b").do(f.pass_turn, "b").hit("a", at("b"), [1], "impact", ranged=True)
    assert (table["a"].engaged, table["b"].effects) == (("b",), (f.Effect("hindered", "Impact", 2, 2, -2),))


def test_a_fall_is_named_once_beside_other_conditions():
    table = standoff(SPONGE).do(f.override, "b", conditions=["maimed", "prone"]).hit("a", at("b"), [1], "knockdown")
    assert table["b"].conditions == ("maimed", "prone")


def test_a_softened_fatal_shot_is_not_offered_as_a_kill():
    with pytest.raises(f.ChoiceNeededError) as asked:
        Table({"fatal_shot": "spares_players"}, a=(JARC, 6), b=(RIFLEMAN, 13)).hit("b", at("a"), [1])
    assert not any(option.kills for option in asked.value.question.options)


@pytest.mark.parametrize("ranged", [True, False])
def test_a_mishap_asked_for_falls_on_the_gun_in_any_procedure(ranged):
    def missed(*dice):
        return standoff().hit("a", at("b"), [10, *dice], mishap=True, ranged=ranged)

    assert missed(5)["a"].effects == (f.Effect("misfire", "Long feu", 1, None, -3),)
    assert missed(8)["a"].weapons[0].jammed
    assert told(missed(1).steps).endswith("Il reste 5 munitions.")
    assert missed(11, 4)["a"].weapons == (f.Carried("Revolver d'ordonnance", "ground", rounds=5, ruined=True),)


def test_a_gun_that_explodes_is_past_jamming():
    table = Table(a=(CHIEF, 5), b=(THUG, 8)).hit("a", at("b"), [12, 11, 1], burst=True, mishap=True)
    assert (table["a"].weapons[0].ruined, table["a"].weapons[0].jammed) == (True, False)


@pytest.mark.parametrize(
    ("weapon", "rounds", "die", "offered"),
    [
        ("Revolver d'ordonnance", 2, 1, True),
        ("Revolver d'ordonnance", 1, 1, False),
        ("Pistolet à aiguilles", 4, 12, False),
    ],
)
def test_an_empty_or_jammed_gun_offers_no_double_hit(weapon, rounds, die, offered):
    table = with_weapon(Table(a=(replace(MATTHEUS, weapon=weapon), 9), b=(THUG, 11)), "a", rounds=rounds)
    with pytest.raises(f.ChoiceNeededError) as asked:
        table.hit("a", "b", [die], ranged=False, bonus=3)
    assert ("double_hit" in [option.key for option in asked.value.question.options]) == offered


@pytest.mark.parametrize("ranged", [True, False])
def test_a_stray_shot_spares_the_shooter_and_the_target(ranged):
    table = standoff(STRAYS).hit("a", at("b"), [10, 9], ranged=ranged)
    assert (table.pds("b"), table.pds("b2")) == (None, 20 - (9 - 2))
    assert source(table.steps, "Le tir perdu atteint Malfrat.") == ("tir", "C44")
    assert told(table.steps).startswith("Mattheüs") and "marge minimale de 2 : 7 PdS" in told(table.steps)
    assert "finit dans le décor" in told(standoff(STRAYS).hit("a", at("b"), [10, 6], ranged=ranged).steps)


def test_a_stray_shot_finds_neither_the_dead_nor_those_who_fled():
    for status in ("dead", "fled"):
        table = standoff(STRAYS).do(f.override, "b2", status=status).hit("a", at("b"), [10, 9])
        assert "finit dans le décor" in told(table.steps)


@pytest.mark.parametrize(("status", "minimum"), [("standing", 3), ("unconscious", 0)])
def test_a_stray_shot_meets_its_victims_own_margin(status, minimum):
    table = standoff(STRAYS).do(f.override, "b2", activity="running", status=status)
    assert table.hit("a", at("b"), [10, 9]).pds("b2") == 20 - (9 - minimum)


def test_the_game_master_says_who_takes_a_stray_shot():
    table = standoff(STRAYS).do(f.join, CHIEF, "b", who="b3")
    with pytest.raises(f.ChoiceNeededError) as asked:
        table.hit("a", at("b"), [10, 9])
    question = asked.value.question
    assert (question.kind, [option.label for option in question.options]) == ("victim", ["Malfrat", "Chef"])
    assert table.hit("a", at("b"), [10, 9], "b3").pds("b3") == 20 - (9 - 4)


@pytest.mark.parametrize(
    ("shields", "status", "damage"), [("defence", "standing", 9 - (3 + 2)), ("armour", "yielded", 9 + 2 - 1)]
)
def test_a_shield_serves_one_who_raises_it_or_wears_it(shields, status, damage):
    table = Table({"shields": shields}, a=(MATTHEUS, 9), b=(replace(THUG, shield="Pavois scov"), 8))
    assert table.do(f.override, "b", status=status).hit("a", at("b"), [9], "invented").pds("b") == 20 - damage
