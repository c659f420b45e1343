"""Each figure in the prose of Exil's chapters and lessons is tied to the data, to the core or to a calculator."""

import pytest

from exil_core import Ailment, Character, check_odds, opposition, strike
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.checks import difficulty_modifier
from exil_core.rules.combat import potential
from exil_core.rules.combat.mishaps import MISHAPS
from exil_core.rules.d12 import D12, FACES
from exil_core.rules.detachment import DETACHMENT, detachment_drift
from exil_core.rules.health import lowest_living_pds
from exil_core.rules.ranks import ATTRIBUTES, HIGHEST_LEVEL
from exil_core.rules.rulebook import STANDARD
from exil_widgets.calculators.actions.opposition import FIRST_LEVELS
from tests.book.prose import pages, unclaimed_figures

# Figures that state nothing about the game: the book's own plan, its credits, a story's numbers, things to try.
NO_CLAIM = (
    "quatre outils|quatre temps|sept rubriques\\. Quatre|dix minutes(?= de jurons|, les)|leçons 1, 4 et 5|à 50 %"
    "|en 2005 \\(ISBN [-0-9]+|License 1\\.1|puis dix|puis le 4|neuf courses sur dix|Il me reste 11"
    "|[−+]3 à celui|Médecin de niveau 18|il monte à 8 tandis que l'autre retombe à 5"
)

