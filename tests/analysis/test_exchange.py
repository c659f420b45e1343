from dataclasses import replace
from fractions import Fraction as F

from exil_core import Character, shoot
from exil_core.analysis.exchange import attack_odds, exchange_odds
from exil_core.rules.rulebook import Rulebook

JARC = Character("Jarc", {"Escrimeur": 9}, weapon="Rapière")
THUG = Character("Malandrin", {"Bagarreur": 10}, weapon="Dague")


def test_the_duel_on_the_footbridge():
    turns = exchange_odds(JARC, THUG, 8)
    assert [turn.split for turn in turns] == [(poff, 12 - poff) for poff in range(13)]
    assert turns[6].dealt == (F(1, 2), F(3, 8), F(9, 4), F(27, 8), 0)
    assert turns[6].taken.damage == F(5, 3)
    assert (turns[12].dealt.damage, turns[12].taken.damage) == (F(21, 2), 6)
    assert turns[0].dealt == (0, 0, 0, 0, 0)
    assert [turn.first for turn in turns] == [0] * 8 + [1] * 5  # at 8 all, Jarc has the higher PC


def test_whoever_is_killed_first_does_not_strike_back():
    # Each has 1 PdS and a PC of 8, all in attack: any hit kills, 8 times in 12.
    twin = replace(JARC, pds=1)
    modifier = 8 - exchange_odds(twin, twin, 0)[-1].split.poff
    evened = {"modifier": modifier, "foe_modifier": modifier}
    rolled_off = exchange_odds(twin, twin, 8, **evened)[8]
    assert (rolled_off.first, rolled_off.death, rolled_off.foe_death) == (F(1, 2), F(4, 9), F(4, 9))
    together = exchange_odds(twin, twin, 8, **evened, rules=Rulebook(simultaneous_blows=True))[8]
    assert (together.together, together.death, together.foe_death) == (True, F(2, 3), F(2, 3))
    ahead = exchange_odds(twin, twin, 7, **evened)[8]
    assert (ahead.first, ahead.death) == (1, F(1, 3) * F(7, 12))


def test_a_fatal_shot_kills_whatever_the_damage():
    rifleman, giant = (
        Character("Tireur", {"Tireur": 11}, weapon="Fusil militaire"),
        Character("Colosse", physique="Exc"),
    )

    def chances(rules):
        return attack_odds(
            lambda dice: shoot(rifleman, giant, poff=13, metres=50, pdef=6, dice=dice, rules=rules), rules
        )

    assert chances(Rulebook()).kill == F(7, 12)
    assert chances(Rulebook(fatal_shot="mighty_blow")).kill == 0
