"""Gunfights, against values worked by hand."""

from fractions import Fraction

import pytest

from exil_core.companions.uchronia import STANDARD, Pool, Rulebook
from exil_core.companions.uchronia.arms import Gunman, initiative, reliability, reliability_pool, reload_turns
from exil_core.companions.uchronia.distances import distance_rank
from exil_core.companions.uchronia.examples import faces
from exil_core.companions.uchronia.shots import Hit, Shot, in_range, shoot, shot_hand, shot_odds
from exil_core.companions.uchronia.wounds import Harm
from exil_core.engine.errors import ExilError
from tests.companions.uchronia.reading import told
from tests.driver import plain

BOTH_SURPRISED = ("Tous deux sont surpris : personne ne tire avant le deuxième tour.", None)
TOGETHER = ("Rien ne les départage : les deux coups partent ensemble.", "U18")
MORE_ASSETS = ("Jane tire d'abord, grâce à ses Atouts plus nombreux.", "U18")


DICE_BY_DISTANCE = {
    "Revolver de poche": [3, 3, 2],
    "Revolver": [4, 3, 3, 2],
    "Fusil léger": [4, 4, 3, 3, 2],
    "guerre": [4, 4, 4, 3, 2],
    "moderne": [4, 4, 4, 3, 2],
    "chasse": [4, 4, 4, 3, 2],
    "chevrotine": [5, 4, 3, 2],
    "duel": [4, 3, 3, 2],
    "mousquet": [4, 4, 3, 2],
    "scie": [6, 3, 2],
    "elephant": [5, 5, 5, 4, 3],
    "mitrailleuse": [6, 6, 6, 6, 5],
    "couteau": [3, 3, 2],
    "javelot": [3, 3, 3, 2],
    "arc": [3, 3, 3, 3, 2],
    "Lance-pierre": [3, 3, 2],
    "fronde": [3, 3, 3, 2],
    "boomerang": [3, 3, 3, 2],
}


@pytest.mark.parametrize("weapon", DICE_BY_DISTANCE)
def test_dice_at_each_distance(weapon):
    shots = [Shot(weapon, metres, optimal="Faible") for metres in (3, 10, 30, 100, 101)]
    assert [shot_hand(shot).pool.dice for shot in shots if in_range(shot)] == DICE_BY_DISTANCE[weapon]


def test_circumstances_of_a_shot():
    assert [distance_rank(metres) for metres in (3, 3.5, 10.5, 31, "tres grande")] == [0, 1, 2, 3, 4]
    assert shot_hand(Shot(assets=3, aimed=True, visibility=2, cover=True, penalty=1)).pool.dice == 3
    assert shot_hand(Shot("fronde", running=True, awkward=True)).pool.dice == 1
    assert shot_hand(Shot("poche", "grande"), Rulebook(bands_beyond=2)).pool.dice == 2
    burst = Shot("mitrailleuse", assets=3, hero=True, targets=3)
    assert (shot_hand(burst).pool, shot_hand(burst, Rulebook(burst_bonus=True)).pool) == (Pool(4), Pool(4, True))


@pytest.mark.parametrize(
    ("shot", "cause"),
    [
        (Shot("scie"), "ne donne pas sa portée"),
        (Shot("poche", "grande"), "hors de portée"),
        (Shot(aimed=True, running=True), "en courant"),
        (Shot("javelot", aimed=True), "arme de jet"),
        (Shot("javelot", assets=3), "de 0 à 2"),
        (Shot(targets=2), "mitrailleuse"),
        (Shot("mousket"), "Mousquet"),
    ],
)
def test_impossible_shots(shot, cause):
    with pytest.raises(ExilError, match=cause):
        shoot(shot)


@pytest.mark.parametrize(
    ("weapon", "rules", "harms"),
    [
        ("revolver", STANDARD, [None, ("wound", 15), ("grave", 20), ("fatal", 20), ("fatal", 20)]),
        ("chevrotine", STANDARD, [None, None, ("wound", 15), ("grave", 20), ("fatal", 20)]),
        ("fronde", STANDARD, [None, None, ("wound", 10), ("grave", 15), ("fatal", 15)]),
        ("fronde", Rulebook(stones_wound=False), [None, None, ("stun", 10), ("stun", 15), ("stun", 15)]),
        ("boomerang", STANDARD, [None, None, ("stun", 10), ("stun", 10), ("stun", 10)]),
    ],
)
def test_damage_by_total(weapon, rules, harms):
    totals = (9, 10, 15, 20, 25)
    assert [shoot(Shot(weapon, assets=2), dice=faces((5, total)), rules=rules).harm for total in totals] == harms


