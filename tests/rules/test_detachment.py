from fractions import Fraction as F

import pytest

from exil_core import ExilError, Rulebook, detachment_odds, detachment_test, odds
from exil_core.rules.detachment import (
    closing_roll,
    detachment_drift,
    is_fading,
    is_numb,
    starting_detachment,
    time_away,
)
from tests.rules.traces import cited


@pytest.mark.parametrize(
    ("score", "die", "shaken", "intensity", "after"),
    [
        (6, 4, False, 2, 6),
        (6, 6, False, 0, 6),
        (6, 7, True, 1, 6),
        (6, 1, False, 5, 7),
        (6, 12, True, 6, 5),
        (0, 1, True, 1, 1),
        (0, 12, True, 12, 0),
        (9, 10, True, 1, 9),
        (10, 11, False, 0, 10),
        (10, 12, False, 0, 9),
        (12, 1, False, 11, 12),
    ],
)
def test_reaction_then_score(score, die, shaken, intensity, after):
    reaction = detachment_test(score, dice=[die])
    assert (reaction.shaken, reaction.intensity, reaction.score) == (shaken, intensity, after)


def test_ordinary_horrors_only_test_the_numb():
    assert detachment_test(9, uncanny=False, dice=[]).shaken is None
    assert detachment_test(10, uncanny=False, dice=[1]).score == 11


def test_the_two_thresholds():
    assert [(is_fading(score), is_numb(score)) for score in (8, 9, 10)] == [(False, False), (True, False), (True, True)]
    assert "effacement apparaissent" in str(detachment_test(8, dice=[1]).steps[-1])
    assert detachment_test(10, dice=[11], rules=Rulebook(figures={"detachment.numb.value": 13})).shaken


def test_starting_scores():
    assert starting_detachment("forgienne").score == 0
    assert dict(odds(lambda dice: starting_detachment("Exil", dice=dice).score)) == dict.fromkeys((1, 2, 3), F(1, 3))


def test_the_closing_roll():
    assert [closing_roll(5, dice=[die]).score for die in (1, 2, 11, 12)] == [6, 5, 5, 4]
    with pytest.raises(ExilError, match="désactivée"):
        closing_roll(5, rules=Rulebook(closing_detachment_roll=False))


@pytest.mark.parametrize(("months", "after"), [(2.9, 4), (3, 3), (8, 2), (120, 0)])
def test_only_full_spells_away_count(months, after):
    assert time_away(4, months).score == after


def test_odds():
    assert vars(detachment_odds(4)) == {"shaken": F(2, 3), "gain": F(1, 12), "loss": F(1, 12)}
    assert (detachment_odds(10).shaken, detachment_odds(0).loss, detachment_odds(12).gain) == (0, 0, 0)
    assert dict(detachment_drift(0, 2)) == {0: F(121 + 1, 144), 1: F(11 + 10, 144), 2: F(1, 144)}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: detachment_test(13), "Détachement"),
        (lambda: detachment_test(5, dice=[13]), "Dé"),
        (lambda: starting_detachment("Exil", dice=[4]), "de 1 à 3"),
        (lambda: starting_detachment("Forje"), "Forge"),
        (lambda: time_away(5, -1), "Mois"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(ExilError, match=message):
        call()


@pytest.mark.parametrize(("score", "die", "ruling"), [(10, 11, "C81"), (5, 5, "C80")])
def test_the_edges_of_a_reaction_cite_their_ruling(score, die, ruling):
    told = [step for step in detachment_test(score, dice=[die]).steps if str(step).startswith("Le dé donne")]
    assert told[0].ruling == ruling


def test_a_reaction_keeps_its_die():
    assert (detachment_test(6, dice=[4]).die, closing_roll(6, dice=[4]).die, closing_roll(6, dice=[1]).die) == (4, 4, 1)
    assert (starting_detachment("Exil", dice=[2]).die, detachment_test(5, uncanny=False).intensity) == (2, 0)


@pytest.mark.parametrize(
    ("result", "words", "ruling"),
    [
        (lambda: detachment_test(6, dice=[7]), "au-dessus de 6 : trouble d'intensité 1", None),
        (lambda: detachment_test(6, dice=[5]), "sous 6 : impassible, avec un déni d'intensité 1", None),
        (lambda: detachment_test(12, dice=[1]), "reste à 12, au bout de l'échelle", "C84"),
        (lambda: detachment_test(9, dice=[1]), "plus rien ne touche", "C82"),
        (lambda: detachment_test(9, dice=[12]), "signes d'effacement se dissipent", "C82"),
        (lambda: closing_roll(5, dice=[2]), "Le dé donne 2 : le Détachement reste à 5.", "C84"),
        (lambda: closing_roll(5, dice=[1]), "passe de 5 à 6", None),
        (lambda: time_away(10, 4), "de 3 mois : 10 − 1 = 9.", "C83"),
        (lambda: time_away(10, 4), "de nouveau s'émouvoir", "C82"),
    ],
)
def test_the_working(result, words, ruling):
    assert cited(result().steps, words) == ruling


def test_no_time_and_no_test_change_nothing():
    assert (time_away(4, 0).score, dict(detachment_drift(12, 0))) == (4, {12: 1})


def test_one_test_moves_the_score_by_a_point_at_most():
    assert dict(detachment_drift(5, 1)) == {4: F(1, 12), 5: F(10, 12), 6: F(1, 12)}
