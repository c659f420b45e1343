"""A damaged catalogue or review is taken or refused whole, and the language still opens."""

import pytest

from exil_core import ExilError
from exil_widgets.translation import editing, shelf
from exil_widgets.translation.exchange import export_po, export_review, import_po, import_review
from exil_widgets.translation.report import check_catalogues
from tests.damage import SEEDS, capped, damaged
from tests.translation.small_book import DOMAIN, passage, ship


@pytest.fixture(autouse=True)
def no_code(monkeypatch):
    """The program's own thousands of messages would only slow each import."""
    for module in ("exchange", "report"):
        monkeypatch.setattr(f"exil_widgets.translation.{module}.domains", lambda book: [DOMAIN])


@pytest.mark.parametrize("name", ["en.po", "relecture.json"])
def test_nothing_is_half_taken(book, name):
    ship(book)
    editing.comment(editing.propose(passage(book, "Les armes"), "Arms"), "Plus court.", "Ana")
    editing.propose_french(passage(book, "Une *rapière*"), "Une *rapière* transperce.")
    data, refused = export_po(book, "en", [DOMAIN]) if name == "en.po" else export_review("en"), 0
    for copy in capped(damaged(data, SEEDS)):
        before = export_review("en")
        try:
            import_po(book, copy, name) if name == "en.po" else import_review(copy, name)
        except ExilError as error:
            refused += bool(str(error))
            assert export_review("en") == before
    assert 0 < refused < len(SEEDS)
    assert check_catalogues(book, "en").coverage[DOMAIN]["translated"]
    assert shelf.language_of("en").words
    assert import_review(export_review("en"), name).changed
    assert import_po(book, export_po(book, "en", [DOMAIN]), name).code == "en"


def test_a_slip_in_a_review_is_given_its_line(book):
    with pytest.raises(ExilError, match="ligne 3"):
        import_review(export_review("en").replace(b'"version":', b'"version"'), "relecture.json")
