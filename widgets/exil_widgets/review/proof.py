"""The review copy: chapters with every result worked out and every ruling unfolded, beside their translation."""

import re
from collections.abc import Generator

from markupsafe import Markup

from exil_core.text import _, typeset
from exil_core.text.language import FRENCH, Language, normal
from exil_widgets.contents import Book, Page, served_book
from exil_widgets.html import macros
from exil_widgets.pages.cells import MARKDOWN
from exil_widgets.pages.prose import with_text
from exil_widgets.review.results import borrowed, results, running
from exil_widgets.review.sitting import ReviewPage
from exil_widgets.table.desk import Desk
from exil_widgets.translation.markdown import translated_html
from exil_widgets.translation.passages import passages
from exil_widgets.translation.scopes import page_context, page_domain
from exil_widgets.translation.shelf import SOURCE, language_of, languages

Cells = list[list[tuple[Language, Markup]]]  # a chapter: for each cell, its HTML in each language

_FOLD = re.compile(r'<details(?: class="exil-ruling" data-key="(?P<ruling>[^"]+)")?')


def _draw(desk: Desk, book: Book) -> None:
    titles = {book.home.name: str(_("Accueil"))}
    choices: dict[str, tuple[Page, ...]] = {book.home.name: (book.home,)}
    for place, part in enumerate(book.parts):
        titles[f"partie-{place}"] = str(_("{part} · toute la partie", part=part.caption))
        titles |= {page.name: f"{typeset(part.caption)} · {typeset(page.title)}" for page in part.pages}
        choices |= {f"partie-{place}": part.pages} | {page.name: (page,) for page in part.pages}
    pages = choices[desk.pick("chapitre", _("Chapitre"), titles, "regles/principes")]
    code = desk.pick("langue", _("Langue"), {code: about.name for code, about in languages().items()})
    beside = code != SOURCE and desk.flag("regard", _("Avec le français en regard"), default=True)
    chapters = desk.later(_chapters, book, pages, (SOURCE, code) if beside else (code,))
    if chapters:
        desk.show(macros("review/proof.html").proof(chapters, f"{pages[0].name}-{len(pages)}-{code}-{beside}"))


def _chapters(book: Book, pages: tuple[Page, ...], codes: tuple[str, ...]) -> Generator[float, None, list[Cells]]:
    spoken, chapters = [language_of(code) for code in codes], []
    for done, page in enumerate(pages):
        yield done / len(pages)
        columns = [
            [(language, borrowed(html, page.name)) for html in _cells(book, page, language)] for language in spoken
        ]
        chapters.append([list(cell) for cell in zip(*columns, strict=True) if any(html for __, html in cell)])
    return chapters


def _cells(book: Book, page: Page, language: Language) -> list[Markup]:
    changed = {one.source.key[1] for one in passages(book, language.code, page_domain(page.name)) if one.rule_change}

    def prose(source: str) -> Markup:
        if language is FRENCH:
            return Markup(with_text(MARKDOWN.render(source), typeset))
        context = page_context(page.name)
        html = translated_html(
            source, lambda text: language.translation(context, text), lambda text: normal(text) in changed
        )
        return Markup(with_text(html, typeset))

    with running(page, language):
        shown = _unfolded({cell: str(one.still()) for cell, one in results(page).items()})
        return [
            prose(cell.source) if cell.cell_type == "markdown" else Markup(shown.get(index, ""))
            for index, cell in enumerate(page.notebook.cells)
        ]


def _unfolded(cells: dict[int, str]) -> dict[int, str]:
    """A ruling is spelt out where the chapter first cites it, and only named after that."""
    cited: set[str] = set()

    def unfold(fold: re.Match[str]) -> str:
        if fold["ruling"] in cited:
            return fold[0]
        if fold["ruling"]:
            cited.add(fold["ruling"])
        return f"{fold[0]} open"

    return {cell: _FOLD.sub(unfold, html) for cell, html in cells.items()}


review_copy = ReviewPage(
    "epreuve",
    _("Imprimez un chapitre avec tous ses résultats et ses arbitrages, le français en regard de sa traduction."),
    _draw,
    served_book,
)
