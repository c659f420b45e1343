"""A page of the book in another language than French."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import lru_cache, partial
from pathlib import Path

from nbformat import NotebookNode, from_dict

from exil_core.text.language import FRENCH, Language, current_language, normal, speaking, within
from exil_widgets.contents import Book, Page
from exil_widgets.pages.cells import cells_body, notebook_body, outputs_html
from exil_widgets.pages.prose import Body
from exil_widgets.translation import markdown
from exil_widgets.translation.passages import passages
from exil_widgets.translation.scopes import page_context, page_domain, page_scopes
from exil_widgets.translation.shelf import known_code, language_of
from exil_widgets.translation.sources import page_stamp
from exil_widgets.translation.twins import Twins, kept_twins, start_running, twins_folder


def translated_body(book: Book, page: Page, *, hold_places: bool = True) -> Body:
    """In the current language. A result that has yet to be made in it is left blank, where its French would stand."""
    language = current_language()
    prose = _prose(book, page, page_stamp(page), language)
    twins = kept_twins(page, twins_folder(language))
    return cells_body(page.notebook, prose | _outputs(page, twins.outputs if twins else {}, hold_places))


def translated_notebooks(book: Book, language: Language) -> dict[Path, NotebookNode]:
    """Each page as a notebook with its prose and its results in `language`."""
    made = page_twins(book, language, book.pages)
    notebooks = {}
    for name, page in book.pages.items():
        twins, notebooks[page.path] = made.get(name), deepcopy(page.notebook)
        for index, cell in enumerate(notebooks[page.path].cells):
            if cell.cell_type == "markdown":
                cell.source = markdown.translated_source(cell.source, partial(language.translation, page_context(name)))
            elif cell.cell_type == "code":
                html = twins and twins.outputs.get(str(index))
                shown = {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}
                cell.outputs = [from_dict(shown)] if html else []
    return notebooks


def preview_page(book: Book, code: str, name: str) -> Body:
    """A chapter with the user's changes and every result, ready to print. Takes a second or two after a change."""
    language, page = language_of(known_code(code)), book.pages[name]
    if language is FRENCH:
        with speaking(FRENCH):
            return notebook_body(page.notebook)
    page_twins(book, language, [name])
    with speaking(within(language, *page_scopes(name))):
        return translated_body(book, page)


def page_twins(
    book: Book, language: Language, names: Iterable[str], *, afresh: bool = False
) -> dict[str, Twins | None]:
    """Wait for these pages' results in the language's present wording. None is for a page that could not be run."""
    folder, pages = twins_folder(language), [book.pages[name] for name in names if book.pages[name].has_code]
    kept = {page.name: None if afresh else kept_twins(page, folder) for page in pages}
    if due := [name for name, twins in kept.items() if not twins or twins.state != language.results_state]:
        for name in due:
            (folder / f"{name}.json").unlink(missing_ok=True)
        start_running(book, language, due).wait()
    return {page.name: kept_twins(page, folder) for page in pages}


def _outputs(page: Page, made: Mapping[str, str], hold_places: bool) -> dict[int, str]:
    blank = '<div class="output"><div class="page-awaited" inert>{}</div></div>'
    return {
        index: made.get(str(index), blank.format(outputs_html(cell)) if hold_places and cell.outputs else "")
        for index, cell in enumerate(page.notebook.cells)
        if cell.cell_type == "code"
    }


@lru_cache(maxsize=256)
def _prose(book: Book, page: Page, _stamp: object, language: Language) -> dict[int, str]:
    @lru_cache(maxsize=1)
    def rule_changes() -> set[str]:
        return {one.source.key[1] for one in passages(book, language.code, page_domain(page.name)) if one.rule_change}

    def wording(french: str) -> str | None:
        return language.translation(page_context(page.name), french)

    return {
        index: markdown.translated_html(cell.source, wording, lambda french: normal(french) in rule_changes())
        for index, cell in enumerate(page.notebook.cells)
        if cell.cell_type == "markdown"
    }
