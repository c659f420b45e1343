"""What a tab of the review page keeps at hand, so that a keystroke costs the same however long the book is."""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from markupsafe import Markup

from exil_core.text.language import Language
from exil_widgets.contents import Book, Page, served_book
from exil_widgets.parts.calculator import Session
from exil_widgets.review.alignment import Place, places
from exil_widgets.review.original import Original, kept_original
from exil_widgets.review.results import Result, borrowed, results, running, settled
from exil_widgets.translation.catalogues import Entry
from exil_widgets.translation.changes import stored_changes
from exil_widgets.translation.passages import Passage, compared, find
from exil_widgets.translation.shelf import language_of
from exil_widgets.translation.sources import domains

WHOLE_BOOK, EVERY = "tout", "tous"

_CONTROL = re.compile(r' (name|data-press|data-set)="')


class Listing:
    """Passages in reading order, and the places of those that each filter keeps.

    `unplaced` is the user's work on French that no passage has taken over.
    """

    def __init__(self, found: list[Passage], unplaced: Sequence[Entry] = ()) -> None:
        self.passages, self.unplaced = found, unplaced
        self._marks = [_marks(passage) for passage in found]
        self._places = {passage.id: place for place, passage in reversed(list(enumerate(found)))}
        self._aliases = {alias: place for place, passage in enumerate(found) for alias in passage.entry.aliases}
        self._kept: dict[str, list[int]] = {}

    def kept(self, mark: str) -> list[int]:
        if mark not in self._kept:
            self._kept[mark] = [place for place, marks in enumerate(self._marks) if mark in marks]
        return self._kept[mark]

    def place(self, wanted: str) -> int | None:
        """Of the passage that has this id, or had it before its French changed."""
        return self._places.get(wanted, self._aliases.get(wanted))

    def put(self, edited: Passage) -> None:
        """A page may hold a passage twice, and the two share their translation."""
        for place, passage in enumerate(self.passages):
            if passage.source.french == edited.source.french and passage.source.context == edited.source.context:
                self.passages[place] = replace(edited, source=passage.source)
                self._marks[place] = _marks(edited)
        self._kept.clear()


@dataclass
class Examples:
    """A chapter's results in one language. A calculator's fields are told apart by its cell: « 12:niveau »."""

    page: Page
    language: Language
    results: dict[int, Result]
    drawn: dict[int, Markup] = field(default_factory=dict)

    def html(self, cell: int, values: dict[str, str], press: str) -> Markup:
        """Hand the calculator its own part of an event, which is taken out of `values`."""
        shown, prefix = self.results[cell].shown if cell in self.results else Markup(), f"{cell}:"
        if not isinstance(shown, Session):
            return borrowed(shown, self.page.name)
        own = {name.removeprefix(prefix): values.pop(name) for name in list(values) if name.startswith(prefix)}
        pressed = press.removeprefix(prefix) if press.startswith(prefix) else ""
        if own or pressed or cell not in self.drawn:
            with running(self.page, self.language):
                shown.change(own, pressed)
                html = str(settled(shown).html())
                self.drawn[cell] = borrowed(_CONTROL.sub(rf' \1="{prefix}', html), self.page.name)
        return self.drawn[cell]


class Bench:
    """`edition` counts the changes after which all must be read again."""

    def __init__(self, book: Book | None = None) -> None:
        self.book = book or served_book()
        self.edition = 0
        self.remarks: list[str] = []
        self.view: tuple[str, ...] = ()
        self.address: tuple[str | None, ...] = ()
        self.rows: dict[tuple[object, ...], Markup] = {}
        self._listings: dict[tuple[str, str], Listing] = {}

    @cached_property
    def domains(self) -> list[str]:
        return domains(self.book)

    @cached_property
    def original(self) -> Original | None:
        return kept_original()

    @cached_property
    def places(self) -> list[Place]:
        return places(self.book)

    def listing(self, code: str, domain: str) -> Listing:
        if (code, domain) not in self._listings:
            found, orphans = compared(self.book, code, domain, None)
            own = stored_changes(code, domain)
            unplaced = [entry for entry in orphans if entry.key in own and (entry.forms or entry.comments)]
            self._listings[code, domain] = Listing(found, unplaced)
        return self._listings[code, domain]

    def listed(self, code: str, domain: str) -> Listing | None:
        return self._listings.get((code, domain))

    def whole_book(self, code: str, _edition: int) -> Generator[float, None, Listing]:
        found, unplaced = [], list[Entry]()
        for done, domain in enumerate(self.domains):
            found += self.listing(code, domain).passages
            unplaced += self.listing(code, domain).unplaced
            if done % 4 == 0:
                yield done / len(self.domains)
        self._listings[code, WHOLE_BOOK] = Listing(found, unplaced)
        return self._listings[code, WHOLE_BOOK]

    def examples(self, code: str, name: str, _edition: int) -> Examples:
        page, language = self.book.pages[name], language_of(code)
        with running(page, language):
            return Examples(page, language, results(page))

    def put(self, edited: Passage) -> None:
        self.rows.clear()
        for domain in (edited.source.domain, WHOLE_BOOK):
            if listing := self.listed(edited.code, domain):
                listing.put(edited)

    def refresh(self, passage: Passage) -> None:
        self.put(find(self.book, passage.code, passage.id, passage.source.domain))

    def read_again(self) -> None:
        self.edition += 1
        self.rows.clear()
        self._listings.clear()
        vars(self).pop("original", None)


def _marks(passage: Passage) -> set[str]:
    marks = {EVERY, "faulty" if passage.problems else passage.status}
    marks |= {"disputed"} if passage.entry.disputed else set()
    return marks | ({"noted"} if passage.entry.comments or (passage.change and passage.change.wording) else set())
