import json
import re

import pytest

from exil_widgets.review import texts
from exil_widgets.review.proof import review_copy
from exil_widgets.review.results import borrowed
from exil_widgets.review.texts import text_review
from exil_widgets.table.desk import File
from exil_widgets.translation.editing import propose
from exil_widgets.translation.exchange import export_po, export_review
from tests.driver import Driver, plain
from tests.translation.small_book import DOMAIN, PAGE, RULE, RULE_IN_ENGLISH, passage, ship, write_chapter

OWN_COPY = """Mon livre

LÉTALITÉ DES ARMES

Une rapière perce, et sa létalité s'ajoute. <b>Zzsecret</b>

CUISINE

Trois œufs battus, du beurre frais.
"""


def review(**address):
    return Driver(text_review()).link(texte=DOMAIN, **address).finish()


def write(page, box, text):
    return page.set(**{page.page.select_one(f'textarea[name^="{box}-"]')["name"]: text})


def upload(page, press, name, content):
    page.panel.app.uploaded = File(name, content)
    return page.press(press) if press in page.buttons else page.send(press=press)


def download(page, press):
    page.panel.app.change({}, press)
    return page.panel.app.offered.content


def french(page):
    return page.texts(".review-text[lang=fr]")


def test_a_changed_sign_is_refused_by_name_and_the_text_is_kept(small_book):
    rule = passage(small_book, "La marge")
    wrong = RULE_IN_ENGLISH.replace("-5", "+5")
    page = write(review(passage=rule.id), "t", wrong)
    assert rule.id in page.problems[0]
    assert page.press("traduire").page.select_one("textarea").text.strip() == wrong
    assert passage(small_book, "La marge").status == "missing"
    write(page, "t", RULE_IN_ENGLISH.replace("1.5", "1,5")).press("traduire")
    assert passage(small_book, "La marge").status == "translated"
    assert not page.page.select(".review-editor")
    assert "The margin takes" in page.text


def test_a_draft_comes_back_with_the_address(small_book):
    page = write(review(passage=passage(small_book, "Les armes").id), "t", "Weap")
    assert Driver(text_review()).link(**page.panel.view["address"]).texts(".review-preview p")[0] == "Weap"


def test_changed_french_is_stale_and_its_old_link_still_leads_to_it(small_book):
    ship(small_book)
    old = passage(small_book, "La marge").id
    write_chapter(small_book.folder, RULE.replace("−5", "−6"))
    page = review(filtre="stale")
    assert (page.texts("del"), page.texts("ins")) == (["−5,"], ["−6,"])
    assert "Changement de règle" in page.texts(".review-flag")
    assert review(passage=old).press("traduire").problems  # its translation still says 5


def test_comments_disputes_and_french_leave_in_one_file(small_book):
    page = review(passage=passage(small_book, "La marge").id)
    write(page, "c", "<i>Trop dur</i>").set(auteur="Ada").press("commenter").press("contester")
    write(page, "f", RULE.replace("−5", "−4")).press("reformuler")
    listed = review(filtre="disputed")
    assert len(french(listed)) == 1
    assert listed.texts(".review-comments p")[0].endswith("Ada : <i>Trop dur</i>")
    assert "Changement de règle" in listed.texts(".review-flag")
    (change,) = json.loads(download(page.link(onglet="fichiers"), "relecture"))["changes"]
    assert change["disputed"]
    assert "−4" in change["wording"]


def test_another_tabs_translation_is_shown_before_it_is_replaced(small_book):
    title = passage(small_book, "Les armes")
    page = write(review(passage=title.id), "t", "Weapons")
    propose(title, "The weapons")
    assert "modifié ailleurs" in page.press("traduire").problems[0]
    assert "The weapons" in page.texts(".review-text")
    page.press("traduire")
    assert passage(small_book, "Les armes").entry.forms == ("Weapons",)


def test_pages_and_filters(small_book, monkeypatch):
    monkeypatch.setattr(texts, "PAGE_SIZE", 2)
    ship(small_book, {"Les armes": "Weapons"})
    page = review().press("page-2")
    assert french(page)[1] == "Létalité d'une arme"
    assert french(page.link(filtre="missing"))[0].startswith("La marge")
    assert "Arme" in french(review(passage=passage(small_book, "Arme").id))
    assert "n'existe pas" in review(passage="0").text


def test_a_new_language_gets_a_term_and_a_catalogue(small_book):
    page = review(onglet="fichiers").set(code="DE").press("commencer").link(onglet="glossaire")
    page.set(**{"terme-francais": "rapière"}).press("terme")
    assert page.problems == ["Donnez la traduction de « rapière »."]
    page.set(**{"terme-rendu": "Rapier"}).press("terme")
    page.link(onglet="passages", passage=passage(small_book, "Une *rapière*").id)
    assert "Rapier" in write(page, "t", "Ein *Degen* sticht.").texts(".review-preview .exil-warning")[0]
    catalogue = download(page.link(onglet="fichiers"), "po-texte")
    filled = catalogue.replace(b'msgid "Les armes"\nmsgstr ""', b'msgid "Les armes"\nmsgstr "Die Waffen"')
    assert "1 passage repris." in upload(page, "reprendre", "de.po", filled).texts(".desk-message")
    assert "Die Waffen" in page.link(onglet="passages").texts(".review-text")


