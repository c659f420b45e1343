"""The showpieces and a whole fight, without a mouse."""

import pytest
from playwright.sync_api import expect

from exil_core.campaign import Campaign
from exil_core.campaign.sample import sample_campaign
from tests.browser.access import Keyboard, serious_faults
from tests.browser.table import PAGE, GameMaster


def test_splitter(open_page):
    page = open_page("regles/contact#choisir-sa-repartition")
    keys, splitter = Keyboard(page), page.get_by_role("region", name="Répartir son PC")
    keys.use(splitter.locator('[name="poff"]'), "End")
    expect(splitter).to_contain_text("Jarc inflige 10,5 et subit 6")

    keys.use(splitter.get_by_role("radio", name="Ce tour"), "ArrowLeft")
    keys.use(splitter.get_by_role("button", name="Saisir mes dés"))
    expect(splitter).not_to_contain_text("À la fin du tour")
    keys.use(splitter.locator('[name="a_de1"]').first, "Space", "ArrowRight")
    expect(splitter.locator('[name="a_de1"]:checked')).to_be_focused()
    keys.use(splitter.get_by_role("button", name="Lancer pour moi"))
    expect(splitter).to_contain_text("Jarc attaque Malandrin avec un Poff de 12")

    keys.use(splitter.get_by_role("button", name="Revenir à l’exemple"))  # which then disappears
    expect(splitter).to_contain_text("Jarc inflige 2,25 et subit 1,67")


@pytest.mark.thorough
def test_opposition_comparer(open_page):
    page = open_page("regles/actions#l-opposition")
    keys, comparer = Keyboard(page), page.get_by_role("region", name="Comparateur d’opposition").first
    keys.use(comparer.get_by_text("Règles maison", exact=True))
    keys.use(comparer.locator('[name="C6"]'), "ArrowDown")
    expect(comparer.locator(".exil-stats").first).to_contain_text("87/141")

    keys.use(comparer.locator('[name="participants"]'), "Control+a", "4", "Tab", "Enter")
    expect(comparer.locator('[name="participants"]')).to_have_value("5")
    keys.use(comparer.get_by_role("button", name="Lancer pour moi"), "Space")
    expect(comparer.get_by_role("table", name="Classement").locator("tbody tr")).to_have_count(5)


@pytest.mark.thorough
def test_healing_planner(open_page):
    page = open_page("regles/soins#le-plan-de-convalescence")
    keys, planner = Keyboard(page), page.get_by_role("region", name="Plan de convalescence")
    keys.use(planner.get_by_label("Hygiène"), "d")
    expect(planner.get_by_label("Hygiène")).to_have_value("deplorable")
    keys.use(planner.get_by_label("Jours écoulés"), "Home", "ArrowRight")
    expect(planner.get_by_label("Jours écoulés")).to_have_value("1")
    keys.use(planner.get_by_label("Maladie ou poison"), "c", "h", "o")
    keys.use(planner.get_by_label("On a le remède"), "Space")
    expect(planner.locator(".exil-verdict")).to_contain_text("de chances de le sauver")


def test_a_whole_fight(start_server, open_page, tmp_path):
    campaign = sample_campaign(Campaign(tmp_path / "partie.exil"))
    page = open_page(PAGE, server=start_server("--campaign", campaign.file.path))
    keys, gm = Keyboard(page), GameMaster(page)

    def button(press):
        return page.locator(f'[data-press="{press}"]')

    keys.use(button("nouveau"))
    keys.use(button("ajouter:5:1"))
    split = gm.row("Mattheüs").locator(".fight-split")
    keys.use(split)
    expect(page.locator(".fight-card :focus")).to_be_visible()
    keys.use(button("poff:9"))
    expect(split).to_be_focused()
    keys.press("t")
    assert gm.actor == "Mattheüs"

    keys.use(page.locator('[data-press^="cible:"]', has_text="Malandrin"))
    keys.use(page.get_by_label("Distance (m)"), "2", "0", "Enter", "2")
    assert serious_faults(page) == []
    assert gm.pds("Malandrin") == 17
    keys.press("Control+z")
    assert gm.pds("Malandrin") == 20
    keys.use(button("retablir"))  # which is then disabled
    assert gm.pds("Malandrin") == 17

    keys.press("1", "Equal")  # the thug's first target, and a 12 that misses
    keys.press("p", "p", "p")
    keys.use(button("suivant"))
    expect(page.locator(".fight-head")).to_contain_text("Tour 2")
    keys.use(gm.row("Malandrin").locator(".fight-name"))
    keys.use(button("etat:yielded"))
    keys.use(button("conclure"))
    expect(page.get_by_text("Aucun combat en cours")).to_be_visible()
