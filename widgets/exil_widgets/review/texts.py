"""The review page: each passage in French, in translation, and beside its running example."""

from bisect import bisect_left

from markupsafe import Markup

from exil_core.text import Text, _, typeset
from exil_widgets.caching import cache_by_language
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import note, warning
from exil_widgets.review import files
from exil_widgets.review.bench import EVERY, WHOLE_BOOK, Bench, Examples, Listing
from exil_widgets.review.editor import editor, row
from exil_widgets.review.games import companions
from exil_widgets.review.sitting import ReviewPage
from exil_widgets.table.desk import Desk
from exil_widgets.translation.editing import set_term
from exil_widgets.translation.scopes import EXIL, page_domain
from exil_widgets.translation.shelf import SOURCE, languages
from exil_widgets.translation.sources import CONTENTS_DOMAIN, GLOSSARY

PAGE_SIZE = 10
FIRST_DOMAIN = "book/regles/principes"
FILTERS = {
    EVERY: _("Tous"),
    "missing": _("À traduire"),
    "stale": _("Périmés"),
    "faulty": _("Fautifs"),
    "disputed": _("Contestés"),
    "noted": _("Annotés"),
}
SUBJECTS = {
    "analysis": _("prévisions"),
    "calculators": _("chapitres"),
    "campaign": _("campagne"),
    "combat": _("combat"),
    "companions": _("jeux compagnons"),
    "exercises": _("exercices"),
    "learn": _("leçons"),
    "review": _("relecture"),
    "rules": _("règles"),
    "shell": _("pages et commandes"),
    "table": _("tableaux de bord"),
}
TABS = {
    "passages": _("Passages"),
    "glossaire": _("Glossaire"),
    "fichiers": _("Langues et fichiers"),
    "original": _("Votre exemplaire"),
}


def _draw(desk: Desk, bench: Bench) -> None:
    known = {code: about.name for code, about in languages().items()}
    with desk.group():
        tab = desk.tabs("onglet", _("Sections"), TABS)
        code = desk.pick("langue", _("Langue"), known, "en")
        with desk.group() if tab in {"passages", "fichiers"} else desk.unseen():
            domain = desk.pick("texte", _("Texte"), _titles(bench), FIRST_DOMAIN)
    if tab == "original":
        files.own_copy(desk, bench)
    elif tab == "fichiers":
        files.exchange(desk, bench, code, domain)
    elif tab == "glossaire":
        _glossary(desk, bench, code)
    elif domain != WHOLE_BOOK:
        _passages(desk, bench, code, domain, bench.listing(code, domain))
    else:
        _whole_book(desk, bench, code)


def _whole_book(desk: Desk, bench: Bench, code: str) -> None:
    listing: Listing | None = bench.listed(code, WHOLE_BOOK)
    if not listing:
        listing = desk.later(bench.whole_book, code, bench.edition)
    if listing:
        _passages(desk, bench, code, WHOLE_BOOK, listing)


@cache_by_language(4)
def _titles(bench: Bench) -> dict[str, Label]:
    book = bench.book
    titles: dict[str, Label] = {WHOLE_BOOK: _("Tout le livre"), page_domain(book.home.name): _("Accueil")}
    for part in book.parts:
        titles |= {page_domain(page.name): f"{typeset(part.caption)} · {typeset(page.title)}" for page in part.pages}
    titles[CONTENTS_DOMAIN] = _("Sommaire")
    games = {EXIL: "Exil", **companions(book)}
    return titles | {name: _title(name, games) for name in bench.domains if name.startswith(("data/", "code/"))}


def _title(domain: str, games: dict[str, str]) -> Text:
    subject, __, kind = domain.partition("/")[2].partition("-")
    name = games.get(subject, subject)
    if kind:
        return _("Tables · {name}", name=name) if kind == "tables" else _("Arbitrages · {name}", name=name)
    return _("Calculateurs et messages · {name}", name=SUBJECTS.get(subject, name))


