"""The real book on a phone, live and as a static site, under axe-core."""

import pytest
from playwright.sync_api import expect

from exil_widgets.contents import read_book
from exil_widgets.site.build import build_site
from tests.browser.access import serious_faults

PAGES = read_book().pages
ONE_OF_EACH_KIND = ("index", "apprendre/echange", "regles/soins", "table/personnages", "relecture/essai")


def every_page(*always):
    return [pytest.param(name, marks=() if name in always else pytest.mark.thorough) for name in PAGES]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(read_book(), tmp_path_factory.mktemp("site")).parent


@pytest.mark.parametrize("name", every_page(*ONE_OF_EACH_KIND))
def test_page_comes_to_life_on_a_phone(open_page, name):
    page = open_page(name, width=360)
    assert page.errors == []
    assert page.locator(".page-failure, .exil-twin").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_faults(page) == []


@pytest.mark.parametrize("name", every_page("apprendre/echange", "table/personnages"))
def test_static_page_is_accessible(site, new_page, name):
    page = new_page(width=360)
    page.goto((site / f"{name}.html").as_uri())
    assert serious_faults(page) == []


def test_static_site_works_from_files(site, new_page):
    page = new_page(width=360)
    for name in PAGES:
        page.goto((site / f"{name}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
        assert page.locator(".cell_input:visible").count() == 0, name
    page.goto((site / "table/ecran.html").as_uri())
    page.locator(".party-wide").first.click(timeout=5000)  # It can be reached, and so scrolled.
    page.goto((site / "index.html").as_uri())
    page.get_by_role("link", name="Rechercher").click()
    page.get_by_role("searchbox").fill("letalite")
    page.locator("#search-results a").first.click()
    expect(page.locator("main")).to_contain_text("létalité", ignore_case=True)
    assert page.errors == []
