"""The end of an evening in Chromium, with each step's clicks counted: care, three weeks, experience, and the save."""

import pytest
from playwright.sync_api import expect

from exil_core.campaign import Campaign
from exil_core.campaign.downtime.infirmary import wound
from tests.browser.driving import wait_until_answered
from tests.driver import plain

ROSTER = """Ma table;;
Nom;Physique;Arme;Escrimeur;Bagarreur;Acrobate;Médecin
<img src=x onerror=alert(1)> $x$;Moyen;rapiere;9;;;
Rhys;Bon;Sabre;10;6,0;6;
Isaac;Faible;;;4;;9
"""


class Hand:
    def __init__(self, page):
        self.page, self.clicks = page, 0

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()
        wait_until_answered(self.page)
        self.clicks += 1

    def download(self, name, path):
        with self.page.expect_download() as download:
            self.click(name)
        download.value.save_as(path)

    def spent(self):
        clicks, self.clicks = self.clicks, 0
        return clicks

    @property
    def text(self):
        return plain(self.page.locator(".exil-panel[data-live]:not(.exil-twin)").inner_text())


def upload(page, name, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_label(name).click()
    chooser.value.set_files(path)


def test_from_the_roster_to_next_month(start_server, open_page, tmp_path):
    server = start_server("--campaign", tmp_path / "a.exil")
    (tmp_path / "table.csv").write_text(ROSTER, encoding="cp1252")
    page = open_page("table/personnages", server)
    upload(page, "Importer un tableur", tmp_path / "table.csv")
    expect(page.locator(".party-cast li")).to_have_count(3)
    assert "<img src=x onerror=alert(1)> $x$ 20 / 20 PdS Rapière, PC 12" in Hand(page).text
    campaign = Campaign(tmp_path / "a.exil")
    campaign.act(wound, 2, 18)

    hand = Hand(page := open_page("table/entre-les-scenes", server))
    hand.click("Soins")
    hand.click("Médecin assisté (+2)", "checkbox")
    hand.click("Hygiène déplorable (−3)", "radio")
    assert "Seuil 3 Médecin 9" in hand.text and "25 %" in hand.text
    hand.click("Hygiène excellente (+2)", "radio")
    assert "Seuil 8 Médecin 9" in hand.text and "66,7 %" in hand.text
    hand.click("8")
    assert "Isaac soigne Rhys." in hand.text
    assert hand.spent() <= 5

    hand.click("Le temps passe")
    hand.click("3 semaines", "radio")
    assert "Sérieux dans 2 jours · Léger dans 4 jours · En pleine forme dans 6 jours" in hand.text
    hand.click("Laisser passer 21 jours")
    assert "Rhys 24 / 24 PdS" in hand.text
    assert hand.spent() <= 3
    for key, pds in [("Control+z", "6 / 24 PdS"), ("Control+y", "24 / 24 PdS")]:
        page.keyboard.press(key)
        expect(page.locator('.party-cast [data-key="2"]')).to_contain_text(pds)

    hand.click("Expérience")
    hand.click("Rhys", "radio")
    for pool, points in zip(("Physique", "Mental", "Social", "Adaptabilité"), (15, 8, 10, 7), strict=True):
        page.get_by_role("textbox", name=pool, exact=True).fill(str(points))
    hand.click("Attribuer à Rhys")
    hand.spent()
    hand.click("Niveau 7 pour 4 points")
    hand.click("Niveau 7 pour 5 points")
    assert "Physique 6 Mental 8 Social 10 Adaptabilité 7 Réalisation 0" in hand.text
    assert "Escrimeur coûte 11, et la réserve Physique est à 6" in hand.text
    assert hand.spent() <= 2 * 2

    hand.download("Emporter la campagne", tmp_path / "campagne.json")
    hand.download("Emporter le bilan", tmp_path / "bilan.html")
    assert "Rhys passe à 7 en Bagarreur, pour 5 points." in plain((tmp_path / "bilan.html").read_text("utf-8"))
    assert not page.locator(".exil-desk img").count() and not page.errors

    page = open_page("table/personnages", start_server("--campaign", tmp_path / "b.exil"))
    page.get_by_text("Exporter, restaurer").click()
    upload(page, "Restaurer une campagne", tmp_path / "campagne.json")
    expect(page.locator(".party-cast li")).to_have_count(3)
    campaign.refresh()
    assert Campaign(tmp_path / "b.exil").state == campaign.state


@pytest.mark.thorough
def test_the_screen_prints_on_two_sides(open_page):
    page = open_page("table/ecran", width=1062)  # A4 on its side, less the margins
    assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 2
    page.emulate_media(media="print")
    spilling = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.innerText)"
    assert page.locator(".party-screen .exil-table").evaluate_all(spilling) == []
