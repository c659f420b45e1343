"""A tab's kernel lives exactly as long as the tab's socket, so none can leak.

Over that socket the server sends `config` (for Voilà's script), then `outputs` once the cells have run, and a steady
beat. Either side gives up after a few silent beats.
"""

import asyncio
from contextlib import suppress
from typing import Any
from uuid import uuid4

from nbclient.exceptions import DeadKernelError
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from exil_core.text.language import current_language
from exil_widgets.server.execution import changed_outputs
from exil_widgets.server.handlers import Guarded
from exil_widgets.translation.shelf import kernel_environment

BEAT_SECONDS = 0.5
SILENT_BEATS = 5  # The page waits longer: by the time it says that presses are dropped, they are.
LOADING_BEATS = 40  # A slow link is busy with scripts, and there is nothing to press yet.


class Tab(WebSocketHandler, Guarded):  # type: ignore[misc]
    async def get(self, name: str) -> None:
        self.page = self.listed_page(name)
        self.kernel_id = str(uuid4())
        self.has_run = asyncio.Event()
        self._closed = asyncio.Event()
        self._silent_beats = 0
        self.patience = LOADING_BEATS
        await super().get()

    def open(self, *_args: str, **_kwargs: str) -> None:
        if not self.server.has_room(self):
            self.write_message({"full": True})
            self.close()
            return
        self.set_nodelay(True)
        self.server.tabs[self.kernel_id] = self
        self._life = asyncio.create_task(self._live())

    def on_message(self, message: str | bytes) -> None:
        """The browser has nothing to say here."""

    def on_pong(self, data: bytes) -> None:
        self._silent_beats = 0

    def on_close(self) -> None:
        self._closed.set()

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3}

    @property
    def is_open(self) -> bool:
        return not self._closed.is_set()

    async def end(self) -> None:
        self._closed.set()
        await self._life

    async def _live(self) -> None:
        kernels = self.server.kernel_manager
        environment = self.server.environment_of(self) | kernel_environment(current_language())
        try:
            await kernels.start_kernel(kernel_id=self.kernel_id, path=self.page.name, env=environment)
            work = [asyncio.create_task(self._run()), asyncio.create_task(self._beat())]
            await self._closed.wait()
            for task in work:
                task.cancel()
            await asyncio.wait(work)
        finally:
            self._closed.set()
            self.has_run.set()
            self.close()
            if self.kernel_id in kernels:
                await kernels.shutdown_kernel(self.kernel_id, now=True)
            del self.server.tabs[self.kernel_id]

    async def _run(self) -> None:
        self._tell(config=self.server.page_config | {"kernelId": self.kernel_id})
        try:
            with suppress(DeadKernelError, RuntimeError):  # The kernel died, in a cell or before the first.
                kernel = self.server.kernel_manager.get_kernel(self.kernel_id)
                self._tell(outputs=await changed_outputs(self.page.notebook, kernel))
                self.has_run.set()
        finally:
            if not self.has_run.is_set():
                self._closed.set()

    async def _beat(self) -> None:
        kernel = self.server.kernel_manager.get_kernel(self.kernel_id)
        with suppress(WebSocketClosedError):
            while self._silent_beats < self.patience and await kernel.is_alive():
                self._silent_beats += 1
                self.ping()  # Answered by the browser itself, even for a tab in the background.
                self._tell()
                await asyncio.sleep(BEAT_SECONDS)
        self._closed.set()

    def _tell(self, **news: object) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(news).add_done_callback(asyncio.Future.exception)


class KernelModel(Guarded):
    """Voilà's script asks for this before it connects: the answer waits until the page's widgets exist."""

    async def get(self, kernel_id: str) -> None:
        if tab := self.server.tabs.get(kernel_id):
            await tab.has_run.wait()
        if not tab or not tab.is_open:
            raise HTTPError(404)
        self.finish(self.server.kernel_manager.kernel_model(kernel_id))


class KernelChannels(VoilaKernelWebsocketHandler, Guarded):  # type: ignore[misc]
    """The widgets' messages. Voilà lets no request to execute code through."""

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)
        if tab := self.server.tabs.get(kernel_id):
            tab.patience = SILENT_BEATS
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        tab = self.server.tabs.get(self.kernel_id)
        if tab and tab.is_open:  # A press held up by a cut connection must not land late.
            super().on_message(message)
