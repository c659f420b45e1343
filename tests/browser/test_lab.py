import pytest
from playwright.sync_api import expect

from exil_core.campaign import Campaign, dump, restore
from exil_core.campaign.sample import sample_fight


@pytest.mark.thorough
def test_lab_opens_the_users_copy_with_the_books_styles(start_server, new_page):
    server = start_server("lab")
    page = new_page()
    page.goto(server.address)
    expect(page.locator(".jp-Notebook h1")).to_contain_text("Exil", timeout=60_000)
    expect(page.get_by_role("menuitem", name="Fichier")).to_be_visible()
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--exil-paper')")
    assert (server.home / "exil/livre/regles/actions.ipynb").exists()
    assert server.errors == ""


def test_a_dashboard_plays_and_saves_in_lab(start_server, new_page, tmp_path):
    campaign = Campaign(tmp_path / "partie.exil")
    restore(campaign, dump(sample_fight()))
    server, played = start_server("lab", "--campaign", campaign.file.path), campaign.position
    page = new_page()
    page.goto(server.address.replace("index.ipynb", "table/combat.ipynb"))
    expect(page.locator(".jp-StatusBar-Widget")).to_contain_text("Inactif", timeout=90_000)  # the kernel is ready
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    page.locator('[data-press="tour"]').click(timeout=60_000)
    expect(page.locator('[data-press="annuler"]')).to_contain_text("Tour")
    assert (campaign.refresh(), campaign.position) == (True, played + 1)
    assert page.locator(".fight-row").first.evaluate("row => getComputedStyle(row).display") == "grid"
