import doctest
from fractions import Fraction as F
from pathlib import Path

import pytest

from exil_core.analysis.five_games.blows import Assumed, deadliness
from exil_core.analysis.five_games.questions import chance, gain, nearest, shape, underdog
from exil_core.analysis.five_games.systems import MOST_STEPS, SYSTEMS
from exil_core.companions.uchronia import melee
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds
from exil_widgets.companions.comparison import FAINTEST, conversion, dice_shapes, one_blow, skill_step, upsets
from tests.book.prose import unclaimed_figures
from tests.driver import Driver

each_game = pytest.mark.parametrize("game", SYSTEMS)


def test_shapes():
    assert shape("exil", 9) == (dict.fromkeys(range(-3, 9), F(1, 12)), -2, 7)
    assert shape("mir", 1) == ({0: F(1, 2), 1: F(5, 12), 2: F(1, 12)}, 0, 1)
    assert shape("hollow_earth", 4)[1:] == (1, 3)
    assert shape("uchronia", 1).results == dict.fromkeys(range(1, 6), F(1, 6)) | dict.fromkeys(range(7, 13), F(1, 36))
    # The middle die is 5 in 500 - 352 throws.
    assert shape("aura", 7).results[12] == F(148, 1000)


def test_one_step():
    assert gain("exil", 9) == (-3, F(1, 2), F(7, 12))
    assert gain("aura", 7) == (12, F(1, 2), F(648, 1000))
    assert gain("hollow_earth", 5) == (3, F(1, 2), F(21, 32))
    assert gain("mir", 1) == (1, F(1, 2), F(3, 4))
    assert gain("mir", 1).points == 25
    # Two dice miss 4 on 1+1, 1+2 and 2+1.
    assert gain("uchronia", 1) == (4, F(1, 2), F(33, 36))


def test_the_underdog():
    assert underdog("exil", 9, 2) == (F(45, 144), F(10, 144))
    assert underdog("hollow_earth", 1, 1) == (F(1, 8), F(3, 8))
    # Two dice give 0, 1 and 2 successes in 36, 60 and 37 throws of 144.
    assert underdog("mir", 1, 1) == (F(5 * 36 + 96, 1728), F(6 * 36 + 5 * 60 + 37, 1728))
    assert underdog("uchronia", 1, 0).tie == F(5, 36) + F(6, 1296)


@each_game
def test_equals_are_even_and_a_lead_helps(game):
    even = underdog(game, 5, 0)
    assert even.win == even.loss > underdog(game, 5, 1).win > underdog(game, 5, 2).win


def test_nearest_named_difficulties():
    assert nearest("aura", 9, F(3, 4), named=True) == (12, F(784, 1000))
    assert nearest("hollow_earth", 6, F(3, 4), named=True) == (3, F(21, 32))
    assert nearest("mir", 4, F(1, 2), named=True) == (3, F(41, 96))
    assert nearest("exil", 9, F(1, 2), named=True) == (-2, F(7, 12))
    assert nearest("uchronia", 4, F(1, 4), named=True).difficulty == 20


@each_game
@pytest.mark.parametrize("skill", [1, 7, 15])
def test_the_search_finds_the_closest_of_the_whole_scale(game, skill):
    every = [chance(game, skill, difficulty) for difficulty in SYSTEMS[game].scale(skill)]
    assert every[0] > F(4, 5) > F(1, 10) > every[-1]
    for wanted in (F(tenths, 10) for tenths in range(11)):
        assert abs(nearest(game, skill, wanted).chance - wanted) == min(abs(one - wanted) for one in every)


def test_one_blow():
    # PC 10: Poff 5 against Pdef 5 hurts only when the attack is made and the defence missed.
    assert deadliness("exil", 9) == (F(5 * 7, 144), 0)
    # With a Life of 1, only the lightest gauge has a box.
    assert deadliness("aura", 7).out == 0 < deadliness("aura", 7, 0, Assumed(aura_life=1)).out
    # Six dice against four lead when five or more of the ten faces favour them.
    assert deadliness("hollow_earth", 6, 0, Assumed(hollow_earth_sword=0)).hurt == F(638, 1024)
    # Two dice (Rapide) against one; only a double 12 makes 7 damage.
    assert deadliness("mir", 1, 0, Assumed(mir_defence=0, mir_health=7)) == (1 - F(276, 1728), F(1, 144))


@each_game
def test_the_largest_blow_is_no_milder(game):
    skill = SYSTEMS[game].highest
    even, uneven = deadliness(game, skill), deadliness(game, skill, MOST_STEPS, Assumed(exil_all_in=True))
    assert even.out <= even.hurt <= uneven.hurt
    assert even.out <= uneven.out <= uneven.hurt


def test_uchronia_hurts_as_its_exchange_does():
    hero = melee.Fighter("epee", hero=True, modifier=-2)
    blows = odds(lambda dice: melee.exchange(hero, hero, dice=dice).blow)
    assert deadliness("uchronia", 1).hurt == blows.chance(lambda blow: blow.winner == 0 and blow.harm) > 0


def test_the_manual_runs_as_written():
    manual = Path(__file__).parents[2] / "docs" / "companions.md"
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert result.attempted > result.failed == 0


def test_refusals():
    with pytest.raises(ExilError, match="de 1 à 30"):
        shape("mir", 31)
    with pytest.raises(ExilError, match="Au choix"):
        underdog("go", 3, 1)


def test_the_chapter_s_figures():
    claims = [
        ("# jeux côte à côte", len(SYSTEMS)),
        ("aux # autres personnages", len(SYSTEMS) - 1),
        ("une fois sur # mille", FAINTEST.denominator // 1000),
    ]
    assert unclaimed_figures("compagnons/comparaison", claims, "Uchronia 1890") == []


@each_game
def test_the_range_shown_holds_eight_results_in_ten(game):
    results, low, high = shape(game, SYSTEMS[game].usual)
    assert results.chance(lambda value: low <= value <= high) >= F(8, 10)


def test_equals_have_no_underdog():
    assert "C'est dans Exil que le plus faible" in Driver(upsets()).text
    assert "plus faible" not in Driver(upsets()).set(crans=0).text


def test_exil_s_difficulties_are_modifiers_and_carry_a_sign():
    # Talent 9 with +2 fails only on a 12.
    assert "(+2) : 91,7 % +2 : 91,7 %" in Driver(conversion()).set(jeu="pourcentage", chances=92).text


def test_the_calculators():
    assert "De 1 à 3" in Driver(dice_shapes()).set(hollow_earth=4).text
    assert "Exil 50,0 % 66,7 % +16,7" in Driver(skill_step()).set(crans=2).text
    assert "Exil 31,3 % 6,9 % 61,8 %" in Driver(upsets()).text
    assert "Exil 24,3 %" in Driver(one_blow()).text
    driver = Driver(conversion())
    assert "Hollow Earth Complexe (3) : 65,6 %" in driver.text
    assert "Exil délicate (−2) : 58,3 % −3 : 50 %" in driver.set(jeu="pourcentage").text
