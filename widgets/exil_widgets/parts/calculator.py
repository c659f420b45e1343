"""Runs a calculator's function: the reader's inputs in, HTML out. Nothing here needs a kernel."""

import logging
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from markupsafe import Markup

from exil_core.engine.errors import ExilError
from exil_core.text import Text, _
from exil_widgets.html import macros
from exil_widgets.parts.form import Form, as_text
from exil_widgets.parts.jobs import Jobs
from exil_widgets.parts.views import warning

if TYPE_CHECKING:
    from exil_widgets.parts.panel import Panel

RESET = "recommencer"
HEADLESS = ContextVar("headless", default=False)  # one page runs another's cells, and wants sessions, not widgets
CAVEATS: ContextVar[set[Text]] = ContextVar("caveats")  # what a calculator's reader must know before trusting it

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Calculator:
    """`key` prefixes the calculator's fields in the page's address."""

    key: str
    title: Text
    draw: Callable[[Form], None]

    def __call__(self, key: str = "", /, **presets: object) -> "Panel":
        """The widget, starting from `presets`. A second one on the same page needs a key of its own."""
        from exil_widgets.parts.panel import Panel

        session = Session(self, key, presets)
        return cast(Panel, session) if HEADLESS.get() else Panel(session)


def calculator(key: str, title: Text) -> Callable[[Callable[[Form], None]], Calculator]:
    return lambda draw: Calculator(key, title, draw)


class Session:
    """One reader's use of one calculator."""

    def __init__(self, source: Calculator, key: str = "", presets: Mapping[str, object] | None = None) -> None:
        self.key = key or source.key
        self.title = source.title
        self._draw = source.draw
        self._presets = {name: as_text(value) for name, value in (presets or {}).items()}
        self._values: dict[str, str] = {}
        self._jobs = Jobs()
        self.form = self._run("")
        if self.form.problems:
            raise ExilError(self.form.problems[0])
        for name in self._presets.keys() - self.form.defaults.keys():
            raise ExilError(_("« {title} » n'a pas de champ « {name} ».", title=self.title, name=name))

    @property
    def pending(self) -> bool:
        return bool(self._jobs.waiting)

    @property
    def address(self) -> dict[str, str]:
        """What a link must carry to give this very result."""
        return {name: value for name, value in self._values.items() if self.form.tabbed or name in self.form.defaults}

    def change(self, values: Mapping[str, str], pressed: str = "") -> None:
        self._values = {} if pressed == RESET else {**self._values, **values}
        self.form = self._run(pressed, forgiving=True)
        if self._values != self.form.drawn_from:
            self.form = self._run("", forgiving=True)

    def work(self) -> None:
        """Do one slice of what is pending."""
        self._jobs.advance()
        self.change({})

    def html(self, *, live: bool = True) -> Markup:
        reset = RESET if self.address and self.form.resettable else ""
        return macros("parts/form.html").calculator(self.title, self.form, live, reset)

    def _run(self, pressed: str, *, forgiving: bool = False) -> Form:
        self._jobs.waiting.clear()
        form = Form(self._values, self._presets, pressed, self._jobs)
        CAVEATS.set(set())
        try:
            self._draw(form)
        except ExilError as error:
            form.refuse(error.message)
        except Exception:
            if not forgiving:
                raise
            _log.exception("Calculator %s failed on %r", self.key, self._values)
            form.refuse(_("Ce calcul a échoué par la faute du livre, pas la vôtre. Essayez d'autres valeurs."))
        form.body.items[:0] = map(warning, CAVEATS.get())
        return form
