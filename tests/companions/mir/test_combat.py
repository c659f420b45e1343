from dataclasses import replace
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core.companions.mir import STANDARD, Attack, Fighter, Rulebook, attack_odds, check, strike, success_odds
from exil_core.companions.mir.combat import Hit, engage
from exil_core.companions.mir.distances import range_dice, run, running_turns
from exil_core.companions.mir.equipment import ARMOURS, find_weapon, weapons
from exil_core.companions.mir.examples import EXAMPLES
from exil_core.companions.mir.fighters import Entrant, initiative
from exil_core.companions.mir.pools import DIFFICULTIES, TRIALS, extended_check, showing, successes_odds
from exil_core.companions.mir.wounds import GRAVE, Wound
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import odds
from tests.driver import plain

AXE = Fighter(4, 3, "Hache", "light")
BOW = Fighter(4, 3, "Arc", "light")


def played(attacker, targets, offence, defence, **switches):
    attack, rules = Attack(attacker, targets), Rulebook(**switches)
    set_up = engage(attack, rules)
    faces = showing(set_up.attack_pool, *offence) + showing(set_up.defence_pool, *defence)
    return strike(attack, dice=faces, rules=rules)[:2]


def pools(attacker, *targets, **more):
    return engage(Attack(attacker, targets, **more))[:2]


def test_faces():
    assert [check(1, 1, dice=[face]).successes for face in range(1, 13)] == [0] * 6 + [1] * 5 + [2]
    assert check(-2, 1).successes == 0


@pytest.mark.parametrize(
    ("dice", "difficulty", "chance"),
    [(4, 3, F(41, 96)), (2, 1, F(3, 4)), (2, 2, F(1, 3)), (2, 4, F(1, 144)), (2, 5, 0), (0, 0, 1), (0, 1, 0)],
)
def test_success_odds(dice, difficulty, chance):
    assert success_odds(dice=dice, difficulty=difficulty) == chance
    assert odds(lambda source: check(dice, difficulty, dice=source).success).chance() == chance


def test_a_die_is_worth_seven_twelfths():
    assert successes_odds(60).mean() == 35