def _glossary(desk: Desk, bench: Bench, code: str) -> None:
    if code == SOURCE:
        desk.show(note(_("Le glossaire fixe la traduction des termes du jeu : choisissez une autre langue.")))
        return
    with desk.group(_("Ajouter un terme")):
        french, rendering = desk.text("terme-francais", _("Terme français")), desk.text("terme-rendu", _("Traduction"))
        game = desk.pick("jeu", _("Jeu"), {EXIL: "Exil", **companions(bench.book)})
        if desk.button("terme", _("Enregistrer le terme"), primary=True):
            set_term(code, french, rendering, game)
            bench.read_again()
            desk.forget("terme-")
            desk.notice = _("Le terme est au glossaire.")
        hint = _("Le glossaire vaut pour tout le livre. La barre | sépare des variantes ; !mot interdit un mot.")
        desk.show(note(hint))
    _passages(desk, bench, code, GLOSSARY, bench.listing(code, GLOSSARY))


def _passages(desk: Desk, bench: Bench, code: str, domain: str, listing: Listing) -> None:
    parts, name = macros("review/texts.html"), domain.removeprefix("book/")
    offered = FILTERS if code != SOURCE else {mark: FILTERS[mark] for mark in (EVERY, "disputed", "noted")}
    mark = desk.hidden("filtre", EVERY)
    mark = mark if mark in offered else EVERY
    filters = [(key, label, len(listing.kept(key))) for key, label in offered.items()]
    proof = page_url("relecture/epreuve", **{"epreuve.langue": code, "epreuve.chapitre": name})
    desk.add(parts.filters(filters, mark, proof if name in bench.book.pages else ""))
    kept, opened = listing.kept(mark), _opened(desk, bench, (code, domain, mark), listing)
    number, count = _turned(desk, kept, opened)
    shown = sorted({*kept[(number - 1) * PAGE_SIZE : number * PAGE_SIZE], *([] if opened is None else [opened])})
    examples = None
    if name in bench.book.pages and any(listing.passages[place].source.code_cells for place in shown):
        with desk.unseen():
            examples = desk.later(bench.examples, code, name, bench.edition)
    rows = [_row(desk, bench, listing, place, place == opened, examples) for place in shown]
    desk.add(parts.sheet(rows, languages()[code].name if code != SOURCE else "", number, count, opened is not None))
    if listing.unplaced and number == count:
        desk.add(parts.unplaced(listing.unplaced))


def _opened(desk: Desk, bench: Bench, view: tuple[str, ...], listing: Listing) -> int | None:
    """The place of the passage being edited. Another text or another filter starts from its first page."""
    if bench.view not in {view, ()} and bench.address == (desk.values.get("page"), desk.values.get("passage")):
        desk.forget("page", "passage")
    if desk.press.startswith("page-"):
        desk.store("page", desk.press.removeprefix("page-"))
        desk.forget("passage")
    bench.view, bench.address = view, (desk.values.get("page"), desk.values.get("passage"))
    wanted = desk.hidden("passage")
    place = listing.place(wanted)
    if wanted and place is None:
        desk.add(warning(_("Le passage {id} n'existe pas, ou n'existe plus.", id=wanted[:60])))
    return place


def _turned(desk: Desk, kept: list[int], opened: int | None) -> tuple[int, int]:
    """The page's number, and how many there are."""
    count, typed = max(-(-len(kept) // PAGE_SIZE), 1), desk.hidden("page", "1")
    number = int(typed[:9]) if typed.isdecimal() else 1
    if opened is not None:
        number = bisect_left(kept, opened) // PAGE_SIZE + 1
        desk.store("page", number)
    return min(max(number, 1), count), count


def _row(desk: Desk, bench: Bench, listing: Listing, place: int, is_open: bool, examples: Examples | None) -> Markup:
    passage = listing.passages[place]
    key = passage.code, passage.source.domain, passage.id
    if key not in bench.rows:
        bench.rows[key] = row(passage, files.sections_beside(bench, passage.id))
    cells = passage.source.code_cells if bench.view[1] != WHOLE_BOOK else ()
    shown = [examples.html(cell, desk.values, desk.press) for cell in cells] if examples else [None] * bool(cells)
    return macros("review/texts.html").passage(
        place, passage.id, bench.rows[key], editor(desk, bench, passage) if is_open else "", shown
    )


text_review = ReviewPage(
    "textes",
    _("Relisez et traduisez le livre passage par passage, avec son exemple vivant sous les yeux."),
    _draw,
    Bench,
)
