"""Uchronia's rules against values worked by hand, and its fast odds against following every die."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core.companions.uchronia import STANDARD, Pool, Rulebook, attempt, success_odds
from exil_core.companions.uchronia.actions import attempt_odds, two_tries_odds
from exil_core.companions.uchronia.arms import Gunman, initiative, reliability, reliability_pool, reload_turns
from exil_core.companions.uchronia.confrontations import Edge, confront, confrontation_odds, contest_odds
from exil_core.companions.uchronia.distances import distance_rank
from exil_core.companions.uchronia.examples import EXAMPLES, faces
from exil_core.companions.uchronia.exercises import TOPICS
from exil_core.companions.uchronia.melee import Blow, Fighter, Hold, break_off, exchange, fighter_hand, grapple
from exil_core.companions.uchronia.shots import Shot, in_range, shoot, shot_hand, shot_odds
from exil_core.companions.uchronia.wounds import Body, Fate, Harm, end_scene, fate_odds, resist, revive, survival_odds
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds


@pytest.mark.parametrize(
    ("dice", "threshold", "plain", "hero"),
    [
        (0, 10, 0, 0),
        (1, 10, 0, 8.33),
        (2, 15, 0, 7.41),
        (3, "Épreuve", 62.5, 66.44),
        (4, "exploit", 5.4, 24.97),
        (5, "prouesse", 77.85, 81.76),
        (6, 25, 20.58, 43.52),
    ],
)
def test_success_odds(dice, threshold, plain, hero):
    assert [round(100 * float(success_odds(dice, threshold, one)), 2) for one in (False, True)] == [plain, hero]


def test_all_ones_fail_even_when_they_reach_the_threshold():
    assert success_odds(10, 10) == 1 - Fraction(1, 6**10)
    assert attempt(Pool(1), 10, dice=[1]).degree == "catastrophe"
    assert attempt(Pool(0), 10).degree == "failure"


def test_the_bonus_die_never_chains():
    assert attempt(Pool(2, True), 10, dice=[6, 6, 6, 6]).total == 18
    assert attempt(Pool(2), 10, dice=[6, 6, 6]).total == 12


@pytest.mark.parametrize("dice", [-1, 61, 2.5, "3"])
def test_a_bad_pool_is_refused(dice):
    with pytest.raises(ExilError, match="de 0 à 60"):
        success_odds(dice, 10)


def test_a_second_try():
    assert two_tries_odds(Pool(3), 10) == Fraction(135, 216) + Fraction(80, 216) * Fraction(1, 6)
    assert two_tries_odds(Pool(3), 10, steady=True) == Fraction(135, 216) + Fraction(80, 216) * Fraction(5, 8)


@pytest.mark.parametrize("pool", [Pool(0), Pool(1, True), Pool(3), Pool(3, True)])
def test_fast_odds_match_every_path(pool):
    assert attempt_odds(pool, 7) == odds(lambda dice: attempt(pool, 7, dice=dice).degree)
    assert confrontation_odds(pool, Pool(1, True)) == odds(lambda dice: confront(pool, Pool(1, True), dice=dice).edge)


def test_three_dice_against_three():
    one = confrontation_odds(Pool(3), Pool(3))
    assert (one[Edge(None, "minor")], one[Edge(1, "exceptional")]) == (Fraction(4332, 6**6), Fraction(462, 6**6))
    assert contest_odds(Pool(1), Pool(1)) == ((Fraction(1, 2), Fraction(1, 2)), 18)
    assert contest_odds(Pool(0), Pool(0)) is None


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(0, 59), st.integers(0, 60), st.booleans())
def test_confrontations_are_symmetric_and_a_die_helps(one, other, hero):
    def wins(first, second, side):
        return confrontation_odds(first, second).chance(lambda edge: edge.winner == side)

    assert wins(Pool(one, hero), Pool(other), 0) == wins(Pool(other), Pool(one, hero), 1)
    assert wins(Pool(one + 1, hero), Pool(other), 0) >= wins(Pool(one, hero), Pool(other), 0)


@pytest.mark.parametrize(
    ("fighter", "dice"),
    [
        *(
            (Fighter(name, fencer=True, boxer=True), dice)
            for name, dice in {
                "dague": 4,
                "matraque": 4,
                "canne": 5,
                "Rapière": 5,
                "hache": 5,
                "lance": 5,
                None: 4,
            }.items()
        ),
        (Fighter(assets=3, surprised=True, hampered=True, earlier_foes=2), 2),
        (Fighter(penalty=2, grip=2), 0),
        (Fighter("hache", defenceless=True), 0),
    ],
)
def test_fighting_dice(fighter, dice):
    assert fighter_hand(fighter, Fighter("couteau")).pool.dice == dice


def test_weapon_dice_only_against_the_unarmed():
    rules = Rulebook(weapon_dice="against_unarmed")
    assert [fighter_hand(Fighter("hache"), Fighter(foe), rules=rules).pool.dice for foe in (None, "canne")] == [5, 3]


@pytest.mark.parametrize(
    ("weapon", "total", "blow"),
    [
        ("couteau", 8, Blow(None, None, False)),
        ("couteau", 12, Blow(0, None, False)),
        ("couteau", 13, Blow(0, Harm("wound", 10), False)),
        ("couteau", 18, Blow(0, Harm("grave", 15), True)),
        ("matraque", 17, Blow(0, Harm("stun", 10), False)),
        ("matraque", 24, Blow(0, Harm("stun", 15), True)),
    ],
)
def test_blows(weapon, total, blow):
    assert exchange(Fighter(weapon), Fighter("canne"), dice=faces((4, total), (4, 8))).blow == blow


@pytest.mark.parametrize(
    ("grip", "own", "other", "hold"),
    [
        (0, 10, 6, (0, False)),
        (0, 11, 6, (1, False)),
        (0, 16, 6, (0, True)),
        (2, 8, 3, (0, True)),
        (1, 4, 9, (0, False)),
    ],
)
def test_holds(grip, own, other, hold):
    assert grapple(Fighter(boxer=True), Fighter(grip=grip), dice=faces((3, own), (3 - grip, other))).hold == Hold(*hold)


def test_escaping_a_hold_and_a_fight():
    held = Fighter(assets=3, grip=3)
    assert [grapple(Fighter(), held, dice=faces((3, 4), (3, total))).hold.grip for total in (13, 14)] == [2, 0]
    assert [break_off(Pool(3), dice=faces((3, total))).success for total in (14, 15)] == [False, True]
    with pytest.raises(ExilError, match="mains vides"):
        grapple(Fighter("couteau"), held)


DICE_BY_DISTANCE = {
    "Revolver de poche": [3, 3, 2],
    "Revolver": [4, 3, 3, 2],
    "Fusil léger": [4, 4, 3, 3, 2],
    "guerre": [4, 4, 4, 3, 2],
    "moderne": [4, 4, 4, 3, 2],
    "chasse": [4, 4, 4, 3, 2],
    "chevrotine": [5, 4, 3, 2],
    "duel": [4, 3, 3, 2],
    "mousquet": [4, 4, 3, 2],
    "scie": [6, 3, 2],
    "elephant": [5, 5, 5, 4, 3],
    "mitrailleuse": [6, 6, 6, 6, 5],
    "couteau": [3, 3, 2],
    "javelot": [3, 3, 3, 2],
    "arc": [3, 3, 3, 3, 2],
    "Lance-pierre": [3, 3, 2],
    "fronde": [3, 3, 3, 2],
    "boomerang": [3, 3, 3, 2],
}


@pytest.mark.parametrize("weapon", DICE_BY_DISTANCE)
def test_dice_at_each_distance(weapon):
    shots = [Shot(weapon, metres, optimal="Faible") for metres in (3, 10, 30, 100, 101)]
    assert [shot_hand(shot).pool.dice for shot in shots if in_range(shot)] == DICE_BY_DISTANCE[weapon]


def test_circumstances_of_a_shot():
    assert [distance_rank(metres) for metres in (3, 3.5, 10.5, 31, "tres grande")] == [0, 1, 2, 3, 4]
    assert shot_hand(Shot(assets=3, aimed=True, visibility=2, cover=True, penalty=1)).pool.dice == 3
    assert shot_hand(Shot("fronde", running=True, awkward=True)).pool.dice == 1
    assert shot_hand(Shot("poche", "grande"), Rulebook(bands_beyond=2)).pool.dice == 2
    burst = Shot("mitrailleuse", assets=3, hero=True, targets=3)
    assert (shot_hand(burst).pool, shot_hand(burst, Rulebook(burst_bonus=True)).pool) == (Pool(4), Pool(4, True))


@pytest.mark.parametrize(
    ("shot", "cause"),
    [
        (Shot("scie"), "ne donne pas sa portée"),
        (Shot("poche", "grande"), "hors de portée"),
        (Shot(aimed=True, running=True), "en courant"),
        (Shot("javelot", aimed=True), "arme de jet"),
        (Shot("javelot", assets=3), "de 0 à 2"),
        (Shot(targets=2), "mitrailleuse"),
        (Shot("mousket"), "Mousquet"),
    ],
)
def test_impossible_shots(shot, cause):
    with pytest.raises(ExilError, match=cause):
        shoot(shot)


@pytest.mark.parametrize(
    ("weapon", "rules", "harms"),
    [
        ("revolver", STANDARD, [None, ("wound", 15), ("grave", 20), ("fatal", 20), ("fatal", 20)]),
        ("chevrotine", STANDARD, [None, None, ("wound", 15), ("grave", 20), ("fatal", 20)]),
        ("fronde", STANDARD, [None, None, ("wound", 10), ("grave", 15), ("fatal", 15)]),
        ("fronde", Rulebook(stones_wound=False), [None, None, ("stun", 10), ("stun", 15), ("stun", 15)]),
        ("boomerang", STANDARD, [None, None, ("stun", 10), ("stun", 10), ("stun", 10)]),
    ],
)
def test_damage_by_total(weapon, rules, harms):
    totals = (9, 10, 15, 20, 25)
    assert [shoot(Shot(weapon, assets=2), dice=faces((5, total)), rules=rules).harm for total in totals] == harms


def test_initiative_reloading_and_jams():
    assert initiative(Gunman(assets=3, surprised=True), Gunman("arc")).first == 1
    assert initiative(Gunman(), Gunman("arc", 3, True)).first == 0
    assert initiative(Gunman(hero=True), Gunman(assets=1)).first == 1
    assert [initiative(Gunman(), Gunman(hero=hero)).first for hero in (True, False)] == [1, None]
    turns = {
        "poche": 1,
        "revolver": 3,
        "carabine": 3,
        "moderne": 6,
        "duel": 1,
        "mitrailleuse": 2,
        "arc": 2,
        "javelot": 0,
    }
    assert {weapon: reload_turns(weapon) for weapon in turns} == turns
    assert (reload_turns("revolver", 3), reload_turns("mitrailleuse", alone=True)) == (2, 3)
    assert [reliability_pool(state, True).dice for state in ("vetuste", "courante", "recente")] == [3, 4, 5]
    assert [reliability(Pool(3), dice=faces((3, total))).success for total in (9, 10)] == [False, True]


def test_resistance():
    punch = Harm("stun", 10)
    assert resist(Body(1), punch, dice=[5, 5, 5, 5]).body == Body(1)
    assert resist(Body(2), Harm("grave", 15), dice=[5] * 5).body == Body(2, graves=1, deferred=1)
    felled = resist(Body(), punch, dice=[3, 3, 3]).body
    assert (felled.status, revive(felled)) == ("knocked_out", Body(stuns=1))
    spent = resist(Body(hero=True, stuns=2), punch, dice=[6, 5]).body
    assert spent.status == "knocked_out"
    for body in (spent, resist(Body(), Harm("wound", 10), dice=[3, 3, 3]).body):
        with pytest.raises(ExilError, match="ranime"):
            revive(body)


def test_survival():
    assert [survival_odds(Body(graves=graves)) for graves in range(5)] == [1, Fraction(5, 8), Fraction(5, 54), 0, 0]
    hero = Body(hero=True, graves=3)
    assert float(survival_odds(hero)) == pytest.approx(0.0502, abs=1e-4)
    assert survival_odds(hero, rules=Rulebook(survival_bonus=False)) == 0
    assert survival_odds(replace(hero, graves=4), True) == 0
    hurt = Body(stuns=1, wounds=1, graves=1, deferred=1)
    assert end_scene(hurt, dice=[3, 3, 3]).body.status == "dead"
    assert end_scene(hurt, True, dice=[3, 3, 3, 1]).body == Body(wounds=2)


def test_the_chain_from_a_shot_to_death():
    # 3d6: 115 throws in 216 wound and 20 wound gravely; 20 in 216 resist at 15, none at 20; 3 in 8 then die.
    fate = fate_odds(shot_odds(Shot()).map(lambda hit: hit.harm), Body())
    grave = Fraction(20, 216)
    assert fate == Fate(Fraction(5, 8), Fraction(115, 216) * (1 - grave) + grave, 0, grave * Fraction(3, 8))


@pytest.mark.parametrize("key", EXAMPLES)
def test_printed_examples(key):
    differing = [str(finding.label) for finding in EXAMPLES[key].findings(STANDARD) if not finding.agrees]
    assert differing == {"UB6": ["Réussite de justesse"], "UB11": ["Il est simplement Blessé"]}.get(key, [])


@pytest.mark.parametrize(
    "exercise", [one for topic in TOPICS.values() for one in topic.exercises], ids=lambda one: one.key
)
def test_an_exercise_tells_its_misreadings_from_its_answer(exercise):
    for seed in range(20):
        question = exercise.question(seed, STANDARD)
        assert question.answer in question.proposals(seed)
        assert all(question.mark(wrong.answer).mistakes for wrong in question.misreadings)


def test_three_assets_at_most_count_in_a_melee():
    with pytest.raises(ExilError, match="de 0 à 3"):
        fighter_hand(Fighter(assets=4), Fighter())


@pytest.mark.parametrize(("total", "cited"), [(14, False), (20, True)])
def test_only_an_exceptional_blow_cites_its_ruling(total, cited):
    steps = exchange(Fighter("canne"), Fighter("canne"), dice=faces((4, total), (4, 8))).steps
    assert [step.ruling for step in steps if "encaisse" in str(step)] == ["U13" if cited else None]


def test_first_aid_adds_a_die_to_survival():
    assert survival_odds(Body(graves=1), True) == 1 - Fraction(126, 6**4)  # C(9, 4) throws of four dice stay under 10


def test_a_shot_of_all_ones_may_hit_someone_else():
    assert "une autre cible" in str(shoot(Shot(), dice=[1, 1, 1]).steps[-1])
