"""The Entre les scènes page: one activity on one side; the party and the latest result on the other."""

from exil_core.campaign.downtime.infirmary import living
from exil_core.engine.errors import ExilError
from exil_core.text import _
from exil_widgets.links import page_url
from exil_widgets.parts.views import link, note, trace
from exil_widgets.table.dashboard import dashboard
from exil_widgets.table.desk import Desk
from exil_widgets.table.downtime import calendar, infirmary, learning, rolls, summary, undertakings
from exil_widgets.table.party_parts import MOST_LISTED, download_button, glance, players_first, view

_TABS = {
    "jet": (_("Jet de groupe"), rolls.group_roll),
    "etendues": (_("Actions étendues"), undertakings.undertakings),
    "detachement": (_("Détachement"), rolls.detachment),
    "maux": (_("Blessures et maux"), infirmary.afflictions),
    "soins": (_("Soins"), infirmary.care),
    "temps": (_("Le temps passe"), calendar.time_passes),
    "experience": (_("Expérience"), learning.experience),
    "lecons": (_("Leçons"), learning.lessons),
    "bilan": (_("Bilan"), summary.summary),
}


@dashboard("entre-les-scenes", _("Entre les scènes"))
def between_scenes(desk: Desk) -> None:
    tab = desk.tabs("onglet", _("Activités"), {key: label for key, (label, __) in _TABS.items()})
    title, activity = _TABS[tab]
    with desk.group(title, half=True):
        if living(desk.state) or tab == "bilan":
            try:
                activity(desk)
            except ExilError as error:  # said in place, so that the rest of the page stays
                desk.add(view("obstacle", error.message))
        else:
            desk.add(note(_("Il n'y a encore personne à faire jouer.")))
            desk.add(link(_("Créer ou importer des personnages"), page_url("table/personnages")))
    with desk.group(calendar.today(desk.state), half=True):
        if not desk.press:  # the page is drawn on the run that follows
            _party(desk)
        download_button(desk, "json", _("Emporter la campagne"))
        summary.summary_button(desk)


def _party(desk: Desk) -> None:
    party = players_first(desk.state.characters)[:MOST_LISTED]
    shown = [one for one in party if one.character.player or one.character.pds is not None or one.condition.illnesses]
    desk.add(view("cast", [glance(record, desk.rules) for record in shown]))
    for entry in desk.campaign.log(1):
        desk.add(view("latest", entry.text, trace(entry.line.steps, entry.rules)))
