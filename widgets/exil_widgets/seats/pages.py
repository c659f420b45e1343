"""The book as the players get it."""

from dataclasses import replace

from exil_widgets.contents import Book, Part
from exil_widgets.seats.links import SCREEN_PAGE, SEAT_PAGE

# What is not listed is withheld, such as a folder that the game master adds to a copy of the book.
OPEN_FOLDERS = ("apprendre/", "regles/", "compagnons/")
OWN_PAGES = (SEAT_PAGE, SCREEN_PAGE)


def players_book(book: Book) -> Book:
    """The players' own pages come first."""
    parts = [
        Part(part.caption, tuple(page for page in part.pages if page.name.startswith(OPEN_FOLDERS)))
        for part in book.parts
    ]
    own = [Part(part.caption, tuple(page for page in part.pages if page.name in OWN_PAGES)) for part in book.parts]
    kept = replace(book, parts=tuple(part for part in (*own, *parts) if part.pages))
    return replace(kept, withheld=frozenset(book.pages.keys() - kept.pages.keys()))
