"""A rule that is given house rules reads no others."""

from dataclasses import replace
from functools import partial

import pytest

from exil_core.companions.aura import (
    STANDARD,
    Rulebook,
    battles,
    check,
    checks,
    combat,
    gear,
    groups,
    magic,
    perils,
    spending,
    vehicles,
)
from exil_core.companions.aura.amounts import Amount
from exil_core.companions.aura.characters import build
from exil_core.companions.aura.combat import exchange
from exil_core.companions.aura.examples import EXAMPLES, RACHELLE, showing
from exil_core.companions.aura.exercises import TOPICS
from exil_core.companions.aura.gauges import Gauges, hurt, strain, treat
from exil_core.engine.errors import ExilError
from tests.companions.aura.reading import KNIFE, SCORES, SWORD, asked

HOUSE = Rulebook(fatigue="gear", narrow_riposte=True)
FRESH, CAR, MAGE = Gauges(5), vehicles.Vehicle(5, 5, 5), magic.Mage(5, 4)
FALL, BAND, ARMY = perils.hazard("harsh"), battles.Band([8], [Amount()]), battles.Army(SWORD)
HEADSMAN = replace(SWORD, head=True)

ROLLED = [
    (check, 5, "Moyen"),
    (checks.perform, 5),
    (checks.oracle,),
    (groups.group_check, [5], "Moyen"),
    (groups.group_check, [5, 6], "Moyen"),
    (groups.race, [5, 6], "Moyen"),
    (groups.work, [5], "Moyen", 5),
    (treat, 5, 3),
    (perils.dying_test, 5, 1),
    (perils.endure, 5, FALL),
    (partial(perils.hold_breath, active=False), 1, 3),
    (spending.reroll, 5, "Moyen", [4, 5]),
    (gear.draw_fumbles,),
    (exchange, HEADSMAN, KNIFE),
    (combat.shoot, HEADSMAN, "short"),
    (combat.sweep, HEADSMAN, [5]),
    (battles.group_fight, BAND, BAND),
    (battles.battle, ARMY, ARMY),
    (vehicles.chase, CAR, CAR, 2),
    (vehicles.collide, CAR, CAR),
    (magic.cast, RACHELLE, MAGE),
    (magic.steal_aura, 15, 5, 1),
]
COMPUTED = [
    (checks.grade_odds, 5, "Moyen"),
    (checks.success_odds, 5, "Moyen"),
    (checks.quality_odds, 5),
    (checks.oracle_odds,),
    (groups.group_odds, [5, 6], "Moyen"),
    (groups.completion_odds, [5], "Moyen", 2, 1),
    (build, SCORES),
    (hurt, FRESH, 3),
    (strain, FRESH, FRESH, 3),
    (perils.death_odds, 5, 1),
    (perils.loss_odds, 5, FALL),
    (partial(perils.breath_odds, active=False), 1, 3),
    (spending.pay, 3, FRESH, FRESH),
    (spending.rescue_odds, 5, "Moyen", 1),
    (spending.reroll_odds, 5, "Moyen", [4, 5]),
    (gear.fatigue, "light", ["mail"]),
    (combat.blow_odds, SWORD, KNIFE),
    (combat.wound_odds, HEADSMAN, KNIFE),
    (combat.shot_wound_odds, HEADSMAN, "short"),
    (battles.mook, "Moyen", Amount()),
    (vehicles.escape_odds, CAR, CAR, 2),
    (magic.casting_odds, RACHELLE, MAGE),
    (magic.theft_odds, 11, 5, 1),
]


@pytest.fixture
def standard_reads(monkeypatch):
    """What is looked up in the standard rules."""
    reads = []

    def watch(rules, name):
        if rules is STANDARD:
            reads.append(name)
        return object.__getattribute__(rules, name)

    monkeypatch.setattr(Rulebook, "__getattribute__", watch)
    return reads


def test_the_watch_sees_the_standard_rules_being_read(standard_reads):
    check(5, 10)
    assert standard_reads


@pytest.mark.parametrize("call", ROLLED)
def test_a_roll_follows_the_rules_given(call, standard_reads):
    rule, *arguments = call
    rule(*arguments, dice=showing(7, 4), rules=HOUSE)
    assert standard_reads == []


@pytest.mark.parametrize("call", COMPUTED)
def test_odds_and_costs_follow_the_rules_given(call, standard_reads):
    rule, *arguments = call
    rule(*arguments, rules=HOUSE)
    assert standard_reads == []


@pytest.mark.parametrize("key", EXAMPLES)
def test_a_printed_example_follows_the_rules_given(key, standard_reads):
    EXAMPLES[key].findings(HOUSE)
    assert standard_reads == []


@pytest.mark.parametrize("exercise", [one for topic in TOPICS.values() for one in topic.exercises], ids=lambda e: e.key)
def test_an_exercise_follows_the_rules_given(exercise, standard_reads):
    exercise.question(1, HOUSE)
    assert standard_reads == []


def test_points_staked_beforehand_cost_the_tables_price():
    dear = Rulebook(spend_first=True, figures={"prices.point.value": 2})
    assert spending.rescue_odds(5, 10, 3, rules=dear)[1] == 6


@pytest.mark.parametrize("call", ROLLED)
def test_a_roll_asks_for_ten_sided_dice_and_takes_no_higher_face(call):
    rule, *arguments = call
    assert asked(rule, *arguments)[1] == 10
    with pytest.raises(ExilError, match="de 1 à 10"):
        rule(*arguments, dice=[*showing(7, 4, 4), 11])
