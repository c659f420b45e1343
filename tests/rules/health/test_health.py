from fractions import Fraction

import pytest

from exil_core import Character, ExilError, Rulebook, odds
from exil_core.rules.health import (
    fight_penalty,
    fight_penalty_steps,
    healed,
    health,
    health_at,
    health_steps,
    state_ranges,
    wounded,
)
from exil_core.rules.health.hazards import asphyxia, fall, fatal_asphyxia
from exil_core.rules.health.shocks import knockout_odds, shock_odds, shock_test
from tests.rules.traces import cited, refusal, told

JARC = Character("Jarc")


@pytest.mark.parametrize(
    ("physique", "bands"),
    [
        ("Nul", [(12, 12), (11, 9), (8, 6), (5, 3), (2, 0)]),
        ("Fai", [(16, 16), (15, 12), (11, 8), (7, 4), (3, 0)]),
        ("Moy", [(20, 20), (19, 15), (14, 10), (9, 5), (4, 0)]),
        ("Bon", [(24, 24), (23, 18), (17, 12), (11, 6), (5, 0)]),
        ("Exc", [(28, 28), (27, 21), (20, 14), (13, 7), (6, 0)]),
    ],
)
def test_each_state_has_its_range_and_its_penalty(physique, bands):
    assert [(pds[0], pds[-1]) for pds in state_ranges(physique).values()] == bands
    for band, penalty in zip(bands, [0, -1, -3, -6, -12], strict=True):
        assert [health_at(physique, pds).penalty for pds in band] == [penalty, penalty]


def test_death_comes_below_zero_or_by_house_rule_at_zero():
    assert [health(wounded(JARC, damage)).name for damage in (20, 21)] == ["Critique", "Mort"]
    harsh = Rulebook(dead_at_zero=True)
    assert [health(wounded(JARC, damage), harsh).name for damage in (19, 20)] == ["Critique", "Mort"]


def test_healing_stops_at_the_capital_and_spares_the_dead():
    assert [health(healed(wounded(JARC, damage), 5)).pds for damage in (2, 9, 21)] == [20, 16, -1]


@pytest.mark.parametrize(
    ("pds", "carried", "felt"), [(15, 0, 0), (10, 0, 0), (10, -1, -1), (9, -1, -6), (4, 0, -12), (16, -3, -1)]
)
def test_adrenaline_defers_small_penalties(pds, carried, felt):
    assert fight_penalty(Character("Jarc", pds=pds), carried, Rulebook(adrenaline=True)) == felt


def test_adrenaline_is_off_by_default():
    hurt = Character("Jarc", pds=10)
    assert (fight_penalty(hurt), fight_penalty_steps(hurt)) == (-3, ())


def test_shocks_are_resisted_by_rolling_high():
    blows = ["coup de poing", "Coup de tete", "coup contondant"]
    assert [12 * shock_odds(JARC, blow) for blow in blows] == [10, 9, 6]
    assert [12 * shock_odds(JARC, blow, Rulebook(shock_ties_resist=False)) for blow in blows] == [9, 8, 5]


def test_physique_helps_against_shocks_and_wounds_do_not_hinder():
    ranks = ["Nul", "Fai", "Moy", "Bon", "Exc"]
    assert [12 * shock_odds(Character("A", physique=rank, pds=1), 7) for rank in ranks] == [4, 5, 6, 7, 8]


def test_the_third_failure_knocks_out():
    results = [shock_test(JARC, 7, failures, dice=[6]) for failures in range(3)]
    assert [(one.failures, one.stage, one.unconscious) for one in results] == [
        (1, "étourdi", False),
        (2, "sonné", False),
        (3, "inconscient", True),
    ]
    assert shock_test(JARC, 7, 2, dice=[7]).failures == 2
    assert shock_test(JARC, 7, dice=[7]).stage == "lucide"


def test_knockout_odds_count_three_failures_among_the_shocks():
    assert knockout_odds(JARC, 7, 5) == [0, 0, Fraction(1, 8), Fraction(5, 16), Fraction(1, 2)]
    assert knockout_odds(JARC, 7, 2, failures=2) == [Fraction(1, 2), Fraction(3, 4)]


@pytest.mark.parametrize(
    ("metres", "surface", "damage"),
    [(4, "paille", 5), (4, "Terre", 7), (4, "plancher", 8), (4, "metal", 10), (2.9, 0, 5), (1, "neige", 0)],
)
def test_a_fall_costs_two_a_metre_and_the_ground_once(metres, surface, damage):
    result = fall(Character("A", armour="Cuir souple"), metres, surface, dice=[])
    assert (result.damage, health(result.character).pds) == (damage, 20 - damage)


def test_an_acrobat_takes_off_the_margin_of_a_success():
    acrobat = Character("A", {"Acrobate": 8})
    assert [fall(acrobat, 3, dice=[die]).damage for die in (1, 5, 8, 12)] == [0, 3, 6, 6]
    assert fall(acrobat, 3, difficulty="délicate", dice=[5]).damage == 5
    assert fall(acrobat, 3, braced=False, dice=[]).damage == 6
    assert fall(acrobat, 3, dice=[], rules=Rulebook(acrobat_softens_falls=False)).damage == 6
    assert fall(wounded(acrobat, 1), 3, dice=[5]).damage == 4


def test_asphyxia_costs_a_point_every_fifteen_seconds():
    assert [asphyxia(JARC, seconds, dice=[]).damage for seconds in (0, 14, 15, 60, 89)] == [0, 0, 1, 4, 5]
    assert (fatal_asphyxia(JARC), fatal_asphyxia(JARC, Rulebook(dead_at_zero=True))) == (315, 300)


