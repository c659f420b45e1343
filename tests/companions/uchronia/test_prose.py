"""Each figure in the volume's prose is tied to the data, to the core or to a calculator."""

from statistics import NormalDist

import pytest

from exil_core.companions.uchronia import STANDARD, Pool, arms, attempt, chases, melee, success_odds
from exil_core.companions.uchronia.actions import THRESHOLDS, retry_pool
from exil_core.companions.uchronia.chases import Runner
from exil_core.companions.uchronia.distances import DISTANCES
from exil_core.companions.uchronia.examples import CHESS, JANES_FIRST_TRY, first_brawl_turn, pickpocket_chase
from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.melee import Fighter
from exil_core.companions.uchronia.pack import RUNS
from exil_core.companions.uchronia.pools import D6, MOST_DICE, hand, throw
from exil_core.companions.uchronia.shots import DAMAGE, Shot, shot_hand, shot_threshold
from exil_core.companions.uchronia.wounds import Body
from exil_core.engine.dice import Given, Seeded
from tests.book.prose import pages, unclaimed_figures
from tests.driver import plain

NO_CLAIM = "Uchronia 1890"  # the title

WORD = {1: "un", 2: "deux", 3: "trois"}
BASE = hand().pool
FUMBLE = next(face for face in range(1, D6 + 1) if throw(BASE, "", [face] * BASE.dice).catastrophe)
LUCKY = next(face for face in range(1, D6 + 1) if len(throw(Pool(1, True), "", [face, 1]).faces) > 1)
BONUS = len(throw(Pool(3, True), "", Given([LUCKY] * 3, Seeded(0))).faces) - 3
ASSET, HANDICAP = hand(1).pool.dice - BASE.dice, BASE.dice - hand(0, -1).pool.dice
GUNS = STANDARD[arms.FIREARMS]


def level(key):
    return STANDARD[THRESHOLDS][key].name


def lost(**handicap):
    return WORD[BASE.dice - melee.fighter_hand(Fighter(**handicap), Fighter()).pool.dice]


def run(**trait):
    return WORD[abs(chases.running_hand(Runner(**trait), Runner()).pool.dice - BASE.dice)]


def gained(weapon, other, distance):
    return WORD[shot_hand(Shot(weapon, distance)).pool.dice - shot_hand(Shot(other, distance)).pool.dice]


def fired_as(weapon):
    needed = shot_threshold(arms.find_weapon(weapon))
    return next(row.name for row in STANDARD[THRESHOLDS].values() if row.threshold == needed)


CLAIMS = {
    "compagnons/uchronia-des": [
        ("dés à # faces", D6),
        (f"{WORD[ASSET]} dé par Atout utile",),
        (f"{WORD[HANDICAP]} dé par handicap",),
        ("tous les dés montrent #", FUMBLE),
        ("J'ai fait un #", LUCKY),
        (f"lance {WORD[BONUS]} dé de plus dès qu'il obtient au moins un #", LUCKY),
        (f"C'est un {level('exploit')}, et", f"Difficulté {level('exploit')} "),
        (f"lui vaut {WORD[ASSET]} dé", f"Atouts +{ASSET})"),
        (f"avec {WORD[BASE.dice - retry_pool(BASE).dice]} dé de moins",),
        (f"une {level('prouesse')}, qu'elle rate avec #", f"Difficulté {level('prouesse')} ", JANES_FIRST_TRY),
        ("la suivante, # à #", *CHESS[-1]),
        ("dépasser # dés", MOST_DICE),
    ],
    "compagnons/uchronia-poursuites": [
        (f"Athlète Accompli donne {run(gifted=True)} dé",),
        (f"talons en coûtent {run(hampered=True)}",),
        ("Rien que des #", FUMBLE),
        (f"estimées à {WORD[round(100 * NormalDist().inv_cdf(0.995) * 0.5 / RUNS**0.5)]} point près",),
        (f"une {level(chases.ENDURANCE)} d'endurance",),
        (f"lui ôte {run(fatigue=1)} dé jusqu'à",),
        (f"Après {WORD[next(one.turn for one in pickpocket_chase() if one.fugitive.fatigue)]} tours indécis",),
        ("n'obtient que des #", FUMBLE),
        (f"Il tente une {level(chases.FALL)}",),
    ],
    "compagnons/uchronia-melee": [
        ("le premier tour # à #", *(one.total for one in first_brawl_turn().confrontation.throws)),
        ("Contre deux à # assaillants", melee.MOST_FOES),
        (f"avec {lost(earlier_foes=1)} dé de moins que la précédente",),
        (f"le premier tour avec {lost(surprised=True)} dé de moins",),
        ("son total est #", throw(melee.fighter_hand(Fighter(defenceless=True), Fighter()).pool, "").total),
        (f"d'une dame coûte {lost(hampered=True)} dé",),
        ("une série de #", FUMBLE),
        (f"une prise, qui ôte {lost(grip=1)} dé",),
        (f"demander une {level(melee.BREAK_OFF)}",),
    ],
    "compagnons/uchronia-tir": [
        (f"{WORD[arms.most_assets(GUNS['revolver'])]} Atouts font le tireur",),
        (f"Un coup de feu est une {fired_as('revolver')}",),
        ("une série de #", FUMBLE),
        (f"{WORD[STANDARD.bands_beyond]}e tranche après la portée optimale",),
        ("à # mètres", STANDARD[DISTANCES]["faible"].metres),
        ("riposte au revolver", f"Arme Revolver Distance {STANDARD[DISTANCES]['faible'].name} "),
        (f"donne {gained('chevrotine', 'chasse', 0)} dé supplémentaire",),
        (f"gagne encore {gained('scie', 'chevrotine', 0)} dé",),
        (f"gagne {gained('elephant', 'chasse', 'grande')} dé à toute distance",),
        (f"recharge en {WORD[arms.reload_turns('duel')]} tour, le mousquet en {WORD[arms.reload_turns('mousquet')]}",),
        (f"un tour pour {WORD[STANDARD.figure(arms.FIGURES, 'rounds')]} cartouches",),
        (f"au moins {WORD[arms.reload_turns('mitrailleuse')]} tours pour la recharger",),
        (f"une {level(arms.RELIABLE)} de fiabilité",),
        (f"Le tir devient une {fired_as('arc')}",),
    ],
    "compagnons/uchronia-blessures": [(f"Chaque lettre ôte {WORD[Body(stuns=1).penalty]} dé",)],
}


@pytest.mark.parametrize("name", pages("compagnons/uchronia-"))
def test_every_figure_is_accounted_for(name):
    assert unclaimed_figures(name, CLAIMS[name], NO_CLAIM) == []


def test_the_figures_that_rulings_argue_from():
    fatal = shot_threshold(GUNS["revolver"]) + STANDARD[DAMAGE]["fatal"].lowest
    assert "un héros à quatre dés l'obtient une fois sur quatre" in plain(DATA.ruling("U20").question)
    assert round(1 / success_odds(4, fatal, hero=True)) == 4
    assert "dix dés qui donnent tous 1" in plain(DATA.ruling("U2").question)
    assert attempt(Pool(10), "epreuve", dice=[1] * 10).margin == 0
