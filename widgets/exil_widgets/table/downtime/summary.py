"""The evening in a page that can be read, kept and printed."""

from datetime import date, datetime

from markupsafe import Markup

from exil_core.campaign import Campaign
from exil_core.campaign.documents import UNDERTAKINGS
from exil_core.campaign.downtime.evening import last_evening
from exil_core.campaign.downtime.learning import pools_text
from exil_core.campaign.downtime.undertakings import progress
from exil_core.rules.actions.extended import STATE_NAMES
from exil_core.text import _
from exil_widgets.html import render
from exil_widgets.table.desk import Desk
from exil_widgets.table.downtime.calendar import today
from exil_widgets.table.party_parts import glance, view

MOST_LINES = 200


def summary(desk: Desk) -> None:
    desk.add(_evening(desk.campaign, MOST_LINES))


def summary_button(desk: Desk) -> None:
    if desk.button("resume", _("Emporter le bilan")):
        desk.download(f"exil-soiree-{date.today()}.html", summary_page(desk.campaign).encode())


def summary_page(campaign: Campaign) -> str:
    """A whole HTML file, which needs nothing else to be read."""
    return str(render("table/evening.html", body=_evening(campaign, None)))


def _evening(campaign: Campaign, most: int | None) -> Markup:
    state, entries = campaign.state, last_evening(campaign)
    players = [record for record in state.characters if record.character.player]
    party = [(glance(record, state.rules), pools_text(record.experience)) for record in players[:most]]
    tasks = [(one.name, STATE_NAMES[one.task.state], progress(one.task)) for one in state.all(UNDERTAKINGS)]
    lines = [(datetime.fromtimestamp(entry.time), entry.text) for entry in entries]
    shown = lines[-most:] if most else lines
    return view("evening", today(state), party, tasks, lines[0][0] if lines else None, shown, len(lines) - len(shown))
