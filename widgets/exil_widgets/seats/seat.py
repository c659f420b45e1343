"""A player's seat and the second screen. Their templates get a `Sight`, never the campaign."""

import asyncio
import os
from collections.abc import Mapping
from contextlib import suppress

from markupsafe import Markup

from exil_core.campaign import Campaign
from exil_core.campaign.seats.declarations import waiting
from exil_core.campaign.seats.lobby import SCREEN
from exil_core.campaign.seats.sights import Sight, players, sight
from exil_core.engine.errors import ExilError
from exil_core.rules.combat.splits import Split
from exil_core.rules.ranks import ATTRIBUTES, RANK_NAMES
from exil_core.text import Text, _
from exil_widgets.folders import LINK_VARIABLE
from exil_widgets.html import macros
from exil_widgets.parts.panel import Panel, own_styles
from exil_widgets.parts.static_files import SEAT_PANEL
from exil_widgets.seats.links import lobby_of
from exil_widgets.table_rules import campaign_path

WATCH_SECONDS = 0.2
REST_SECONDS = 0.6  # after a change: a dozen seats following each press of a flurry would slow the game master down


class Onlooker:
    """The fight as the whole table sees it."""

    key, title = "second-ecran", _("Second écran")
    pending = False

    def __init__(self) -> None:
        self.address: dict[str, str] = {}
        self._campaign: Campaign | None = None
        self._known: object = None
        self._sight = Sight()
        self._refusal: Text | None = None
        self.poll()

    def poll(self) -> bool:
        """Look at the campaign again, and say whether the page may have changed."""
        known = self._known
        try:
            self._campaign = self._campaign or Campaign(campaign_path())
            self._campaign.refresh()
            self._look(self._campaign)
        except ExilError:  # Its message may name a file or a foe.
            self._known, self._sight = None, Sight()
        return self._known != known

    def change(self, values: Mapping[str, str], pressed: str = "") -> None:
        self.poll()

    def work(self) -> None:
        """Nothing is ever pending."""

    def html(self, *, live: bool = True) -> Markup:
        unreadable = _("La campagne est illisible pour l'instant. Prévenez l'Administrateur.")
        problem = unreadable if self._known is None else self._refusal
        content = self._content(self._sight if live else self._sample(), live)
        return macros("seats/seat.html").frame(self.key, self.title, content, live and problem, live)

    def _look(self, campaign: Campaign) -> None:
        if self._known != campaign.revision:
            self._known, self._sight = campaign.revision, sight(campaign.state)

    def _content(self, seen: Sight, live: bool) -> Markup:
        return macros("seats/seat.html").screen(seen)

    def _sample(self) -> Sight:
        from exil_core.campaign.sample import sample_fight

        state = sample_fight().state
        return sight(state, players(state)[0].id if isinstance(self, Player) else None)


class Player(Onlooker):
    """Whose seat it is follows from the link, which the server puts in the kernel's environment."""

    key, title = "place", _("Ma place")

    def __init__(self) -> None:
        self._secret = os.environ.get(LINK_VARIABLE, "")
        self._lobby = lobby_of(campaign_path())
        self._declared: Split | None = None
        super().__init__()

    def change(self, values: Mapping[str, str], pressed: str = "") -> None:
        self.poll()
        self._refusal = self._declare(pressed) if pressed else None
        self.poll()

    def _declare(self, pressed: str) -> Text | None:
        stance = self._sight.stance
        offered = {f"attitude:{split.poff}:{split.pdef}": split for split in stance.choices} if stance else {}
        if not stance or pressed not in offered:
            return _("La situation venait de changer : cette attitude n'a pas été déclarée.")
        try:
            self._lobby.declare(self._secret, stance.scene, offered[pressed])
        except ExilError:
            return _("Votre attitude n'a pas pu être transmise. Dites-la à l'Administrateur.")
        return None

    def _look(self, campaign: Campaign) -> None:
        state = campaign.state
        holder = self._lobby.holders(campaign).get(self._secret, SCREEN)
        own = {who: one for who, one in self._lobby.declarations().items() if who == holder}
        if self._known != (known := (campaign.revision, holder, own)):
            self._known, self._sight = known, Sight() if holder == SCREEN else sight(state, holder)
            stance = self._sight.stance
            self._declared = own[holder].split if stance and waiting(state, stance.scene, own) else None

    def _content(self, seen: Sight, live: bool) -> Markup:
        return macros("seats/seat.html").seat(seen, self._declared if live else None, ATTRIBUTES, RANK_NAMES)


class WatchingPanel(Panel):
    """The kernel watches the campaign itself, and a phone hears of a change only if it alters what it shows."""

    _css = own_styles(*SEAT_PANEL)

    app: Onlooker

    def __init__(self, app: Onlooker) -> None:
        super().__init__(app)
        with suppress(RuntimeError):  # Outside a kernel there is no loop, and no reader.
            self._watch()

    def look(self) -> bool:
        if changed := self.app.poll():
            self.view = self._drawn(self.view["answers"])
        return changed

    def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        usual = loop.call_later(WATCH_SECONDS, self._watch)  # set first, so that a failure does not end the watch
        if self.look():
            usual.cancel()
            loop.call_later(REST_SECONDS, self._watch)


def seat() -> WatchingPanel:
    return WatchingPanel(Player())


def second_screen() -> WatchingPanel:
    return WatchingPanel(Onlooker())
