"""The printed examples and the exercises."""

import pytest

from exil_core.companions.aura import STANDARD
from exil_core.companions.aura.examples import EXAMPLES
from exil_core.companions.aura.exercises import TOPICS


@pytest.mark.parametrize("key", EXAMPLES)
def test_printed_examples_agree_but_for_the_known_errors(key):
    differing = [finding.computed for finding in EXAMPLES[key].findings(STANDARD) if not finding.agrees]
    assert differing == {"AB1": [4, 3, 2], "AB4": [False, 6], "AB22": [False]}.get(key, [])
    assert set(EXAMPLES[key].rulings) <= set(STANDARD.data.rulings)


@pytest.mark.parametrize("exercise", [one for topic in TOPICS.values() for one in topic.exercises], ids=lambda e: e.key)
def test_each_misreading_is_told_apart(exercise):
    for question in (exercise.question(seed, STANDARD) for seed in range(25)):
        assert question.mark(question.answer).right
        assert all(question.mark(wrong.answer).mistakes == (wrong.advice,) for wrong in question.misreadings)
