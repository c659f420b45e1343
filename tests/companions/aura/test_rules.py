"""Characters, adversity, combat and magic, against values worked by hand."""

from dataclasses import replace
from fractions import Fraction as F

import pytest

from exil_core.companions.aura import STANDARD, Rulebook, battles, combat, gear, magic, perils, spending, vehicles
from exil_core.companions.aura.amounts import amount
from exil_core.companions.aura.characters import Trait, advance, award, build
from exil_core.companions.aura.combat import Fighter, exchange
from exil_core.companions.aura.contests import contender
from exil_core.companions.aura.examples import EXAMPLES, RACHELLE, showing
from exil_core.companions.aura.exercises import TOPICS
from exil_core.companions.aura.gauges import Gauges, heal, hurt, rest, strain, treat, treatment_odds
from exil_core.companions.aura.throws import Throw
from exil_core.engine.errors import ExilError

SCORES = {"FOR": 5, "res": 6, "Adresse": 5, "PER": 3, "INT": 4, "Volonte": 4, "CHA": 4, "EDU": 4}
SWORD, KNIFE = Fighter(10, amount("◆"), armour=2), Fighter(10, amount("▼"), armour=1)
ALL = "▼ + ◆ + ▲"


@pytest.mark.parametrize("key", EXAMPLES)
def test_printed_examples_agree_but_for_the_known_errors(key):
    differing = [finding.computed for finding in EXAMPLES[key].findings(STANDARD) if not finding.agrees]
    assert differing == {"AB1": [4, 3, 2], "AB4": [False, 6], "AB22": [False]}.get(key, [])
    assert set(EXAMPLES[key].rulings) <= set(STANDARD.data.rulings)


@pytest.mark.parametrize(
    ("table", "column", "cells"),
    [
        ("difficulties", "value", [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22]),
        ("severities", "lowest", [1, 6, 11]),
        ("severities", "penalty", [0, -1, -3]),
        ("medicine", "total", [8, 12, 16]),
        ("shocks", "difficulty", [12, 14, 16, 18]),
        ("shocks", "loss", ["1", "▼", "◆", "▲"]),
        ("hazards", "difficulty", [12, 14, 16, 18]),
        ("hazards", "reduced", ["0", "?", "?", "?"]),
        ("hazards", "full", ["▼", "◆", "▲", "?"]),
        ("weapons", "damage", ["1", "▼", "◆", "▲", "?", "?", "?", f"{ALL} + 1d10"]),
        ("weapons", "fatigue", [0, 0, 1, 2, None, None, None, None]),
        ("armours", "protection", [0, 1, 2, 3, 4, 5]),
        ("ranges", "difficulty", [6, 10, 14, 18, 2]),
        ("mook_dice", "value", [3, 5, 7]),
        ("units", "value", [0.5, 1, 2]),
        ("effects", "difficulty", [6, 8, 10, 12, 14, 16, 18]),
        (
            "parameters",
            "intensity",
            ["1", "▼", "◆", "▲", "?", "◆ + ▲", ALL, *(f"{ALL} + {n}d10" for n in (1, 2, 3, 4))],
        ),
    ],
)
def test_table_figures(table, column, cells):
    assert [getattr(row, column) for row in STANDARD[STANDARD.data.find_table(table)].values()] == cells


def test_building_a_character():
    traits = [Trait("Épéiste", 6), Trait("Guérison", 3, "magic"), Trait("Avare", 2, "negative")]
    sheet = build(SCORES, traits)
    assert (sheet.life, sheet.aura, sheet.points_left, sheet.trait_points_left) == (4, 4, -3, 18)
    assert [str(fault) for fault in sheet.faults] == ["3 points de caractéristique en trop."]
    other = build(SCORES, traits, rules=Rulebook(magic_costs="physical", rounding="nearest"))
    assert (other.life, other.points_left, other.faults) == (4, 0, ())
    assert build(SCORES, rules=Rulebook(rounding="nearest")).life == 5
    assert len(build(SCORES, [Trait("force", 7)]).faults) == 2
    assert Gauges(1).boxes == (1, 0, 0)


