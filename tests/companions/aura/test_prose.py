"""Each figure in the prose of Aura's pages is tied to the data, to the core or to a calculator."""

import pytest

from exil_core.companions.aura import STANDARD, check, vehicles
from exil_core.companions.aura.battles import move_actions
from exil_core.companions.aura.characters import CHARACTERISTICS, CREATION, LEVELS, advance, score_bounds
from exil_core.companions.aura.checks import ACTION_FIGURES
from exil_core.companions.aura.examples import showing
from exil_core.companions.aura.gauges import RECOVERY
from exil_core.companions.aura.gear import COMBAT_FIGURES
from exil_core.companions.aura.magic import MAGIC_FIGURES
from exil_core.companions.aura.perils import HAZARDS, PERIL_FIGURES, hold_breath
from exil_core.companions.aura.throws import D10, Throw
from tests.book.prose import pages, unclaimed_figures

# Figures on which no rule depends: the credits, a story's numbers, a piece of advice and the length of a round.
NO_CLAIM = r"version 1\.5|BY-SA 3\.0|six gardes|huit duels|Quatre à six traits|cinq ou six secondes"

figure = STANDARD.figure
FACES = range(1, D10 + 1)
BEST, WORST = (next(face for face in FACES if Throw(face, face, face).critical == sign) for sign in (1, -1))
SEQUEL = 4
CLIMB, FALL = (abs(check(0, 2, dice=[face, face, 5, *showing(SEQUEL)]).total) - SEQUEL for face in (BEST, WORST))
AGAIN = check(0, 2, dice=[BEST, BEST, 5, BEST, BEST, 5, *showing(SEQUEL)]).total - CLIMB - SEQUEL
SCORES = [row.score for row in STANDARD[LEVELS].values()]
LEFT = advance("trait", 5, 15).left
STRENGTH, FLAW = 7, 4  # Bob's, which no calculator shows
FIRST_GASP, SECOND_GASP = (hold_breath(1, turn, active=True, dice=showing(5)) for turn in (2, 3))
FREE_METRES = max(metres for metres in range(D10) if not move_actions(metres, D10))

CLAIMS = {
    "compagnons/aura-actions": [
        ("dés à # faces", D10),
        ("De #, dans un sens", figure(ACTION_FIGURES, "narrow")),
        ("À partir de #", figure(ACTION_FIGURES, "remarkable")),
        ("tranche entière de # points", figure(ACTION_FIGURES, "remarkable")),
        ("Gilberte, # en Adresse et Athlétique à #", "Caractéristique #", "dessert) +#"),
        ("Un # lui suffit", "on garde ◆, soit #"),
        ("Deux # !", BEST),
        ("Un double # réussit toujours : comptez #", BEST, CLIMB),
        ("après un triple #. Si la relance est encore un double #, elle vaut #", BEST, BEST, AGAIN),
        ("Un double # échoue", WORST),
        ("les dés valent −#", FALL),
        ("son ▲ après un triple #", WORST),
        ("le double # bat tout jet ordinaire, qui bat le double #", BEST, WORST),
        ("Paul a gagné # points", "Points déjà acquis #"),
        (
            "un score de # contre une difficulté de #",
            figure(ACTION_FIGURES, "oracle_score"),
            figure(ACTION_FIGURES, "oracle_difficulty"),
        ),
    ],
    "compagnons/aura-personnage": [
        ("# caractéristiques disent", len(STANDARD[CHARACTERISTICS])),
        ("de # à #, mais on ne dépasse #", min(SCORES), max(SCORES), figure(CREATION, "highest")),
        ("au moins # dans chacune", score_bounds("characteristic")[0]),
        ("avec # XP et porte Fine lame de # à #", "XP disponibles #", "nouveau défaut #", "Cela coûte # XP"),
        ("Les # XP qui restent", "XP ensuite #"),
        ("une Force de #, qui en coûte #", STRENGTH + 1, advance("characteristic", STRENGTH, LEFT).cost),
        ("Grognon à #, ce qui en rapporte #", FLAW, -advance("new_flaw", FLAW, LEFT).cost),
    ],
    "compagnons/aura-adversite": [
        ("# points de dégâts : je coche", "armure déduite #"),
        ("une difficulté de #, augmentée", figure(PERIL_FIGURES, "dying")),
        ("sur # lignes de gravité", len(STANDARD[HAZARDS])),
        ("et # fois plus longtemps", figure(PERIL_FIGURES, "still_breath")),
        (
            "contre # d'abord, puis chaque fois plus dur de #",
            FIRST_GASP.total - FIRST_GASP.margin,
            FIRST_GASP.margin - SECOND_GASP.margin,
        ),
        ("# fois plus rapide", figure(RECOVERY, "ideal")),
    ],
    "compagnons/aura-combat": [
        ("au-delà de # mètres", FREE_METRES),
        ("multipliés par #", figure(COMBAT_FIGURES, "head")),
        ("ôte # aux défenses", figure(COMBAT_FIGURES, "repeated_defence")),
        ("Sur un double #", WORST),
        ("Jusqu'à # de protection", figure(COMBAT_FIGURES, "free_armour")),
        ("des # portées de tir", len(vehicles.GAPS[1:-1])),
        ("n'en perd lui-même que #", figure(COMBAT_FIGURES, "collision")),
        ("ôter # à l'un des trois scores", vehicles.RATING_LOST),
    ],
    "compagnons/aura-magie": [
        ("Jusqu'à # de difficulté", figure(MAGIC_FIGURES, "instant")),
        ("sur # voyous, à # mètres", "Cibles atteintes : 4 sur #", "Portée # m"),
        ("un trait à #, qui progresse", score_bounds("trait")[0] + 1),
    ],
}


@pytest.mark.parametrize("name", pages("compagnons/aura-"))
def test_every_figure_in_the_prose_is_checked(name):
    assert unclaimed_figures(name, CLAIMS[name], NO_CLAIM) == []
