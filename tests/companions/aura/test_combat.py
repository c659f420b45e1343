"""Blows, holds, shots and gear, against values worked by hand."""

from dataclasses import replace
from fractions import Fraction as F
from itertools import product

import pytest

from exil_core.companions.aura import STANDARD, Rulebook, battles, checks, combat, gear
from exil_core.companions.aura.amounts import Amount, amount
from exil_core.companions.aura.combat import Fighter, exchange
from exil_core.companions.aura.contests import contender, near_miss_odds, win_odds
from exil_core.companions.aura.examples import showing
from exil_core.companions.aura.throws import Keep, Throw
from tests.companions.aura.reading import KNIFE, SWORD, told
from tests.driver import plain

FIXED = Rulebook(fixed_mooks=True)


def test_melee():
    won = exchange(SWORD, KNIFE, dice=[2, 7, 9, 3, 4, 8])
    assert (won.dealt, won.effect, won.remarkable) == ((7 + 3 - 1, 0), 2 + 3, False)
    assert exchange(SWORD, KNIFE, dice=[2, 2, 9, 3, 8, 8]).dealt == (0, 3 + 6 - 2)
    assert exchange(replace(SWORD, head=True), KNIFE, dice=[6, 7, 9, 3, 4, 8]).dealt == (2 * (7 + 2) - 1, 0)
    assert exchange(KNIFE, SWORD, dice=[3, 10, 10, *showing(6, 5)]).dealt == (3 + 11 - 2, 0)
    assert exchange(SWORD, KNIFE, dice=showing(5, 5)).dealt == (0, 0)
    assert exchange(SWORD, KNIFE, dice=showing(5, 5), rules=Rulebook(mutual_ties=True)).dealt == (4, 3)
    assert exchange(SWORD, KNIFE, dice=showing(8, 7), rules=Rulebook(narrow_riposte=True)).dealt == (8, 1)
    beset = replace(SWORD, attacks_faced=3)
    assert [combat.facing(beset, KNIFE, rules).score for rules in (STANDARD, Rulebook(defence_wears=False))] == [7, 9]
    assert [combat.grapple(contender(9), contender(5), holding=held, dice=[3, 5, 6] * 2).damage for held in (0, 1)] == [
        0,
        3,
    ]


def test_a_blow_to_the_head_is_doubled_before_armour():
    assert told(exchange(replace(SWORD, head=True), KNIFE, dice=showing(7, 4)))[5:] == [
        "Épée frappe : 7 pour l'arme et 3 de marge. [A24]",
        "À la tête, le coup monte à 20.",
        "L'armure en arrête 1 : il reste 19.",
    ]
    assert exchange(SWORD, replace(KNIFE, armour=15), dice=showing(7, 4)).dealt == (0, 0)


def test_a_win_is_remarkable_from_five_and_measures_a_manoeuvre():
    fought = [exchange(SWORD, KNIFE, dice=[*showing(3), 2, face, 9]) for face in (3, 7, 8)]
    assert [(one.effect, one.remarkable) for one in fought] == [(0, False), (2 + 4, False), (2 + 5, True)]
    assert exchange(SWORD, KNIFE, dice=[2, 5, 9, 4, 5, 6]).contest.winner is None


def test_only_a_narrow_loser_ripostes_and_never_on_a_critical():
    rules = Rulebook(narrow_riposte=True)
    assert (
        told(exchange(SWORD, KNIFE, dice=showing(8, 7), rules=rules))[7]
        == "Dague riposte pour la moitié de 7, soit 3. [A27]"
    )
    assert exchange(SWORD, KNIFE, dice=showing(9, 7), rules=rules).dealt == (10, 0)
    fumbled = exchange(KNIFE, replace(SWORD, score=17), dice=[*showing(5), 1, 1, 9, *showing(2)], rules=rules)
    assert (fumbled.contest.margin, told(fumbled)[-1]) == (1, "Épée commet une maladresse. [A31]")
    assert not any("riposte" in line for line in told(fumbled))


def test_two_advantages_hinder_the_foe():
    kept = [combat.facing(KNIFE, replace(SWORD, advantages=count)).hand.keep for count in (1, 2)]
    assert kept == [Keep.MID, Keep.LOW]
    assert combat.facing(SWORD, KNIFE, Rulebook(defence_wears=False)).score == 10
    weary = Rulebook(figures={"combat_figures.repeated_defence.value": 2})
    assert combat.facing(replace(SWORD, attacks_faced=3), KNIFE, weary).score == 4


