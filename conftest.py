"""Keeps the tests, and every kernel and server that they start, out of the user's real folders."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from exil_widgets.folders import scratch_environment


def pytest_configure(config: pytest.Config) -> None:
    # Not a fixture, as the cells of notebooks use none.
    scratch = TemporaryDirectory(prefix="exil-tests-")
    config.add_cleanup(scratch.cleanup)
    os.environ.update(scratch_environment(Path(scratch.name)))
