"""The characters or the shelf on one side, and the chosen sheet on the other."""

from exil_core.campaign import Record
from exil_core.campaign.party import add_character, missing_foes, stock_shelf
from exil_core.campaign.roster.limits import MOST_BYTES
from exil_core.campaign.sample import add_sample
from exil_core.campaign.transfer import import_bytes
from exil_core.engine.errors import ExilError
from exil_core.rules.character import Character
from exil_core.text import _, fold
from exil_widgets.parts.views import note
from exil_widgets.table.characters.sheet import sheet
from exil_widgets.table.desk import Desk, File
from exil_widgets.table.party_parts import MOST_LISTED, download_button, glance, players_first, say_if_cut, view
from exil_widgets.translation.shelf import english

LARGEST_CAMPAIGN = 500 * 10**6
SEARCH_FROM = 12
# What the last import said: too long for a passing message, and of no use in the page's address.
REPORT, REFUSED = "rapport", "refus"


def character_list(desk: Desk) -> None:
    _report(desk)
    with desk.group(_("Les personnages"), half=True):
        chosen = _list(desk, players_first(desk.state.characters), shelf=False)
        _take(desk, desk.upload("liste", _("Importer un tableur"), ".csv,.xlsx,.tsv,.txt", MOST_BYTES))
        with desk.group(_("Exporter, restaurer"), folded=True):
            download_button(desk, "xlsx", _("Personnages (xlsx)"))
            download_button(desk, "csv", _("Personnages (CSV)"))
            download_button(desk, "json", _("Toute la campagne"))
            _take(desk, desk.upload("campagne", _("Restaurer une campagne"), ".json", LARGEST_CAMPAIGN))
    if chosen:
        sheet(desk, chosen)
        return
    with desk.group(_("Pour commencer"), half=True):
        desk.add(view("welcome"))
        if desk.button("exemple", _("Essayer avec le groupe d'exemple")):
            desk.act(add_sample)


def shelf_list(desk: Desk) -> None:
    with desk.group(_("Les adversaires prêts à jouer"), half=True):
        chosen = _list(desk, desk.state.shelf, shelf=True)
        if missing_foes(desk.state) and desk.button("garnir", _("Garnir l'étagère"), primary=not chosen):
            desk.act(stock_shelf)
        text = _("Un combat puise ici ses figurants. Le jeu n'imprime pas d'adversaires : ces fiches sont les nôtres.")
        desk.add(note(text))
    if chosen:
        sheet(desk, chosen)


def _list(desk: Desk, records: list[Record], *, shelf: bool) -> Record | None:
    if len(records) > SEARCH_FROM and (sought := fold(desk.text("chercher", _("Chercher un nom")))):
        found = [record for record in records if sought in fold(record.name)]
    else:
        found = records
    number = desk.hidden("qui")
    chosen = next((record for record in records if str(record.id) == number), next(iter(found or records), None))
    if found and not desk.press:  # after a press, the page is drawn on the run that follows
        desk.add(view("cast", [glance(record, desk.rules) for record in found[:MOST_LISTED]], chosen))
        say_if_cut(desk, len(found))
    if desk.button("nouveau", _("Nouvelle fiche")):
        blank = Character(str(_("Nouvel adversaire") if shelf else _("Nouveau personnage")), player=not shelf)
        if desk.act(add_character, blank, shelf=shelf):
            after = desk.campaign.state
            desk.store("qui", (after.shelf if shelf else after.characters)[-1].id)
    return chosen


def _take(desk: Desk, file: File | None) -> None:
    if not file:
        return
    try:
        report = import_bytes(desk.campaign, file.name, file.content, english)
    except ExilError as error:
        desk.store(REFUSED, error.message)
    else:
        desk.forget("fiche")
        desk.store(REPORT, "\n".join(map(str, (report.text, *report.details))))


def _report(desk: Desk) -> None:
    for name, tone in ((REPORT, "good"), (REFUSED, "bad")):
        if desk.press:
            desk.forget(name)
        elif name in desk.values:
            desk.add(view("report", desk.values[name].split("\n"), tone))
