"""The players' server: fewer pages than the game master's, behind one secret link for each seat."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError, RequestHandler
from voila.tornado.kernel_websocket_handler import read_header_from_binary_message

from exil_core.campaign import Campaign
from exil_core.campaign.seats.lobby import SCREEN
from exil_core.engine.errors import ExilError
from exil_widgets.folders import CAMPAIGN_VARIABLE, LINK_VARIABLE
from exil_widgets.seats.links import DOOR, SCREEN_PAGE, SEAT_PAGE, lobby_of
from exil_widgets.seats.pages import players_book
from exil_widgets.server import live
from exil_widgets.server.app import BookServer
from exil_widgets.server.handlers import Guarded

COOKIE_DAYS = 90
WATCH_MS = 200
LONGEST_MESSAGE = 1_000_000
# A kernel's prints and tracebacks, which may name a file or a foe, are not among these.
FORWARDED = frozenset({"comm_open", "comm_msg", "comm_close", "comm_info_reply", "kernel_info_reply", "status"})


class Links(IdentityProvider):
    """A visitor is the secret of their link: in its own address, and after that in a cookie."""

    def get_user(self, handler: RequestHandler) -> User | None:
        server: PlayersServer = handler.settings["voila"]
        secret = handler.path_args[0] if isinstance(handler, Door) else handler.get_cookie(server.cookie, "")
        return User(secret) if secret and secret in server.holders() else None


class Door(Guarded):
    def get(self, secret: str) -> None:
        server: PlayersServer = self.settings["voila"]
        self.set_cookie(server.cookie, secret, expires_days=COOKIE_DAYS, httponly=True, samesite="Lax")
        self.redirect(f"/{SCREEN_PAGE if server.holders().get(secret) == SCREEN else SEAT_PAGE}.ipynb")


class OwnKernel(Guarded):
    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        tab = self.server.tabs.get(self.path_args[0])
        if not tab or _secret(tab) != _secret(self):
            raise HTTPError(404)


class KernelModel(live.KernelModel, OwnKernel):
    pass


class KernelChannels(live.KernelChannels, OwnKernel):
    def write_message(self, message: bytes | str, binary: bool = False) -> Any:
        header = (
            read_header_from_binary_message(message) if isinstance(message, bytes) else json.loads(message)["header"]
        )
        return super().write_message(message, binary) if header and header["msg_type"] in FORWARDED else None


class PlayersServer(BookServer):
    most_tabs = 20
    most_tabs_per_link = 3
    names_causes = False

    def __init__(self, master: BookServer, port: int) -> None:
        campaign = master.environment[CAMPAIGN_VARIABLE]
        # The token opens nothing here, as `Links` never looks for it.
        super().__init__(players_book(master.book), "unused", {CAMPAIGN_VARIABLE: campaign})
        self.identity_provider_class = Links
        self.forerunners = master.forerunners
        self.cookie = f"exil-place-{port}"  # A browser sends a host's cookies to all of its ports.
        self._path = Path(campaign)
        self._lobby = lobby_of(self._path)
        self._campaign: Campaign | None = None

    def holders(self) -> dict[str, int]:
        with suppress(ExilError):  # The campaign as it last was says well enough who plays.
            self._campaign = self._campaign or Campaign(self._path)
            self._campaign.refresh()
        try:
            return self._lobby.holders(self._campaign or Campaign())
        except ExilError:
            return {}

    def has_room(self, tab: live.Tab) -> bool:
        same_link = sum(other.is_open and _secret(other) == _secret(tab) for other in self.tabs.values())
        return same_link < self.most_tabs_per_link and super().has_room(tab)

    def environment_of(self, tab: live.Tab) -> dict[str, str]:
        return super().environment_of(tab) | {LINK_VARIABLE: _secret(tab)}

    def init_settings(self) -> dict[str, Any]:
        # Any Host header will do: under another name, a page has neither the link nor its cookie.
        return super().init_settings() | {"allow_remote_access": True, "websocket_max_message_size": LONGEST_MESSAGE}

    def init_handlers(self) -> list[Any]:
        own = {live.KernelModel: KernelModel, live.KernelChannels: KernelChannels}
        routes = [(path, own.get(handler, handler), *rest) for path, handler, *rest in super().init_handlers()]
        return [(rf"{DOOR}([\w-]+)", Door), *routes]

    @asynccontextmanager
    async def serving(self, sockets: Sequence[socket.socket]) -> AsyncIterator[None]:
        watch = PeriodicCallback(self._end_revoked, WATCH_MS)
        async with super().serving(sockets):
            watch.start()
            try:
                yield
            finally:
                watch.stop()

    async def _end_revoked(self) -> None:
        holders = self.holders() if self.tabs else {}
        await asyncio.gather(*(tab.end() for tab in list(self.tabs.values()) if _secret(tab) not in holders))


def _secret(handler: Guarded) -> str:
    return str(handler.current_user.username)