def test_sportif_buys_a_turn_for_each_point_of_margin():
    diver = Character("A", {"Sportif": 8})
    assert [asphyxia(diver, 60, dice=[die]).damage for die in (2, 5, 8, 12)] == [2, 3, 4, 4]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: shock_test(JARC, "coup de poin"), "Coup de poing"),
        (lambda: shock_test(JARC, 3, dice=[13]), "de 1 à 12"),
        (lambda: shock_test(JARC, -1), "Valeur du choc"),
        (lambda: fall(JARC, -2), "Hauteur"),
        (lambda: fall(JARC, float("nan")), "Hauteur"),
        (lambda: fall(JARC, 2, "pail"), "Paille"),
        (lambda: asphyxia(JARC, "longtemps"), "Secondes"),
    ],
)
def test_bad_input_names_its_cause(mistake, cause):
    with pytest.raises(ExilError, match=cause):
        mistake()


@pytest.mark.parametrize(
    ("pds", "rules", "words", "ruling"),
    [
        (1, {}, "Jarc a 1 PdS sur 20 : état Critique, malus de −12.", None),
        (0, {}, "Jarc a 0 PdS sur 20", "C56"),
        (0, {"dead_at_zero": True}, "Jarc tombe à 0 PdS", "C56"),
        (-1, {}, "Jarc tombe à −1 PdS", None),
    ],
)
def test_only_zero_pds_needs_a_ruling(pds, rules, words, ruling):
    assert cited(health_steps(Character("Jarc", pds=pds), Rulebook(**rules)), words) == ruling


def test_the_dead_keep_the_worst_penalty():
    assert health_at("Moy", -1).penalty == -12


def test_what_adrenaline_changes_is_told():
    rules = Rulebook(adrenaline=True)
    assert (fight_penalty_steps(JARC, rules=rules), fight_penalty(wounded(JARC, 8), rules=rules)) == ((), 0)
    assert (
        cited(fight_penalty_steps(wounded(JARC, 8), rules=rules), "de 0 jusqu'à la fin du combat, puis de −3") == "C58"
    )
    assert cited(fight_penalty_steps(wounded(JARC, 8), -3, rules), "le malus reste de −3") == "C58"


def test_a_sheet_at_full_health_carries_no_pds():
    assert wounded(JARC, 0) == healed(wounded(JARC, 5), 5) == healed(JARC, 0) == JARC
    assert wounded(JARC, 1_000_000).pds == -999


def test_a_lower_capital_leaves_the_first_states_empty():
    ranges = state_ranges("Moy", Rulebook(figures={"health_capitals.Moy.pds": 12}))
    assert [list(ranges[state]) for state in ("unhurt", "light", "serious")] == [[12], [], [11, 10]]


def test_a_shock_is_explained():
    shock = shock_test(Character("Jarc", physique="Exc"), 7, dice=[4])
    assert (shock.die, cited(shock.steps, "Jarc doit totaliser 7 ou plus")) == (4, "C59")
    assert "Dé 4, Physique +2 : total de 6." in told(shock.steps)
    assert cited(shock.steps, "Échec n° 1 : le personnage est étourdi") == "C60"
    assert "Jarc encaisse" in told(shock_test(JARC, 0, dice=[1]).steps)


def test_a_light_shock_seldom_knocks_out():
    assert knockout_odds(JARC, 3, 1, failures=2) == [Fraction(2, 12)]
    assert knockout_odds(JARC, 1, 1, failures=5) == [1]


def test_a_fall_is_explained():
    acrobat = Character("A", {"Acrobate": 8}, armour="Cuir souple")
    steps = fall(acrobat, 3, "terre", dice=[5]).steps
    assert told(steps).startswith("Chute de 3 m, à 2 PdS le mètre : 6.")
    assert (cited(steps, "Sol : −1"), cited(steps, "La marge d'Acrobate retire 2")) == ("C71", "C71")
    assert "20 − 3 = 17. A a 17 PdS" in told(steps)
    assert fall(acrobat, 3, dice=[7]).damage == fall(wounded(acrobat, 21), 3, dice=[]).damage == 6


def test_a_held_breath_is_explained():
    diver = Character("A", {"Sportif": 8})
    steps = asphyxia(diver, 60, difficulty="aisée", dice=[7]).steps
    assert (cited(steps, "le souffle tient 15 secondes de plus"), cited(steps, "45 s d'asphyxie")) == ("C72", "C72")
    assert "0 s d'asphyxie" in told(asphyxia(diver, 10, dice=[1]).steps)
    assert asphyxia(diver, 60, braced=False, dice=[]).damage == 4
    assert fatal_asphyxia(wounded(JARC, 25)) == 0


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: wounded(JARC, -1), "de 0 à 1 000 000,"),
        (lambda: healed(JARC, -1), "de 0 à 1 000 000,"),
        (lambda: knockout_odds(JARC, 3, 0), "de 1 à 100"),
        (lambda: fall(JARC, 2, 100), "Sol :"),
        (lambda: Rulebook(figures={"health_states.Moy.light": 10}), "décroissant"),
        (lambda: Rulebook(figures={"health_states.Moy.grave": 10}), "décroissant"),
    ],
)
def test_a_refusal_gives_the_bounds(call, words):
    assert words in refusal(call)


def test_exact_odds_follow_two_paths_of_a_shock():
    followed = []
    odds(lambda dice: followed.append(shock_test(JARC, 7, dice=dice).resisted))
    assert sorted(followed) == [False, True]


def test_a_table_may_move_a_threshold_of_health():
    assert health_at("Moy", 15, Rulebook(figures={"health_states.Moy.light": 16})).state == "serious"
