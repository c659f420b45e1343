"""The page around the text: how it comes to life, loses its server and comes back."""

import sys
import time

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import driving
from tests.browser.relay import Relay
from tests.toy_book import COUNTER, TWIN, code, write_book, write_notebook

BANNER = "Connexion perdue"
WATCH_HEIGHT = """document.fonts.ready.then(() => {
  const main = document.querySelector("main");
  window.heights = new Set([main.offsetHeight]);
  new ResizeObserver(() => heights.add(main.offsetHeight)).observe(main);
})"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return write_book(tmp_path_factory.mktemp("book"))


@pytest.fixture(scope="module")
def toy(book):
    with driving.temporary_server("--book", book) as server:
        yield server


@pytest.fixture
def without_kernel(toy, new_page):
    """Opens a page that never comes to life, which saves seconds."""

    def visit(name, **options):
        page = new_page(**options)
        driving.keep_lifeless(page)
        page.goto(toy.url(name))
        return page

    return visit


def eventually(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def press_and_expect(page, count):
    page.get_by_role("button", name="Plus").click()
    expect(page.locator("output")).to_have_text(count)


def test_stored_outputs_are_shown_while_the_kernel_works_and_swapped_in_place(tmp_path, start_server, new_page):
    book = write_book(tmp_path / "book")
    gate = tmp_path / "gate"
    wait = code(f"import pathlib, time\nwhile not pathlib.Path({str(gate)!r}).exists(): time.sleep(0.05)")
    write_notebook(book / "regles/armes.ipynb", "# Armes", wait, code(COUNTER, TWIN), "## Suite")
    page = new_page()
    page.goto(start_server("--book", book).url("regles/armes"))
    expect(page.locator(".exil-twin")).to_be_visible()
    page.evaluate(WATCH_HEIGHT)
    gate.touch()
    driving.wait_until_live(page)
    expect(page.locator(".exil-twin")).to_have_count(0)
    assert page.evaluate("heights.size") == 1
    press_and_expect(page, "1")
    assert page.errors == []


def test_the_token_leaves_the_address_and_the_rest_stays(toy, without_kernel):
    page = without_kernel("regles/armes?duel.pc=9#suite")
    assert page.url == f"{toy.origin}/regles/armes.ipynb?duel.pc=9#suite"
    page.get_by_role("link", name="Page précédente").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Exil")


def test_failing_cells_speak_french_and_later_cells_still_run(toy, open_page):
    text = open_page("regles/panne", server=toy).locator("main").inner_text()
    assert "Ce calcul n’a pas abouti" in text
    assert "Arme <b>inconnue</b>." in text
    assert "42" in text
    assert not any(word in text for word in ("Traceback", "Error", "périmé"))


def test_a_kernel_lives_as_long_as_its_tab(book, start_server, open_page):
    server = start_server("--book", book)
    page = open_page("index", server=server)
    assert server.kernels() == []
    driving.visit(page, server, "regles/armes")
    for _ in range(5):
        page.reload()
    driving.wait_until_live(page)
    eventually(lambda: len(server.kernels()) == 1)
    page.wait_for_timeout(5500)  # Longer than either side waits for a beat.
    press_and_expect(page, "1")
    page.close()
    eventually(lambda: not server.kernels())
    assert server.errors == ""


def test_stopping_leaves_no_kernel(book, start_server, open_page):
    server = start_server("--book", book)
    open_page("regles/armes", server=server)
    [kernel] = server.kernels()
    server.stop()
    assert (server.process.returncode, server.errors, is_gone(kernel)) == (0, "", True)


@pytest.mark.thorough
def test_a_dead_kernel_is_announced_and_replaced(book, start_server, open_page):
    server = start_server("--book", book)
    page = open_page("regles/armes", server=server)
    press_and_expect(page, "1")
    with page.expect_navigation():
        server.kernels()[0].kill()
        expect(page.get_by_text(BANNER)).to_be_visible(timeout=5000)
    expect(page.locator("output")).to_have_text("0", timeout=30_000)
    press_and_expect(page, "1")


@pytest.mark.thorough
def test_a_tab_comes_back_where_it_was_when_the_server_does(book, start_server, open_page):
    server = start_server("--book", book)
    page = open_page("regles/armes?duel.pc=9", server=server)
    page.evaluate("scrollTo(0, 900); document.addEventListener('exil:lost', () => window.told = true)")
    [kernel] = server.kernels()
    server.kill()
    expect(page.get_by_text(BANNER)).to_be_visible(timeout=5000)
    assert page.evaluate("window.told && !!document.querySelector('[inert] .exil-panel')")
    eventually(lambda: is_gone(kernel))
    start_server("--book", book, port=server.port)
    driving.wait_until_live(page)
    assert page.url.endswith("armes.ipynb?duel.pc=9")
    assert page.evaluate("scrollY") == 900


def test_presses_during_a_cut_never_land(tmp_path, start_server, new_page):
    book, witness = write_book(tmp_path / "book"), tmp_path / "pressed"
    record = code(f"import pathlib\ncounter.on_msg(lambda *_: pathlib.Path({str(witness)!r}).touch())")
    write_notebook(book / "regles/armes.ipynb", "# Armes", code(COUNTER, TWIN), record)
    with Relay(start_server("--book", book)) as link:
        page = driving.visit(new_page(), link, "regles/armes")
        link.flowing.clear()
        page.get_by_role("button", name="Plus").click(click_count=3)
        expect(page.get_by_text(BANNER)).to_be_visible(timeout=5000)
        link.flowing.set()
        driving.wait_until_live(page)
        assert not witness.exists()
        press_and_expect(page, "1")
        eventually(witness.exists)


@pytest.mark.thorough
def test_a_tab_too_many_waits_its_turn(book, start_server, open_page, new_page, monkeypatch):
    script = "from exil_widgets import cli, server; import exil_widgets.server.app; server.app.BookServer.most_tabs = 1"
    monkeypatch.setattr(driving, "EXIL", [sys.executable, "-c", f"{script}; cli.main()"])
    server = start_server("--book", book)
    first, second = open_page("regles/armes", server=server), new_page()
    second.goto(server.url("regles/armes"))
    expect(second.get_by_text("Trop de pages")).to_be_visible()
    press_and_expect(first, "1")
    first.close()
    driving.wait_until_live(second)


def test_the_browser_cannot_run_code(toy, open_page, tmp_path):
    page = open_page("regles/armes", server=toy)
    witness = tmp_path / "ran"
    page.evaluate(
        "code => { jupyterapp.widgetManager.kernel.requestExecute({ code }) }", f"open({str(witness)!r}, 'w')"
    )
    press_and_expect(page, "1")
    assert not witness.exists()


def test_code_and_theme_are_remembered(without_kernel):
    page = without_kernel("regles/armes", dark=True)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".cell_input")).to_be_hidden()
    page.get_by_role("button", name="Voir le code").click()
    page.get_by_role("button", name="Thème sombre").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    expect(page.locator(".cell_input")).to_be_visible()


def test_a_phone_gets_a_drawer_and_large_targets(toy, open_page):
    page = open_page("index", server=toy, width=360, has_touch=True)
    expect(page.get_by_role("link", name="La panne")).to_be_hidden()
    page.get_by_role("button", name="Sommaire").tap()
    expect(page.get_by_role("link", name="La panne")).to_be_visible()
    boxes = [target.bounding_box() for target in page.locator(":is(header, nav) :is(a, button, summary):visible").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    page.get_by_role("link", name="Écran").tap()
    expect(page).to_have_title("Écran · Exil")


@pytest.mark.thorough
def test_a_dashboard_has_the_whole_screen(toy, open_page):
    page = open_page("table/ecran", server=toy)
    box = page.locator(".exil-panel").bounding_box()
    assert box["width"] > 1330
    assert box["y"] < 60
    expect(page.locator("footer")).to_have_count(0)


def test_search_ignores_accents(toy, new_page):
    page = new_page()
    page.goto(f"{toy.origin}/search.html?token={toy.token}")
    page.get_by_role("searchbox").fill("LETALITE coeur")
    page.locator("#search-results a").click()
    expect(page).to_have_url(f"{toy.origin}/regles/armes.ipynb#letalite-d-une-arme")