def test_the_live_example_answers_in_its_row():
    page = Driver(text_review()).link(langue="fr", texte="book/regles/principes")
    for number in range(1, 10):
        if any(name.endswith(":niveau") for name in page.link(page=number).finish().controls):
            break
    cell = next(name for name in page.controls if name.endswith(":niveau")).partition(":")[0]
    page.set(**{f"{cell}:niveau": 14, f"{cell}:de1": 6})
    before = page.texts(".review-example .exil-verdict")[0]
    assert page.set(**{f"{cell}:de1": 7}).texts(".review-example .exil-verdict")[0] != before


@pytest.mark.parametrize(
    "content",
    [
        OWN_COPY.encode(),
        OWN_COPY.replace("\n", "\r\n").encode("cp1252"),
        OWN_COPY.encode("utf-16"),
        OWN_COPY.replace("LÉTALITÉ DES ARMES", "## Létalité des armes").replace("CUISINE", "CUISINE\n---").encode(),
    ],
    ids=["plain", "windows", "utf-16", "markdown"],
)
def test_an_own_copy_lines_up_and_lists_the_rest(small_book, content):
    page = upload(review(onglet="original"), "exemplaire", "regles.txt", content)
    assert page.texts(".review-unplaced b") == ["…", "CUISINE"]
    row = review().page.select_one(".review-passage:has(.review-official)")
    assert plain(row.select_one(".review-text").text) == "Létalité d'une arme"
    assert "<b>Zzsecret</b>" in row.text


def test_a_match_is_corrected_and_the_copy_goes_nowhere(small_book):
    page = upload(review(onglet="original"), "exemplaire", "regles.txt", OWN_COPY.encode())
    page.link(partie=2).set(place=passage(small_book, "Les armes").id)
    assert "Trois œufs" in review().texts(".review-passage")[0]
    printed = Driver(review_copy()).link(chapitre=PAGE, langue="en").finish().panel.view["html"]
    stored = text_review()._repr_mimebundle_()[0]["text/html"]
    left = [printed, stored, page.panel.view["address"], export_review("en"), export_po(small_book, "en", [DOMAIN])]
    assert not [one for one in left if "Zzsecret" in str(one)]
    page.press("oublier")
    assert not review().page.select(".review-official")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"%PDF-1.4\nABC\n", "pas un texte"), (b"sans titre", "aucun titre"), (b"A" * 2_000_001, "2 Mo")],
    ids=["pdf", "no heading", "too large"],
)
def test_a_bad_copy_is_refused_and_the_good_one_stays(small_book, content, cause):
    page = upload(review(onglet="original"), "exemplaire", "regles.txt", OWN_COPY.encode())
    assert cause in upload(page, "exemplaire", "autre.txt", content).problems[0]
    assert "regles.txt" in page.text


def test_the_review_copy_shows_every_result_beside_the_translation():
    page = Driver(review_copy()).link(chapitre="regles/contact", langue="en").finish().page
    french_side, english_side = (
        page.select(f".review-proof [lang={code}] > .exil-calculator") for code in ("fr", "en")
    )
    assert len(french_side) == len(english_side) >= 5
    assert all(one.select(".exil-result") for one in french_side + english_side)
    cited = [one["data-key"] for one in page.select("[lang=en] .exil-ruling")]
    assert [one["data-key"] for one in page.select("[lang=en] .exil-ruling[open]")] == list(dict.fromkeys(cited))
    assert len(cited) > len(set(cited))
    assert not page.select(".review-proof :is(details:not([open], .exil-ruling), input, select, .exil-pending)")


def test_a_borrowed_page_keeps_its_links_and_leaves_a_readers_progress_alone():
    html = '<a href="#b"></a><a href="tir.ipynb#c"></a><a href="../table/ecran.ipynb"></a><a href="https://a.b/"></a>'
    links = re.findall('href="(.*?)"', borrowed(html, "regles/contact"))
    assert links == ["../regles/contact.ipynb#b", "../regles/tir.ipynb#c", "../table/ecran.ipynb", "https://a.b/"]
    page = Driver(text_review()).link(langue="fr", texte="book/apprendre/exercices").finish().page
    assert page.select(".review-example .exil-calculator")
    assert not page.select("[data-kept]")


def test_the_whole_book_can_be_filtered(small_book):
    ship(small_book)
    write_chapter(small_book.folder, RULE.replace("subit", "reçoit"))
    page = Driver(text_review()).link(texte="tout", filtre="stale").finish()
    assert page.texts("ins") == ["reçoit"]
    assert "Changement de règle" not in page.texts(".review-flag")
    page.link(passage=passage(small_book, "La marge").id).press("traduire")
    assert french(page) == []


def test_work_on_a_passage_that_is_gone_shows_as_text(small_book):
    write(review(passage=passage(small_book, "La marge").id), "c", "<i>Trop dur</i>").press("commenter")
    write_chapter(small_book.folder, "Tout autre chose.")
    assert review().texts(".review-outdated p")[1].endswith("<i>Trop dur</i>")