def test_extended_tests():
    assert extended_check(2, 5, 3, dice=[12, 1]).success
    assert extended_check(2, 5, 3, interrupted=True, dice=[12, 1]).successes == 2
    assert success_odds(2, 3, turns=2) == F(41, 96)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: success_odds(101, 3), "Nombre de dés"),
        (lambda: success_odds(2.5, 3), "Nombre de dés"),
        (lambda: check(1, 1, dice=[13]), "de 1 à 12"),
        (lambda: find_weapon("Epe"), "Épée"),
        (lambda: pools(Fighter(3, 3, "mains nues"), AXE), "Force"),
        (lambda: pools(replace(BOW, shield=True), AXE), "deux mains"),
        (lambda: pools(replace(AXE, wounds=(Wound(GRAVE),)), AXE), "inconscient"),
        (lambda: pools(AXE), "cibles"),
        (lambda: Attack(AXE, AXE), "liste"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(ExilError, match=cause):
        call()


def test_tables():
    assert {row.name: (row.damage, ", ".join(map(str, row.traits))) for row in weapons().values()} == {
        "Mains nues": (None, "Naturelle"),
        "Dague": (1, "Rapide 2, Dissimulable"),
        "Bâton": (1, "Deux mains, Allonge 2, Protection 1"),
        "Bouclier": (1, "Protection 2"),
        "Lance": (2, "Allonge 2"),
        "Hache": (2, "Brise-bouclier"),
        "Épée": (3, "Allonge 1, Rapide 1"),
        "Masse": (3, "Mutilante 1"),
        "Arme à deux mains": (4, "Deux mains, Brise-bouclier, Allonge 2"),
        "Projectiles improvisés": (1, "Dissimulable, Naturelle"),
        "Javelots": (2, "Brise-bouclier"),
        "Arc": (3, "Deux mains"),
        "Arbalète": (5, "Deux mains, Rechargement 1"),
    }
    assert [(row.value, row.defence) for row in STANDARD[ARMOURS].values()] == [(0, 1), (2, 0), (3, -1), (4, -2)]
    assert [row.successes for row in STANDARD[DIFFICULTIES].values()] == list(range(8))
    assert [row.successes for row in STANDARD[TRIALS].values()] == [4, 4, 2, 3]


def test_printed_examples():
    found = {key: [one.computed for one in example.findings(STANDARD)] for key, example in EXAMPLES.items()}
    assert found.pop("MX9")[:10] == [0, 1, 2, 4, 8, 1, 0, 1, 3, 7]
    assert list(found.values()) == [[1, 2], [5], [True, False, 2], [False, True], [6], [3], [12], [8, 8]]
    assert [key for key, example in EXAMPLES.items() if not example.agrees(STANDARD)] == ["MX6"]
    assert EXAMPLES["MX6"].agrees(Rulebook(figures={"combat_figures.reach.value": 0}))


def test_the_examples_quote_what_is_printed():
    printed = [[one.printed for one in example.findings(STANDARD)] for example in EXAMPLES.values()]
    assert printed[:-1] == [[1, 2], [5], [True, False, None], [False, True], [6], [4], [12], [8, 8]]
    assert printed[-1] == [abs(start - end) for start in (0, 1, 2, 4, 8) for end in (0, 1, 2, 4, 8)]
    assert [plain(one.label) for one in EXAMPLES["MX8"].findings(STANDARD)] == [f"Dégâts du garde {n}" for n in (1, 2)]


def test_initiative_keeps_the_listed_order_within_a_side():
    entrants = [Entrant("a", 2, False), Entrant("b", 2, True), Entrant("c", 2, True), Entrant("d", 3, False)]
    assert [one.name for one in initiative(entrants).entrants] == ["d", "b", "c", "a"]


def test_pools():
    spear, hurt = replace(AXE, weapon="Lance"), replace(AXE, wounds=(Wound(3), Wound(0), Wound(1, bandaged=True)))
    assert pools(replace(AXE, weapon="Dague"), AXE, allies=2) == (8, 3)
    assert pools(AXE, replace(AXE, weapon="Dague")) == (4, 3)
    assert [pools(spear, AXE), pools(AXE, spear), pools(spear, spear), pools(BOW, spear)] == [
        (4, 2),
        (4, 4),
        (4, 3),
        (4, 3),
    ]
    assert pools(AXE, replace(AXE, weapon="Épée")) == (4, 4)
    assert pools(AXE, replace(AXE, surprised=True)) == (4, 0)
    assert pools(AXE, AXE, distance="Courte") == (0, 0)
    assert pools(hurt, replace(hurt, armour="heavy")) == (2, 1)
    assert pools(AXE, AXE, replace(AXE, defence=5), AXE) == (4, 7)
    assert pools(BOW, replace(AXE, defence=0), distance="Extrême") == (4, 3)


@pytest.mark.parametrize(
    ("attacker", "offence", "defence", "switches", "dealt", "taken"),
    [
        (AXE, (3, 0), (2, 0), {}, Hit(3), None),
        (AXE, (1, 0), (2, 0), {}, None, Hit(2)),
        (AXE, (0, 1), (2, 0), {}, Hit(2), Hit(2)),
        (AXE, (0, 0), (0, 0), {}, Hit(0), Hit(0)),
        (AXE, (0, 0), (0, 0), {"blank_tie_hurts": False}, None, None),
        (AXE, (3, 1), (0, 2), {}, None, Hit(4, 1)),
        (AXE, (2, 2), (0, 3), {}, None, Hit(6, 2)),
        (AXE, (1, 2), (0, 2), {}, Hit(5, 1), None),
        (AXE, (0, 2), (0, 2), {}, Hit(4, 1), Hit(4, 1)),
        (AXE, (0, 2), (0, 2), {"level_criticals_land": False}, None, None),
        (AXE, (2, 0), (2, 0), {"level_criticals_land": False}, Hit(2), Hit(2)),
        (AXE, (0, 2), (0, 0), {"critical_aggravations": 0, "critical_adds_damage": False}, Hit(0, 0), None),
        (replace(AXE, weapon="Masse"), (0, 4), (0, 0), {}, Hit(9, GRAVE), None),
        (replace(AXE, weapon="Masse"), (0, 2), (0, 0), {}, Hit(5, 2), None),
        (BOW, (2, 0), (2, 0), {}, Hit(3), None),
        (BOW, (2, 0), (2, 0), {"tied_shot_hits": False}, None, None),
        (BOW, (3, 1), (0, 2), {}, None, None),
    ],
)
def test_one_exchange(attacker, offence, defence, switches, dealt, taken):
    assert played(attacker, (AXE,), offence, defence, **switches) == ((dealt,), (taken,))


def test_shields_and_bare_hands():
    shielded, fists = replace(AXE, shield=True), Fighter(4, 3, "Mains nues", force=5)
    assert played(fists, (shielded,), (4, 0), (0, 0))[0] == (Hit(1),)  # 4 + 5 - 2 * (2 + 2)
    assert played(fists, (shielded,), (1, 0), (0, 0))[0] == (Hit(0),)
    assert played(AXE, (replace(shielded, weapon="Bouclier"),), (4, 0), (0, 0))[0] == (Hit(2),)
    breaker = replace(AXE, aims_at_shield=True)
    assert played(breaker, (shielded,), (0, 2), (0, 0))[0] == (Hit(0, None, True),)
    assert played(breaker, (AXE,), (0, 2), (0, 0))[0] == (Hit(4, 1),)
    assert played(AXE, (replace(BOW, force=3),), (0, 0), (3, 0))[1] == (Hit(2),)


@pytest.mark.parametrize("state", [{"surprised": True}, {"wounds": (Wound(GRAVE),)}])
@pytest.mark.parametrize("held", [{"shield": True}, {"weapon": "Bâton"}])
def test_the_defenceless_keep_their_armour_but_no_protection(state, held):
    assert played(AXE, (replace(AXE, **state, **held),), (3, 0), (0, 0))[0] == (Hit(3),)  # 3 + 2 - 2


def test_protection_comes_from_whatever_is_held():
    staff, shield = replace(AXE, weapon="Bâton"), replace(AXE, weapon="Bouclier")
    assert played(AXE, (staff, shield), (4, 0), (0, 0))[0] == (Hit(3), Hit(2))
    breaker = replace(AXE, aims_at_shield=True)
    assert played(breaker, (staff, shield), (0, 2), (0, 0))[0] == (Hit(3, 1), Hit(0, None, True))
    assert played(replace(breaker, weapon="Masse"), (shield,), (0, 2), (0, 0))[0] == (Hit(3, 2),)


def test_a_blow_fells_by_its_damage_or_by_a_grave_wound():
    assert [hit.fells(9) for hit in (Hit(8), Hit(9), Hit(0, 3), Hit(0, GRAVE))] == [False, True, False, True]


def test_several_and_defenceless_targets():
    asleep = replace(AXE, armour="none", surprised=True)
    assert played(AXE, (asleep,), (0, 0), (0, 0)) == ((Hit(2),), (None,))
    assert played(AXE, (asleep, AXE), (1, 0), (3, 0)) == ((Hit(3), None), (None, Hit(3)))
    assert played(AXE, (AXE, AXE), (2, 0), (2, 0)) == ((Hit(2),) * 2, (Hit(2),) * 2)
    assert played(AXE, (AXE, AXE), (2, 0), (2, 0), group_tie_hits=False) == ((None,) * 2, (Hit(2),) * 2)


def test_one_die_each():
    one = Fighter(1, 1, "Hache", "light")
    dealt = attack_odds(Attack(one, (one,))).dealt[0]
    assert dict(dealt) == {Hit(0): F(36, 144), Hit(1): F(55, 144), Hit(2): F(12, 144), None: F(41, 144)}


fighters = st.builds(
    Fighter,
    st.integers(0, 2),
    st.integers(0, 2),
    st.sampled_from(["axe", "mace", "javelins", "bare_hands"]),
    st.sampled_from(["light", "heavy"]),
    force=st.just(2),
    shield=st.booleans(),
    surprised=st.booleans(),
    aims_at_shield=st.booleans(),
)
readings = st.fixed_dictionaries(
    {name: st.sampled_from([one.value for one in Rulebook.switch(name).readings]) for name in Rulebook.switch_names()}
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(fighters, st.lists(fighters, min_size=1, max_size=2), readings)
def test_fast_odds_match_every_throw(attacker, targets, switches):
    attack, rules = Attack(attacker, tuple(targets)), Rulebook(**switches)
    fast, slow = attack_odds(attack, rules), odds(lambda dice: strike(attack, dice=dice, rules=rules)[:2])
    for side in range(2):
        for place in range(len(targets)):
            assert fast[side][place] == slow.map(lambda result, side=side, place=place: result[side][place])


def test_distances():
    bands = ["contact", "short", "medium", "long", "extreme"]
    assert [[range_dice(find_weapon(name), band) for band in bands] for name in ("improvised", "javelins", "axe")] == [
        [0, 0, 2, None, None],
        [0, 0, 0, 2, None],
        [0, None, None, None, None],
    ]
    assert strike(Attack(AXE, (AXE,), distance="short"), dice=[]).dealt == (None,)
    assert attack_odds(Attack(AXE, (AXE,), distance="short")).dealt[0] == {None: 1}
    assert [run(2, dice=faces).units for faces in ([12, 12], [12, 11])] == [4, 3]
    assert running_turns("long", "contact", 2) == {1: F(1, 144), 2: F(143, 144)}
    assert [find_weapon(name).attacks_in(5) for name in ("arc", "arbalete")] == [5, 3]


def test_a_long_run_adds_up_every_order_of_strides():
    # Strides of 2 or 3, even odds: 8 units take 3 turns if at least two of them are long.
    figures = {"moves.run.value": 1, "moves.sprint.value": 2, "trials.sprint.successes": 1}
    assert running_turns("extreme", "contact", 1, Rulebook(figures=figures)) == {3: F(1, 2), 4: F(1, 2)}
    # Strides of 3, whatever the test gives.
    assert running_turns("extreme", "contact", 1, Rulebook(figures=figures | {"moves.run.value": 2})) == {3: 1}


@pytest.mark.parametrize(("thrown", "side"), [(3, "Attaque"), (4, "Défense")])
def test_a_missing_die_names_its_side(thrown, side):
    with pytest.raises(ExilError, match=side):
        strike(Attack(AXE, (AXE,)), dice=[1] * thrown)


def test_sorted_dice_hold_whatever_face_succeeds():
    for lowest in (2, 11):
        rules = Rulebook(figures={"die.success.value": lowest})
        assert check(4, 0, dice=showing(4, 1, 1), rules=rules).successes == 3


@pytest.mark.parametrize(("rank", "ruling"), [((1, 2), "M3"), ((0, 2), None), ((0, 0), "M4")])
def test_a_tie_cites_the_ruling_for_its_kind(rank, ruling):
    assert engage(Attack(AXE, (AXE,))).tie(rank, STANDARD) == (True, True, ruling)
    assert engage(Attack(BOW, (AXE,))).tie(rank, STANDARD) == (True, False, "M5")
