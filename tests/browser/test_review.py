"""An editor's evening, from the home page to the printed copy, with its clicks counted."""

import json
from pathlib import Path

from playwright import sync_api

from tests.browser import driving


def expect(locator):
    locator.first.wait_for()
    return sync_api.expect(locator)


class Hand:
    def __init__(self, page):
        self.page, self.clicks = page, 0

    def click(self, target):
        self.clicks += 1
        self.page.wait_for_timeout(50)
        (self.page.get_by_role("button", name=target).first if isinstance(target, str) else target).click()
        driving.wait_until_answered(self.page)

    def follow(self, link):
        self.clicks += 1
        with self.page.expect_navigation():
            link.click()
        driving.wait_until_live(self.page)
        driving.wait_until_answered(self.page)

    def choose(self, label, value):
        self.clicks += 2
        self.page.get_by_label(label, exact=True).select_option(value)
        driving.wait_until_answered(self.page)

    def spent(self):
        clicks, self.clicks = self.clicks, 0
        return clicks


def test_an_editors_evening(start_server, open_page):
    server = start_server()
    page = open_page("relecture/errata", server=server)
    hand = Hand(page)
    expect(page.locator("#exemple-B16 .review-apart")).to_contain_text("≠ 5")

    hand.follow(page.locator("#arbitrage-C24").get_by_role("link", name="Essayer cette lecture"))
    expect(page.locator(".review-shifts").first).to_contain_text("La riposte de Jarc")
    hand.click(page.get_by_label("Motif"))
    page.keyboard.insert_text("Les exemples font foi.")
    page.keyboard.press("Tab")
    page.keyboard.type("Ada")
    hand.click("Garder cette règle")
    expect(page.locator(".review-decision")).to_contain_text("Les exemples font foi.")
    assert hand.spent() <= 3

    driving.visit(page, server, "relecture/textes?textes.onglet=fichiers")
    page.get_by_label("Son code").fill("de")
    hand.click("Commencer")
    hand.spent()
    hand.choose("Texte", "book/regles/contact")
    expect(page.locator(".review-example .exil-printed").first).to_be_visible()
    assert hand.spent() <= 2
    hand.click("À traduire")
    assert hand.spent() == 1

    hand.click("Modifier")
    box = page.get_by_label("Traduction", exact=True)
    box.fill("Nahkampf +5")
    expect(page.locator(".review-preview .exil-problem")).to_contain_text("Le combat au contact")
    box.fill("Der Nahkampf")
    expect(page.locator(".review-preview")).to_contain_text("Der Nahkampf")
    hand.spent()
    hand.click("Enregistrer la traduction")
    expect(page.locator(".review-sheet")).not_to_contain_text("Le combat au contact")
    assert hand.spent() == 1

    hand.click("Langues et fichiers")
    with page.expect_download() as saved:
        hand.click("Exporter ce texte")
    assert hand.spent() == 2
    catalogue = Path(saved.value.path()).read_bytes().replace(b"Der Nahkampf", b"Im Nahkampf")
    page.locator("input[type=file]").set_input_files({"name": "de.po", "mimeType": "text/plain", "buffer": catalogue})
    expect(page.get_by_text("1 passage repris.")).to_be_visible()
    with page.expect_download() as saved:
        hand.click("Exporter la relecture")
    review = json.loads(Path(saved.value.path()).read_bytes())
    assert (review["changes"][0]["forms"], review["decisions"][0]["author"]) == (["Im Nahkampf"], "Ada")

    hand.click("Passages")
    hand.spent()
    hand.follow(page.get_by_role("link", name="Aperçu et impression"))
    expect(page.locator(".review-proof [lang=de] h1")).to_have_text("Im Nahkampf")
    expect(page.locator(".review-proof details[data-key=C24]").first).to_contain_text("À votre table.")
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    hand.click("Imprimer")
    assert page.evaluate("window.printed")
    assert hand.spent() <= 2
    assert page.errors == []
