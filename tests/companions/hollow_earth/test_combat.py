"""Attacks, manoeuvres and wounds, against values worked by hand."""

from fractions import Fraction

import pytest

from exil_core.companions.hollow_earth import STANDARD, Attack, Fighter, Guard, Rulebook, attack_odds, strike
from exil_core.companions.hollow_earth.combat import attack_pool, defence_pool
from exil_core.companions.hollow_earth.fighters import condition, initiative, wound
from exil_core.companions.hollow_earth.pools import showing
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds

THUG = Fighter(body=3, dexterity=2, strength=2, armour=1)


def shot(metres, firearm="other"):
    return Attack(10, "ranged", metres=metres, weapon_range=15, firearm=firearm)


@pytest.mark.parametrize(
    ("attack", "dice"),
    [
        (Attack(10, manoeuvre="total"), 12),
        (Attack(10, manoeuvre="double", penalty=4), 8),
        (Attack(10, manoeuvre="attaque prudente"), 6),
        (Attack(10, manoeuvre="charge"), 12),
        (Attack(10, manoeuvre="called", penalty=3), 7),
        (Attack(10, manoeuvre="disarm", size=2), 8),
        (Attack(10, "ranged", "burst"), 11),
        (Attack(10, "ranged", "full_auto"), 13),
        (Attack(10, "ranged", "strafe", gap=4.4), 6),
        (Attack(10, "ranged", "strafe", gap=4.5), 4),
        (Attack(10, size=4, light="dim", modifier=1), 5),
        (Attack(10, size=-2), 12),
        *zip(map(shot, (1, 15, 15.1, 30, 31, 60, 61)), (10, 10, 8, 8, 6, 6, 2), strict=True),
        (shot(1.4, "pistol"), 11),
        (shot(1.5, "pistol"), 10),
        (shot(0, "rifle"), 9),
    ],
)
def test_attack_pool(attack, dice):
    assert attack_pool(attack, THUG).size == dice


def test_the_targets_shape_changes_a_hold_or_a_trip():
    assert [attack_pool(Attack(6, manoeuvre="grapple"), Fighter(size=size)).size for size in (2, -1)] == [4, 7]
    assert attack_pool(Attack(6, manoeuvre="throw"), Fighter(size=1)).size == 5
    assert attack_pool(Attack(6, manoeuvre="trip"), Fighter(size=1), Guard(many_legs=True)).size == 4


@pytest.mark.parametrize(
    ("attack", "guard", "dice"),
    [
        (Attack(8), Guard(), 6),
        *((Attack(8), Guard(move), 4) for move in ("total", "double", "charge", "full_auto", "strafe")),
        *((Attack(8), Guard(move), 6) for move in ("burst", "Se relever")),
        (Attack(8), Guard("cautious"), 8),
        (Attack(8), Guard("total_defence"), 10),
        (Attack(8), Guard("parry", 9, cover="half"), 11),
        (Attack(8, "brawl"), Guard("block", 3), 3),
        (Attack(8, "ranged"), Guard("dodge", 7, earlier_attacks=1), 5),
        (Attack(8, "ranged"), Guard("parry", 9), 6),
        (Attack(8, manoeuvre="trip"), Guard(), 2),
        (Attack(8, manoeuvre="trip"), Guard("charge"), 0),
        (Attack(8, manoeuvre="disarm"), Guard("total_defence", 5, cover="full"), 5),
    ],
)
def test_defence_pool(attack, guard, dice):
    assert defence_pool(attack, THUG, guard).size == dice


def test_size_and_repeated_attacks_lower_a_defence():
    assert defence_pool(Attack(8), Fighter(body=8, size=4)).size == 6
    books = (STANDARD, Rulebook(defence_wears=False))
    assert [defence_pool(Attack(8), THUG, Guard(earlier_attacks=2), rules).size for rules in books] == [2, 6]


def test_only_a_lead_wounds():
    tie, hit = (strike(Attack(8), THUG, dice=showing(hits, 8) + showing(3, 6)) for hits in (3, 5))
    assert (tie.success, tie.damage, tie.wound) == (False, 0, None)
    assert (hit.damage, hit.wound.victim.lethal, hit.wound.condition) == (2, 2, (3, "standing"))


def test_a_touch_must_beat_strength_and_does_no_damage():
    blows = [strike(Attack(6, manoeuvre="grapple"), THUG, dice=showing(hits, 6) + showing(1, 2)) for hits in (3, 4)]
    assert [(blow.success, blow.damage) for blow in blows] == [(False, 0), (True, 0)]


