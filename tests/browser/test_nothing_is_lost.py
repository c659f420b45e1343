"""Accidents at the table: dead kernels and servers, double clicks, two tabs."""

import random

import pytest
from playwright.sync_api import expect

from exil_core.campaign import Campaign
from exil_core.campaign.sample import sample_fight
from tests.browser import driving
from tests.browser.table import PAGE, GameMaster
from tests.toy_book import code, write_book, write_notebook

MIRROR = """
from exil_core.text import _
from exil_widgets.table.dashboard import dashboard

@dashboard("ecran", _("Miroir"))
def mirror(desk):
    if file := desk.upload("fichier", "Fichier", ".bin", 13_000_000):
        desk.download(f"copie-{file.name}", file.content)

mirror()
"""


@pytest.fixture
def campaign(tmp_path):
    return sample_fight(Campaign(tmp_path / "partie.exil"))


@pytest.fixture
def table(start_server, campaign):
    return start_server("--campaign", campaign.file.path)


def test_a_killed_kernel_and_a_killed_server_come_back_to_the_same_question(table, start_server, open_page, campaign):
    gm = GameMaster(open_page(PAGE, table))
    gm.target("Rhys")
    gm.press("de:3")
    moment = gm.moment
    (kernel,) = table.kernels()
    kernel.kill()
    gm.comes_back()
    assert gm.moment == moment

    orphans = table.kernels()
    table.kill()
    for kernel in orphans:
        kernel.kill()
    expect(gm.page.locator("html")).to_have_attribute("data-state", "lost", timeout=10_000)
    start_server("--campaign", campaign.file.path, port=table.port)
    expect(gm.page.locator("html")).to_have_attribute("data-state", "live", timeout=40_000)
    driving.wait_until_live(gm.page)
    assert gm.moment == moment
    gm.press("de:5", "annuler", "annuler")
    assert (gm.pds("Rhys"), gm.pds("Jarc")) == (24, 20)


def test_double_clicks_two_tabs_and_the_keyboard(table, open_page, campaign):
    gm, other = (GameMaster(open_page(PAGE, table)) for _ in range(2))
    gm.target("Rhys")
    place = gm.page.locator('[data-press="de:3"]').bounding_box()
    gm.page.mouse.move(place["x"] + 20, place["y"] + place["height"] - 3)
    for count in (1, 2):  # the second click falls on the next question
        gm.page.mouse.down(click_count=count)
        gm.page.mouse.up(click_count=count)
        driving.wait_until_answered(gm.page)
    assert gm.page.locator('[data-press^="de:"]:hover').count() == 1
    assert gm.texts(".desk-dice button") == ["3 Attaque de Malandrin 2"]
    gm.press("de:3")  # the same face again, on purpose
    assert gm.pds("Rhys") == 22
    gm.page.locator('[data-press="passer"]').dblclick(delay=60)
    driving.wait_until_answered(gm.page)
    assert gm.actor == "Malandrin 4"

    expect(other.page.locator("[aria-current=step]")).to_contain_text("Malandrin 4", timeout=1000)
    other.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")  # it no longer looks for changes
    other.page.wait_for_timeout(100)
    gm.press("passer")
    other.press("passer")
    assert "n'a pas été appliqué" in other.texts(".exil-problem")[0]
    assert other.actor == gm.actor == "Rhys"

    for key in ("Digit2", "Equal"):  # the second target, and a 12
        gm.page.keyboard.press(key)
        driving.wait_until_answered(gm.page)
    assert gm.texts(".fight-latest li")[0] == "Rhys attaque Malandrin 2 : aucune blessure."
    gm.page.keyboard.press("Control+z")
    expect(gm.page.locator(".desk-dice")).to_contain_text("12")
    assert gm.page.errors == other.page.errors == []


@pytest.mark.thorough
def test_a_blow_on_a_phone_and_its_calculator(table, open_page):
    gm = GameMaster(open_page(PAGE, table, width=360, has_touch=True))
    gm.target("Rhys")
    gm.press("de:3", "de:9", "choix:mighty_blow")
    assert gm.pds("Rhys") == 16
    gm.on_row("Isaac", "name")
    expect(gm.page.locator(".fight-title")).to_be_in_viewport()
    assert gm.page.evaluate("document.documentElement.scrollWidth") == 360

    gm.page.get_by_role("link", name="Journal").last.click()
    gm.page.wait_for_url("**/journal.ipynb*")
    driving.wait_until_live(gm.page)
    with gm.page.expect_popup() as opened:
        gm.page.get_by_role("link", name="Rejouer le coup sur Rhys").click()
    expect(opened.value.get_by_text("Rhys a 16 PdS sur 24")).to_be_visible(timeout=30_000)


def test_a_file_larger_than_a_message_goes_up_and_comes_down_whole(start_server, open_page, tmp_path):
    write_book(tmp_path / "book")
    write_notebook(tmp_path / "book/table/ecran.ipynb", "# Miroir", code(MIRROR), exil={"wide": True})
    page = open_page("table/ecran", start_server("--book", tmp_path / "book"))
    file, chooser = tmp_path / "été.bin", page.get_by_label("Fichier")
    file.write_bytes(bytes(13_000_001))
    chooser.set_input_files(file)
    assert "trop lourd" in chooser.evaluate("(input) => input.validationMessage")
    file.write_bytes(random.Random(1).randbytes(11_000_000))
    with page.expect_download() as download:
        chooser.set_input_files(file)
    assert download.value.suggested_filename == "copie-été.bin"
    assert download.value.path().read_bytes() == file.read_bytes()
