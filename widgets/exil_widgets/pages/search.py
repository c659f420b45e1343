"""The search index: each section of the book with its text, for static/search.js to look through."""

import json
import re
from collections.abc import Iterator

from markupsafe import Markup

from exil_core.text import shown
from exil_widgets.contents import Book, Page
from exil_widgets.pages.bodies import page_body

_NOT_TEXT = re.compile(r"<(pre|style|svg|select)\b.*?</\1>", re.DOTALL)
_BLOCK_END = re.compile(r"</(?:p|li|td|th|dt|dd|div|label|h\d)>")
_SECTION = re.compile(r'<h[1-4] id="([^"]+)">(.*?)</h[1-4]>', re.DOTALL)


def index_script(book: Book, suffix: str) -> str:
    """A script rather than JSON, which a page opened from a file could not fetch."""
    sections = [section for page in book.pages.values() for section in _sections(book, page, suffix)]
    return f"window.exilSections = {json.dumps(sections, ensure_ascii=False)};\n"


def _sections(book: Book, page: Page, suffix: str) -> Iterator[dict[str, str]]:
    pieces = _SECTION.split(_NOT_TEXT.sub(" ", str(page_body(book, page, hold_places=False).html)))
    for anchor, title, text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        yield {
            "url": f"{page.name}{suffix}#{anchor}",
            "page": shown(page.title),
            "title": _plain(title),
            "text": _plain(text),
        }


def _plain(markup: str) -> str:
    return Markup(re.sub("<[^>]*>", "", _BLOCK_END.sub(" ", markup))).striptags()
