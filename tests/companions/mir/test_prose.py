"""Each figure in the volume's prose is tied to the data, to the core or to a calculator."""

import pytest

from exil_core.companions.mir import STANDARD, Attack, Fighter, attack_odds
from exil_core.companions.mir.distances import DISTANCES
from exil_core.companions.mir.equipment import ARMOURS
from exil_core.companions.mir.fighters import COMBAT_FIGURES
from exil_core.companions.mir.pools import DIFFICULTIES, SIDES, roll
from exil_core.companions.mir.wounds import GRAVE, WOUND_FIGURES
from tests.book.prose import pages, unclaimed_figures

# A notation's example, and the edition in the credits.
NO_CLAIM = r"« 4D » signifie quatre|version 8\.26"

FIGURE = {key: row.value for table in (COMBAT_FIGURES, WOUND_FIGURES) for key, row in STANDARD[table].items()}
WORD = {2: "deux", 3: "trois"}
TIMES = {2: "double", 3: "triple"}
DOOR = [2, 5, 9, 12]
AT_THE_DOOR = roll(len(DOOR), dice=DOOR)

CLAIMS = {
    "compagnons/mir-combat": [
        ("le # vaut davantage", SIDES),
        ("Ses # dés montrent #, #, # et #", "Votre jet : #D", *DOOR),
        ("moyenne. Ses", f"Succès requis {STANDARD[DIFFICULTIES]['Moyenne'].successes} Test étendu"),
        ("dés montrent", f"Succès sur {len(DOOR)}D : {AT_THE_DOOR.successes}."),
        ("garde au moins #D", FIGURE["least_defence"]),
        ("obtient # succès contre #", "Succès : # sur 6D en attaque, # sur"),
        (f"{WORD[FIGURE['critical']]} # ! Cela", SIDES),
        (f"{WORD[FIGURE['critical']]} # ou plus", SIDES),
        ("chaque # de plus", SIDES),
        ("compare les #", SIDES),
        ("# dés à la hache", "Dés de Compétence # Arme Hache"),
        ("aligne # succès. Le novice d'en face n'en a que #", "Succès : # sur 8D en attaque, # sur"),
        ("ce sont deux #", "Défense : 3D Dés à # 2 "),
        ("ajoute #D à votre attaque", FIGURE["ally"]),
        ("#D de plus par cible", FIGURE["extra_target"]),
        ("balaie deux gardes", "Cibles semblables 2"),
    ],
    "compagnons/mir-equipement": [
        ("donne #D de Défense", FIGURE["reach"]),
        (f"compte {TIMES[FIGURE['natural']]}",),
        ("des # distances", len(STANDARD[DISTANCES])),
        ("obtient # succès", "Succès sur 5D : #"),
    ],
    "compagnons/mir-blessures": [
        ("retire #D", FIGURE["penalty"]),
        ("Au-delà de # aggravations", GRAVE - 1),
        ("reste # points de Santé", "Santé (sur la fiche) #"),
        ("lui fait # dégâts", "Dégâts, armure déduite #"),
        ("avec deux Blessures", "Blessures 2 Blessure 1"),
    ],
}


@pytest.mark.parametrize("name", pages("compagnons/mir-"))
def test_every_figure_is_accounted_for(name):
    assert unclaimed_figures(name, CLAIMS[name], NO_CLAIM) == []


def test_heavier_armour_is_hit_more_often_and_ripostes_less():
    attacks = [Attack(Fighter(5, 3, "Épée"), (Fighter(5, 3, "Épée", armour),)) for armour in STANDARD[ARMOURS]]
    hit, riposte = ([attack_odds(attack)[side][0].chance() for attack in attacks] for side in range(2))
    assert hit == sorted(set(hit))
    assert riposte == sorted(set(riposte), reverse=True)
