"""Runs a dashboard's function on the campaign: presses in, HTML out. Nothing here needs a kernel."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from markupsafe import Markup

from exil_core.campaign import Campaign, StaleError
from exil_core.campaign.sample import sample_campaign
from exil_core.engine.errors import ExilError
from exil_core.text import Text, _
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.jobs import Jobs
from exil_widgets.table.desk import Desk, File
from exil_widgets.table_rules import campaign_path

if TYPE_CHECKING:
    from exil_widgets.table.panel import DashboardPanel

UNDO, REDO, REVISION = "annuler", "retablir", "revision"
# A dashboard's key is the name of its page in book/table/.
PAGES = {
    "combat": _("Combat"),
    "personnages": _("Personnages"),
    "entre-les-scenes": _("Entre les scènes"),
    "ecran": _("Écran"),
    "journal": _("Journal"),
    "partage": _("Joueurs"),
}
_LINKS = [(key, label, page_url(f"table/{key}")) for key, label in PAGES.items()]


def load_templates() -> None:
    for template in ("parts/views.html", "parts/choices.html", "parts/charts.html", "table/log.html"):
        macros(template)


@dataclass(frozen=True)
class Dashboard:
    """`sample` builds the campaign that the stored page shows, so that no real one is ever written in a notebook.

    `prepare` loads what the first presses would otherwise wait for. It runs once, while the reader takes in the page.
    """

    key: str
    title: Text
    draw: Callable[[Desk], None]
    sample: Callable[[], Campaign]
    prepare: Callable[[], object] = load_templates

    def __call__(self, campaign: Campaign | None = None) -> "DashboardPanel":
        """The widget, on the table's campaign unless given another."""
        from exil_widgets.table.panel import DashboardPanel

        return DashboardPanel(Sitting(self, campaign))


def dashboard(
    key: str,
    title: Text,
    sample: Callable[[], Campaign] = sample_campaign,
    prepare: Callable[[], object] = load_templates,
) -> Callable[[Callable[[Desk], None]], Dashboard]:
    return lambda draw: Dashboard(key, title, draw, sample, prepare)


class Sitting:
    """One tab's use of one dashboard."""

    def __init__(self, source: Dashboard, campaign: Campaign | None = None) -> None:
        self.key, self.title = source.key, source.title
        self.campaign = campaign
        self.desk: Desk | None = None
        self.uploaded: File | None = None
        self.offered: File | None = None
        self.prepare: Callable[[], object] | None = source.prepare
        self._source = source
        self._values: dict[str, str] = {}
        self._jobs = Jobs()
        self._refusal: Text | None = None
        self._notice: Text | None = None
        # The revisions on which a press may have been made: a field saved as it is typed does not outdate the page.
        self._current: set[str] = set()
        self.change({})

    @property
    def pending(self) -> bool:
        return bool(self._jobs.waiting)

    @property
    def address(self) -> dict[str, str]:
        known = self.desk.defaults if self.desk else {}
        return {name: value for name, value in self._values.items() if name in known and value != known[name]}

    def change(self, values: Mapping[str, str], pressed: str = "") -> None:
        """`values` may carry the `REVISION` that the page showed."""
        values = dict(values)
        seen = values.pop(REVISION, None)
        uploaded, self.uploaded = self.uploaded, None
        self._refusal = self._notice = None
        if campaign := self._opened():
            if pressed and seen is not None and seen not in self._current:
                self._refusal, pressed = StaleError().message, ""
            self._values.update(values)
            self._answer(campaign, pressed, uploaded)

    def poll(self) -> bool:
        """Look for changes made elsewhere, and say whether the page must be drawn again."""
        before = self.desk and self.desk.revision, self._refusal
        campaign = self._opened()
        if campaign and campaign.revision != before[0]:
            self._refusal = self._notice = None
            self._answer(campaign, "")
        elif campaign and self.desk and self.desk.is_outdated():
            self._answer(campaign, "")
            return True
        return (self.desk and self.desk.revision, self._refusal) != before

    def work(self) -> None:
        self._jobs.advance()
        if campaign := self._opened():
            self._answer(campaign, "")

    def html(self, *, live: bool = True) -> Markup:
        shown = self if live else Sitting(self._source, self._source.sample())
        while not live and shown.pending:
            shown.work()
        frame = macros("table/desk.html").frame
        return frame(self.key, self.title, _LINKS, shown.desk, shown._refusal, shown._notice, live)

    def _opened(self) -> Campaign | None:
        try:
            self.campaign = self.campaign or Campaign(campaign_path())
            self.campaign.refresh()
        except ExilError as error:
            self.desk, self._refusal = None, error.message
            self._jobs.waiting.clear()
            return None
        if not self.desk or self.desk.revision != self.campaign.revision:
            self._current = {str(self.campaign.revision)}
        return self.campaign

    def _answer(self, campaign: Campaign, pressed: str, uploaded: File | None = None) -> None:
        revision, values = campaign.revision, dict(self._values)
        if pressed in (UNDO, REDO):
            try:
                (campaign.undo if pressed == UNDO else campaign.redo)(revision)
            except ExilError as error:
                self._refusal = error.message
        else:
            self._run(campaign, pressed, uploaded)
        if pressed or campaign.revision != revision or self._values != values:
            self._run(campaign, "")
        if pressed or self._refusal:
            self._current.clear()
        self._current.add(str(campaign.revision))

    def _run(self, campaign: Campaign, pressed: str, uploaded: File | None = None) -> None:
        self._jobs.waiting.clear()
        self.desk = desk = Desk(campaign, self._values, pressed, self._jobs, uploaded)
        desk.attempt(lambda: self._source.draw(desk))
        self._refusal, self._notice = desk.refusal or self._refusal, desk.notice or self._notice
        self.offered = desk.offered or self.offered
