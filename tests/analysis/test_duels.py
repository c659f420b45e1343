import subprocess
import sys
from dataclasses import astuple, replace
from functools import cache
from math import sqrt

import numpy as np
import pytest

from exil_core import Character, ExilError, Rulebook, Seeded
from exil_core.analysis import best_play, duel_grid, duel_odds
from exil_core.analysis.duels import duel_grid_sliced
from exil_core.rules.combat import roll_off
from tests.analysis.reference import JARC, MASTER, OUT, PRAETORIAN, THUG, VARIANTS, SlowDuel, absorbed, random_pairs


def slow_odds(a, b, poffs, rules):
    """Win, loss and turns, by plain recursion over the turns that the ordinary rules give."""
    duel = SlowDuel(a, b, rules)

    @cache
    def solved(state):
        if OUT in state:
            return np.array([state == (0, OUT), state == (OUT, 0), 1, 0], float)
        ways = {after: count for after, count in duel.turn(state, poffs).items() if after != state}
        total = sum((count * solved(after) for after, count in ways.items()), np.zeros(4))
        return (total + np.array([0, 0, 0, 2 * 144**2])) / sum(ways.values()) if total[2] else total

    return solved(duel.start)[[0, 1, 3]]


def test_the_reference_duels():
    even, kept = duel_odds(JARC, THUG), duel_odds(JARC, THUG, poff=(6, 8))
    assert (round(even.win, 9), round(even.loss, 9), round(even.turns, 4)) == (0.767237650, 0.232086630, 14.1326)
    assert (round(kept.win, 9), round(kept.draw, 9)) == (0.448832670, 0.069452778)
    assert round(duel_odds(MASTER, PRAETORIAN).win, 9) == 0.726341085


@pytest.mark.parametrize("poffs", [(None, None), (9, 4)])
def test_icepool_agrees(poffs):
    a, b = (replace(one, physique="Nul") for one in random_pairs(1, 5)[0])
    duel, found = SlowDuel(a, b), duel_odds(a, b, poffs)
    assert (found.win, found.loss) == pytest.approx(absorbed(duel.start, duel.turn_dice(poffs)), abs=1e-12)


@pytest.mark.parametrize("name", VARIANTS)
def test_each_house_rule_and_sheet_applies(name):
    (a, b, rules), (plain_a, plain_b, standard) = VARIANTS[name]
    grid, differs = duel_grid(a, b, rules=rules), False
    for poffs in [(None, None), (8, 8), (1, 6), (len(grid.win) - 1, 3)]:
        found = duel_odds(a, b, poffs, rules=rules)
        assert (found.win, found.loss, found.turns) == pytest.approx(slow_odds(a, b, poffs, rules), abs=1e-10)
        differs |= astuple(found) != pytest.approx(astuple(duel_odds(plain_a, plain_b, poffs, rules=standard)))
        if None not in poffs and poffs[0] < len(grid.win):
            assert [figure[poffs] for figure in astuple(grid)] == pytest.approx(astuple(found), abs=1e-12)
    assert differs


def test_duels_rolled_die_by_die_agree():
    a, b = replace(JARC, pds=16), replace(JARC, name="Double", pds=17)
    duel, dice, runs, wins = SlowDuel(a, b), Seeded(4), 1500, 0
    for __ in range(runs):
        pds = list(duel.start)
        while OUT not in pds and max(duel.potential(side, pds[side]).pc for side in (0, 1)):
            splits, ranks = duel.declared(pds, (8, 8))
            while len(ranks) == 1:
                ranks = roll_off("ab", dice=dice).ranks
            for (side,) in ranks:
                if OUT not in pds:
                    result = duel.blow(side, splits[side].poff, splits[1 - side].pdef, dice)
                    pds[1 - side] = duel.after(1 - side, pds[1 - side], result)
        wins += pds[1] == OUT
    assert wins / runs == pytest.approx(duel_odds(a, b, (8, 8)).win, abs=4 * sqrt(0.25 / runs))


