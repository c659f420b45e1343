"""Each figure in the volume's prose is tied to the core or to a calculator."""

import pytest

from exil_core.companions.hollow_earth.actions import ATTITUDES, TRIALS
from tests.book.prose import pages, unclaimed_figures

# The credits, and the size of a sheet of paper.
NO_CLAIM = "Studio en 2006|Sans-Détour en 2009|SPACE1889|feuilles A4"

CLAIMS = {
    "compagnons/hollow-earth-actions": [
        ("mécanicienne à # dés", "Niveau : # dés"),
        ("une difficulté de #", "Difficulté # Modificateurs"),
        ("obtient # faces paires", "Faces paires : #"),
        ("y consacrant # fois", "Rythme # fois plus lent"),
        ("# Attributs primaires", len((*TRIALS, ATTITUDES))),
        ("# Attributs ont leur table", len(TRIALS)),
    ],
    "compagnons/hollow-earth-combat": [
        ("# dés avec sa machette", "Attaque : # dés"),
        ("de Corps # et de Dextérité #", "Cible Corps # Dextérité #"),
        ("Il est à # mètres", "Distance (m) #"),
    ],
    "compagnons/hollow-earth-monde": [
        ("Force # et Déplacement #", "Force # Charge", "Déplacement # Force"),
        ("idole de # kg", "Charge (kg) #"),
        ("Corps #, erre depuis # jours", "Corps # Jours sans eau", "Jours de jeûne #"),
        ("vide depuis # jours", "Jours sans eau #"),
        ("marcher # heures", "Heures d'effort #"),
    ],
}


@pytest.mark.parametrize("name", pages("compagnons/hollow-earth-"))
def test_the_prose_has_no_figure_of_its_own(name):
    assert unclaimed_figures(name, CLAIMS.get(name, []), NO_CLAIM) == []
