"""The round, groups, armies and vehicles, against values worked by hand."""

from dataclasses import replace
from fractions import Fraction as F

import pytest

from exil_core.companions.aura import Rulebook, battles, vehicles
from exil_core.companions.aura.amounts import Amount, amount
from exil_core.companions.aura.combat import Fighter
from exil_core.companions.aura.contests import contender, win_odds
from exil_core.companions.aura.examples import showing
from tests.companions.aura.reading import SWORD, told


def test_groups_armies_and_vehicles():
    band = battles.Band([8, 8], [SWORD.weapon] * 2)
    faces = [2, 5, 9, 3, 4, 5, 3, 4, 7, 2, 3, 6]
    assert battles.group_fight(band, band, dice=faces).losses == (7 // 2, 9 + 2)
    assert battles.group_fight(band._replace(favoured=True), band, dice=faces).losses == (3, 9 + 5)
    troops = Fighter(8, SWORD.weapon)
    led = battles.Army(troops, officers=[5, 2])
    assert [battles.battle(led, battles.Army(troops, v), dice=showing(5, 5)).losses[1] for v in (0.5, 1, 2)] == [
        14,
        7,
        3,
    ]
    car, van = vehicles.Vehicle(6, 3, 2), vehicles.Vehicle(4, 6, 5)
    assert car.structure == 11
    assert [vehicles.chase(car, van, 2, cluttered=c, dice=showing(5, 5)).gap for c in (False, True)] == [3, 1]
    assert vehicles.collide(car, van, dice=[2, 5, 6, 4, 5, 6]).losses == (4, 1)
    assert [vehicles.escape_odds(car, car, gap) for gap in (1, 4)] == [F(1, 5), F(4, 5)]
    assert vehicles.escape_odds(car, van, 2) + vehicles.escape_odds(van, car, 3) == 1
    assert vehicles.escape_odds(car, car, 2, rules=Rulebook(quarry_advantage=True)) > F(4, 5)


def test_each_extra_action_costs_more():
    rules = Rulebook(figures={"combat_figures.action_penalty.value": 2, "combat_figures.action_cost.value": 3})
    assert battles.actions(3, 3, rules=rules) == [(0, 0), (-2, 3), (-4, 6)]


def test_a_group_fight_shares_out_both_sides_damage():
    own, foe = battles.Band([8], [amount("1d10")]), battles.Band([8], [amount("▲")], aura=1)
    lost = battles.group_fight(own, foe, dice=[2, 5, 9, 3, 6, 8, 7])
    assert lost.losses == (8 + 2, 7 // 2)
    assert told(lost)[-2:] == [
        "Le camp adverse l'emporte, avec une marge de 2.",
        "Dégâts à répartir : 10 sur les vaincus, 3 sur les vainqueurs. [A35]",
    ]
    tie = [2, 5, 9, 3, 4, 8]
    parried = battles.group_fight(own, foe, dice=tie)
    assert (parried.losses, parried.contest.winner, told(parried)[-1]) == ((0, 0), None, "Égalité. [A6]")
    mutual = battles.group_fight(own, foe, dice=[*tie, 7], rules=Rulebook(mutual_ties=True))
    assert (mutual.losses, mutual.contest.winner) == ((8, 7), None)
    assert told(mutual)[-1] == "Dégâts à répartir : 8 sur votre camp, 7 sur l'autre. [A26]"


def test_a_favoured_group_hinders_the_other_side():
    lone, pair = battles.Band([8], [Amount()]), battles.Band([8, 8], [Amount()] * 2)
    fights = [battles.group_fight(own, pair._replace(favoured=True), dice=[2, 5, 9] * 4) for own in (lone, pair)]
    assert [fight.contest.results[0].total for fight in fights] == [8 + 2, 8 + 5]


def test_group_odds_are_those_of_a_duel_for_one_a_side():
    odds = battles.group_fight_odds(battles.Band([9], [Amount()]), battles.Band([8], [Amount()]))
    win, loss = win_odds(contender(9), contender(8)), win_odds(contender(8), contender(9))
    assert odds[:3] == pytest.approx((win, 1 - win - loss, loss), abs=odds.error, rel=0)
    assert odds.error == pytest.approx(2 * 0.028**7, abs=0)
    assert 1 - sum(odds[:3]) == pytest.approx(odds.error, rel=1e-3, abs=0)


def test_a_remarkable_victory_takes_an_objective():
    giants, men = battles.Army(Fighter(8, amount("◆")), 2), battles.Army(Fighter(8, amount("◆")))
    routed = battles.battle(giants, men, dice=showing(2, 8))
    assert (routed.losses, routed.contest.winner) == (((8 + 6) // 2, 0), 1)
    assert told(routed)[-2:] == ["Pertes : 7 contre 0. [A36]", "Victoire remarquable : un objectif décisif tombe."]


CAR = vehicles.Vehicle(5, 5, 5, driver=2)


def test_a_chase_moves_one_band_at_a_time():
    legs = [vehicles.chase(CAR, CAR, 2, dice=showing(5, face)) for face in (4, 5, 6)]
    assert [(leg.gap, told(leg)[-1]) for leg in legs] == [
        (3, "Le fuyard gagne un cran. [A38]"),
        (2, "L'écart ne change pas. [A38]"),
        (1, "Le poursuivant gagne un cran. [A38]"),
    ]
    nimble = replace(CAR, power=0)
    assert vehicles.chase(nimble, CAR, 2, dice=showing(6, 5)).gap == 1
    assert vehicles.escape_odds(nimble, CAR, 2, cluttered=True) == F(2, 5) > vehicles.escape_odds(nimble, CAR, 2)


def test_a_collision_costs_both_vehicles():
    assert vehicles.collide(CAR, CAR, dice=showing(5, 5)).losses == (1, 1)
    assert told(vehicles.collide(CAR, CAR, dice=[3, 8, 9, *showing(3)]))[-2:] == [
        "Structure perdue : 1 pour le fuyard, 3 pour le poursuivant. [A38]",
        "Remarquable : le vainqueur blesse les passagers ou ôte 1 à un score du véhicule.",
    ]
    glancing = told(vehicles.collide(CAR, CAR, dice=showing(7, 3)))
    assert (len(glancing), glancing[-2]) == (6, "Le fuyard l'emporte, avec une marge de 4.")
    assert vehicles.ramming(CAR, replace(CAR, toughness=3)) == (contender(7), contender(5))


def test_only_whole_units_fall():
    giants = battles.Army(Fighter(8, amount("◆")), 2)
    assert battles.battle(giants, giants._replace(officers=[1]), dice=showing(5, 6)).losses == ((6 + 2) // 2, 0)
    assert battles.battle(giants, giants, dice=showing(5, 6)).losses == (3, 0)


def test_a_favoured_fighter_alone_keeps_the_high_die():
    lone = battles.Band([8], [Amount()])
    assert battles.group_fight(lone._replace(favoured=True), lone, dice=[2, 5, 9] * 2).contest.margin == 9 - 5
