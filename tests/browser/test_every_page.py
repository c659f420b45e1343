"""The real book on a phone: each page in the static site, and a page of each kind live and under axe-core.

With EXIL_AXE=all, every page is opened live and read. `test_redrawing` has the live controls of them all.
"""

import os

import pytest
from playwright.sync_api import expect

from exil_widgets.contents import read_book
from exil_widgets.site.build import build_site
from tests.browser.access import serious_faults

PAGES = read_book().pages
ONE_OF_EACH_KIND = ("index", "apprendre/echange", "regles/soins", "table/personnages", "relecture/essai")
EVERYTHING = os.environ.get("EXIL_AXE") == "all"
AUDITED = PAGES if EVERYTHING else ONE_OF_EACH_KIND
AUDITED_STATIC = PAGES if EVERYTHING else ("apprendre/echange", "table/personnages")


@pytest.mark.parametrize("name", AUDITED)
def test_page_comes_to_life_on_a_phone(open_page, name):
    page = open_page(name, width=360)
    assert page.errors == []
    assert page.locator(".page-failure, .exil-twin").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_faults(page) == []


def test_static_site_works_from_files(tmp_path, new_page):
    home = build_site(read_book(), tmp_path)
    page = new_page(width=360)
    for name in PAGES:
        page.goto((tmp_path / f"{name}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
        assert page.locator(".cell_input:visible").count() == 0, name
        if name in AUDITED_STATIC:
            assert serious_faults(page) == [], name
    page.goto((tmp_path / "table/ecran.html").as_uri())
    page.locator(".party-wide").first.click(timeout=5000)  # It can be reached, and so scrolled.
    page.goto(home.as_uri())
    page.get_by_role("link", name="Rechercher").click()
    page.get_by_role("searchbox").fill("letalite")
    page.locator("#search-results a").first.click()
    expect(page.locator("main")).to_contain_text("létalité", ignore_case=True)
    assert page.errors == []
