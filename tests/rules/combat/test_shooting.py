from dataclasses import replace
from fractions import Fraction

import pytest

from exil_core import ExilError, Rulebook, odds, shoot
from exil_core.rules.combat import Mark, burst_targets, choose_pass, fire, firearm_mishap, range_band, stray_shot, unjam
from exil_core.rules.combat.passes import strongest_pass
from exil_core.rules.combat.ranges import minimum_margin, shot_target
from tests.rules.combat.cast import ARCHER, CHIEF, JARC, MATTHEUS, RIFLEMAN, THUG

STRAYS = Rulebook(stray_shots=True)


def bolt(die=1, **options):
    return shoot(ARCHER, JARC, dice=[die], **{"poff": 10, "band": "short", **options})


def test_under_the_minimum_margin():
    shots = [shoot(ARCHER, JARC, poff=10, metres=20, pdef=6, dice=[die]) for die in (2, 3, 8, 9)]
    assert [(shot.margin, shot.outcome, shot.damage) for shot in shots] == [
        (6, "full", 9), (5, "partial", 4), (0, "partial", 4), (-1, "miss", 0),
    ]  # fmt: skip
    assert not shoot(ARCHER, JARC, poff=10, metres=20, dice=[8], rules=Rulebook(equal_succeeds=False)).hit


@pytest.mark.parametrize(
    ("metres", "limits", "nearest"),
    [(2, "point_blank", "point_blank"), (2.5, "short", "short"), (12, "short", "short"), (13, "medium", "short"),
     (30, "long", "medium"), (51, "extreme", "long"), (200, "extreme", "extreme")],
)  # fmt: skip
def test_range_bands(metres, limits, nearest):
    crossbow = ARCHER.main_weapon()
    assert range_band(crossbow, metres) == limits
    assert range_band(crossbow, metres, Rulebook(range_bands="nearest")) == nearest


@pytest.mark.parametrize(
    ("options", "poff", "target"),
    [
        ({"band": "Bout portant"}, 10, 13), ({}, 10, 10), ({"band": "medium"}, 10, 8), ({"band": "long"}, 10, 6),
        ({"band": "extreme"}, 5, 1), ({"band": "extreme", "aim": 3}, 6, 2), ({"aim": 1}, 11, 11), ({"aim": 5}, 13, 13),
        ({"movement": "slow"}, 10, 9), ({"movement": "fast"}, 10, 7), ({"visibility": -2, "cover": -3}, 10, 5),
        ({"called": "head"}, 6, 6), ({"bonus": -3}, 7, 7),
    ],
)  # fmt: skip
def test_what_changes_the_poff_and_what_only_the_target(options, poff, target):
    assert (bolt(**options).poff, bolt(**options).target) == (poff, target)


@pytest.mark.parametrize(
    ("options", "minimum"),
    [({}, 0), ({"activity": "walking"}, 1), ({"activity": "running"}, 3), ({"activity": "running", "pdef": 1}, 3),
     ({"activity": "running", "pdef": 5}, 5), ({"aware": True}, 6)],
)  # fmt: skip
def test_minimum_margins(options, minimum):
    assert bolt(**options).pdef == minimum


@pytest.mark.parametrize(
    "options",
    [{"band": None}, {"metres": 5}, {"band": None, "metres": 201}, {"activity": "vole"}, {"aim": -1}, {"mishap": True}],
)
def test_bad_input(options):
    with pytest.raises(ExilError):
        bolt(**options)


def test_a_rapier_does_not_shoot_nor_an_empty_gun():
    with pytest.raises(ExilError, match="contact"):
        shoot(JARC, THUG, poff=5, band="short")
    with pytest.raises(ExilError, match="vide"):
        shoot(MATTHEUS, THUG, poff=5, band="short", rounds=0)


def test_poff_zero_fires_nothing():
    shot = shoot(MATTHEUS, THUG, poff=0, metres=1, dice=[])
    assert (shot.hit, shot.rounds) == (False, 6)


def test_a_revolver_halves_the_cuirass():
    shot = shoot(MATTHEUS, CHIEF, poff=9, metres=20, pdef=3, dice=[2])
    assert (shot.margin, shot.damage, shot.rounds) == (5, 6, 5)
    assert {offer.key: offer.damage for offer in shot.passes} == {
        "mighty_blow": 11, "gap": 8, "impact": 6, "knockdown": 6, "invented": 6,
    }  # fmt: skip
    rifle = shoot(RIFLEMAN, replace(THUG, armour="Armure d'assaut de prétorien"), poff=9, metres=20, dice=[2])
    assert rifle.damage == 9 + 4 - 2


