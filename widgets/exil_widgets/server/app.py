"""Voilà, cut down to the book: its pages, their assets and their kernels, all behind a token."""

import asyncio
import logging
import os
import signal
import socket
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from tempfile import TemporaryDirectory
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from exil_core.text.language import current_language
from exil_widgets.contents import BOOK_VARIABLE, Book
from exil_widgets.kernels import OwnPython
from exil_widgets.parts.static_files import STATIC
from exil_widgets.seats.links import SHARE_VARIABLE, SHARING_PAGE
from exil_widgets.server import assets, handlers, live
from exil_widgets.server.address import LOOPBACK, listen, listen_for_players
from exil_widgets.server.keys import cookie_secret
from exil_widgets.server.languages import Forerunners

# Every extension listed here is sent to the browser.
EXTENSIONS = ["@voila-dashboards/widgets-manager8", "@jupyter-widgets/jupyterlab-manager", "anywidget"]


class BookServer(Voila):  # type: ignore[misc]
    """Serves the pages of `book` and no others. Their kernels get the variables of `environment`."""

    most_tabs = 40  # Each holds a kernel.
    names_causes = True  # An error page may then name a file.

    def __init__(self, book: Book, token: str, environment: Mapping[str, str]) -> None:
        config = Config()
        config.KernelManager.autorestart = False  # A new kernel would hold none of the page's widgets.
        config.MappingKernelManager.buffer_offline_messages = False
        config.IdentityProvider.cookie_options = {"samesite": "Lax"}
        super().__init__(config=config, root_dir=str(book.folder), token=token, cookie_secret=cookie_secret(token))
        self.log_level = logging.ERROR
        self.book = book
        self.environment = environment
        self.usual_language = current_language().code
        self.forerunners = Forerunners(book)
        self.tabs: dict[str, live.Tab] = {}
        self.voila_configuration = VoilaConfiguration(
            parent=self, extension_allowlist=EXTENSIONS, kernel_spec_manager_class=OwnPython
        )
        self.setup_template_dirs()

    def has_room(self, tab: live.Tab) -> bool:
        return sum(other.is_open for other in self.tabs.values()) < self.most_tabs

    def environment_of(self, tab: live.Tab) -> dict[str, str]:
        page = {"EXIL_PAGE": "1", BOOK_VARIABLE: str(self.book.folder.resolve()), "QUERY_STRING": tab.request.query}
        return {**os.environ, **self.environment, **page}

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        self.page_config = get_page_config("/", settings, self.log, self.voila_configuration)
        self.page_config |= {"fullStaticUrl": f"/voila/{self.version}", "fullMathjaxUrl": "/_static/no-mathjax.js"}
        return settings | {
            "allow_remote_access": False,  # Refuses a foreign Host header, and so DNS rebinding.
            "default_handler_class": handlers.NotFound,
            "websocket_compression_options": {"compression_level": 1},
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[Any]:
        return [
            (r"/api/kernels/([\w-]+)", live.KernelModel),
            (r"/api/kernels/([\w-]+)/channels", live.KernelChannels),
            (r"/live/(.+)\.ipynb", live.Tab),
            (r"/_static/(.+)", assets.Asset, {"folders": [STATIC]}),
            (r"/voila/labextensions/(.+)", assets.VersionedAsset, {"folders": self.labextensions_path}),
            (r"/voila/(?:static|[\d.]+)/(.+)", assets.VersionedAsset, {"folders": self.static_paths}),
            (r"/search\.html", handlers.Search),
            (r"/searchindex\.js", handlers.SearchIndex),
            (r"/(?:(.+)\.ipynb)?", handlers.BookPage),
        ]

    @asynccontextmanager
    async def serving(self, sockets: Sequence[socket.socket]) -> AsyncIterator[None]:
        """Answer on `sockets` for as long as the block lasts, and leave no kernel behind."""
        with TemporaryDirectory(prefix="exil-") as self.connection_dir:
            settings = self.init_settings()
            server = HTTPServer(Application(self.init_handlers(), **settings))
            server.add_sockets(sockets)
            self.forerunners.start(current_language())
            try:
                yield
            finally:
                server.stop()
                self.forerunners.stop()
                await asyncio.gather(*(tab.end() for tab in list(self.tabs.values())))


async def interrupted() -> None:
    """Wait for Ctrl+C, a closed terminal or a request to stop."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in signal.Signals:
        if number.name in {"SIGINT", "SIGTERM", "SIGHUP"}:
            signal.signal(number, lambda *_frame: loop.call_soon_threadsafe(stop.set))
    await stop.wait()


def serve(
    book: Book,
    token: str,
    port: int | None,
    announce: Callable[[str], None],
    environment: Mapping[str, str],
    players_host: str | None = None,
) -> None:
    """Serve the book on loopback until interrupted, once `announce` has the address to open.

    With `players_host`, the players' server listens there too.
    """

    async def run() -> None:
        async with AsyncExitStack() as running:
            for each, its_sockets in servers:
                await running.enter_async_context(each.serving(its_sockets))
            address = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/{first_page}?token={token}"
            asyncio.get_running_loop().call_soon(announce, address)
            await interrupted()

    for name in ("tornado.general", "tornado.application"):  # They warn of each visitor who is turned away.
        logging.getLogger(name).setLevel(logging.ERROR)
    sockets = listen(port)
    server = BookServer(book, token, environment)
    servers, first_page = [(server, sockets)], ""
    if players_host:
        from exil_widgets.server.players import PlayersServer

        origin, shared = listen_for_players(port, players_host)
        servers.append((PlayersServer(server, shared[0].getsockname()[1]), shared))
        server.environment = {**environment, SHARE_VARIABLE: origin}
        first_page = f"{SHARING_PAGE}.ipynb"
    server._init_asyncio_patch()
    asyncio.run(run())
