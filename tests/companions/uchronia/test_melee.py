"""Blows, holds and breaking off, against values worked by hand."""

from fractions import Fraction

import pytest

from exil_core.companions.uchronia import Pool, Rulebook
from exil_core.companions.uchronia.examples import faces
from exil_core.companions.uchronia.melee import (
    Blow,
    Fighter,
    Hold,
    break_off,
    exchange,
    fighter_hand,
    grapple,
    grapple_odds,
    hands,
)
from exil_core.companions.uchronia.wounds import Harm
from exil_core.engine.errors import ExilError
from tests.companions.uchronia.reading import told
from tests.driver import plain

SIDES = ("Paul", "Jane")


@pytest.mark.parametrize(
    ("fighter", "dice"),
    [
        *(
            (Fighter(name, fencer=True, boxer=True), dice)
            for name, dice in {
                "dague": 4,
                "matraque": 4,
                "canne": 5,
                "Rapière": 5,
                "hache": 5,
                "lance": 5,
                None: 4,
            }.items()
        ),
        (Fighter(assets=3, surprised=True, hampered=True, earlier_foes=2), 2),
        (Fighter(penalty=2, grip=2), 0),
        (Fighter("hache", defenceless=True), 0),
    ],
)
def test_fighting_dice(fighter, dice):
    assert fighter_hand(fighter, Fighter("couteau")).pool.dice == dice


def test_weapon_dice_only_against_the_unarmed():
    rules = Rulebook(weapon_dice="against_unarmed")
    assert [fighter_hand(Fighter("hache"), Fighter(foe), rules=rules).pool.dice for foe in (None, "canne")] == [5, 3]


@pytest.mark.parametrize(
    ("weapon", "total", "blow"),
    [
        ("couteau", 8, Blow(None, None, False)),
        ("couteau", 12, Blow(0, None, False)),
        ("couteau", 13, Blow(0, Harm("wound", 10), False)),
        ("couteau", 18, Blow(0, Harm("grave", 15), True)),
        ("matraque", 17, Blow(0, Harm("stun", 10), False)),
        ("matraque", 24, Blow(0, Harm("stun", 15), True)),
    ],
)
def test_blows(weapon, total, blow):
    assert exchange(Fighter(weapon), Fighter("canne"), dice=faces((4, total), (4, 8))).blow == blow


@pytest.mark.parametrize(
    ("grip", "own", "other", "hold"),
    [
        (0, 10, 6, (0, False)),
        (0, 11, 6, (1, False)),
        (0, 16, 6, (0, True)),
        (2, 8, 3, (0, True)),
        (1, 4, 9, (0, False)),
    ],
)
def test_holds(grip, own, other, hold):
    assert grapple(Fighter(boxer=True), Fighter(grip=grip), dice=faces((3, own), (3 - grip, other))).hold == Hold(*hold)


def test_escaping_a_hold_and_a_fight():
    held = Fighter(assets=3, grip=3)
    assert [grapple(Fighter(), held, dice=faces((3, 4), (3, total))).hold.grip for total in (13, 14)] == [2, 0]
    assert [break_off(Pool(3), dice=faces((3, total))).success for total in (14, 15)] == [False, True]
    with pytest.raises(ExilError, match="mains vides"):
        grapple(Fighter("couteau"), held)


def test_three_assets_at_most_count_in_a_melee():
    with pytest.raises(ExilError, match="de 0 à 3"):
        fighter_hand(Fighter(assets=4), Fighter())


@pytest.mark.parametrize(("total", "cited"), [(14, False), (20, True)])
def test_only_an_exceptional_blow_cites_its_ruling(total, cited):
    steps = exchange(Fighter("canne"), Fighter("canne"), dice=faces((4, total), (4, 8))).steps
    assert [step.ruling for step in steps if "encaisse" in str(step)] == ["U13" if cited else None]


