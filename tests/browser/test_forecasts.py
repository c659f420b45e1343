from playwright.sync_api import expect


def test_a_long_forecast_shows_progress_and_gives_way_to_a_change(open_page):
    page = open_page("table/rencontre")
    expect(page.locator(".exil-threat")).to_contain_text("Embusqué", timeout=30_000)
    page.get_by_text("Tactiques, moral et simulation").click()
    page.locator("[name=combats]").select_option("100000")
    page.locator("[name=a1_nombre]").fill("29")
    expect(page.locator(".exil-pending progress")).to_be_visible(timeout=30_000)
    assert not page.locator(".exil-verdict").count()
    page.locator("[name=a1_nombre]").fill("1")
    expect(page.locator(".exil-verdict")).to_be_visible(timeout=30_000)
    expect(page.locator(".exil-heading")).to_contain_text("3 contre 2")
    assert not page.errors