def test_initiative_reloading_and_jams():
    assert initiative(Gunman(assets=3, surprised=True), Gunman("arc")).first == 1
    assert initiative(Gunman(), Gunman("arc", 3, True)).first == 0
    assert initiative(Gunman(hero=True), Gunman(assets=1)).first == 1
    assert [initiative(Gunman(), Gunman(hero=hero)).first for hero in (True, False)] == [1, None]
    turns = {
        "poche": 1,
        "revolver": 3,
        "carabine": 3,
        "moderne": 6,
        "duel": 1,
        "mitrailleuse": 2,
        "arc": 2,
        "javelot": 0,
    }
    assert {weapon: reload_turns(weapon) for weapon in turns} == turns
    assert (reload_turns("revolver", 3), reload_turns("mitrailleuse", alone=True)) == (2, 3)
    assert [reliability_pool(state, True).dice for state in ("vetuste", "courante", "recente")] == [3, 4, 5]
    assert [reliability(Pool(3), dice=faces((3, total))).success for total in (9, 10)] == [False, True]


def test_a_shot_of_all_ones_may_hit_someone_else():
    assert "une autre cible" in str(shoot(Shot(), dice=[1, 1, 1]).steps[-1])


@pytest.mark.parametrize(
    ("paul", "jane", "steps"),
    [
        (
            Gunman(),
            Gunman(surprised=True),
            [("Paul tire d'abord : son adversaire, surpris, perd le premier tour.", None)],
        ),
        (
            Gunman("arc"),
            Gunman(),
            [("Jane tire d'abord : une arme à feu devance toute arme de jet ou de trait.", None)],
        ),
        (Gunman(), Gunman(assets=1), [MORE_ASSETS]),
        (Gunman(hero=True), Gunman(), [("Paul tire d'abord : à Atouts égaux, le héros a la main.", None)]),
        (Gunman(), Gunman(), [TOGETHER]),
        (Gunman(surprised=True), Gunman(surprised=True), [BOTH_SURPRISED, TOGETHER]),
        (Gunman(surprised=True), Gunman(assets=1, surprised=True), [BOTH_SURPRISED, MORE_ASSETS]),
    ],
)
def test_initiative_gives_its_reason(paul, jane, steps):
    assert told(initiative(paul, jane, sides=("Paul", "Jane"))) == steps


def test_each_circumstance_is_named_and_takes_its_figure():
    figures = {"close": 2, "aimed": 3, "far": -2, "running": -3, "visibility": -4, "cover": -5, "awkward": -6}
    rules = Rulebook(figures={f"shot_modifiers.{key}.value": value for key, value in figures.items()})
    sawn = shot_hand(Shot("scie", 0, 1, True, penalty=1, modifier=9, aimed=True, visibility=2, cover=True), rules)
    assert sawn.pool == Pool(6, True)
    assert plain(sawn.step) == (
        "Tir : 6 dés (base 3, Atouts +1, tir ajusté +3, dommages subis −1, portée avantageuse +2,"
        " gerbe à bout portant +2, visibilité −8, couvert −5, circonstances +9)."
    )
    knife = shot_hand(Shot("couteau", running=True, awkward=True), rules)
    assert plain(knife.step) == "Tir : 0 dé (base 3, course −3, arme mal en main −6, distance −2)."
    assert (sawn.step.ruling, knife.step.ruling) == ("U19", "U17")


def test_only_some_weapons_can_be_awkward():
    assert [shot_hand(Shot(weapon, 0, awkward=True)).pool.dice for weapon in ("javelot", "poche", "arc")] == [3, 3, 2]


