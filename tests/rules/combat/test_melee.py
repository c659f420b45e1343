from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core import ExilError, Rulebook, odds, strike
from exil_core.rules.combat import Share, choose_pass, strike_several, stun
from exil_core.rules.combat.damage import damage_terms
from exil_core.rules.combat.melee import melee_rolls
from exil_core.rules.combat.passes import mighty_bonus, strongest_pass, unlocked
from tests.rules.combat.cast import JARC, THUG, TOUGH
from tests.rules.traces import rulings, told

CUIRASS = "Cuirasse de fantassin exiléen"


def landed(poff, attacker=JARC, defender=TOUGH, pdef=1, **options):
    return strike(attacker, defender, poff=poff, pdef=pdef, dice=[1, 12], **options)


def keys(blow):
    return {offer.key for offer in blow.passes}


def test_the_three_outcomes():
    blows = [strike(JARC, THUG, poff=6, pdef=3, dice=dice) for dice in ([7], [6, 3], [4, 9])]
    assert [(blow.outcome, blow.damage, bool(blow.passes)) for blow in blows] == [
        ("miss", 0, False), ("partial", 3, False), ("full", 5, True),
    ]  # fmt: skip
    assert "Poff 6 − Pdef 3 = 3" in told(blows[1].steps)


def test_equality_follows_the_table():
    strict = Rulebook(equal_succeeds=False)
    assert strike(JARC, THUG, poff=6, pdef=3, dice=[6], rules=strict).outcome == "miss"
    assert strike(JARC, THUG, poff=6, pdef=3, dice=[5, 3], rules=strict).outcome == "full"


@pytest.mark.parametrize(("poff", "dealt", "taken"), [(6, Fraction(9, 4), Fraction(5, 3)), (12, Fraction(21, 2), 6)])
def test_mean_damage_against_the_thug(poff, dealt, taken):
    assert odds(lambda dice: strike(JARC, THUG, poff=poff, pdef=3, dice=dice).damage).mean() == dealt
    assert odds(lambda dice: strike(THUG, JARC, poff=8, pdef=12 - poff, dice=dice).damage).mean() == taken


def test_zero_potentials_roll_nothing():
    assert not strike(JARC, THUG, poff=0, pdef=3, dice=[]).hit
    assert strike(JARC, THUG, poff=5, pdef=0, dice=[1]).damage == 7


def test_armour_does_nothing_behind_a_good_defence():
    blow = strike(THUG, replace(JARC, armour=CUIRASS), poff=8, pdef=6, dice=[3, 5])
    assert (blow.damage, "C25" in rulings(blow.steps)) == (2, True)


@pytest.mark.parametrize(
    ("attacker", "defender", "rules", "damage"),
    [
        ({}, {"armour": CUIRASS}, {}, 2),
        ({}, {"armour": CUIRASS}, {"armour_absorbs": "total"}, 0),
        *[({"physique": rank}, {}, {}, n) for n, rank in enumerate(["Nul", "Fai", "Moy", "Bon", "Exc"], 1)],
        ({"weapon": "Fouet"}, {"armour": CUIRASS}, {}, 1),
        ({"weapon": "Bâton électrique", "setting": 3, "physique": "Exc"}, {}, {}, 5),
        ({"second_weapon": "Hache"}, {}, {}, 7),
        ({"second_weapon": "Hache"}, {}, {"two_weapons": False}, 3),
        ({"second_weapon": "Fusil de chasse"}, {}, {}, 3),
        ({"weapon": "Hache"}, {"armour": "Cuir souple", "shield": "Pavois scov"}, {}, 3),
        ({"weapon": "Hache"}, {"armour": "Cuir souple", "shield": "Pavois scov"}, {"shields": "weapon"}, 5),
        ({}, {"shield": "Pavois scov"}, {"shields": "defence"}, 1),
        ({}, {}, {"figures": {"melee_weapons.Dague.lethality": 4}}, 6),
    ],
)
def test_damage_at_eight_against_six(attacker, defender, rules, damage):
    assert landed(8, replace(THUG, **attacker), replace(JARC, **defender), 6, rules=Rulebook(**rules)).damage == damage


def test_a_second_gun_counts_when_fired():
    assert landed(8, replace(THUG, second_weapon="Fusil de chasse"), pdef=6, second_shot=True).damage == 5
    with pytest.raises(ExilError, match="seconde arme"):
        landed(8, second_shot=True)


def test_damage_is_floored_once_and_the_pass_comes_after():
    assert landed(4, replace(THUG, weapon="Hache"), pdef=8).damage == 1
    assert choose_pass(landed(4, THUG, pdef=11), "Coup puissant").damage == 3


def test_a_feint_lowers_both_targets_and_not_the_damage():
    assert not strike(JARC, THUG, poff=9, pdef=6, feint=3, dice=[7]).hit
    blow = strike(JARC, THUG, poff=9, pdef=6, feint=3, dice=[6, 4])
    assert (blow.outcome, blow.damage, blow.passes[0].damage) == ("full", 5, 10)
    with pytest.raises(ExilError, match="Feinte"):
        landed(9, feint=9)


