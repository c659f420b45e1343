"""A page of the players' book, without its links to the pages that they do not have."""

import posixpath
import re
from dataclasses import replace

from markupsafe import Markup

from exil_widgets.contents import Book, Page
from exil_widgets.html import macros
from exil_widgets.pages.prose import Body

_LINK = re.compile(r'<a href="(?P<to>[^"#?]+)\.ipynb[^>]*>(?P<text>.*?)</a>', re.DOTALL)
_DOORS = re.compile(r'(<div class="doors">)(.*?)(?=</div>)', re.DOTALL)
_DOOR = re.compile(r"<p>.*?</p>", re.DOTALL)


def without_withheld(body: Body, book: Book, page: Page) -> Body:
    """A link leaves its words behind. The home page's doors go whole, and one to the player's seat is added."""

    def is_withheld(link: re.Match[str]) -> bool:
        return posixpath.normpath(posixpath.join(posixpath.dirname(page.name), link["to"])) in book.withheld

    def doors(match: re.Match[str]) -> str:
        kept = [door for door in _DOOR.findall(match[2]) if not any(map(is_withheld, _LINK.finditer(door)))]
        return "".join([match[1], macros("seats/seat.html").door(), *kept])

    html = _DOORS.sub(doors, str(body.html)) if page == book.home else str(body.html)
    return replace(body, html=Markup(_LINK.sub(lambda link: link["text"] if is_withheld(link) else link[0], html)))
