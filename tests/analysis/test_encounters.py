from dataclasses import replace
from fractions import Fraction
from math import sqrt
from statistics import mean, stdev

import pytest

from exil_core import Character, ExilError, Rulebook, odds, shoot
from exil_core.analysis import Participant, Tactics, duel_odds, encounter_odds, one_shot_kills
from exil_core.analysis.encounters import encounter_sliced
from exil_core.rules.combat import choose_pass
from exil_core.rules.rulebook import STANDARD
from tests.analysis.reference import JARC, THUG, VARIANTS, random_pairs
from tests.analysis.rolled_fights import RolledFight

TO_THE_END = Tactics(flees_at=None)
RIFLEMAN = Character("Embusqué", {"Tireur": 11}, weapon="Fusil militaire")
GUNNER = Character("Mattheüs", {"Tireur": 9}, weapon="Revolver d'ordonnance")
SPY = Character("Espionne", {"Tireur": 10, "Bricoleur": 5}, weapon="Pistolet à aiguilles")
DUMMY = Participant(Character("Mannequin", pds=1))
SNIPER = Participant(RIFLEMAN, poff=13)

MIXED = (
    [Participant(JARC, poff=9), Participant(GUNNER, poff=8, metres=20, rounds=1), Participant(SPY, poff=9, metres=4)],
    [Participant(THUG, poff=8), Participant(replace(THUG, pds=12), poff=8), Participant(THUG, poff=7, modifier=2)],
)
AMBUSH = (
    [Participant(replace(JARC, player=True)), Participant(JARC, poff=8, modifier=2)],
    [SNIPER, Participant(THUG, poff=8)],
)
BRAWL = [Participant(THUG, poff=9)] * 2, [Participant(replace(THUG, physique="Fai"), poff=9)] * 3
SPRAYER = Character("Forgien", {"Tireur": 12, "Bricoleur": 6}, weapon="Mitraillette")
NEST = replace(SPRAYER, talents={"Tireur": 9}, weapon="Mitrailleuse lourde")
HAIL = [Participant(JARC, poff=poff) for poff in (3, 6, 9, 7)], [Participant(SPRAYER, poff=10), Participant(THUG)]
CROSSFIRE = [Participant(SPRAYER, poff=9, rounds=2), *HAIL[0][:2]], [Participant(NEST, poff=8), *BRAWL[1][:2]]


@pytest.mark.parametrize(
    ("sides", "tactics", "approach", "rules"),
    [
        (MIXED, (Tactics(), Tactics()), 0, STANDARD),
        (MIXED, (Tactics(targets="random", flees_at=None), Tactics(targets="weakest")), 1, Rulebook(adrenaline=True)),
        (AMBUSH, (Tactics(targets="strongest"), Tactics()), 1, Rulebook(fatal_shot="spares_players")),
        (BRAWL, (Tactics(targets="weakest"), Tactics(flees_at="serious")), 0, Rulebook(simultaneous_blows=True)),
        (HAIL, (Tactics(), Tactics(targets="weakest", flees_at=None)), 1, STANDARD),
        (CROSSFIRE, (Tactics(targets="random"), Tactics()), 0, Rulebook(simultaneous_blows=True)),
    ],
)
def test_fights_rolled_die_by_die_agree(sides, tactics, approach, rules):
    forecast = encounter_odds(*sides, tactics=tactics, approach=approach, runs=30_000, rules=rules)
    fights = [RolledFight(sides, tactics, approach, rules, seed) for seed in range(1, 1001)]

    def assert_near(estimate, happened):
        spread = sqrt(estimate.value * (1 - estimate.value) / len(fights))
        assert mean(happened) == pytest.approx(estimate.value, abs=4 * spread + 0.003)

    assert_near(forecast.win, [fight.holds(0) and not fight.holds(1) for fight in fights])
    for side, fates in enumerate((forecast.party, forecast.foes)):
        for position, fate in enumerate(fates):
            for name in ("dies", "helpless", "flees", "stands"):
                assert_near(getattr(fate, name), [fight.sides[side][position].fate == name for fight in fights])
    turns = [fight.turns for fight in fights if not (fight.holds(0) and fight.holds(1))]
    assert mean(turns) == pytest.approx(forecast.turns.value, abs=4 * stdev(turns) / sqrt(len(turns)))


@pytest.mark.parametrize("name", VARIANTS)
def test_one_against_one_gives_the_exact_duel(name):
    a, b, rules = VARIANTS[name][0]
    exact = duel_odds(a, b, (8, 8), rules=rules)
    found = encounter_odds(
        [Participant(a, poff=8)], [Participant(b, poff=8)], tactics=TO_THE_END, runs=40_000, rules=rules
    )
    assert (found.win.value, found.loss.value) == pytest.approx((exact.win, exact.loss), abs=0.01)


@pytest.mark.parametrize("metres", [1, 10, 20, 50, 100])
def test_a_shot_kills_as_often_as_the_rules_say(metres):
    gunner = Participant(replace(GUNNER, talents={"Tireur": 12}), poff=12, metres=metres)
    target = replace(THUG, pds=11, armour="Cuir renforcé")

    def kills(dice):
        shot = shoot(gunner.character, target, poff=12, pdef=4, metres=metres, dice=dice)
        return (choose_pass(shot, "mighty_blow") if shot.passes else shot).damage > 11

    found = [threat.chance for threat in one_shot_kills([gunner], [target]) if threat.side == 0]
    assert sum(found) == odds(kills).chance()


