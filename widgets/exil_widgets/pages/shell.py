"""What surrounds a page: its masthead, the table of contents, previous and next."""

from dataclasses import dataclass

from exil_widgets.contents import PACKAGE, Book, Page
from exil_widgets.html import render
from exil_widgets.pages.prose import Body

STATIC = PACKAGE / "static"


@dataclass(frozen=True)
class Shell:
    book: Book
    live: bool  # served with kernels, rather than written to files

    def page(self, page: Page, body: Body) -> str:
        previous, following = self.book.neighbours(page)
        part = next((part for part in self.book.parts if page in part.pages), None)
        root = "../" * page.name.count("/")
        return self._render("page", root, page=page, body=body, part=part, previous=previous, following=following)

    def search(self) -> str:
        return self._render("search", "", page=None)

    def _render(self, template: str, root: str, **values: object) -> str:
        suffix = ".ipynb" if self.live else ".html"
        return render(
            f"shell/{template}.html",
            book=self.book,
            live=self.live,
            root=root,
            url=lambda page: f"{root}{page.name}{suffix}",
            **values,
        )
