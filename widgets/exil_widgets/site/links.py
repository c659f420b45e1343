"""Check the links between built pages, those that widgets drew included."""

import html
import posixpath
import re
from collections.abc import Iterator, Mapping
from urllib.parse import unquote, urlsplit

_NOTEBOOK_LINK = re.compile(r'(<a\b[^<>]*\bhref="[^":?#]*)\.ipynb(?=["?#])')


def to_built_pages(markup: str) -> str:
    return _NOTEBOOK_LINK.sub(r"\1.html", markup)


def broken_links(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """Each (page, link) whose page or anchor is not among `files`."""
    pages = {name: content.decode() for name, content in files.items() if name.endswith(".html")}
    anchors = {name: {"", *re.findall(r'\sid="([^"]+)"', page)} for name, page in pages.items()}
    for name, page in pages.items():
        for link in dict.fromkeys(re.findall(r'<a\b[^<>]*\bhref="([^"]*)"', page)):
            url = urlsplit(html.unescape(link))
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(url.path)))
            if not url.scheme and unquote(url.fragment) not in anchors.get(target if url.path else name, ()):
                yield name, link