def test_a_burst_counts_the_scene_but_not_the_gunner():
    burst = shot_hand(Shot("mitrailleuse", assets=3, penalty=2, cover=True, targets=2))
    assert plain(burst.step) == "Rafale : 4 dés (base 5, couvert −1)."
    assert shot_hand(Shot("mitrailleuse"), Rulebook(burst_bonus=True)).pool == Pool(6)


def test_an_unknown_range_is_the_game_masters():
    assert [in_range(Shot("scie", "moyenne", optimal=band)) for band in ("tres faible", "faible")] == [False, True]


@pytest.mark.parametrize(
    ("refused", "cause"),
    [
        (lambda: shot_hand(Shot(visibility=3)), "visibilité.* de 0 à 2"),
        (lambda: shot_hand(Shot("mitrailleuse", targets=4)), "Cibles.* de 1 à 3"),
        (lambda: shot_hand(Shot("arc", assets=4)), "de 0 à 3"),
        (lambda: initiative(Gunman("fronde", 3), Gunman()), "Atouts de tir.* de 0 à 2"),
        (lambda: reload_turns("revolver", 7), "Munitions.* de 1 à 6"),
        (lambda: distance_rank(-1), "mètres.* de 0 à 100.000"),
        (lambda: reload_turns("mousket"), "Arme"),
    ],
)
def test_what_is_refused(refused, cause):
    with pytest.raises(ExilError, match=cause):
        refused()


@pytest.mark.parametrize(
    ("weapon", "total", "text", "ruling"),
    [
        ("revolver", 20, "Le tir porte : Tué sur le coup.", None),
        ("chevrotine", 14, "La cible n'est qu'égratignée.", "U21"),
        ("javelot", 15, "Le tir porte : Blessé, résistance à 10.", "U26"),
        ("fronde", 20, "Le tir porte : Grièvement Blessé, résistance à 15.", "U27"),
        ("boomerang", 20, "Le tir porte : Sonné, résistance à 10.", "U29"),
        ("boomerang", 14, "L'arme revient à son lanceur.", "U29"),
        ("javelot", 14, "14 contre un seuil de 15 : raté de 1.", None),
        ("mitrailleuse", 10, "Le tir porte : Blessé, résistance à 15.", "U23"),
        (
            "elephant",
            9,
            "Au tour suivant, le recul ôte un dé d'adresse à qui n'est ni Colosse ni Chasseur Aguerri.",
            None,
        ),
    ],
)
def test_a_shot_ends_on_its_effect(weapon, total, text, ruling):
    shot = Shot(weapon, assets=2)
    fired = shoot(shot, dice=faces((shot_hand(shot).pool.dice, total)))
    assert (told(fired)[-1], fired.attempt.total) == ((text, ruling), total)


def test_buckshot_may_hit_and_do_no_harm():
    assert shot_odds(Shot("chevrotine")) == {
        Hit(False, None): Fraction(81, 216),
        Hit(True, None): Fraction(115, 216),
        Hit(True, Harm("wound", 15)): Fraction(20, 216),
    }


def test_only_a_machine_gun_is_slower_to_reload_alone():
    assert [reload_turns("revolver", rounds, alone=True) for rounds in (1, 2, 6)] == [1, 1, 3]
    assert reload_turns("mousquet", alone=True) == 2


def test_a_jam():
    lucky = Rulebook(burst_bonus=True, figures={"reload_figures.mechanic.value": 2})
    assert [reliability_pool("courante", True, True, rules) for rules in (STANDARD, lucky)] == [Pool(4), Pool(5, True)]
    assert reliability_pool("courante", rules=lucky) == Pool(3)
    assert told(reliability(Pool(3), dice=[3, 3, 4]))[-1] == ("L'arme tient bon.", "U23")


def test_buckshot_kills_from_25():
    # Five dice: 1 + 5 + 15 + 35 + 70 + 126 throws give 30 down to 25.
    assert shot_odds(Shot("chevrotine", 0))[Hit(True, Harm("fatal", 20))] == Fraction(252, 6**5)


def test_a_jam_that_takes_one_turn():
    jammed = reliability(Pool(3), dice=[3, 3, 3], rules=Rulebook(figures={"reload_figures.unjam.value": 1}))
    assert "au moins 1 tour et" in told(jammed)[-1][0]
