import pytest

from exil_widgets.contents import BOOK_VARIABLE
from tests.translation.conftest import book, own_folders  # noqa: F401


@pytest.fixture
def small_book(book, monkeypatch):  # noqa: F811
    """The review pages open on the one-chapter book, whose English is only a glossary."""
    monkeypatch.setenv(BOOK_VARIABLE, str(book.folder))
    return book
