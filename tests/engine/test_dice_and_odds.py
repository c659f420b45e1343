from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exil_core.engine.dice import DieNeededError, Given, Seeded, as_dice
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import Distribution, odds, paths
from exil_core.text import _

WHY = _("Essai")


def throw(dice, count=20):
    return [dice.roll(WHY, 12) for __ in range(count)]


def test_a_seed_repeats_itself_and_reaches_every_face():
    assert throw(Seeded(1)) == throw(Seeded(1)) != throw(Seeded(2))
    assert set(throw(Seeded(1), 300)) == set(range(1, 13))


def test_given_dice_say_which_one_is_missing():
    dice = Given([4])
    assert dice.roll(WHY, 12) == 4
    with pytest.raises(DieNeededError) as missing:
        dice.roll(_("Défense"), 6)
    assert (str(missing.value.purpose), missing.value.sides) == ("Défense", 6)


def test_given_dice_can_go_on_with_rolled_ones():
    dice = Given([4], then=Seeded(1))
    assert throw(dice, 3) == [4, *throw(Seeded(1), 2)] == [die.face for die in dice.thrown]


@pytest.mark.parametrize("faces", [[13], [0], [6, 13], [2.5], ["6"], [True], [None], 6, "6"])
def test_bad_faces_are_refused_even_if_unused(faces):
    with pytest.raises(ExilError, match="Dé"):
        as_dice(faces, 12)


def test_two_d6():
    total = odds(lambda dice: dice.roll(WHY, 6) + dice.roll(WHY, 6))
    assert (total[2], total[7], total.mean()) == (Fraction(1, 36), Fraction(1, 6), 7)
    assert total.chance(lambda value: value > 9) == Fraction(6, 36)
    assert dict(total.map(lambda value: value % 2)) == {0: Fraction(1, 2), 1: Fraction(1, 2)}


@given(st.integers(-2, 14), st.integers(-2, 14))
def test_cuts_give_the_odds_of_every_face_in_three_paths(first, second):
    def rule(dice):
        return dice.roll(WHY, 12, (first,)) <= first and ("low" if dice.roll(WHY, 12, (second,)) <= second else "high")

    naive = Distribution((rule(Given(faces)), Fraction(1, 144)) for faces in product(range(1, 13), repeat=2))
    assert odds(rule) == naive
    assert len(list(paths(rule))) <= 3


def test_a_rule_that_never_ends_is_refused():
    def rule(dice):
        while dice.roll(WHY, 2) == 1:
            pass

    with pytest.raises(ExilError, match="Trop de dés"):
        odds(rule)