@pytest.mark.parametrize(("zone", "poff"), [("Tête", 6), ("arm", 7), ("main", 5), ("Jambe", 8)])
def test_called_shots(zone, poff):
    assert (landed(10, called=zone).poff, landed(10, called=zone).damage) == (poff, poff + 1)
    with pytest.raises(ExilError, match="désactivée"):
        landed(10, called=zone, rules=Rulebook(called_shots=False))


def test_aiming_between_the_plates():
    blow = landed(10, defender=replace(TOUGH, armour=CUIRASS), armour_gap=-3)
    assert blow.damage == choose_pass(blow, "gap").damage == 8


def test_several_targets():
    blows, steps = strike_several(JARC, [Share(TOUGH, 4, 2), Share(THUG, 3, 2)], poff=7, dice=[4, 9, 3, 9])
    assert [blow.passes[0].damage for blow in blows] == [4 + 3, 3 + 1]
    assert "7 = 4 + 3" in told(steps)
    for shares, rules in [((4, 4), {}), ((7, 0), {}), ((4, 3), {"multiple_targets": False})]:
        with pytest.raises(ExilError):
            strike_several(JARC, [Share(TOUGH, part, 2) for part in shares], poff=7, rules=Rulebook(**rules))


@pytest.mark.parametrize("ranged", [False, True])
def test_mighty_blows(ranged):
    assert [mighty_bonus(poff, ranged) for poff in range(15)] == [0, 1, 1, 1, 3, 3, 3, 5, 5, 5, 7, 7, 7, 7, 7]


@pytest.mark.parametrize(
    ("ranged", "tiers"),
    [
        (False, {1: "mighty_blow invented confidence off_balance jostle", 4: "gap impact exposed",
                 7: "double_hit wild_swing disarm", 10: "stuck_weapon hit_and_disarm", 13: "checkmate"}),
        (True, {1: "mighty_blow invented gap", 4: "impact", 7: "knockdown", 10: "disarm", 13: "fatal_shot elite_shot"}),
    ],
)  # fmt: skip
def test_tiers(ranged, tiers):
    for poff in range(1, 16):
        now, before = ({offer.key for offer in unlocked(at, ranged)} for at in (poff, poff - 1))
        assert now - before == set(tiers.get(poff, "").split())


def test_strongest_pass():
    assert [strongest_pass(poff, THUG) for poff in (12, 13)] == ["mighty_blow", "checkmate"]


@pytest.mark.parametrize(
    ("key", "acted", "has_ally", "damage", "results", "value"),
    [
        ("mighty_blow", False, False, 21, (), 7),
        ("confidence", False, False, 14, ("confident",), 2),
        ("off_balance", False, False, 14, ("hindered",), -2),
        ("jostle", False, True, 14, ("loses_action",), -2),
        ("jostle", True, True, 14, ("hindered",), -2),
        ("gap", False, False, 17, (), 3),
        ("impact", False, False, 14, ("loses_action",), 0),
        ("impact", True, False, 14, ("outpaced",), 0),
        ("exposed", False, False, 14, ("exposed",), 3),
        ("double_hit", False, False, 14, ("second_attack",), 0),
        ("wild_swing", True, True, 14, ("misdirected",), -3),
        ("wild_swing", False, False, 14, ("loses_action",), -3),
        ("wild_swing", True, False, 14, ("hindered",), -3),
        ("disarm", False, False, 0, ("disarmed",), 0),
        ("hit_and_disarm", False, False, 14, ("disarmed",), 0),
        ("stuck_weapon", False, False, 14, ("stuck",), 5),
        ("checkmate", False, False, 0, ("helpless",), 0),
        ("invented", False, False, 14, (), 0),
    ],
)
def test_each_pass(key, acted, has_ally, damage, results, value):
    consequence = choose_pass(landed(13, has_ally=has_ally), key, acted=acted)
    assert (consequence.damage, consequence.results, consequence.value) == (damage, results, value)
    assert "{" not in told(consequence.steps)


def test_a_gap_ignores_armour_and_shield():
    blow = landed(6, defender=replace(TOUGH, shield="Bouclier durun"))
    assert (blow.damage, choose_pass(blow, "Faille").damage) == (6, 7)


def test_a_mighty_blow_can_be_held_back():
    assert choose_pass(landed(10), "mighty_blow", tier=4).damage == 11 + 3


def test_passes_whose_conditions_fail_are_not_offered():
    assert keys(landed(13, has_ally=True)) - keys(landed(13)) == {"jostle"}
    equal = replace(TOUGH, talents={"Bagarreur": 9})
    assert keys(landed(13)) - keys(landed(13, defender=equal)) == {"disarm", "hit_and_disarm"}
    unarmed = landed(13, defender=replace(TOUGH, weapon=None))
    assert keys(landed(13)) - keys(unarmed) == {"disarm", "hit_and_disarm", "stuck_weapon"}
    with pytest.raises(ExilError, match="ne permet pas"):
        choose_pass(unarmed, "disarm")


