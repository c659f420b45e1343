"""What surrounds a page: its masthead, the table of contents, previous and next."""

from dataclasses import dataclass

from exil_widgets.contents import Book, Page
from exil_widgets.html import render
from exil_widgets.pages.definitions import with_definitions
from exil_widgets.pages.prose import Body
from exil_widgets.parts.static_files import EVERY_PAGE, REVIEW_PAGE, WIDE_PAGE
from exil_widgets.translation.shelf import languages


@dataclass(frozen=True)
class Shell:
    book: Book
    live: bool  # served with kernels, rather than written to files

    def page(self, page: Page, body: Body) -> str:
        previous, following = self.book.neighbours(page)
        part = next((part for part in self.book.parts if page in part.pages), None)
        root = "../" * page.name.count("/")
        if not page.is_dashboard and not page.name.startswith("compagnons/"):  # the lexicon is Exil's alone
            others = self.book.pages.keys() - {page.name}
            body = with_definitions(body, lambda name: self._url(root, name) if name in others else "")
        return self._render("page", root, page, body=body, part=part, previous=previous, following=following)

    def search(self) -> str:
        return self._render("search", "", None)

    def _url(self, root: str, name: str) -> str:
        return f"{root}{name}{'.ipynb' if self.live else '.html'}"

    def _render(self, template: str, root: str, page: Page | None, **values: object) -> str:
        return render(
            f"shell/{template}.html",
            book=self.book,
            live=self.live,
            languages=languages() if self.live else {},
            root=root,
            page=page,
            stylesheets=_stylesheets(page),
            url=lambda page: self._url(root, page.name),
            **values,
        )


def _stylesheets(page: Page | None) -> tuple[str, ...]:
    wide = WIDE_PAGE if page and page.is_dashboard else ()
    review = REVIEW_PAGE if page and page.name.startswith("relecture/") else ()
    return EVERY_PAGE + wide + review