def test_damage_odds_follow_the_same_roll():
    # Against a fixed 15, a sword deals twice its die less 5: 7 on a 6, 11 on an 8, and 16 or more on a critical.
    mook, rules = battles.mook(10, amount("1")), Rulebook(fixed_mooks=True)
    assert {tier: p * 1000 for tier, p in combat.wound_odds(SWORD, mook, rules=rules).items()} == {
        None: 500, 0: 0, 1: 148 + 136, 2: 112 + 76 + 28
    }  # fmt: skip
    assert combat.shoot(mook, "long", dice=[], rules=rules).damage == 1 + 1
    assert combat.shot_odds(mook, "long", rules=rules) == 1
    assert combat.shot_wound_odds(SWORD, "long", 3)[0] == F(148 + 148, 1000)
    assert combat.shot_odds(SWORD, "long", rules=Rulebook(simple_pass=True)) == F(784, 1000)
    assert combat.shot_odds(Fighter(0, amount("1d10")), "very_long", least=1) == F(28, 1000)
    cannon = Fighter(10, gear.weapon("canon leger"))
    assert combat.shoot(cannon, "Portée longue", 5, dice=[2, 6, 9, 4]).damage == 17 + 4 + 2 - 5
    assert not combat.shoot(SWORD, "long", dice=showing(4)).hit


@pytest.mark.parametrize(
    ("options", "least", "thousandths"),
    [
        ({}, 1, 500),
        ({"mutual_ties": True}, 5, 500 + 148),  # a 5 ties, and deals 5
        ({"mutual_ties": True}, 6, 500),
        ({"narrow_riposte": True}, 2, 500 + 136),  # a 4 loses by one, and deals 2
        ({"narrow_riposte": True}, 3, 500),
        ({"narrow_riposte": True, "simple_pass": True}, 1, 500),
        ({"narrow_riposte": True, "figures": {"action_figures.narrow.value": 2}}, 1, 500 + 136 + 112),
    ],
)
def test_damage_odds_count_mutual_blows_and_ripostes(options, least, thousandths):
    mook, rules = battles.mook(10, amount("1")), Rulebook(fixed_mooks=True, **options)
    assert combat.damage_odds(SWORD, mook, least, rules=rules) == F(thousandths, 1000)
    assert combat.blow_odds(SWORD, mook, rules=rules) == F(1, 2)


def test_a_near_miss_needs_two_ordinary_rolls():
    # Seven points behind, only a 9 against a 3, or an 8 against a 2, loses by one; the d10 must then show 8 or more.
    chance = near_miss_odds(contender(0), contender(7), amount("2 + 1d10"), 10, 1)
    assert chance == 2 * F(76 * 112, 10**6) * F(3, 10)
    assert near_miss_odds(contender(0), contender(7), amount("▼"), 0, 1) == 2 * F(76 * 112, 10**6)
    assert near_miss_odds(contender(0), contender(12), amount("1"), 0, 1) == 0


def test_extra_d10_count_in_the_odds():
    # A 6 beats the fixed 15 by one, a 9 by four: 2d10 must then show 19 (3 ways) or 16 (15 ways).
    ordinary = win_odds(contender(10), combat.facing(battles.mook(10, Amount()), SWORD, FIXED), amount("2d10"), 20)
    criticals = sum(
        chance * F(sum(a + b + value - 5 >= 20 for a, b in product(range(1, 11), repeat=2)), 100)
        for value, chance in checks.value_odds(30).items()
        if value > 10
    )
    assert ordinary - criticals == F(148 * 3 + 136 * 6 + 112 * 10 + 76 * 15, 100_000)


def test_a_mook_loses_hit_points():
    mook = battles.mook("Moyen", amount("1"))
    assert (plain(mook.name), [combat.mook_life(mook, dealt) for dealt in (9, 12)]) == ("Le sbire", [1, 0])


@pytest.mark.parametrize(
    ("holding", "rival", "damage", "last"),
    [
        (False, [2, 4, 9], 0, "Le lutteur assure une prise."),
        (False, [2, 5, 7], 0, "Personne ne prend le dessus."),
        (False, [2, 6, 9], 0, "L'adversaire assure une prise."),
        (True, [2, 4, 9], 3, "La prise tient : le lutteur peut infliger 3."),
        (True, [2, 5, 7], 0, "La prise est rompue."),
    ],
)
def test_a_hold_is_taken_then_kept(holding, rival, damage, last):
    hold = combat.grapple(contender(9), contender(9), dice=[3, 5, 8, *rival], **({"holding": True} if holding else {}))
    assert (hold.damage, told(hold)[-1]) == (damage, last)


