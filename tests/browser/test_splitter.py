import pytest
from playwright.sync_api import expect

from exil_core.rules.cast import CROSSBOWMAN, JARC
from exil_core.rules.rulebook import Rulebook
from exil_widgets.calculators.combat.shot import shot_link
from tests.browser.driving import wait_until_answered, wait_until_live


def test_splitting_and_playing_on_a_phone(open_page):
    page = open_page("regles/contact", width=360)
    splitter = page.get_by_role("region", name="Répartir son PC")
    slider = splitter.locator('[name="poff"]')
    expect(splitter).to_contain_text("Jarc inflige 2,25 et subit 1,67")

    slider.press("End")
    expect(splitter).to_contain_text("Jarc inflige 10,5 et subit 6")
    expect(slider).to_have_attribute("aria-valuetext", "Poff 12, Pdef 0")
    chances = splitter.locator(".exil-plot").nth(1).bounding_box()
    assert chances["y"] + chances["height"] - slider.bounding_box()["y"] < 600

    splitter.get_by_role("radio", name="Passe d’armes").check()
    splitter.locator('[name="a_de1"][value="2"]').check()
    splitter.locator('[name="a_passe"]').select_option("impact")
    expect(splitter).to_contain_text("Malandrin perd son action de ce tour")
    expect(splitter).to_contain_text("9 PdS sur 20")

    page.wait_for_url("**repartition.a_passe=impact**")
    page.reload()
    wait_until_live(page)
    expect(splitter).to_contain_text("9 PdS sur 20")

    splitter.get_by_role("button", name="Saisir mes dés").click()
    expect(splitter).not_to_contain_text("À la fin du tour")
    splitter.get_by_role("button", name="Lancer pour moi").click()
    wait_until_answered(page)
    expect(splitter).to_contain_text("Jarc attaque Malandrin avec un Poff de 12")
    assert page.errors == []


@pytest.mark.thorough
def test_a_link_fills_in_the_shot_of_the_real_chapter(open_page):
    link = shot_link(CROSSBOWMAN, JARC, poff=10, metres=30, dice=[3], rules=Rulebook(range_bands="nearest"))
    page = open_page(link.removeprefix("../").replace(".ipynb", ""))
    shot = page.get_by_role("region", name="Un tir", exact=True).first
    expect(shot).to_contain_text("Marge de 8 − 3 = 5")
    expect(shot).to_contain_text("15 points de dommages")
    expect(page.locator("#resoudre-un-tir")).to_be_in_viewport()
