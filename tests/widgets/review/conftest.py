import pytest

from exil_widgets.review import bench, proof
from tests.translation.conftest import book, own_folders  # noqa: F401


@pytest.fixture
def small_book(book, monkeypatch):  # noqa: F811
    """The review pages open on the one-chapter book, whose English is only a glossary."""
    for module in (bench, proof):
        monkeypatch.setattr(module, "served_book", lambda: book)
    return book
