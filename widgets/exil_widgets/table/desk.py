"""What a dashboard's function is given: a calculator's Form, and the campaign."""

from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from markupsafe import Markup

from exil_core.campaign import Campaign, Line, State
from exil_core.engine.errors import ExilError
from exil_core.text import Text, _
from exil_widgets.html import macros
from exil_widgets.parts.fields import Group, Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.jobs import Jobs

P = ParamSpec("P")
T = TypeVar("T")


class File(NamedTuple):
    name: str
    content: bytes


class Offer(NamedTuple):
    """A button, and what pressing it does. `on` makes it a toggle."""

    press: str
    label: Label
    run: Callable[[], object]
    detail: Label = ""
    shortcut: str = ""
    on: bool | None = None
    primary: bool = False
    hint: Label = ""


class Desk(Form):
    """`state` stays as it was when the function began: after an action, the function is run again."""

    def __init__(
        self, campaign: Campaign, values: dict[str, str], pressed: str, jobs: Jobs, uploaded: File | None = None
    ) -> None:
        super().__init__(values, {}, pressed, jobs)
        self.campaign = campaign
        self.state = campaign.state
        self.rules = self.state.rules
        self.revision = campaign.revision
        self.press = pressed
        self.refusal: Text | None = None
        self.notice: Text | None = None
        self.offered: File | None = None
        self.shows_history = True
        self._uploaded = uploaded
        self._watched: dict[Callable[[], Any], Any] = {}

    def watch(self, read: Callable[[], T]) -> T:
        """Something outside the campaign. The page is drawn again when `read()` gives another answer."""
        if read not in self._watched:
            self._watched[read] = read()
        answer: T = self._watched[read]
        return answer

    def is_outdated(self) -> bool:
        try:
            return any(read() != answer for read, answer in self._watched.items())
        except ExilError:
            return True

    def act(self, action: Callable[Concatenate[State, P], Line], /, *args: P.args, **kwargs: P.kwargs) -> bool:
        """Save an action, and say whether it was. A refusal is shown to the reader."""
        return self.commit(lambda state: action(state, *args, **kwargs))

    def commit(self, action: Callable[[State], Line], drafts: Mapping[int, dict[str, str]] | None = None) -> bool:
        if self.problems:  # the action would take a default in place of what was typed
            self.refusal = self.problems[0]
            return False
        return self._saved(lambda: self.campaign.commit(action, self.revision, drafts))

    def jot(self, scene: int, draft: dict[str, str]) -> None:
        """Save a scene's unfinished action."""
        self._saved(lambda: self.campaign.jot(scene, draft, self.revision))

    def preset(self, values: Mapping[str, str]) -> None:
        """Start the fields that follow from these values."""
        self._presets = values

    def _saved(self, write: Callable[[], object]) -> bool:
        try:
            write()
        except ExilError as error:
            self.refusal = error.message
            return False
        self.revision = self.campaign.revision
        return True

    def forget(self, *prefixes: str) -> None:
        """Put the fields whose names start so back to their defaults."""
        for name in [name for name in self.values if name.startswith(prefixes)]:
            del self.values[name]

    def add(self, *views: Markup) -> None:
        """Like `show`, for HTML that stays even while an input is refused."""
        self._open[-1].items.extend(views)

    def refuse(self, problem: Text) -> None:
        """Said beside its cause, but never inside a fold."""
        self.problems.append(problem)
        *__, group = takewhile(lambda group: not group.folded, self._open)
        group.items.append(macros("parts/views.html").problem(problem))

    def attempt(self, draw: Callable[[], object]) -> None:
        """Run part of a page. What it refuses is said in its place, or floats above all if a press caused it."""
        try:
            draw()
        except ExilError as error:
            if self.press:
                self.refusal = error.message
            else:
                self.refuse(error.message)

    def apart(self, draw: Callable[[], object]) -> Markup:
        """The HTML of what `draw` adds, for a template to place."""
        group = Group()
        with self._inside(group):
            self.attempt(draw)
        return Markup() if self.press else macros("parts/form.html").items(group, True)

    def offer(self, offers: Iterable[Offer], label: Label = "", style: str = "row") -> None:
        """A set of buttons. `style` is "row", "grid" or "pad"."""
        offers = list(offers)
        if self.press:
            for offer in offers:
                if offer.press == self.press:
                    offer.run()
        elif offers:
            self.add(macros("table/desk.html").offers(offers, label, style))

    def tabs(self, name: str, label: Label, options: Mapping[str, Label]) -> str:
        chosen = self.hidden(name, next(iter(options)))
        chosen = chosen if chosen in options else next(iter(options))
        self.add(macros("table/desk.html").tabs(name, label, options, chosen))
        return chosen

    def upload(self, name: str, label: Label, accept: str, most_bytes: int) -> File | None:
        """The file, on the one run that follows its choice. `accept` lists suffixes: ".csv,.xlsx"."""
        too_large = _("Ce fichier est trop lourd : la limite est de {most} Mo.", most=most_bytes // 10**6)
        self.add(macros("table/desk.html").upload(name, label, accept, most_bytes, too_large))
        return self._uploaded if self.press == name else None

    def download(self, name: str, content: bytes) -> None:
        """Have the browser save a file; call it when a button has been pressed."""
        self.offered = File(name, content)