def test_physique_draws_a_bow_and_not_a_crossbow():
    strong = replace(ARCHER, physique="Exc")
    damages = [shoot(each, JARC, poff=6, metres=5, dice=[1]).damage for each in (strong, replace(strong, weapon="Arc"))]
    assert damages == [6 + 5, 6 + 2 + 2]


@pytest.mark.parametrize(("pdef", "faces"), [(6, 7), (None, 12)])
def test_how_often_the_rifleman_can_kill_outright(pdef, faces):
    def unlocks(dice):
        return "fatal_shot" in {
            offer.key for offer in shoot(RIFLEMAN, JARC, poff=13, metres=40, pdef=pdef, dice=dice).passes
        }

    assert odds(unlocks).chance() == Fraction(faces, 12)


@pytest.mark.parametrize(
    ("reading", "target", "damage", "killed"),
    [
        ("kills", JARC, 21, True),
        ("spares_players", JARC, 18, False),
        ("spares_players", THUG, 21, True),
        ("mighty_blow", THUG, 18, False),
    ],
)
def test_fatal_shot(reading, target, damage, killed):
    rules = Rulebook(fatal_shot=reading)
    shot = shoot(RIFLEMAN, target, poff=13, metres=40, pdef=6, dice=[1], rules=rules)
    consequence = choose_pass(shot, "Tir fatal", rules=rules)
    assert (consequence.damage, "killed" in consequence.results) == (damage, killed)


@pytest.mark.parametrize(
    ("key", "acted", "damage", "results", "value"),
    [("gap", False, 19, (), 1), ("impact", False, 18, ("loses_action",), -2), ("impact", True, 18, ("hindered",), -2),
     ("knockdown", False, 18, ("prone",), 0), ("disarm", False, 18, ("disarmed",), 0),
     ("elite_shot", False, 18, (), 0)],
)  # fmt: skip
def test_ranged_passes(key, acted, damage, results, value):
    consequence = choose_pass(bolt(aim=3), key, acted=acted)
    assert (consequence.damage, consequence.results, consequence.value) == (damage, results, value)


def test_an_empty_hand_is_maimed():
    shot = shoot(ARCHER, replace(JARC, weapon=None), poff=10, metres=5, dice=[1])
    assert choose_pass(shot, "disarm").results == ("maimed",)


def test_burst_sizes():
    heavy = replace(CHIEF, weapon="Mitrailleuse lourde")
    assert [burst_targets(replace(CHIEF, talents={"Tireur": level})) for level in (3, 7, 8, 12)] == [1, 1, 2, 3]
    assert (burst_targets(heavy), burst_targets(heavy, 5)) == (8, 5)
    for shooter, rules in [(MATTHEUS, {}), (CHIEF, {"bursts": False})]:
        with pytest.raises(ExilError):
            burst_targets(shooter, rules=Rulebook(**rules))


def test_a_burst_is_one_die_and_the_whole_magazine():
    marks = [Mark(JARC, 10, pdef=2), Mark(THUG, 30)]
    volley = fire(CHIEF, marks, poff=5, burst=True, dice=[3])
    assert ([shot.damage for shot in volley.shots], volley.aftermath.rounds, volley.aftermath.jams) == (
        [9, 11],
        0,
        False,
    )
    assert fire(CHIEF, marks, poff=5, burst=True, dice=[12]).aftermath.jams
    for options in [{"marks": marks}, {"marks": marks * 2, "burst": True}]:
        with pytest.raises(ExilError):
            fire(CHIEF, poff=5, **options)


def test_only_the_needle_pistol_jams_on_a_single_twelve():
    needles = shoot(replace(MATTHEUS, weapon="Pistolet à aiguilles"), THUG, poff=10, metres=1, dice=[12])
    assert (needles.hit, needles.jams) == (True, True)
    assert not shoot(CHIEF, THUG, poff=8, metres=1, dice=[12]).jams


