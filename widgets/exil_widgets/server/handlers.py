"""The book's pages over HTTP, and the door that every request goes through."""

import gzip
from typing import TYPE_CHECKING, Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError

from exil_core.engine.errors import ExilError
from exil_core.text.language import LANGUAGE, current_language, within
from exil_widgets.contents import Page
from exil_widgets.html import render
from exil_widgets.pages.bodies import page_body
from exil_widgets.pages.search import index_script
from exil_widgets.pages.shell import Shell
from exil_widgets.parts.static_files import styles
from exil_widgets.server.languages import COOKIE
from exil_widgets.translation.scopes import page_scopes
from exil_widgets.translation.shelf import language_of, languages

if TYPE_CHECKING:
    from exil_widgets.server.app import BookServer


class Guarded(JupyterHandler):
    """Refuses whoever has neither the token nor its cookie, and explains errors in the reader's language."""

    _lacks_language = False

    @property
    def server(self) -> "BookServer":
        server: BookServer = self.settings["voila"]
        return server

    @property
    def content_security_policy(self) -> str:
        # anywidget loads a widget's code from a blob. No script written into a page ever runs.
        return (
            "default-src 'self'; script-src 'self' blob:; style-src 'self' 'unsafe-inline'; "
            "img-src 'self' data: blob:; font-src 'self' data:; base-uri 'none'; form-action 'self'; "
            "frame-ancestors 'none'"
        )

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "private, no-cache")

    async def prepare(self, **_options: Any) -> None:
        await super().prepare(_redirect_to_login=False)
        if self.current_user is None:
            raise HTTPError(403)

    def listed_page(self, name: str) -> Page:
        """The page, in whose words the rest of the request is answered."""
        self.speak(*page_scopes(name))
        if page := self.server.book.pages.get(name):
            return page
        raise HTTPError(404)

    def speak(self, *scopes: str) -> None:
        """The language in the address, or else the reader's last choice, or else the server's."""
        known = languages()
        wishes = (self.get_query_argument("lang", "").replace("-", "_"), self.get_cookie(COOKIE))
        code = next((wish for wish in wishes if wish and wish in known), self.server.usual_language)
        self._lacks_language = True
        LANGUAGE.set(within(language_of(code), *scopes))
        self._lacks_language = False

    def send(self, content: bytes, kind: str, compressed: bytes | None = None) -> None:
        self.set_header("Content-Type", kind)
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            content = compressed or gzip.compress(content, compresslevel=3, mtime=0)
        self.finish(content)

    def send_html(self, page: str) -> None:
        if self.get_query_argument("lang", "") and self.get_status() == 200:
            self.set_cookie(COOKIE, current_language().code, expires_days=400, samesite="Lax", httponly=True)
        self.send(page.encode(), "text/html; charset=utf-8")

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", (None, None))[1]
        cause = str(error) if isinstance(error, ExilError) and self.server.names_causes else ""
        # The stylesheets are behind the token too.
        palette = styles("palette")
        page = render(
            "shell/error.html", status=status_code, cause=cause, palette=palette, in_french=self._lacks_language
        )
        self.send_html(str(page))


class BookPage(Guarded):
    """A page with its stored outputs. It needs no kernel: its script then asks for one."""

    def get(self, name: str | None) -> None:
        page = self.listed_page(name or self.server.book.home.name)
        self.send_html(Shell(self.server.book, live=True).page(page, page_body(self.server.book, page)))
        self.server.forerunners.start(current_language(), page.name)

    head = get


class Search(Guarded):
    def get(self) -> None:
        self.speak()
        self.server.forerunners.start(current_language())
        self.send_html(Shell(self.server.book, live=True).search())


class SearchIndex(Guarded):
    def get(self) -> None:
        self.speak()
        self.send(index_script(self.server.book, ".ipynb").encode(), "text/javascript; charset=utf-8")


class NotFound(Guarded):
    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        self.speak()
        raise HTTPError(404)
