from fractions import Fraction as F

import pytest

from exil_core import (
    ExilError,
    Rulebook,
    retries,
    retry_odds,
)
from tests.rules.traces import cited, refusal, source, told


def test_each_retry_is_three_harder_and_a_success_ends_them():
    result = retries(9, tries=5, dice=[10, 7, 3])
    assert ([rolled.target for rolled in result.checks], result.success) == ([9, 6, 3], True)
    assert not retries(9, tries=1, dice=[10, 1]).success


def test_retry_odds():
    assert retry_odds(9, tries=4) == (
        (9, F(3, 4), F(3, 4)),
        (6, F(1, 2), F(7, 8)),
        (3, F(1, 4), F(29, 32)),
        (0, 0, F(29, 32)),
    )
    assert retry_odds(9, -2, tries=2, penalty=1, modifier=1)[1].target == 7
    assert retry_odds(9, tries=2, rules=Rulebook(figures={"retries.penalty.value": 5}))[1].target == 4


@pytest.mark.parametrize("options", [{"tries": 0}, {"tries": 11}, {"tries": 2, "penalty": -3}])
def test_bad_retries_are_refused(options):
    with pytest.raises(ExilError, match="essai"):
        retries(9, **options)


def test_a_task_sets_its_own_difficulty_and_penalty():
    result = retries(9, "aisée", tries=3, penalty=1, modifier=-4, dice=[12, 12, 12])
    assert ([rolled.target for rolled in result.checks], result.success) == ([7, 6, 5], False)
    assert retry_odds(9, "aisée", tries=2, penalty=0, modifier=-4)[1] == (7, F(7, 12), 1 - F(5, 12) ** 2)


def test_each_try_is_told():
    steps = retries(9, tries=5, dice=[10, 7, 3]).steps
    assert source(steps, "Essai 1 : seuil de 9, dé 10") == ("actions-avancees", None)
    assert [cited(steps, words) for words in ("Essai 2, à −3 :", "Essai 3, à −6 :")] == ["C8", "C1"]
    assert "L'essai 3 est le bon" in told(steps)
    assert "Essai 2, à −3" in refusal(retries, 9, tries=2, dice=[10])
