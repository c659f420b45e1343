"""The original's examples, and the exercises."""

import pytest

from exil_core.companions.uchronia import STANDARD
from exil_core.companions.uchronia.examples import EXAMPLES
from exil_core.companions.uchronia.exercises import TOPICS


@pytest.mark.parametrize("key", EXAMPLES)
def test_printed_examples(key):
    differing = [str(finding.label) for finding in EXAMPLES[key].findings(STANDARD) if not finding.agrees]
    assert differing == {"UB6": ["Réussite de justesse"], "UB11": ["Il est simplement Blessé"]}.get(key, [])


@pytest.mark.parametrize(
    "exercise", [one for topic in TOPICS.values() for one in topic.exercises], ids=lambda one: one.key
)
def test_an_exercise_tells_its_misreadings_from_its_answer(exercise):
    for seed in range(20):
        question = exercise.question(seed, STANDARD)
        assert question.answer in question.proposals(seed)
        assert all(question.mark(wrong.answer).mistakes for wrong in question.misreadings)
