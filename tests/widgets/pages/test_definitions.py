from bs4 import BeautifulSoup

from exil_widgets.contents import read_book
from exil_widgets.pages.definitions import with_definitions
from exil_widgets.pages.prose import OUTPUT_END, OUTPUT_START, finish
from exil_widgets.pages.shell import Shell


def page(html, url=lambda name: f"{name}.html"):
    return BeautifulSoup(with_definitions(finish(html), url).html, "html.parser")


def terms(html):
    return [(term.text, term["data-term"]) for term in page(html).select(".page-term")]


def test_only_the_first_mention_in_each_section_is_marked():
    html = "<p>Pdef, potentiel défensif, Pdef</p><h2>Le Pdef</h2><p>Un <b>Pdef</b>, un Pdef</p>"
    assert terms(html) == [("Pdef", "potentiel_defensif")] * 2


def test_links_code_attributes_and_outputs_are_left_alone():
    html = f'<p title="Poff"><a href="x"><b>Poff</b></a> <code>Poff</code></p>{OUTPUT_START}<p>Poff</p>{OUTPUT_END}'
    assert terms(html) == []


def test_the_longest_term_wins_in_the_plural_too_and_everyday_words_are_not_terms():
    html = "<p>Les marges minimales, une passe d'armes, un tour de force physique, des margelles, le pc.</p>"
    assert terms(html) == [("marges minimales", "marge_minimale"), ("passe d’armes", "passe_d_armes")]


def test_a_definition_links_to_its_chapter_only_if_the_book_has_it():
    assert page("<p>létalité</p>").select_one("[data-defines=letalite] a")["href"] == "regles/contact.html"
    assert page("<p>létalité</p>", lambda name: "").select("a") == []


def test_another_games_pages_get_none_of_exils_definitions():
    book = read_book()
    shell, body = Shell(book, live=False), finish("<p>La marge</p>")
    marked = {name for name, page in book.pages.items() if 'data-term="marge"' in shell.page(page, body)}
    assert {"index", "apprendre/jet", "regles/actions"} <= marked
    assert [name for name in marked if name.startswith("compagnons/")] == []
