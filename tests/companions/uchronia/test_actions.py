"""Pools, actions and confrontations, against values worked by hand."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core.companions.uchronia import Pool, Rulebook, attempt, success_odds
from exil_core.companions.uchronia.actions import attempt_odds, retry_pool, two_tries_odds
from exil_core.companions.uchronia.confrontations import Edge, confront, confrontation_odds, contest_odds
from exil_core.companions.uchronia.examples import faces
from exil_core.companions.uchronia.pools import hand, lead_odds, lead_ways, throw, total_odds, ways
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds
from tests.companions.uchronia.reading import told
from tests.driver import plain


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


def test_a_hand_is_three_dice_and_no_hero_unless_told():
    assert (hand().pool, hand(2, -9, True).pool) == (Pool(3), Pool(0, True))
    assert plain(hand(2, -4).step) == "Lancer : 1 dé (base 3, Atouts +2, circonstances −4)."
    assert success_odds(2, 15) == 0


@pytest.mark.parametrize(
    ("refused", "cause"),
    [
        (lambda: hand(-1), "Atouts.* de 0 à 60"),
        (lambda: hand(0, -61), "Circonstances.* de −60 à 60"),
        (lambda: Pool(3, "oui"), "Héros"),
        (lambda: attempt(Pool(3), 0), "Seuil.* de 1 à 366"),
        (lambda: attempt(Pool(1), 10, dice=[7]), "de 1 à 6"),
        (lambda: confront(Pool(1), Pool(1), dice=[1, 1, 7]), "de 1 à 6"),
    ],
)
def test_what_is_refused(refused, cause):
    with pytest.raises(ExilError, match=cause):
        refused()


@pytest.mark.parametrize(
    ("total", "degree"), [(9, "failure"), (10, "narrow"), (11, "plain"), (19, "plain"), (20, "exceptional")]
)
def test_degrees(total, degree):
    rolled = attempt(Pool(4), 10, dice=faces((4, total)))
    assert (rolled.total, rolled.margin, rolled.degree) == (total, total - 10, degree)


def test_an_attempt_tells_how_it_went():
    assert told(attempt(Pool(2), 10, dice=[4, 5]))[-1] == ("9 contre un seuil de 10 : raté de 1.", None)
    assert told(attempt(Pool(2), 10, dice=[5, 5]))[-1] == (
        "10 contre un seuil de 10 : réussi, avec un écart de 0.",
        None,
    )
    assert [told(attempt(Pool(3), needed, dice=[1] * 3))[-1][1] for needed in (2, 3, 4)] == ["U2", "U2", None]


def test_without_a_die_the_total_is_nil():
    thrown = throw(Pool(0, True), "Paul")
    assert (thrown.faces, thrown.total, thrown.catastrophe) == ((), 0, False)
    assert told(thrown) == [("Paul : aucun dé, donc un total de 0.", "U2")]


def test_a_heros_one_die():
    assert total_odds(Pool(1, True), int) == {
        **dict.fromkeys(range(1, 6), Fraction(1, 6)),
        **dict.fromkeys(range(7, 13), Fraction(1, 36)),
    }


def test_the_second_try_costs_a_die_unless_steady():
    assert [retry_pool(Pool(dice, True)) for dice in (0, 1, 3)] == [Pool(0, True), Pool(0, True), Pool(2, True)]
    assert retry_pool(Pool(3), True) == Pool(3)
    assert two_tries_odds(Pool(2), 3) == Fraction(35, 36)  # only the catastrophe fails, and it leaves no second try


@pytest.mark.parametrize(
    ("totals", "edge", "text"),
    [
        ((9, 9), Edge(None, "minor"), "Les totaux sont égaux : personne ne prend le dessus."),
        ((9, 8), Edge(0, "minor"), "Paul mène de 1 : l'écart est mineur."),
        ((8, 9), Edge(1, "minor"), "Jane mène de 1 : l'écart est mineur."),
        ((4, 13), Edge(1, "significant"), "Jane mène de 9 : l'écart est significatif."),
        ((14, 4), Edge(0, "exceptional"), "Paul mène de 10 : l'écart est exceptionnel."),
    ],
)
def test_a_confrontation(totals, edge, text):
    result = confront(Pool(3), Pool(3), sides=("Paul", "Jane"), dice=faces(*((3, total) for total in totals)))
    assert (result.edge, result.lead, told(result)[-1]) == (edge, totals[0] - totals[1], (text, None))


def test_all_ones_are_compared_and_the_fumble_is_added():
    result = confront(Pool(1), Pool(3), sides=("Paul", "Jane"), dice=[2, 1, 1, 1])
    assert result.edge.winner == 1
    assert told(result)[-1] == ("Jane n'a que des 1 : c'est une maladresse, que le Chroniqueur décrit.", "U2")


def test_leads_are_rounded_towards_zero():
    # Two dice differ by 1 or 2 in 5 + 4 throws each way, and by 3 or more in 3 + 2 + 1.
    counts = {-3: 6, -1: 9, 0: 6, 1: 9, 3: 6}
    assert lead_odds(Pool(1), Pool(1), [0, 3]) == {lead: Fraction(count, 36) for lead, count in counts.items()}
    assert lead_odds(Pool(1), Pool(0), []) == {1: 1}


def test_a_contest_that_one_side_cannot_win():
    assert contest_odds(Pool(1), Pool(0)) == ((1, 0), 3)
    assert contest_odds(Pool(0), Pool(1), rules=Rulebook(figures={"gaps.significant.lowest": 4})) == ((0, 1), 2)


def test_throws_are_counted_and_impossible_leads_left_out():
    assert ways(Pool(2)) == (0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
    assert lead_ways(ways(Pool(1)), ways(Pool(0)), [5]) == {1: 4, 5: 2}
