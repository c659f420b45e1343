"""Reading what a rule says: its working, the rulings that it cites, and its refusals."""

import pytest

from exil_core import ExilError
from tests.driver import plain


def told(steps):
    return " ".join(map(plain, steps))


def rulings(steps):
    return {step.ruling for step in steps}


def line(steps, words):
    """The first step that says these words."""
    found = [step for step in steps if words in plain(step)]
    assert found, f"{words!r} is not in: {told(steps)}"
    return found[0]


def cited(steps, words):
    return line(steps, words).ruling


def source(steps, words):
    """The chapter and the ruling that a step sends the reader to."""
    return line(steps, words)[1:]


def refusal(call, *arguments, **options):
    with pytest.raises(ExilError) as refused:
        call(*arguments, **options)
    return plain(refused.value)