def test_experience():
    assert [advance(kind, 4, 10).cost for kind in ("trait", "characteristic", "new_flaw", "ease_flaw")] == [
        5,
        10,
        -8,
        4,
    ]
    assert advance("characteristic", 7, 9).left == 9
    assert (award(2, 7, 3), award(2, 7, 3, rules=Rulebook(pool_gives_experience=True))) == (2, 4)


def test_wounds_tick_one_box_and_overflow():
    ticked = [hurt(Gauges(5), damage).life.ticked for damage in (0, 5, 6, 10, 11)]
    assert ticked == [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 1, 0), (0, 0, 1)]
    assert hurt(Gauges(5, (5, 4, 0)), 1).life.ticked == (5, 4, 1)
    assert hurt(Gauges(5, (0, 0, 3)), 11).dying
    assert [Gauges(5, ticked).penalty() for ticked in ((5, 0, 0), (0, 4, 0), (0, 1, 1))] == [0, -1, -3]
    assert strain(Gauges(3, (0, 2, 1)), Gauges(4), 7).life.ticked == (1, 0, 0)


def test_dying():
    assert [perils.dying_odds(5, damage)["dead"] * 1000 for damage in (1, 5, 6, 11)] == [28, 500, 648, 972]
    assert perils.dying_odds(5, 2, rules=Rulebook(wounds_hinder_dying=True))["dead"] == F(1, 2)
    fates = [perils.dying_test(integrity, 1, dice=showing(4)).fate for integrity in (2, 6, 7, 8, 12)]
    assert fates == ["dead", "unconscious", "helpless", "hampered", "active"]
    # At 5 against 19, only a critical survives, and the least of them (11) is already a success.
    assert perils.death_odds(5, 9) == F(972, 1000)
    awake, out = (
        {"dead": 28, "unconscious": 472, "helpless": 148},
        {"dead": 268, "unconscious": 604 - 12, "helpless": 61 - 3},
    )
    assert {fate: perils.dying_odds(5, 1)[fate] * 1000 for fate in awake} == awake
    assert {fate: perils.dying_odds(5, 1, unconscious=True)[fate] * 1000 for fate in out} == out
    dies_awake = dies_out = 0.0
    for _ in range(200):
        dies_awake, dies_out = (
            (p["dead"] + p["unconscious"] * dies_out + p["helpless"] * dies_awake) / 1000 for p in (awake, out)
        )
    assert perils.death_odds(5, 1) == pytest.approx(dies_awake)


def test_shocks_hazards_and_breath():
    assert perils.endure(5, perils.shock("terrifiante"), dice=[2, 6, 9]).loss == 6
    assert dict(perils.loss_odds(5, perils.shock("troublante"))) == {1: F(648, 1000), 0: F(352, 1000)}
    blast = perils.hazard("very_hard", reduced="▼", protection=1)
    assert [perils.endure(score, blast, dice=[3, 6, 9]).loss for score in (9, 10)] == [8, 2]
    assert perils.endure(0, perils.hazard("harsh", sheltered=True), dice=[3, 6, 9]).loss == 0
    stages = [perils.next_stage(*case) for case in (("trying", True), ("trying", False), ("harsh", True))]
    assert stages == ["harsh", "trying", None]
    assert perils.hold_breath(4, 8, active=False) is None
    assert perils.hold_breath(4, 6, active=True, dice=[3, 6, 9]).margin == 4 + 3 - 11
    assert perils.breath_odds(1, 4, active=False) == [1, 1, F(104, 1000), F(104 * 28, 10**6)]


def test_healing():
    course = [day.ticked for day in rest(Gauges(5, (3, 2, 1)), 30)]
    assert course == [(1, 1, 1), (1, 0, 1), *[(0, 0, 1)] * 4, (0, 1, 0), (1, 0, 0), (0, 0, 0)]
    assert rest(Gauges(5, (0, 4, 0)), 1, ideal=True)[0].ticked == (2, 2, 0)
    assert rest(Gauges(5, (4, 3, 0)), 9, calm=False)[-1].ticked == (5, 2, 0)
    assert heal(Gauges(5, (0, 4, 1)), 2, 1).ticked == (0, 4, 1)
    assert [treat(base, 2, dice=[3, 5, 9]).boxes for base in (0, 1, 5, 9)] == [
        (0, 0, 0),
        (5, 0, 0),
        (5, 3, 0),
        (5, 3, 1),
    ]
    assert treatment_odds(3, 3) == [F(972, 1000), F(500, 1000), F(28, 1000)]


