"""The book on disk: where it is, and the pages that its table of contents lists."""

import os
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml
from nbformat import NotebookNode
from nbformat.v4.nbjson import JSONReader

from exil_core.engine.errors import ExilError
from exil_core.text import _, phrase
from exil_widgets.translation.scopes import page_context

CONTENTS = "contents"  # the gettext context of the parts' captions
BOOK_VARIABLE = "EXIL_BOOK"
PACKAGE = Path(__file__).parent
# A wheel holds the book inside the package; a checkout holds it at the top.
SHIPPED_BOOK = PACKAGE / "book" if (PACKAGE / "book").is_dir() else PACKAGE.parents[1] / "book"


@dataclass(frozen=True)
class Page:
    name: str  # as in the table of contents: "regles/contact"
    path: Path

    @property
    def notebook(self) -> NotebookNode:
        """The stored notebook, shared between callers: copy it before changing it."""
        return read_notebook(self.path)

    @property
    def title(self) -> str:
        try:
            prose = "\n".join(cell.source for cell in self.notebook.cells if cell.cell_type == "markdown")
        except ExilError:  # One damaged page must not take the others down with it.
            return self.name
        heading = re.search(r"^# +(.+)", prose, re.MULTILINE)
        return phrase(heading[1].strip(), page_context(self.name)) if heading else self.name

    @property
    def is_dashboard(self) -> bool:
        return bool(self.notebook.metadata.get("exil", {}).get("wide"))

    @property
    def has_code(self) -> bool:
        return any(cell.cell_type == "code" for cell in self.notebook.cells)


@dataclass(frozen=True)
class Part:
    caption: str
    pages: tuple[Page, ...]


@dataclass(frozen=True)
class Book:
    folder: Path
    home: Page
    parts: tuple[Part, ...]
    withheld: frozenset[str] = frozenset()  # the pages that the players' book leaves out

    @property
    def pages(self) -> dict[str, Page]:
        """Every page by name, in reading order."""
        return {page.name: page for page in (self.home, *(page for part in self.parts for page in part.pages))}

    def neighbours(self, page: Page) -> tuple[Page | None, Page | None]:
        order = [None, *self.pages.values(), None]
        position = order.index(page)
        return order[position - 1], order[position + 1]


def served_book() -> Book:
    """In a page's kernel, the book that the page belongs to."""
    return read_book(Path(os.environ.get(BOOK_VARIABLE, SHIPPED_BOOK)))


def read_book(folder: Path = SHIPPED_BOOK) -> Book:
    def page(name: str) -> Page:
        return Page(name, folder / f"{name}.ipynb")

    path = folder / "_toc.yml"
    try:
        toc = yaml.safe_load(path.read_bytes())
        parts = [
            Part(phrase(part["caption"], CONTENTS), tuple(page(line["file"]) for line in part["chapters"]))
            for part in toc["parts"]
        ]
        return Book(folder, page(toc["root"]), tuple(parts))
    except (OSError, yaml.YAMLError, KeyError, TypeError) as error:
        raise ExilError(_("Le sommaire « {path} » est absent ou abîmé.", path=str(path))) from error


def read_notebook(path: Path) -> NotebookNode:
    try:
        return _parse(path, path.stat().st_mtime_ns)
    except (OSError, ValueError, AttributeError, KeyError, TypeError) as error:
        raise ExilError(_("La page « {path} » est absente ou abîmée.", path=str(path))) from error


@lru_cache(maxsize=256)
def _parse(path: Path, _modified: int) -> NotebookNode:
    notebook: NotebookNode = JSONReader().reads(path.read_text(encoding="utf-8-sig"))
    return notebook
