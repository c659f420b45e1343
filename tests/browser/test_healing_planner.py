import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import wait_until_live


@pytest.mark.parametrize("width", [360, pytest.param(1366, marks=pytest.mark.thorough)])
def test_a_reader_plans_a_convalescence(open_page, width):
    page = open_page("regles/soins", width=width)
    planner = page.get_by_role("region", name="Plan de convalescence")
    verdict = planner.locator(".exil-verdict")
    untreated = planner.get_by_role("group", name="Sans soins")
    treated = planner.get_by_role("group", name="Avec des soins réussis")
    expect(verdict).to_contain_text("66,7 % de chances")
    expect(untreated.locator(".exil-plot polygon")).to_be_visible()
    assert (untreated.bounding_box()["y"] == treated.bounding_box()["y"]) == (width > 360)

    planner.get_by_label("Hygiène").select_option("deplorable")
    planner.get_by_label("Activité").select_option("active")
    expect(verdict).to_contain_text("25 % de chances")
    expect(untreated).to_contain_text("28 à 56 jours")
    planner.get_by_label("Jours écoulés").press("ArrowLeft")
    expect(treated.locator(".exil-stats")).to_contain_text("15 PdS")

    planner.get_by_label("Maladie ou poison").select_option(label="Choléra")
    planner.get_by_label("On a le remède").check()
    expect(verdict).to_contain_text("25 % de chances de le sauver")

    expect(page).to_have_url(re.compile("convalescence.remede=oui"))
    page.reload()
    wait_until_live(page)
    expect(verdict).to_contain_text("25 % de chances de le sauver")
    assert page.errors == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
