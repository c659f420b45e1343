"""A page's body in the reader's language. French does not pay for the machinery of the others."""

from exil_core.text.language import FRENCH, current_language
from exil_widgets.contents import Book, Page
from exil_widgets.pages.cells import notebook_body
from exil_widgets.pages.prose import Body
from exil_widgets.pages.withheld import without_withheld


def page_body(book: Book, page: Page, *, hold_places: bool = True) -> Body:
    body = _whole_body(book, page, hold_places)
    return without_withheld(body, book, page) if book.withheld else body


def _whole_body(book: Book, page: Page, hold_places: bool) -> Body:
    if current_language() is FRENCH:
        return notebook_body(page.notebook)
    from exil_widgets.translation.pages import translated_body

    return translated_body(book, page, hold_places=hold_places)
