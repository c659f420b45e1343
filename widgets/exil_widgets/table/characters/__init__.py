"""The Personnages page: sheets, the shelf, and the table's own rules."""

from importlib import import_module

from exil_core.text import _
from exil_widgets.table.characters.creations import creations
from exil_widgets.table.characters.house_rules import figures, switches
from exil_widgets.table.characters.lists import character_list, shelf_list
from exil_widgets.table.dashboard import dashboard, load_templates
from exil_widgets.table.desk import Desk

_TABS = {
    "fiches": (_("Fiches"), character_list),
    "etagere": (_("Étagère"), shelf_list),
    "creations": (_("Créations"), creations),
    "regles": (_("Règles maison"), switches),
    "chiffres": (_("Chiffres des tables"), figures),
}


def _prepare() -> None:
    load_templates()
    import_module("exil_core.campaign.roster.workbooks")  # openpyxl takes ten times longer to load than to write


@dashboard("personnages", _("Personnages"), prepare=_prepare)
def characters(desk: Desk) -> None:
    tab = desk.tabs("onglet", _("Rubriques"), {key: label for key, (label, __) in _TABS.items()})
    _TABS[tab][1](desk)