def test_each_handicap_is_named_and_takes_its_figure():
    figures = {"outnumbered": 2, "hold": 3, "surprise": 4, "clothes": 5}
    rules = Rulebook(figures={f"melee_figures.{key}.value": value for key, value in figures.items()})
    fighter = Fighter(
        None, 3, True, boxer=True, penalty=1, modifier=20, surprised=True, hampered=True, earlier_foes=3, grip=2
    )
    own = fighter_hand(fighter, Fighter(), "Paul", rules)
    assert own.pool == Pool(5, True)
    assert plain(own.step) == (
        "Paul : 5 dés (base 3, Atouts +3, Excellent Pugiliste +1, surnombre −6, dommages et fatigue −1, prise −6,"
        " surprise −4, tenue entravante −5, circonstances +20)."
    )


@pytest.mark.parametrize(
    ("fighter", "ruling"),
    [(Fighter(earlier_foes=1), "U15"), (Fighter("canne"), "U11"), (Fighter(hampered=True), "U16"), (Fighter(), None)],
)
def test_a_hand_cites_its_ruling(fighter, ruling):
    assert fighter_hand(fighter, Fighter()).step.ruling == ruling


def test_four_assailants_at_most():
    with pytest.raises(ExilError, match=r"affrontés.* de 0 à 3"):
        fighter_hand(Fighter(earlier_foes=4), Fighter())


def test_a_defenceless_fighter_counts_for_nothing():
    result = exchange(Fighter(defenceless=True), Fighter("matraque"), sides=SIDES, dice=[2, 2, 3, 3])
    assert told(result)[0] == ("Paul : sans défense, aucun lancer.", None)
    assert told(result)[-1] == ("Paul encaisse : Sonné, résistance à 15.", "U13")
    assert not result.blow.may_disarm


def test_a_blow_names_who_takes_it():
    def last(own, other):
        return told(exchange(Fighter(), Fighter("canne"), sides=SIDES, dice=faces((3, own), (4, other))))[-1][0]

    assert last(9, 8) == "Jane s'en tire avec des dommages légers, sans effet."
    assert last(8, 8) == "Les totaux sont égaux : personne ne prend le dessus."
    assert last(15, 5) == "Le vainqueur peut renoncer à ces dommages et désarmer son adversaire."


@pytest.mark.parametrize(
    ("grip", "totals", "text"),
    [
        (0, (8, 8), "Jane ne subit aucune prise."),
        (0, (4, 9), "Jane ne subit aucune prise."),
        (1, (8, 8), "Jane subit 1 prise."),
        (1, (13, 8), "Jane subit 2 prises."),
        (0, (18, 8), "Jane ne peut plus bouger."),
    ],
)
def test_a_hold_is_told(grip, totals, text):
    dice = faces((3, totals[0]), (3 - grip, totals[1]))
    assert told(grapple(Fighter(), Fighter(grip=grip), sides=SIDES, dice=dice))[-1] == (text, "U14")


def test_the_victim_keeps_weapon_and_boxing():
    for held in (Fighter(boxer=True), Fighter("couteau")):
        assert told(grapple(Fighter(), held, sides=SIDES, dice=[3] * 7))[1][0].startswith("Jane : 4 dés")


def test_the_odds_of_a_hold():
    # One die against one: only 6 against 1 is significant, and it takes the victim's last die.
    holder, held = Fighter(penalty=2, boxer=True), Fighter(grip=2)
    assert grapple_odds(holder, held) == {
        Hold(0, True): Fraction(1, 36),
        Hold(2, False): Fraction(34, 36),
        Hold(1, False): Fraction(1, 36),
    }


def test_a_failed_break_leaves_the_fight_on():
    assert told(break_off(Pool(3), dice=[4, 5, 5]))[-1] == ("Le combat continue.", None)


def test_against_the_unarmed_only_both_sides_look_at_their_foe():
    rules = Rulebook(weapon_dice="against_unarmed")
    assert [own.pool.dice for own in hands(Fighter("hache"), Fighter("canne"), rules=rules)] == [3, 3]
    held = Fighter("couteau", grip=2)  # the knife's die is the one left after a third hold
    assert grapple(Fighter(), held, dice=faces((3, 9), (2, 4)), rules=rules).hold == Hold(3, False)
    assert Hold(3, False) in grapple_odds(Fighter(), held, rules=rules)
