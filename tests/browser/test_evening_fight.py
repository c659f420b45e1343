"""Four against six, from the set-up to the surrender, with real dice and a budget of clicks for each step."""

from playwright.sync_api import expect

from exil_core.campaign import Campaign
from exil_core.campaign.sample import sample_campaign
from tests.browser import driving
from tests.browser.relay import Relay
from tests.browser.table import PAGE, GameMaster


def set_up(gm):
    with gm.within(15):
        gm.press("nouveau", "ajouter:5:4", "ajouter:6:1", "ajouter:7:1")
        gm.on_row("Fusilier", "eye")
        for name, poff in (("Malandrin 1", 8), ("Chef de bande", 5), ("Fusilier", 13), ("Mattheüs", 9)):
            gm.split(name, poff)
    assert gm.texts(".fight-split") == ["13 / 0", "9 / 0", *["8 / 3"] * 4, "6 / 6", "6 / 6", "5 / 3", "2 / 3"]
    assert (gm.pds("Jarc"), gm.pds("Rhys")) == (20, 24)
    assert gm.texts(".fight-name i", "Fusilier") == ["Hors de vue"]
    assert gm.needs_no_scrolling()

    with gm.within(1):
        gm.press("danger")
    expect(gm.page.locator(".fight-card")).to_contain_text("Pdef 6 : tir fatal, 7 faces sur 12", timeout=30_000)
    expect(gm.page.locator(".fight-card")).to_contain_text("ne se doute de rien : jusqu’à 12 faces sur 12")


def open_the_round(gm):
    with gm.within(3):
        gm.press("tour")
        assert gm.texts(".fight-tie-first .fight-rank") == ["8", "6"]
        assert gm.texts(".fight-name b")[6:8] == ["Rhys", "Jarc"]
        gm.on_row("Jarc", "rank")
    assert gm.texts(".fight-name b")[6:8] == ["Jarc", "Rhys"]
    assert gm.page.locator(".fight-locked").count() == 6

    with gm.within(1):
        gm.press("attendre")
    assert (gm.actor, gm.texts(".fight-name i", "Fusilier")) == ("Mattheüs", ["Hors de vue", "En attente"])


def first_blows(gm):
    with gm.within(5):
        gm.target("Chef de bande")
        gm.click(gm.page.get_by_label("Distance (m)"))
        gm.page.keyboard.type("20")
        driving.wait_until_answered(gm.page)
        assert gm.texts(".desk-ranges [aria-pressed=true]")[0].startswith("Moyenne")
        gm.press("de:2")
        assert gm.texts('[data-press="choix:mighty_blow"] small') == ["11 dommages"]
        assert gm.page.locator('[data-press="choix:fatal_shot"]').count() == 0
        assert gm.needs_no_scrolling()
        gm.press("choix:mighty_blow")
    assert (gm.pds("Chef de bande"), gm.texts(".fight-name small", "Mattheüs")) == (9, ["Revolver d'ordonnance 5/6"])
    gm.click(gm.page.locator(".fight-latest button").first)
    working = gm.texts(".log-working")[0]
    for told in ("difficulté −2", "Les dommages n'en dépendent pas", "7 − 2 = 5", "6 + 5 = 11"):
        assert told in working
    gm.page.keyboard.press("Escape")
    driving.wait_until_answered(gm.page)

    with gm.within(4):
        gm.target("Jarc")
        gm.press("de:3")
        assert gm.texts(".desk-d12 .exil-label") == ["Défense de Jarc"]
        gm.press("de:5")
    assert gm.pds("Jarc") == 18
    for _ in range(3):  # the other thugs close in on Rhys, and miss: no defence is asked for
        gm.target("Rhys")
        gm.press("de:10")
    gm.target("Malandrin 1")
    gm.press("de:2", "de:2")
    gm.target("Malandrin 2")
    gm.press("de:4", "de:8")
    assert gm.needs_no_scrolling()
    gm.press("choix:mighty_blow")


def burst(gm):
    assert gm.actor == "Chef de bande"
    with gm.within(7):
        gm.press("rafale")
        gm.target("Mattheüs")
        gm.target("Isaac")
        gm.press("portee:short")
        expect(gm.page.get_by_label("Incident si le tir rate")).to_be_attached()
        gm.press("de:12")
    assert gm.texts(".fight-name small", "Chef de bande") == ["Mitraillette 0/30 Enrayée Vide"]


def the_wrong_target(gm):
    with gm.within(5):
        gm.on_row("Fusilier", "go")
        gm.target("Jarc")
        gm.press("portee:short", "de:4")
        assert gm.texts('[data-press="choix:fatal_shot"] small') == ["tue sur le coup"]
        assert gm.needs_no_scrolling()
        gm.press("choix:mighty_blow")
    assert (gm.pds("Jarc"), gm.texts(".fight-health small", "Jarc")[0].split()[0]) == (0, "Critique")

    with gm.within(1):
        gm.press("annuler")
    assert (gm.pds("Jarc"), gm.actor, gm.texts(".desk-dice button")) == (18, "Fusilier", ["4 Tir de Fusilier"])
    assert "5/5" in gm.texts(".fight-name small", "Fusilier")[0]
    with gm.within(2):
        gm.target("Rhys")
        moment = gm.moment
        gm.page.reload()
        driving.wait_until_live(gm.page)
        assert gm.moment == moment
        gm.press("choix:mighty_blow")
    assert (gm.pds("Rhys"), gm.texts(".fight-health small", "Rhys")[0].split()[0]) == (6, "Grave")


def the_link_drops(gm, relay):
    assert gm.actor == "Isaac"
    gm.target("Malandrin 3")
    moment = gm.moment
    relay.flowing.clear()
    for _ in range(3):
        gm.page.locator('[data-press="de:12"]').click()
    expect(gm.page.get_by_text("Connexion perdue")).to_be_visible(timeout=5000)
    relay.flowing.set()
    gm.comes_back()
    assert gm.moment == moment
    gm.press("de:12")


def test_a_whole_fight(start_server, new_page, tmp_path):
    campaign = sample_campaign(Campaign(tmp_path / "partie.exil"))
    with Relay(start_server("--campaign", campaign.file.path)) as relay:
        gm = GameMaster(driving.visit(new_page(), relay, PAGE))
        set_up(gm)
        with gm.within(60):
            for step in (open_the_round, first_blows, burst, the_wrong_target):
                step(gm)
            the_link_drops(gm, relay)

        gm.press("suivant")
        asked = []
        while "quelle attitude" in gm.texts(".fight-title")[0]:
            asked.append(gm.texts(".fight-title")[0])
            gm.press("poff:1")
        assert "Rhys Son PC est maintenant de 6 : quelle attitude ?" in asked
        assert gm.texts(".fight-split", "Jarc") == ["6 / 6"]  # adrenaline

        for name in ("Malandrin 3", "Malandrin 4"):
            with gm.within(2):
                gm.on_row(name, "name")
                gm.press("etat:yielded")
            assert "S'est rendu" in gm.texts(".fight-name i", name)
        with gm.within(1):
            gm.press("terminer")
        expect(gm.page.get_by_text("Aucun combat en cours")).to_be_visible()
    campaign.refresh()
    assert [one.character.pds for one in campaign.state.characters] == [18, 6, None, None]
    assert any("Jarc ressent son malus de −1" in str(step) for step in campaign.log(1)[0].line.steps)