SURE = min(level for level in range(HIGHEST_LEVEL) if check_odds(level) == 1)
HOPELESS = max(level for level in range(HIGHEST_LEVEL) if check_odds(level) == 0)
LOSING = max(target for target in FACES if sum(target - die for die in FACES) < 0)
UNTRAINED = Character("Novice").level("Filou")
LOWEST_PC = potential(JARC, modifier=-99).pc
LEAST_DAMAGE = strike(JARC, THUG, poff=1, pdef=11, dice=[1, 12]).damage
CUT = strike(THUG, JARC, poff=8, pdef=6, dice=[3, 5])
TYING_DIE = next(die for die in FACES if opposition([8, 8], dice=[die, 2]).winner is None)
GAIN, LOSS, FADING, NUMB, D3 = (
    STANDARD.figure(DETACHMENT, key) for key in ("gain_on", "loss_on", "fading", "numb", "exil_die")
)
THIRDS = [n for face in range(1, D3 + 1) for n in ((face - 1) * D12 // D3 + 1, face * D12 // D3, face)]
REACHABLE = detachment_drift(6, 20)
JAM = next(die for die in FACES if STANDARD[MISHAPS].band(die - 1) is STANDARD[MISHAPS]["jam"])

CLAIMS = {
    "regles/principes": [
        ("dé à # faces", D12),
        ("Il y en a #", len(ATTRIBUTES)),
        ("va de #, pour qui n'y connaît rien, à #", UNTRAINED, HIGHEST_LEVEL),
        ("se joue au niveau #", UNTRAINED),
        ("J'ai # en Filou", "Niveau de Talent #"),
        ("et # convient", difficulty_modifier("moyenne")),
        ("Filou de niveau #", "Niveau de Talent #"),
        ("Ni le # ni le #", FACES[0], FACES[-1]),
        ("seuil de # ou plus ne rate jamais, un seuil de #", SURE, HOPELESS),
        ("Avec #,", "Niveau de Talent #"),
        ("chance sur #. Au-delà de #", D12, SURE),
    ],
    "regles/actions": [
        ("Bricoleur de niveau #", "Niveau de Talent #"),
        ("malus de #", "modificateurs −#"),
        ("Talent de # contre un Talent de #", "Camp A Talent # Modificateur 0 Camp B Talent #"),
        ("jusqu'à #", len(FIRST_LEVELS)),
        ("contre # invités", "Invité # Talent 8 Modificateur 0 Pas de favori"),
        ("à tous # en Cavalier. Sa marge de #", "Mattheüs : seuil de #, dé 5, marge de réussite de #"),
        ("son # par un #", "Jet pour Mattheüs #", TYING_DIE),
    ],
    "regles/actions-avancees": [
        ("marge de #. Donnons-lui # en Filou", "Marge minimale #", "Niveau de Talent #"),
        ("Avec une marge de #", "Marge de # : l'action reste incomplète"),
        ("donnons # en Filou", "Niveau de Talent #"),
        ("est de # ou moins", LOSING),
        ("Ingénieur de niveau #", "Niveau de Talent #"),
        ("vaut # points", "Points de Tâche #"),
        ("de # heures il en est à #", "fin de la période #", "Ingénieur # / 25"),
        ("heure, avec # points", "Rhys atteint ses # Points de Tâche au sixième"),
        ("total est de # ou plus", "un total de # ou plus réussit"),
        ("donnons-leur # et # en Savant", "Rhys Talent #", "Garmond Talent #"),
        ("échoue de #, le second réussit de #", "Somme des marges : −# + #"),
        ("prendrait # heures", "pour une personne #"),
        ("en a pour # heures", "Durée à plusieurs # h"),
    ],
    "regles/contact": [
        ("jamais sous #", LOWEST_PC),
        ("avec un Poff de #", "Malandrin Poff #"),
        ("s'en tient à #", "Jarc Poff #"),
        ("compte pour #", LEAST_DAMAGE),
        ("même à # dommage", LEAST_DAMAGE),
        ("malandrin (# en Poff, # en Pdef)", "Malandrin, PC 11 Poff # · Pdef #"),
        ("Jarc (# en Poff, # en Pdef)", "Jarc, PC 12 Poff # · Pdef #"),
        ("coûté # − # = # PdS", CUT.poff, CUT.pdef, CUT.damage),
        ("il fait #, et l'autre #", "Attaque de Jarc # Défense de Malandrin #"),
        ("# et #, ou tout", "Jarc, PC 12 Poff # · Pdef #"),
        ("seuil d'au moins #", HOPELESS + 1),
        ("Au-delà de #", SURE),
        ("derrière un Pdef de #", "Pdef du défenseur #"),
        ("monte à # de Poff", "Poff de l'attaquant #"),
    ],
    "regles/tir": [
        ("# mètres de vide", "Distance (m) #"),
        ("malus de #", "Visibilité et couvert −#"),
        ("compte pour #", LEAST_DAMAGE),
        ("a # en Pdef. Le dé donne #", "Pdef de la cible #", "Le dé donne #"),
        ("les # faces", D12),
        ("tireur de niveau #", "Talent Tireur #"),
        ("à # de Poff", "du tir raté #"),
        ("sur tout #, les armes automatiques sur un #", D12, D12),
        ("Choisissez un #", JAM),
    ],
    "regles/combat-avance": [
        ("d'au moins # point", "parts d'au moins #"),
        ("met # en Poff, dont # pour le premier et #", "se partage : # = # + #"),
        ("a donné #", D12),
    ],
    "regles/armes": [("garde # points", "garde en Pdef #")],
    "regles/sante": [
        ("À # PdS, on respire encore. En dessous de #", lowest_living_pds(), lowest_living_pds()),
        ("inflige # points", "Dommages subis #"),
        ("à # PdS, et reçoit un coup de #", "avant le coup # Dommages subis #"),
        ("perd # PdS toutes les # minutes", "PdS perdus # À intervalles de # Compté en Minutes"),
    ],
    "regles/maladies": [
        ("perd # PdS, sauf", Ailment.loss),
        ("en # minutes, il ôte # PdS", "Après # minutes : le mal (Venin de scorpion) se déclare et ôte #"),
        ("de difficulté #", "premiers soins, difficulté #"),
        ("pas sous #", "sans descendre sous #"),
        ("toutes les # minutes", "à intervalles de # minutes"),
        ("à # mètres", "Chute de # m"),
        ("que # secondes", "Secondes sans air #"),
    ],
    "regles/soins": [("descendu à # PdS", "(sur 20) #"), ("ses # PdS", "(sur 24) #")],
    "regles/experience": [
        ("# réserves", len(ATTRIBUTES)),
        (
            "# points en Physique, # en Mental, # en Social, # en Adaptabilité",
            "Physique # Mental # Social # Adaptabilité # Réalisation 0",
        ),
        ("de # à #, se paie", UNTRAINED, UNTRAINED + 1),
        ("ne dépasse #", HIGHEST_LEVEL),
        ("Acrobate de # à #", "du niveau # au niveau #"),
        ("J'ai # points", "d'expérience Physique #"),
        ("au niveau # au moins", STANDARD.teacher_level),
        ("Escrimeur de niveau #", "Niveau actuel #"),
        ("a # ; donnons-lui # en Orateur", "Goran Escrimeur # Orateur #"),
        ("parvenu au niveau #", "Niveau actuel #"),
        ("lecteur # en Lettré", "Stanovre Lettré #"),
    ],
    "regles/detachement": [
        ("va de # à # points", min(REACHABLE), max(REACHABLE)),
        ("de # à #, lisez # ; de # à #, lisez # ; de # à #, lisez #", *THIRDS),
        ("a # points, fait #", "Points de Détachement #", "Le dé donne #"),
        ("Sur un #, le personnage gagne un point de Détachement. Sur un #", GAIN, LOSS),
        ("à # points passer # mois", "Points de Détachement # Mois d'affilée #"),
        ("tranche complète de # mois", STANDARD.figure(DETACHMENT, "months")),
        ("À # points, le personnage", FADING),
        ("À # points, plus rien", NUMB),
    ],
    "apprendre/parcours": [("dé à # faces", D12)],
    "apprendre/jet": [
        ("à # faces", D12),
        ("Artiste de niveau #", "Niveau de Talent #"),
        ("de faire #", "Dé #, marge"),
        ("avait fait # ? Ou #", "= # seuil", "9 0 # −1"),
        ("chance sur #", D12),
    ],
    "apprendre/marge": [("au-delà de #", SURE)],
    "apprendre/opposition": [("de # façons", D12**2)],
    "apprendre/attitude": [("met # en Poff et # en Pdef", *potential(THUG).fitted(8))],
    "apprendre/tir": [("Poff #, tient", "Poff #, difficulté")],
    "apprendre/detachement": [("Touchez le #", "Le dé donne #"), ("le # et le #, qui", GAIN, LOSS)],
}


@pytest.mark.parametrize("name", pages("regles/", "apprendre/"))
def test_the_prose_has_no_figure_of_its_own(name):
    assert unclaimed_figures(name, CLAIMS.get(name, []), NO_CLAIM) == []
