"""The ipywidget that shows a calculator or a dashboard.

Stock sliders have no accessible name and stock buttons are too small for a thumb, so a panel draws native controls
and sends their changes here. One widget serves a whole calculator, however many controls it has.
"""

import gc
import logging
import os
from collections.abc import Mapping
from typing import Any, Protocol

import anywidget
import traitlets
from markupsafe import Markup

from exil_core.text import Text, _
from exil_widgets.parts.static_files import PANEL, scripts, styles

_SERVED = bool(os.environ.get("EXIL_PAGE"))  # the book's own pages link the stylesheet, and hold the twins already

_log = logging.getLogger(__name__)


class App(Protocol):
    """What a panel shows."""

    key: str
    title: Text

    @property
    def pending(self) -> bool: ...

    @property
    def address(self) -> dict[str, str]: ...

    def change(self, values: Mapping[str, str], pressed: str = "") -> None: ...

    def work(self) -> None: ...

    def html(self, *, live: bool = True) -> Markup: ...


def own_styles(*names: str) -> str:
    return "" if _SERVED else styles(*names)


def freeze_loaded() -> None:
    """What a page has loaded lasts as long as it does: collecting it again would stall a slider."""
    if _SERVED:
        gc.freeze()


class Panel(anywidget.AnyWidget):
    _esm = scripts("morph", "focus", "panel")
    _css = own_styles(*PANEL)

    view: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, app: App) -> None:
        self.app = app
        super().__init__(view=self._drawn(answers=None))
        self.on_msg(lambda __, event, ___: self.receive(event))
        freeze_loaded()

    def receive(self, event: Mapping[str, Any]) -> None:
        """Answer the browser. Every event gets an answer, which bears its id."""
        try:
            if event.get("work"):
                self.app.work()
            else:
                values = {str(name): str(value) for name, value in event.get("set", {}).items()}
                self.app.change(values, str(event.get("press", "")))
            self.view = self._drawn(event.get("id"))
        except Exception:
            _log.exception("Panel %s failed", self.app.key)
            failure = _("Une erreur du livre a interrompu cette action. Rechargez la page pour continuer.")
            self.view = {**self.view, "answers": event.get("id"), "pending": False, "failure": str(failure)}

    def _drawn(self, answers: object) -> dict[str, object]:
        app = self.app
        return {
            "key": app.key,
            "html": str(app.html()),
            "address": app.address,
            "pending": app.pending,
            "answers": answers,
        }

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Add the static twin: the same result as plain HTML, for the built site and for nbval."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        data["text/plain"] = str(self.app.title)
        if not _SERVED:
            while self.app.pending:
                self.app.work()
            self.view = self._drawn(answers=None)
            data["text/html"] = str(self.app.html(live=False))
        return data, metadata
