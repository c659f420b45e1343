"""The real book's contents and twins, as they lie on the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import keep_lifeless, visit, wait_until_live

HEIGHTS = "document.fonts.ready.then(() => [...document.querySelectorAll('.output')].map((one) => one.offsetHeight))"


def test_the_contents_open_on_the_current_part(open_page):
    contents = open_page("regles/credits").get_by_role("navigation", name="Sommaire")
    expect(contents.get_by_role("link", name="Crédits")).to_be_in_viewport()
    expect(contents.get_by_role("link", name="Le jet", exact=True)).to_be_hidden()
    contents.get_by_text("Apprendre", exact=True).press("Enter")
    expect(contents.get_by_role("link", name="Le jet", exact=True)).to_be_visible()


@pytest.mark.parametrize("name", ["regles/actions", pytest.param("regles/tactique", marks=pytest.mark.thorough)])
def test_nothing_jumps_when_a_page_comes_to_life(server, new_page, name):
    page = new_page(width=360)
    keep_lifeless(page, times=1)
    page.goto(server.url(name))
    twins = page.evaluate(HEIGHTS)
    assert page.locator(".exil-twin").count() > 0
    assert visit(page, server, name).evaluate(HEIGHTS) == pytest.approx(twins, abs=15)


@pytest.mark.thorough
def test_a_dashboard_shows_only_its_tabs_until_it_is_live_and_finds_its_place_again(server, new_page):
    page = new_page(width=360)
    keep_lifeless(page, times=1)
    page.goto(server.url("table/ecran"))
    page.evaluate("document.fonts.ready")
    tabs = page.locator(".desk-bar nav").bounding_box()
    assert page.locator(".exil-twin table:visible").count() == 0
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert visit(page, server, "table/ecran").locator(".desk-bar nav").bounding_box() == tabs
    page.evaluate("scrollTo(0, 2000)")
    page.evaluate(
        "new Promise((kept, late) => (setInterval(() => history.state.top && kept()), setTimeout(late, 9000)))"
    )
    page.reload()
    wait_until_live(page)
    assert page.evaluate("scrollY") == 2000
