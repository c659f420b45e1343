"""The opposition comparer, as a player uses it on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.driving import wait_until_answered, wait_until_live


def test_compare_roll_and_come_back(open_page):
    page = open_page("regles/actions", width=360, has_touch=True)
    comparer = page.get_by_role("region", name="Comparateur d’opposition").first
    shares = comparer.locator(".exil-stats").first
    for fraction in ("89/144", "10/144", "45/144"):
        expect(shares).to_contain_text(fraction)

    comparer.get_by_text("Règles maison", exact=True).tap()
    comparer.locator('[name="C6"]').select_option("reroll")
    expect(shares).to_contain_text("87/141")

    comparer.locator('[name="niveau2"]').fill("11")
    expect(comparer).to_contain_text("Pas de favori")
    comparer.locator('[name="de2"][value="4"]').tap()
    expect(comparer).to_contain_text("Camp A et Camp B finissent ex æquo.")

    comparer.locator('[name="participants"]').fill("12")
    comparer.locator('[name="participants"]').press("Enter")
    expect(comparer.locator(".exil-bars > div")).to_have_count(13)
    comparer.get_by_role("button", name="Lancer pour moi").tap()
    wait_until_answered(page)
    ranking = comparer.get_by_role("table", name="Classement")
    expect(ranking.locator("tbody tr")).to_have_count(12)
    rolled = ranking.text_content()
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.wait_for_url(re.compile(r"opposition\.de12="))
    page.reload()
    wait_until_live(page)
    expect(ranking).to_have_text(rolled)
    assert page.errors == []