def test_two_sure_deadly_blows_go_to_the_roll_off_or_kill_both():
    brute = Character("Brute", {"Bagarreur": 12}, weapon="Hache")
    assert astuple(duel_odds(brute, brute, (12, 12))) == (0.5, 0.5, 0, 1)
    assert astuple(duel_odds(brute, brute, (12, 12), rules=Rulebook(simultaneous_blows=True))) == (0, 0, 1, 1)


def test_the_higher_talent_strikes_first_at_equal_poff_and_pc():
    brute = Character("Brute", {"Bagarreur": 12}, weapon="Hache")
    assert duel_odds(brute, Character("Lame", {"Escrimeur": 11}, weapon="Épée"), (12, 12)).win == 1


def test_a_duel_that_cannot_end_is_a_draw_from_the_start():
    assert astuple(duel_odds(JARC, THUG, (0, 0))) == (0, 0, 1, 0)


def test_a_poff_above_the_pc_is_capped():
    assert duel_odds(JARC, THUG, (15, 8)) == duel_odds(JARC, THUG, (12, 8))


def test_a_modifier_counts_as_pc():
    handier = Rulebook(figures={"melee_weapons.Rapière.handling": 5})
    assert duel_odds(JARC, THUG, modifiers=(2, 0)) == duel_odds(JARC, THUG, rules=handier)
    assert duel_grid(THUG, JARC, modifiers=(0, 2)).win.shape == (12, 15)
    assert best_play(JARC, THUG, modifiers=(2, 0)).value == best_play(JARC, THUG, rules=handier).value


def test_the_grid_has_every_legal_pair_and_chances_that_add_up():
    for a, b in random_pairs(4, 11):
        grid, mirror = duel_grid(a, b), duel_grid(b, a)
        assert grid.win + grid.loss + grid.draw == pytest.approx(1, abs=1e-12)
        assert grid.win == pytest.approx(mirror.loss.T, abs=1e-12)
    assert duel_grid(replace(JARC, pds=9), THUG).win.shape == (7, 12)


def test_the_grid_reports_its_progress():
    progress = list(duel_grid_sliced(JARC, THUG))
    assert len(progress) > 2 and progress == sorted(progress) and progress[-1] < 1


@pytest.mark.parametrize("solve", [duel_odds, duel_grid, best_play])
@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (Character("Tireur", {"Tireur": 9}, weapon="Arbalète"), "prévision de rencontre"),
        (replace(THUG, pds=-1), "un mort ne se bat plus"),
        ("Malandrin", "objet Character"),
    ],
)
def test_who_cannot_duel_is_refused(solve, other, cause):
    with pytest.raises(ExilError, match=cause):
        solve(JARC, other)


@pytest.mark.parametrize("poff", [(-1, 3), (2.5, 3), (True, 3), ("6", 8), 6, (6,), (6, 8, 1), "68"])
def test_a_bad_poff_is_refused(poff):
    with pytest.raises(ExilError, match=r"[Pp]off"):
        duel_odds(JARC, THUG, poff)


def test_a_huge_duel_is_refused():
    with pytest.raises(ExilError, match="trop grand"):
        best_play(MASTER, PRAETORIAN, rules=Rulebook(figures={"health_capitals.Exc.pds": 200}))
    with pytest.raises(ExilError, match="PC de Jarc"):
        duel_grid(JARC, THUG, rules=Rulebook(figures={"melee_weapons.Rapière.handling": 60}))


def test_heavy_libraries_load_only_when_needed():
    script = (
        "import sys, exil_core.analysis.convalescence; assert 'numpy' not in sys.modules;"
        "from exil_core import Character; from exil_core.analysis import best_play;"
        "one = Character('A', {'Bagarreur': 9}); best_play(one, one); assert 'highspy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
