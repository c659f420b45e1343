from fractions import Fraction

import pytest

from exil_core import Character, ExilError, Rulebook
from exil_core.rules.health import fight_penalty, fight_penalty_steps, healed, health, health_at, state_ranges, wounded
from exil_core.rules.health.hazards import asphyxia, fall, fatal_asphyxia
from exil_core.rules.health.shocks import knockout_odds, shock_odds, shock_test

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
