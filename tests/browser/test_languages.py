"""Two readers, two languages, one server."""

from playwright.sync_api import expect

from exil_widgets.contents import read_book
from exil_widgets.folders import scratch_environment
from exil_widgets.translation import editing
from exil_widgets.translation.passages import passages
from tests.browser import driving
from tests.toy_book import COUNTER, TWIN, code, write_notebook
from tests.translation.small_book import CELL, DOMAIN, PAGE, write_book

GERMAN = {"Les armes": "Die Waffen", "Suite": "Größe", "Chance : {chance:%}": "Aussicht: {chance:%}"}


def test_each_reader_has_a_language(tmp_path, monkeypatch, start_server, open_page):
    for name, value in scratch_environment(tmp_path / "home").items():
        monkeypatch.setenv(name, value)
    folder = write_book(tmp_path / "book")
    write_notebook(
        folder / f"{PAGE}.ipynb", "# Les armes", code(CELL, "Chance : 12,5 %"), code(COUNTER, TWIN), "## Suite"
    )
    book, server = read_book(folder), start_server("--book", folder)
    for passage in passages(book, editing.start_language("de"), DOMAIN):
        editing.propose(passage, GERMAN[passage.source.french])

    german, french = open_page(PAGE, server), open_page(PAGE, server)
    with german.expect_navigation():
        german.select_option(".page-language select", "de")
    driving.wait_until_live(german)
    expect(german.locator("main")).to_contain_text("Aussicht: 12,5 %")
    expect(german.locator("h2#suite")).to_have_text("Größe")
    french.reload()
    expect(french.locator("h1")).to_have_text("Les armes")

    editing.propose(passages(book, "de", DOMAIN)[0], "Waffen")
    german.reload()
    expect(german.locator("h1")).to_have_text("Waffen")
    assert "lang=" not in german.url
    german.click("a[href$='search.html']")
    german.fill("input[type=search]", "größe")
    expect(german.locator("#search-results a")).to_have_attribute("href", f"{PAGE}.ipynb#suite")
