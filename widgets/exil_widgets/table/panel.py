"""A dashboard's widget: a panel that also watches the campaign and carries files."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any

from exil_widgets.parts.panel import Panel, freeze_loaded, own_styles
from exil_widgets.parts.static_files import DASHBOARD_PANEL, scripts
from exil_widgets.table.dashboard import Sitting
from exil_widgets.table.desk import File

PIECE_BYTES = 750_000  # a socket refuses a large message


class DashboardPanel(Panel):
    _esm = scripts("morph", "focus", "dashboard", "panel")
    _css = own_styles(*DASHBOARD_PANEL)

    app: Sitting

    def __init__(self, app: Sitting) -> None:
        self._pieces: list[bytes] = []
        super().__init__(app)

    def receive(self, event: Mapping[str, Any]) -> None:
        if event.get("poll"):
            self._prepare()
            if self.app.poll():
                self.view = self._drawn(self.view["answers"])
        elif "piece" in event:
            self._pieces[event["index"] :] = [b64decode(event["piece"])]
        else:
            if "file" in event:
                self.app.uploaded, self._pieces = File(str(event["file"]), b"".join(self._pieces)), []
            super().receive(event)
            self._hand_over()

    def _prepare(self) -> None:
        """The browser only polls when the page is live and nothing is awaited."""
        prepare, self.app.prepare = self.app.prepare, None
        if prepare:
            prepare()
            freeze_loaded()

    def _hand_over(self) -> None:
        file, self.app.offered = self.app.offered, None
        if file:
            for start in range(0, len(file.content), PIECE_BYTES):
                self.send({"piece": b64encode(file.content[start : start + PIECE_BYTES]).decode()})
            self.send({"download": file.name})
