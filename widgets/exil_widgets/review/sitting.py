"""A review page is a dashboard in a frame of its own, whose function is also given what its tab remembers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from markupsafe import Markup

from exil_core.campaign import Campaign
from exil_core.text import Text, _
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.panel import own_styles
from exil_widgets.parts.static_files import REVIEW_PANEL
from exil_widgets.table.dashboard import Dashboard, Sitting
from exil_widgets.table.desk import Desk
from exil_widgets.table.panel import DashboardPanel

M = TypeVar("M")

# A review page's key is its name in book/relecture/.
PAGES = {"errata": _("Errata"), "textes": _("Textes"), "essai": _("Essai de règle"), "epreuve": _("Épreuve")}
_LINKS = [(key, label, page_url(f"relecture/{key}")) for key, label in PAGES.items()]


class ReviewPanel(DashboardPanel):
    _css = own_styles(*REVIEW_PANEL)


@dataclass(frozen=True)
class ReviewPage(Generic[M]):
    """`about` is all that the stored page shows: nothing of the user's folder is ever written in a notebook."""

    key: str
    about: Text
    draw: Callable[[Desk, M], None]
    memory: Callable[[], M]
    uses_campaign: bool = False

    def __call__(self) -> ReviewPanel:
        memory = self.memory()
        source = Dashboard(self.key, PAGES[self.key], lambda desk: self.draw(desk, memory), Campaign)
        return ReviewPanel(Reviewing(source, None if self.uses_campaign else Campaign(), self.about))


class Reviewing(Sitting):
    def __init__(self, source: Dashboard, campaign: Campaign | None, about: Text) -> None:
        self._about = about
        super().__init__(source, campaign)

    def html(self, *, live: bool = True) -> Markup:
        frames = macros("review/frame.html")
        if live:
            return frames.frame(self.key, self.title, _LINKS, self.desk, self._refusal, self._notice)
        return frames.stored(self.title, self._about)
