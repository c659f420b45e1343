"""The real book's contents and twins, as they lie on the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import visit

HEIGHTS = "document.fonts.ready.then(() => [...document.querySelectorAll('.output')].map((one) => one.offsetHeight))"


def test_the_contents_open_on_the_current_part(open_page):
    contents = open_page("regles/credits").get_by_role("navigation", name="Sommaire")
    expect(contents.get_by_role("link", name="Crédits")).to_be_in_viewport()
    expect(contents.get_by_role("link", name="Le jet", exact=True)).to_be_hidden()
    contents.get_by_text("Apprendre", exact=True).press("Enter")
    expect(contents.get_by_role("link", name="Le jet", exact=True)).to_be_visible()


@pytest.mark.parametrize("name", ["regles/actions", "regles/tactique"])
def test_nothing_jumps_when_a_page_comes_to_life(server, new_page, name):
    page = new_page(width=360)
    page.route("**/live.js", lambda route: route.fulfill(body=""), times=1)
    page.goto(server.url(name))
    twins = page.evaluate(HEIGHTS)
    assert page.locator(".exil-twin").count() > 0
    assert visit(page, server, name).evaluate(HEIGHTS) == pytest.approx(twins, abs=15)