def test_the_cone_takes_everyone_for_one_round():
    sonic = replace(RIFLEMAN, weapon="Fusil sonique")
    volley = fire(sonic, [Mark(THUG, 5)] * 3, poff=13, lethal=False, dice=[4])
    assert ([shot.damage for shot in volley.shots], volley.aftermath.rounds) == ([13] * 3, 5)
    assert "fatal_shot" not in {offer.key for offer in volley.shots[0].passes}


def test_mishaps():
    revolver = MATTHEUS.main_weapon()
    mishaps = [firearm_mishap(revolver, dice=[die, 7]) for die in range(1, 13)]
    assert [(each.kind, each.penalty, each.damage) for each in mishaps] == (
        [("nothing", 0, 0)] * 4 + [("misfire", -3, 0)] * 3 + [("jam", 0, 0)] * 3 + [("explosion", 0, 9)] * 2
    )
    assert odds(lambda dice: firearm_mishap(revolver, dice=dice).damage).mean() == Fraction(17, 2) / 6
    assert [unjam(replace(MATTHEUS, pds=19), dice=[die]).success for die in (5, 6)] == [True, False]


def test_when_mishaps_are_rolled():
    def miss(*dice, rules=STRAYS, **options):
        return shoot(MATTHEUS, THUG, poff=5, metres=9, dice=dice, rules=rules, **options)

    assert (miss(6, 12).mishap, miss(6, 12).stray.victim) == (None, "ally")
    assert miss(6, 4, 1, mishap=True).stray.victim == "scenery"
    jammed = miss(6, 8, rules=STRAYS.but(mishaps="every_miss"))
    assert (jammed.jams, jammed.stray) == (True, None)
    assert miss(5, mishap=True).mishap is None
    assert miss(6, rules=Rulebook()).stray is None
    with pytest.raises(ExilError, match="incidents"):
        miss(6, mishap=True, rules=Rulebook(mishaps="off"))


@pytest.mark.parametrize(
    ("poffs", "faces"),
    [((1, 3), (1, 3, 4, 4)), ((4, 6), (3, 3, 3, 3)), ((7, 9), (5, 3, 2, 2)), ((10, 12), (9, 1, 1, 1))],
)
def test_stray_shots(poffs, faces):
    for poff in poffs:
        chances = odds(lambda dice, poff=poff: stray_shot(poff, dice=dice, rules=STRAYS).victim)
        assert tuple(12 * chances[kind] for kind in ("scenery", "neutral", "enemy", "ally")) == faces


def test_strays_that_hit_nobody():
    assert stray_shot(13, dice=[], rules=STRAYS).victim is None
    assert stray_shot(3, present=["enemy"], dice=[12], rules=STRAYS).victim == "scenery"


@pytest.mark.parametrize(("name", "label"), [("cover", "Couvert"), ("visibility", "Visibilité")])
def test_a_refused_modifier_is_named(name, label):
    with pytest.raises(ExilError, match=label):
        shoot(MATTHEUS, THUG, poff=9, metres=10, dice=[1], **{name: -100})


def test_a_softened_fatal_shot_says_what_it_is_worth():
    shot = shoot(RIFLEMAN, THUG, poff=13, metres=40, pdef=6, dice=[1], rules=Rulebook(fatal_shot="mighty_blow"))
    assert "coups puissants" in next(offer.effect for offer in shot.passes if offer.key == "fatal_shot")


def test_between_the_plates_a_shot_meets_no_armour():
    assert shoot(ARCHER, CHIEF, poff=10, metres=5, armour_gap=-2, dice=[1]).damage == 8 + 5


def test_a_second_weapon_lends_its_lethality_only_if_it_is_fired():
    pair, sabre = (replace(MATTHEUS, second_weapon=name) for name in ("Fusil militaire", "Sabre"))
    assert shoot(pair, THUG, poff=6, metres=5, dice=[1]).damage == 6 + 2
    assert fire(pair, [Mark(THUG, 5)], poff=6, dice=[1]).shots[0].damage == 6 + 2
    assert shoot(pair, THUG, poff=6, metres=5, second_shot=True, dice=[1]).damage == 6 + 4
    assert shoot(sabre, THUG, poff=6, metres=5, dice=[1]).damage == 6 + 2


def test_only_a_lethal_shot_can_be_fatal():
    lethal = fire(RIFLEMAN, [Mark(THUG, 5)], poff=13, dice=[1]).shots[0]
    harmless = shoot(RIFLEMAN, THUG, poff=13, metres=5, lethal=False, dice=[1])
    assert {offer.key for offer in lethal.passes} - {offer.key for offer in harmless.passes} == {"fatal_shot"}


