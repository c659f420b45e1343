from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from exil_core import ExilError
from exil_core.analysis import best_play, games
from exil_core.analysis.matrix_games import highs_mixes, simplex_mixes
from tests.analysis.reference import JARC, MASTER, OUT, PRAETORIAN, THUG, VARIANTS, SlowDuel, random_pairs


def played(mix):
    return {poff: round(100 * chance, 1) for poff, chance in enumerate(mix) if chance}


def assert_no_reply_gains(position):
    mine, theirs = position.mix
    assert (mine @ position.payoffs).min() > position.value - 1e-9
    assert (position.payoffs @ theirs).max() < position.value + 1e-9


def test_the_reference_duels():
    play = best_play(JARC, THUG)
    assert round(play.value, 7) == 0.2040162
    assert [played(mix) for mix in play.mix] == [{9: 80.9, 12: 19.1}, {10: 88.2, 11: 11.8}]
    assert round(best_play(MASTER, PRAETORIAN).value, 7) == 0.2823121


@pytest.mark.parametrize(("a", "b"), [(JARC, THUG), (MASTER, PRAETORIAN), (MASTER, MASTER), *random_pairs(4, 2)])
def test_no_reply_gains_from_any_pds(a, b):
    play = best_play(a, b)
    for pds in product(*(range(top + 1) for top in play.pds)):
        assert_no_reply_gains(play.at(*pds))


@pytest.mark.parametrize("name", VARIANTS)
def test_payoffs_are_those_of_the_ordinary_rules(name):
    a, b, rules = VARIANTS[name][0]
    play, duel = best_play(a, b, rules=rules), SlowDuel(a, b, rules)

    def worth(state):
        return (state == (0, OUT)) - (state == (OUT, 0)) if OUT in state else 0.99 * play.at(*state).value

    for state in [duel.start, (4, 9), (1, 1)]:
        position = play.at(*state)
        assert_no_reply_gains(position)
        for poffs, payoff in np.ndenumerate(position.payoffs):
            ways = duel.turn(state, poffs)
            assert payoff == pytest.approx(sum(n * worth(after) for after, n in ways.items()) / (2 * 144**2), abs=1e-12)
        assert not position.mix[0][: duel.potential(0, state[0]).lowest_poff].any()


def test_a_wounded_character_starts_where_it_is():
    wounded, later = best_play(replace(JARC, pds=9), replace(THUG, pds=14)), best_play(JARC, THUG).at(9, 14)
    assert (wounded.pds, wounded.value) == ((9, 14), later.value)
    assert wounded.payoffs.shape == (7, 9)


def test_twins_are_even():
    assert best_play(THUG, THUG).value == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("pds", [(21, 5), (5, -1), (2.5, 3)])
def test_pds_outside_the_duel_are_refused(pds):
    with pytest.raises(ExilError, match="PdS de"):
        best_play(JARC, THUG).at(*pds)


def test_highs_alone_finds_the_same_play(monkeypatch):
    a, b = replace(JARC, physique="Nul"), replace(THUG, physique="Nul")
    usual = best_play(a, b)
    monkeypatch.setattr(games, "_BOLD_ROUNDS", 0)
    monkeypatch.setattr(games, "_ROUNDS_BEFORE_HIGHS", 0)
    assert best_play(a, b).value == pytest.approx(usual.value, abs=1e-9)


@pytest.mark.parametrize("ties", [False, True])
def test_the_simplex_agrees_with_highs(ties):
    payoffs = 1 + 3 * np.random.default_rng(1).random((25, 9, 6))
    payoffs = payoffs.round() if ties else payoffs
    (rows, columns), (peer, __) = simplex_mixes(payoffs), highs_mixes(payoffs)
    values = (peer[:, None] @ payoffs).min(axis=(1, 2))
    assert (rows[:, None] @ payoffs).min(axis=(1, 2)) == pytest.approx(values)
    assert (payoffs @ columns[..., None]).max(axis=(1, 2)) == pytest.approx(values)
