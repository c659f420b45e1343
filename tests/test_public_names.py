"""The calls that docs/python.md promises."""

import doctest
from pathlib import Path


def test_the_manual_runs_as_written():
    outcome = doctest.testfile(
        str(Path(__file__).parents[1] / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert outcome.attempted > 10
    assert outcome.failed == 0