def test_the_strongest_shot_is_fatal_where_the_table_lets_it_kill():
    spares = Rulebook(fatal_shot="spares_players")
    assert [strongest_pass(13, target, True, spares) for target in (THUG, JARC)] == ["fatal_shot", "mighty_blow"]
    assert strongest_pass(12, THUG, True) == "mighty_blow"


def test_a_shot_held_back_reads_the_ranged_tiers():
    house = Rulebook(figures={"ranged_pass_tiers.first.mighty_blow": 2})
    assert choose_pass(bolt(rules=house), "mighty_blow", tier=1, rules=house).damage == 10 + 5 + 2


def test_the_last_round_can_be_fired():
    assert shoot(MATTHEUS, THUG, poff=6, metres=5, rounds=1, dice=[1]).rounds == 0


def test_a_burst_that_misfires_spends_one_round():
    assert fire(CHIEF, [Mark(THUG, 5)], poff=5, burst=True, mishap=True, dice=[11, 5]).aftermath.rounds == 29


def test_a_burst_strays_with_its_weakest_miss_and_among_those_present():
    marks = [Mark(JARC, 5), Mark(THUG, 5, called="leg")]
    stray = fire(CHIEF, marks, poff=8, burst=True, bystanders=["enemy"], dice=[11, 12], rules=STRAYS).aftermath.stray
    assert (stray.poff, stray.victim) == (6, "scenery")
    assert shoot(MATTHEUS, THUG, poff=5, metres=5, bystanders=[], dice=[11, 12], rules=STRAYS).stray.victim == "scenery"


def test_a_miss_reports_its_mishap():
    assert shoot(MATTHEUS, THUG, poff=5, metres=5, mishap=True, dice=[11, 5]).mishap.kind == "misfire"
    assert shoot(ARCHER, THUG, poff=5, metres=5, dice=[11], rules=Rulebook(mishaps="every_miss")).mishap is None


def test_exact_odds_tell_the_four_mishaps_apart():
    chances = odds(lambda dice: firearm_mishap(MATTHEUS.main_weapon(), dice=dice).kind)
    assert {kind: 12 * chance for kind, chance in chances.items()} == {
        "nothing": 4, "misfire": 3, "jam": 3, "explosion": 2,
    }  # fmt: skip


def test_an_explosion_never_heals():
    assert firearm_mishap(replace(MATTHEUS.main_weapon(), lethality=-2), dice=[12, 1]).damage == 0


def test_clearing_a_jam_takes_the_penalty_given():
    assert unjam(replace(MATTHEUS, pds=9), penalty=-1, dice=[1]).target == 6 - 1


def test_nothing_else_weighs_on_a_shot_by_default():
    assert (shot_target(10, "medium"), minimum_margin()) == ((10, 8), 0)
    assert range_band(ARCHER.main_weapon(), 0) == "point_blank"


@pytest.mark.parametrize(("cell", "face"), [("scenery", 10), ("neutral", 11), ("enemy", 12)])
def test_a_table_may_leave_a_kind_of_victim_out(cell, face):
    rules = STRAYS.but(figures={f"stray_shot_victims.first.{cell}": face})
    assert stray_shot(10, dice=[face], rules=rules).victim == cell


def test_a_fatal_shot_takes_just_what_kills():
    rules = Rulebook(dead_at_zero=True)
    shot = shoot(RIFLEMAN, THUG, poff=13, metres=40, pdef=6, dice=[1], rules=rules)
    assert choose_pass(shot, "fatal_shot", rules=rules).damage == 20
    assert next(offer.damage for offer in shot.passes if offer.key == "fatal_shot") == 13 - 6 + 4


def test_a_burst_tells_its_stray_and_its_empty_magazine():
    volley = fire(CHIEF, [Mark(THUG, 5)], poff=8, burst=True, dice=[9, 1], rules=STRAYS)
    assert (volley.shots[0].target, [step.ruling for step in volley.aftermath.steps]) == (8, ["C44", "C47"])


def test_exact_odds_follow_one_path_for_each_kind_of_stray():
    assert len(odds(lambda dice: str(stray_shot(5, dice=dice, rules=STRAYS).steps[0]))) == 4
