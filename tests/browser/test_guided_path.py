"""A new player's half hour on a phone, by touch, with the taps counted."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import visit, wait_until_answered, wait_until_live

SIDES = ("top", "right", "bottom", "left")


class Phone:
    def __init__(self, page):
        self.page, self._taps = page, 0

    def tap(self, target, **options):
        self._taps += 1
        self.page.bring_to_front()
        target.tap(**options)
        wait_until_answered(self.page)

    def taps(self):
        """How many since the last count."""
        taps, self._taps = self._taps, 0
        return taps

    def follow(self, name):
        self.page.locator("main").get_by_role("link", name=name, exact=True).first.tap()
        self.page.wait_for_load_state()
        wait_until_live(self.page)

    def panel(self, title):
        """A calculator, which must fit on the screen under the top bar."""
        panel = self.page.get_by_role("region", name=title)
        assert panel.bounding_box()["height"] < 740 - self.page.locator(".page-bar").bounding_box()["height"]
        return panel

    def reload(self, kept):
        self.page.wait_for_url(re.compile(kept))
        self.page.reload()
        wait_until_live(self.page)


@pytest.fixture
def phone(open_page):
    page = open_page("index", width=360, has_touch=True, is_mobile=True)
    yield Phone(page)
    assert page.errors == []


def test_the_path_from_the_first_roll_to_the_first_wound(phone):
    page = phone.page
    phone.follow("Apprendre")
    assert page.locator(".path li").count() == 8
    phone.follow("Le jet")
    portrait = phone.panel("Le portrait de Jarc")
    expect(portrait).to_contain_text(re.compile(r"14Talent\s−\s5difficulté\s=\s9seuil"))
    expect(portrait).to_contain_text("Dé 6, marge de 3 : action réussie")
    assert portrait.locator(".exil-die .exil-good").count() == 9
    phone.tap(portrait.locator('[data-value="9"]'))
    expect(portrait).to_contain_text("marge de 0")
    expect(portrait).to_contain_text("se contredit")
    assert phone.taps() == 1

    phone.follow("la marge")
    phone.follow("l’opposition")
    race = phone.panel("La course sur les toits")
    expect(race).to_contain_text(re.compile("89/144.*10/144.*45/144"))
    phone.tap(race.get_by_role("checkbox"))
    expect(race).to_contain_text("87/141")
    phone.tap(race.locator("[data-press=lancer1000]"))
    expect(race).to_contain_text("000 lancers")
    assert phone.taps() <= 3

    phone.follow("l’attitude")
    dilemma = phone.panel("Attaquer ou se garder")
    expect(dilemma).to_contain_text(re.compile("inflige2,25.*subit1,67", re.DOTALL))
    slider = dilemma.get_by_role("slider")
    phone.tap(slider, position={"x": slider.bounding_box()["width"] - 2, "y": 22})
    expect(dilemma).to_contain_text(re.compile(r"Poff 12.*Pdef 0.*inflige10,5.*subit6\b", re.DOTALL))
    assert phone.taps() == 1
    phone.reload("poff=12")
    expect(dilemma).to_contain_text("Pdef 0")

    phone.follow("l’échange")
    stab = phone.panel("Le coup de dague")
    expect(stab).to_contain_text("Poff 8 − Pdef 6 = 2")
    expect(stab).to_contain_text("armure ne comptent que si la défense échoue")


def test_a_term_opens_in_place_by_tap_and_keyboard(phone, server):
    page = visit(phone.page, server, "apprendre/echange")
    card, term = page.get_by_role("dialog"), page.locator(".page-term", has_text="Pdef").last
    term.scroll_into_view_if_needed()
    place = term.bounding_box()
    phone.tap(term)
    expect(card.locator("dfn:visible")).to_have_text("Potentiel défensif (Pdef)")
    expect(card).to_be_in_viewport(ratio=1)
    assert term.bounding_box() == place
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(term).to_be_focused()
    page.keyboard.press("Space")
    expect(card).to_be_focused()
    phone.tap(card.get_by_role("button"))
    expect(card).to_be_hidden()
    assert term.bounding_box() == place

    page.get_by_role("region", name="Le coup de dague").locator(".exil-verdict").scroll_into_view_if_needed()
    mention = page.wait_for_function("""() => [...CSS.highlights.get("exil-term")]
        .find((range) => `${range}` === "PdS" && range.startContainer.parentElement.matches(".exil-verdict"))
        ?.getBoundingClientRect().toJSON()""").json_value()
    page.touchscreen.tap(mention["x"] + 9, mention["y"] + 9)
    expect(card.locator("dfn:visible")).to_have_text("Points de Santé (PdS)")

    page.get_by_role("link", name="Rechercher").tap()
    page.wait_for_url(re.compile("search"))
    page.get_by_role("searchbox").fill("letalite")
    expect(page.locator("#search-results")).to_contain_text("létalité")


def test_five_questions_are_kept_through_a_reload_and_a_second_tab(phone, server):
    page = phone.page
    page.evaluate("localStorage.setItem('exil.exercices.exil', '{damaged')")
    visit(page, server, "apprendre/exercices?exercices.sujet=contact")
    phone.tap(page.locator('[data-press="reponse:2"]'))
    expect(page.locator(".exil-diagnosis")).to_contain_text("pris la marge du dé pour les dommages")
    other = Phone(visit(page.context.new_page(), server, "apprendre/jet"))
    titles = []
    for _ in range(4):
        phone.tap(page.get_by_role("button", name="Question suivante"))
        titles.append(page.locator(".exil-question .exil-tag").text_content())
        phone.tap(page.locator(".exil-answers [data-press]").first)
    assert phone.taps() <= 2 * 5
    assert titles[2] == "Un coup défendu"
    other.tap(other.page.locator('[data-press="reponse:9"]'))
    phone.tap(page.get_by_role("button", name="Question suivante"))
    phone.tap(page.locator(".exil-answers [data-press]").first)
    question = page.locator(".exil-question").text_content()
    phone.reload(r"reponse=[^&]")
    expect(page.locator("summary", has_text="bonne")).to_contain_text("sur 6")
    assert page.locator(".exil-question").text_content() == question
    assert '"faces":[1,1,1,' in page.evaluate("localStorage.getItem('exil.exercices.exil')")


@pytest.mark.thorough
def test_a_duel_survives_a_reload(phone, server):
    page = visit(phone.page, server, "apprendre/salle-d-armes")
    phone.tap(page.get_by_role("radio", name="Maître"))
    phone.tap(page.get_by_role("button", name="Jouer le tour 1"))
    shown = page.locator(".exil-calculator").text_content()
    assert "Tour 1" in shown
    phone.reload("tours=")
    assert page.locator(".exil-calculator").text_content() == shown


@pytest.mark.thorough
def test_the_card_is_remembered_and_prints_on_one_page(phone, server):
    def sheets():
        return len(re.findall(rb"/Type /Page\b", page.pdf(format="A4", margin=dict.fromkeys(SIDES, "15mm"))))

    page = visit(phone.page, server, "apprendre/carte")
    page.get_by_role("slider").fill("11")
    expect(page.locator(".exil-card")).to_contain_text("Escrimeur 11")
    visit(page, server, "apprendre/carte")
    expect(page.locator(".exil-card")).to_contain_text("Escrimeur 11")
    page.evaluate("window.print = () => (window.printed = true); 0")
    phone.tap(page.get_by_role("button", name="Imprimer la carte"))
    assert page.evaluate("window.printed")
    assert sheets() == 1
    name = "Ernarth de la Tour " * 6
    visit(page, server, f"apprendre/carte?carte.a_arme=Fusil militaire&carte.a_physique=Exc&carte.a_nom={name}")
    expect(page.locator(".exil-card")).to_contain_text("Au tir")
    assert sheets() == 1