def test_a_shot_must_exceed_its_range():
    shots = [combat.shoot(SWORD, "long", dice=showing(face)) for face in (3, 4, 5)]
    assert [(shot.grade, shot.hit, shot.damage, len(shot.steps)) for shot in shots] == [
        (-1, False, 0, 3),
        (0, False, 0, 3),
        (1, True, 6, 4),
    ]
    assert combat.shoot(replace(SWORD, score=0), "very_long", dice=[10, 10, 2, *showing(2)]).damage == 10
    assert told(combat.shoot(SWORD, "helpless", dice=[1, 1, 5, *showing(2)]))[-1] == "Épée commet une maladresse. [A31]"
    assert len(combat.shoot(SWORD, "helpless", dice=[1, 1, 5, *showing(2)]).steps) == 6
    # A 5 deals 6, and a 6 deals 8.
    assert [combat.shot_odds(SWORD, "long", least=least) for least in (6, 7)] == [F(648, 1000), F(1, 2)]
    assert combat.shot_wound_odds(SWORD, "long")[0] == 0
    assert combat.shot_odds(Fighter(10, Amount()), "long", rules=Rulebook(simple_pass=True)) == F(784, 1000)


def test_sweeps_gear_and_the_round():
    capped = combat.sweep(SWORD, [15, 11, 12], dexterity=2, dice=showing(7), rules=Rulebook(capped_sweep=True))
    assert (capped.struck, capped.damage) == ((1, 2), 7 + 5)
    assert combat.sweep_odds(SWORD, [11, 15], difficulty=13) == {11: F(784, 1000), 15: F(1, 2)}
    layers = ["Cotte de mailles", "Vêtements épais", "cuir cloute"]
    assert (gear.protection(layers), gear.burden(layers)) == (8, 3)
    assert [gear.fatigue("two_handed", layers, rules=Rulebook(fatigue=mode)) for mode in ("off", "gear")] == [0, 5]
    assert gear.fatigue("light", layers, supplied=2, rules=Rulebook(fatigue="flat")) == 2
    assert gear.draw_fumbles(dice=[9, 4, 10])[1:] == ["Il tombe", "Son arme casse"]
    assert gear.weapon("pistolet", rules=Rulebook(figures={"weapons.pistol.damage": "▼+▲"})).read(Throw(2, 5, 9)) == 11
    assert battles.initiative([5, 7, 6], dice=showing(6, 4, 9)).order == ((2,), (0, 1))
    assert [battles.move_actions(metres, 5) for metres in (2, 3)] == [0, 1]


def test_a_sweep_counts_its_margin_from_the_best_that_it_beats():
    missed = combat.sweep(SWORD, [17, 19], dice=showing(7))
    assert (missed.struck, missed.damage, told(missed)[-1]) == ((), 0, "Adversaires atteints : 0. [A29]")
    assert combat.sweep(SWORD, [16, 11, 12, 17], dice=showing(7)).damage == 7 + 1
    assert combat.sweep(SWORD, [11], difficulty=14, dice=showing(7)).damage == 7 + 3
    assert combat.sweep(replace(SWORD, weapon=amount("1d10")), [16], dice=[*showing(7), 4]).damage == 4 + 1
    critical = combat.sweep(SWORD, [40, 30], dice=[10, 10, 2, *showing(2)])
    assert (critical.struck, critical.damage) == ((0, 1), 10)
    assert combat.sweep_odds(SWORD, [15]) == {15: F(1, 2)}
    assert combat.sweep_odds(SWORD, [11], difficulty=15, rules=Rulebook(simple_pass=True)) == {11: F(648, 1000)}


def test_the_game_master_may_set_a_weapons_fatigue():
    assert gear.fatigue("pistol", ["mail"], supplied=1, rules=Rulebook(fatigue="gear")) == 1 + 2


def test_a_blow_rolls_its_weapons_extra_d10():
    assert exchange(replace(SWORD, weapon=amount("1d10")), KNIFE, dice=[*showing(7, 4), 9]).dealt == (9 + 3 - 1, 0)


def test_a_mook_with_fixed_dice_sweeps_without_chance():
    assert combat.sweep_odds(battles.mook(10, Amount()), [14, 15], difficulty=12, rules=FIXED) == {14: 1, 15: 0}
