import shutil

import pytest

from exil_widgets.contents import read_book
from exil_widgets.folders import scratch_environment
from exil_widgets.translation import shelf
from tests.translation.small_book import write_book


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    for name, value in scratch_environment(tmp_path / "home").items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def book(tmp_path, monkeypatch):
    """A small book, in a project whose English has a glossary and nothing else."""
    (tmp_path / "locale/en").mkdir(parents=True)
    for name in ("language.toml", "glossary.po"):
        shutil.copy(shelf.SHIPPED / "en" / name, tmp_path / "locale/en")
    monkeypatch.setattr(shelf, "SHIPPED", tmp_path / "locale")
    return read_book(write_book(tmp_path / "book"))