def test_the_whip_entangles():
    whip = replace(THUG, weapon="Fouet")
    assert choose_pass(landed(7, whip), "disarm").results == ("disarmed", "entangled")
    assert choose_pass(landed(7, whip, replace(TOUGH, weapon=None)), "disarm").results == ("entangled",)


def test_a_half_blow_rolls_in_full():
    blow = strike(JARC, THUG, poff=9, pdef=3, half=True, dice=[9, 4])
    assert (blow.damage, blow.passes) == (4 - 3 + 2, ())


@pytest.mark.parametrize(
    ("weapon", "shock", "needed"), [(None, None, 3), (None, "headbutt", 4), ("Gourdin", None, 7), ("Dague", None, 9)]
)
def test_non_lethal_blows(weapon, shock, needed):
    blow = landed(9, replace(THUG, weapon=weapon))
    assert [stun(blow, blow.damage, shock=shock, dice=[die]).resisted for die in (needed - 1, needed)] == [False, True]
    assert stun(blow, 0, dice=[]) is None


@pytest.mark.parametrize("bad", [{"poff": -1}, {"pdef": "3"}, {"dice": [13]}, {"called": "Oreille"}, {"armour_gap": 2}])
def test_bad_input(bad):
    with pytest.raises(ExilError):
        strike(JARC, THUG, **{"poff": 6, "pdef": 3, **bad})


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(1, 16), st.integers(0, 14), st.booleans())
def test_odds_match_all_144_throws(poff, pdef, equal):
    rules = Rulebook(equal_succeeds=equal)

    def damage(dice):
        return strike(JARC, THUG, poff=poff, pdef=pdef, dice=dice, rules=rules).damage

    assert odds(damage).mean() * 144 == sum(damage([a, b]) for a in range(1, 13) for b in range(1, 13))


def test_exact_odds_follow_three_paths_of_a_blow():
    followed = []
    odds(lambda dice: followed.append(strike(JARC, THUG, poff=6, pdef=3, dice=dice).outcome))
    assert sorted(followed) == ["full", "miss", "partial"]


def test_of_two_equally_lethal_weapons_the_main_one_wounds():
    baton = replace(THUG, weapon="Bâton électrique", setting=1, second_weapon="Dague", physique="Exc")
    assert landed(8, baton, pdef=6).damage == 2 + 1  # the baton takes no Physique


def test_only_a_second_missile_weapon_can_be_fired():
    with pytest.raises(ExilError, match="seconde arme de tir"):
        landed(8, replace(THUG, second_weapon="Hache"), second_shot=True)
    with pytest.raises(ExilError, match="désactivée"):
        landed(8, replace(THUG, second_weapon="Arc"), second_shot=True, rules=Rulebook(two_weapons=False))


def test_the_terms_of_damage_default_to_the_most_lethal_melee_weapon():
    assert damage_terms(replace(THUG, second_weapon="Hache"), TOUGH).lethality == 5
    assert damage_terms(replace(THUG, second_weapon="Fusil de chasse"), TOUGH).lethality == 1


def test_a_weapon_in_the_other_hand_can_be_knocked_away():
    assert "disarm" in keys(landed(7, defender=replace(TOUGH, weapon=None, second_weapon="Dague")))


def test_passes_are_those_of_a_melee_by_default():
    assert [offer.key for offer in unlocked(1)] == ["mighty_blow", "confidence", "off_balance", "jostle", "invented"]
    assert {offer.damage for offer in unlocked(13)} == {0}
    house = Rulebook(figures={"melee_pass_tiers.first.mighty_blow": 2})
    assert (mighty_bonus(1, rules=house), mighty_bonus(1, True, house)) == (2, 1)
    assert choose_pass(landed(8, rules=house), "mighty_blow", tier=1, rules=house).value == 2


def test_each_pass_on_offer_is_named_and_described():
    gap = next(offer for offer in landed(4).passes if offer.key == "gap")
    assert (gap.name, gap.value) == ("Faille", 3)
    assert "armure ne compte pas" in gap.effect


def test_exact_odds_see_the_twelve_that_jams():
    needles = replace(THUG, weapon="Pistolet à aiguilles")
    assert odds(lambda dice: strike(needles, JARC, poff=6, pdef=3, dice=dice).jams).chance() == Fraction(1, 12)


def test_the_bare_dice_of_a_blow_take_no_feint_and_three_paths():
    assert len(odds(lambda dice: melee_rolls(6, 3, dice))) == 3
    assert odds(lambda dice: melee_rolls(6, 3, dice).outcome)["full"] == Fraction(6 * 9, 144)
    with pytest.raises(ExilError, match="Attaque de Jarc"):
        strike(JARC, THUG, poff=6, pdef=3, dice=[])


def test_shares_take_the_dice_in_order():
    blows, __ = strike_several(JARC, [Share(THUG, 1, 1)] * 3, poff=3, dice=[1, 1, 2, 1, 2])
    assert [blow.outcome for blow in blows] == ["partial", "miss", "full"]