def test_spending():
    assert spending.price(points=2, extra_traits=3, rerolls=2, retries=2) == 2 + 6 + 2 + 3
    aura, life = Gauges(3), Gauges(4)
    paid = spending.pay(9, aura, life, pool=2)
    assert (paid.pool, paid.strain.aura.ticked, paid.strain.life.ticked) == (0, (3, 2, 1), (1, 0, 0))
    assert spending.pay(7, aura, life, rules=Rulebook(spending="severity")).strain.aura.ticked == (0, 1, 0)
    bled = spending.pay(2, aura, life, with_life=True).strain
    assert (bled.aura, bled.life.ticked) == (aura, (2, 0, 0))
    assert spending.rescue_odds(5, 10, 2) == (F(784, 1000), F(148 + 2 * 136, 1000))
    assert spending.rescue_odds(5, 10, 2, rules=Rulebook(spend_first=True))[1] == 2
    assert spending.reroll(5, 10, [4, 9], dice=[7]).total == 12
    assert [spending.reroll_odds(5, 10, others) for others in ([4, 9], [2, 10], [1, 1])] == [F(1, 2), F(1, 2), 0]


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


def test_magic():
    plans = [
        magic.plan(spell)
        for spell in (magic.Spell("illusion"), magic.Spell("life", 3), replace(RACHELLE, ingredients=1))
    ]
    assert [(plan.difficulty, plan.preparation) for plan in plans] == [(8, 0), (21, None), (12, 2)]
    mage = magic.Mage(3, 6)
    casting = magic.cast(RACHELLE, mage, [14, 15], dice=showing(6))
    assert (casting.affected, casting.free_rows) == ((0,), 2)
    assert magic.improve(RACHELLE, mage, casting, reach=1, intensity=2) == (replace(RACHELLE, reach=3, intensity=2), 1)
    assert magic.intensity(8, Throw(2, 5, 9), dice=[3, 4]) == 23
    assert [magic.may_store(count, mage) for count in (2, 3)] == [True, False]
    assert [magic.steal_aura(11, w, 3, dice=[2, 5, 9, 4, 5, 6]).taken for w in (5, 12)] == [9, 0]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gear.weapon("Mousquet"), "manque dans la source"),
        (lambda: perils.hazard("trying"), "manque dans la source"),
        (lambda: magic.intensity(4, Throw(2, 5, 9)), "manque dans la source"),
        (lambda: gear.fatigue("pistol", [], rules=Rulebook(fatigue="gear")), "manque dans la source"),
        (lambda: spending.pay(3, Gauges(1), Gauges(1)), "pas assez de cases"),
        (lambda: treat(5, 3, earlier_trait=3), "meilleur médecin"),
        (lambda: battles.actions(4, 3), "Adresse"),
        (lambda: magic.plan(replace(RACHELLE, haste=4)), "hâte"),
        (lambda: magic.cast(RACHELLE, magic.Mage(5, 0)), "Trait de magie"),
        (lambda: build({"FOR": 5}), "chaque caractéristique"),
        (lambda: Gauges(3, (0, 0, 2)), "Cases cochées"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ExilError, match=message):
        call()


@pytest.mark.parametrize("exercise", [one for topic in TOPICS.values() for one in topic.exercises], ids=lambda e: e.key)
def test_each_misreading_is_told_apart(exercise):
    for question in (exercise.question(seed, STANDARD) for seed in range(25)):
        assert question.mark(question.answer).right
        assert all(question.mark(wrong.answer).mistakes == (wrong.advice,) for wrong in question.misreadings)


@pytest.mark.parametrize("bought", ["points", "extra_traits", "rerolls", "retries"])
def test_nothing_is_sold_back_for_aura(bought):
    with pytest.raises(ExilError, match="de 0 à"):
        spending.price(**{bought: -1})


def test_the_unconscious_keep_the_low_die_against_death():
    fates = [perils.dying_test(2, 1, unconscious=out, dice=[4, 9, 10]).fate for out in (False, True)]
    assert fates == ["helpless", "dead"]  # 11, then 6, against 11