def test_the_rifleman_unlocks_tir_fatal_on_seven_faces():
    (threat,) = [one for one in encounter_odds([JARC], [THUG, SNIPER], runs=10).threats if one.side == 1]
    assert (threat.attacker, threat.target, threat.poff, threat.pdef) == (1, 0, 13, 6)
    assert (threat.chance, threat.unaware, threat.fatal_shot) == (Fraction(7, 12), 1, True)


def test_a_careful_rifleman_is_still_a_threat_but_a_thug_is_none():
    assert [(one.poff, one.played) for one in one_shot_kills([JARC], [RIFLEMAN])] == [(13, False)]
    assert one_shot_kills([JARC], [THUG]) == ()


def test_a_small_threat_does_not_hide_a_greater_one():
    threats = one_shot_kills([replace(JARC, pds=14)], [Participant(RIFLEMAN, poff=10)])
    found = [(one.poff, one.played, one.chance * 12) for one in threats if one.side == 1]
    assert found == [(13, False, 8), (10, True, 5)]  # PC 9 gives Pdef 5; Poff 10 deals 10 - 5 + 4 + 7


def test_an_empty_gun_takes_a_turn_to_reload_and_a_jammed_one_needs_a_bricoleur():
    assert encounter_odds([SNIPER], [DUMMY], tactics=TO_THE_END).turns.value == 1
    assert encounter_odds([replace(SNIPER, rounds=0)], [DUMMY], tactics=TO_THE_END).turns.value == 2
    stuck = encounter_odds([replace(SNIPER, jammed=True)], [DUMMY], tactics=TO_THE_END, runs=50)
    assert (stuck.draw.value, stuck.turns) == (1, None)


def test_each_round_is_spent():
    assert encounter_odds([SNIPER], [DUMMY] * 6, tactics=TO_THE_END, runs=50).turns.value == 7


def test_a_burst_takes_a_target_for_four_levels_on_one_die_and_empties_the_magazine():
    def turns(count, rounds=None, rules=STANDARD):
        gunner = Participant(replace(SPRAYER, talents={"Tireur": 13, "Bricoleur": 12}), poff=13, rounds=rounds)
        return encounter_odds([gunner], [DUMMY] * count, tactics=TO_THE_END, rules=rules).turns.value

    assert (turns(3), turns(3, rules=Rulebook(bursts=False))) == (1, 3)
    # Burst, reload and one more shot; a 12 adds a turn to clear the jam.
    assert turns(4) == pytest.approx(3 + 1 / 12, abs=0.01) == turns(3, rounds=2)


def test_melee_waits_for_the_approach():
    assert encounter_odds([Participant(JARC, poff=12)], [DUMMY], tactics=TO_THE_END, approach=3).turns.value == 4


def test_the_badly_hurt_flee_at_once():
    forecast = encounter_odds([JARC], [replace(THUG, pds=9)], runs=20)
    assert (forecast.win.value, forecast.foes[0].flees.value, forecast.turns.value) == (1, 1, 0)


def test_adrenaline_hides_only_wounds_taken_since_the_fight_began():
    hurt, rules = replace(JARC, pds=10), Rulebook(adrenaline=True)
    fresh, carried = (encounter_odds([Participant(hurt, carried=one)], [THUG], rules=rules) for one in (0, None))
    assert fresh.win.low > carried.win.high


@pytest.mark.parametrize(("splits", "poff"), [("even", 6), ("bold", 9), ("all_in", 12), ("wary", 3), ("given", 7)])
def test_split_policies(splits, poff):
    helpless_foe = Participant(replace(THUG, talents={}, weapon=None, pds=0))
    forecast = encounter_odds(
        [Participant(JARC, poff=7)], [helpless_foe], tactics=Tactics(splits=splits, flees_at=None)
    )
    assert forecast.turns.value == pytest.approx(12 / poff, rel=0.04)


def test_a_seed_repeats_and_intervals_hold_the_truth():
    exact = duel_odds(JARC, THUG, (9, 8)).win
    sides = [Participant(JARC, poff=9)], [Participant(THUG, poff=8)]
    wins = [encounter_odds(*sides, tactics=TO_THE_END, runs=300, seed=seed).win for seed in [*range(60), 0]]
    assert wins[0] == wins[-1] and len(set(wins)) > 10
    assert sum(win.low <= exact <= win.high for win in wins[:60]) >= 52 and wins[0].high - wins[0].low < 0.12


def test_thirty_against_thirty_reports_its_progress():
    progress = list(encounter_sliced(*zip(*random_pairs(30, 1), strict=True), runs=100))
    assert len(progress) > 10 and progress == pytest.approx(sorted(progress)) and progress[-1] == pytest.approx(1)


@pytest.mark.parametrize(
    ("party", "options", "cause"),
    [
        ([], {}, "combattants d'un camp|combattants d’un camp"),
        ([JARC] * 31, {}, "1 à 30"),
        (JARC, {}, "une liste"),
        (["Jarc"], {}, "objet Character"),
        ([replace(JARC, pds=-3)], {}, "un mort"),
        ([Participant(JARC, poff=-1)], {}, "Poff"),
        ([Participant(GUNNER, metres=500)], {}, "trop loin"),
        ([Participant(GUNNER, rounds=7)], {}, "Munitions de Mattheüs"),
        ([JARC], {"runs": 10**7}, "combats simulés"),
        ([JARC], {"rules": None}, "objet Rulebook"),
        ([JARC], {"seed": -1}, "Graine"),
        ([JARC], {"tactics": "random"}, "objet Tactics"),
    ],
)
def test_bad_input_is_refused(party, options, cause):
    with pytest.raises(ExilError, match=cause):
        encounter_odds(party, [THUG], **options)


def test_an_unknown_policy_is_refused():
    with pytest.raises(ExilError, match="Choix des cibles"):
        Tactics(targets="chief")