def test_odds_by_hand():
    chances = attack_odds(Attack(2), Fighter(body=0, dexterity=1))
    assert dict(chances.damage) == {0: Fraction(1, 2), 1: Fraction(3, 8), 2: Fraction(1, 8)}
    assert chances.success == chances.down == Fraction(1, 2)


def test_odds_count_the_targets_legs():
    assert (
        attack_odds(Attack(4, manoeuvre="trip"), Fighter(dexterity=0, strength=1), Guard(many_legs=True)).success
        == 1 / 4
    )


def test_a_target_already_down_stays_down_when_the_blow_misses():
    senseless, dead = (attack_odds(Attack(4), Fighter(dexterity=0, lethal=lethal)) for lethal in (8, 9))
    assert (senseless.down, senseless.dead, dead.down, dead.dead) == (1, Fraction(21, 32), 1, 1)


@pytest.mark.parametrize("attack", [Attack(7), Attack(7, lethal=False), Attack(5, manoeuvre="throw")])
def test_odds_agree_with_every_throw(attack):
    target = Fighter(body=1, dexterity=1, lethal=2)

    def outcome(dice):
        blow = strike(attack, target, dice=dice)
        state = blow.wound.condition.state if blow.wound else "standing"
        return blow.success, state != "standing" or bool(blow.wound and blow.wound.knockout), state == "dead"

    every, fast = odds(outcome), attack_odds(attack, target)
    assert [every.chance(lambda seen, at=at: seen[at]) for at in range(3)] == [fast.success, fast.down, fast.dead]


@pytest.mark.parametrize(
    ("lethal", "non_lethal", "state"),
    [
        (4, 0, "standing"),
        (5, 0, "unconscious"),
        (8, 0, "unconscious"),
        (9, 0, "dead"),
        (8, 1, "unconscious"),
        (0, 17, "unconscious"),
        (0, 18, "dead"),
        (7, 3, "unconscious"),
        (7, 4, "dead"),
    ],
)
def test_condition_at_health_four(lethal, non_lethal, state):
    assert condition(4, lethal, non_lethal) == (4 - lethal - non_lethal, state)


def test_any_damage_may_kill():
    assert condition(4, 0, 9, Rulebook(any_damage_kills=True)).state == "dead"


def test_side_effects():
    hurts = [wound(THUG, damage) for damage in (2, 3, 4, 5, 8)]
    assert [(hurt.stunned, hurt.knockout, hurt.knockback, hurt.prone) for hurt in hurts] == [
        (False, 0, 0, False),
        (False, 0, 1.5, False),
        (True, 0, 3, False),
        (True, 0, 4.5, True),
        (True, 2, 9, True),
    ]


def test_an_unhurt_insect_is_on_its_feet():
    insect = Fighter(body=0, willpower=0, size=-8)
    assert [wound(insect, damage).condition for damage in (0, 1)] == [(0, "standing"), (-1, "unconscious")]


def test_size_caps_body_and_strength():
    fighters = (Fighter(body=5, strength=5), Fighter(body=6), Fighter(strength=6), Fighter(body=6, size=1))
    assert [fighter.outgrows_size() for fighter in fighters] == [False, True, True, False]


def test_damage_adds_to_that_of_its_own_kind():
    hurt = Fighter(lethal=1, non_lethal=2)
    assert wound(hurt, 3).victim == Fighter(lethal=4, non_lethal=2)
    assert wound(hurt, 3, lethal=False).victim == Fighter(lethal=1, non_lethal=5)


def test_secondary_attributes_and_initiative():
    bear = Fighter(body=5, dexterity=3, strength=6, intelligence=0, willpower=4, size=1)
    assert (bear.health(), bear.move, bear.initiative, bear.perception) == (10, 9, 3, 4)
    assert initiative([2, 3, 1], dice=[2, 1, 4, 6, 3, 8]) == [(1, 1, 2), (2, 0, 1), (2, 2, 1)]


@pytest.mark.parametrize(
    ("attack", "cause"),
    [
        (Attack(8, manoeuvre="called"), "La source ne donne pas"),
        (Attack(8, manoeuvre="burst"), "«.Salve.» ne convient pas au genre d.attaque «.Mêlée.»"),
        (Attack(8, manoeuvre="disarm"), "Compétence"),
        (Attack(8, "ranged", metres=5), "portée"),
        (Attack(8, size=3), "Taille"),
        (Attack(100, manoeuvre="total"), "de 0 à 100"),
    ],
)
def test_refusals_name_their_cause(attack, cause):
    with pytest.raises(ExilError, match=cause):
        strike(attack, THUG)


def test_an_unknown_manoeuvre_is_refused_with_the_nearest():
    with pytest.raises(ExilError, match=r"Manœuvre.*Esquive"):
        strike(Attack(8), THUG, Guard("esquiv"))
