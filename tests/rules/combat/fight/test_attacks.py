"""What a fight adds to a blow: the bonuses in force, the questions asked, and blows that fall together."""

from dataclasses import replace

import pytest

from exil_core import shoot, strike
from exil_core.rules.combat import fight as f
from tests.driver import plain
from tests.rules.combat.cast import ARCHER, JARC, MATTHEUS, RHYS, THUG, TOUGH
from tests.rules.combat.fight.table import MASTER, SPONGE, Table, at, duel
from tests.rules.traces import cited, refusal, source, told

TOGETHER = {"simultaneous_blows": True}


def question(table, *attack, **options):
    with pytest.raises(f.ChoiceNeededError) as asked:
        table.hit(*attack, **options)
    return asked.value.question


def brawl(rules=SPONGE, poff=7):
    """Jarc against a thug, whose friend is in the melee too."""
    return Table(rules, a=(JARC, poff), b=(THUG, 7), b2=(TOUGH, 6)).do(f.engage, "a", "b2")


def test_every_change_to_the_poff_adds_up_and_is_told():
    own = [f.Effect("misfire", "Long feu", 1, None, -3), f.Effect("confident", "En confiance", 1, 1, 2, "b")]
    table = duel().do(f.override, "a", effects=own)
    table.do(f.override, "b", effects=[f.Effect("exposed", "Mauvais positionnement", 1, 1, 3)])
    steps = table.hit("a", "b", [12], bonus=4).steps
    assert source(steps, "Long feu : −3 au Poff.") == ("tir", "C45")
    assert source(steps, "Poff 6, circonstances +1 : 7.") == ("contact", "C12")
    assert cited(steps, "Points réservés à Malandrin : +1 au Poff.") == "C28"
    assert cited(steps, "Mauvais positionnement : +3 au Poff.") == "C28"
    assert "avec un Poff de 11" in told(steps)
    assert table["a"].effects == (own[1],)


def test_a_penalty_cannot_push_the_poff_below_nothing():
    assert "il n'y a pas d'attaque" in told(duel().hit("a", "b", [], bonus=-7).steps)


@pytest.mark.parametrize(
    ("target", "options", "words"),
    [
        ({"called": "leg"}, {}, "avec un Poff de 4"),
        ({"armour_gap": -1}, {}, "avec un Poff de 5"),
        ({}, {"feint": 2}, "au-dessus du seuil de 4"),
    ],
)
def test_what_is_declared_reaches_the_blow(target, options, words):
    assert words in told(duel().hit("a", [f.Target("b", **target)], [12], **options).steps)


def test_a_blow_puts_foes_in_contact_and_not_friends():
    table = Table(a=(JARC, 6), a2=(JARC, 6), b=(THUG, 8)).hit("a", "b", [12]).hit("a2", "a", [12])
    assert (table["a"].engaged, table["a2"].engaged) == (("b",), ())


def test_shares_are_told_and_each_is_needed():
    both = [f.Target("b", 4), f.Target("b2", 3)]
    assert "7 = 4 + 3" in told(brawl().hit("a", both, [12, 12]).steps)
    assert "Part de Poff" in refusal(brawl().hit, "a", [f.Target("b", 6), f.Target("b2")], [])
    assert "de 1 à 200" in refusal(brawl().hit, "a", [], [])


def test_the_second_hit_is_plain():
    table = Table(a=(JARC, 10), b=(THUG, 8)).hit(
        "a", [f.Target("b", called="leg")], [1, 9, 10, 3], "double_hit", feint=1
    )
    assert table.pds("b") == 20 - (8 - 3 + 2) - (5 - 3)


def test_the_second_hit_does_not_fire_the_second_gun_again():
    table = Table(a=(replace(JARC, second_weapon="Fusil militaire"), 8), b=(THUG, 11))
    assert table.hit("a", "b", [1, 1], "double_hit", second_shot=True).pds("b") == 20 - (8 + 4) - (4 + 2)


def test_no_second_hit_and_no_effect_falls_on_the_dead():
    def dying():
        return Table(a=(JARC, 8), b=(replace(THUG, pds=1), 0))

    assert dying().hit("a", "b", [1], "double_hit")["b"].status == "dead"
    assert dying().hit("a", "b", [1], "off_balance")["b"].effects == ()


def test_a_hit_tells_the_blow_the_pass_and_the_wound():
    words = told(duel().hit("a", "b", [1, 9], "mighty_blow").steps)
    assert words.index("Jarc attaque") < words.index("5 + 3 = 8") < words.index("Malandrin a 12 PdS sur 20")


def test_the_question_of_a_pass_shows_the_blow_and_each_outcome():
    asked = question(duel(), "a", "b", [1, 9])
    assert (asked.kind, plain(asked.prompt)) == ("pass", "Quelle passe gagnante pour Jarc, contre Malandrin ?")
    assert "soit 5." in told(asked.steps)
    gap = next(option for option in asked.options if option.key == "gap")
    assert (gap.label, gap.damage, gap.kills, "armure" in gap.detail) == ("Faille", 8, False, True)


def test_the_attacker_chooses_among_the_allies_in_the_melee():
    table = brawl().do(f.join, replace(THUG, name="Ugo"), "b", who="b3").do(f.join, THUG, "b", who="idle")
    asked = question(table.do(f.engage, "b3", "a"), "a", "b", [1, 9], "jostle")
    assert (asked.kind, [option[:2] for option in asked.options]) == ("ally", [("b2", "Malfrat"), ("b3", "Ugo")])
    assert plain(asked.prompt) == "Quel allié de Malandrin en fait les frais ?"
    assert "Ugo perd son action" in told(table.hit("a", "b", [1, 9], "jostle", "b3").steps)


def test_an_ally_who_has_yielded_cannot_be_jostled():
    asked = question(brawl().do(f.surrender, "b2"), "a", "b", [1, 9])
    assert "jostle" not in [option.key for option in asked.options]


def test_the_attacker_chooses_the_weapon_to_knock_away():
    table = Table(a=(MASTER, 7), b=(replace(THUG, second_weapon="Hache"), 8))
    asked = question(table, "a", "b", [1, 9], "disarm")
    assert (asked.kind, [option.label for option in asked.options]) == ("weapon", ["Dague / Poignard", "Hache"])
    assert "lâcher à Malandrin" in plain(asked.prompt)
    assert [item.place for item in table.hit("a", "b", [1, 9], "disarm", "1")["b"].weapons] == ["main", "ground"]


def test_fists_are_never_dropped():
    table = Table(a=(MASTER, 13), b=(replace(THUG, weapon="Mains nues"), 8)).hit("a", "b", [1, 9], "checkmate")
    assert (table["b"].status, table["b"].weapons[0].place) == ("helpless", "main")
    assert table.do(f.surrender, "b")["b"].status == "yielded"


def test_checkmate_does_not_change_one_who_has_yielded():
    table = Table(a=(MASTER, 13), b=(THUG, 8)).do(f.surrender, "b")
    assert source(table.steps, "Malandrin se rend.") == ("combat-avance", "C55")
    assert table.hit("a", "b", [1], "checkmate")["b"].status == "yielded"


@pytest.mark.parametrize("choices", ["mighty_blow", 3])
def test_choices_come_as_a_list(choices):
    assert "liste des réponses" in refusal(duel().do, f.attack, f.Attack("a", (f.Target("b"),)), choices=choices)


@pytest.mark.parametrize(
    ("key", "effect"),
    [
        ("off_balance", f.Effect("hindered", "Déséquilibre", 2, 2, -2)),
        ("exposed", f.Effect("exposed", "Mauvais positionnement", 2, 2, 3)),
        ("impact", f.Effect("outpaced", "Impact", 2, 2, 0, "a")),
        ("wild_swing", f.Effect("misdirected", "Coup perdu", 1, 2, other="b2")),
    ],
)
def test_an_effect_is_named_after_its_pass(key, effect):
    table = brawl().do(f.pass_turn, "b").hit("a", "b", [1, 9], key)
    assert table["b"].effects == (effect,)
    assert ("b" in table["a"].engaged) == (key != "impact")


def test_a_wild_swing_is_told_and_takes_no_feint():
    table = brawl().hit("a", "b", [1, 9], "wild_swing").hit("b", "a", [7, 12], feint=2)
    assert cited(table.steps, "l'attaque de Malandrin part sur Malfrat") == "C29"
    assert table.pds("b2") == 200 - (3 - 2 + 1)


def test_a_wild_swing_is_spent_if_the_ally_has_gone():
    table = brawl().hit("a", "b", [1, 9], "wild_swing").do(f.surrender, "b2").hit("b", "a", [12])
    assert ("Malandrin attaque Jarc" in told(table.steps), table["b"].effects) == (True, ())


def test_a_wild_swing_with_no_ally_costs_the_action():
    assert Table(a=(JARC, 7), b=(THUG, 8)).hit("a", "b", [1, 9], "wild_swing")["b"].turn == "done"


def test_a_shock_is_told_and_counted():
    table = duel().hit("a", "b", [1, 1, 2], lethal=False)
    assert (table["b"].shock_failures, table["b"].status) == (1, "standing")
    assert told(table.steps).startswith("Jarc attaque")
    assert "Choc de valeur 4" in told(duel().hit("a", "b", [1, 9, 2], "invented", lethal=False, shock="headbutt").steps)


def test_a_blow_that_falls_together_is_told_and_spent():
    table = Table(TOGETHER, a=(JARC, 8), b=(THUG, 8)).hit("a", "b", [12])
    assert cited(table.steps, "Malandrin portera son attaque quoi qu'il arrive") == "C18"
    assert not table.do(f.start_round)["b"].committed
    table.hit("a", "b", [12]).hit("b", "a", [12])
    assert (table["a"].committed, table["b"].committed) == (False, False)


IMPACT = {
    "a": [f.Effect("outpaced", "Impact", 1, 1, other="b")],
    "b": [f.Effect("outpaced", "Impact", 1, 1, other="a")],
}


@pytest.mark.parametrize(
    ("prepare", "committed"),
    [
        (lambda t: t.do(f.award_initiative, "a"), False),
        (lambda t: t.do(f.hold, "a"), False),
        (lambda t: t.do(f.hold, "b"), False),
        (lambda t: t.do(f.surrender, "b"), False),
        (lambda t: t.do(f.override, "a", effects=IMPACT["a"]), False),
        (lambda t: t.do(f.override, "b", effects=IMPACT["b"]), False),
        (lambda t: t.do(f.override, "a", effects=IMPACT["a"]).do(f.override, "b", effects=IMPACT["b"]), True),
    ],
)
def test_blows_fall_together_only_if_nothing_sets_one_ahead(prepare, committed):
    assert prepare(Table(TOGETHER, a=(JARC, 8), b=(THUG, 8))).hit("a", "b", [12])["b"].committed == committed


def test_a_weapon_stuck_by_a_simultaneous_blow_strikes_once_more():
    table = Table(TOGETHER | SPONGE, a=(JARC, 10), b=(THUG, 10)).hit("a", "b", [1, 9], "stuck_weapon")
    table.hit("b", "a", [12]).do(f.start_round).do(f.override, "b", poff=10).do(f.override, "a", poff=10)
    assert not table.hit("a", "b", [1, 1])["b"].committed


def test_a_simultaneous_blow_hinders_or_misdirects_only_the_next_one():
    table = brawl(TOGETHER | SPONGE).hit("a", "b", [1, 9], "wild_swing").hit("b", "a", [12])
    assert "Malandrin attaque Jarc" in told(table.steps)
    assert "Malandrin attaque Malfrat" in told(table.do(f.start_round).hit("b", "a", [12]).steps)


def test_one_felled_by_a_simultaneous_blow_may_only_strike_or_pass():
    table = Table(TOGETHER, a=(MASTER, 11), b=(THUG, 11)).hit("a", "b", [1], "mighty_blow", bonus=1)
    assert "hors de combat (Mort)" in refusal(table.do, f.hold, "b")
    assert table.do(f.pass_turn, "b").fight.actor is None


def test_a_weapon_knocked_away_falls_by_the_next_round():
    table = Table(TOGETHER, a=(MASTER, 8), b=(THUG, 8)).hit("a", "b", [1, 9], "disarm")
    assert (table["b"].disarmed, table.do(f.start_round)["b"].disarmed) == (False, True)


@pytest.mark.parametrize(("attacker", "rule"), [(JARC, strike), (ARCHER, shoot), (MATTHEUS, shoot)])
@pytest.mark.parametrize("acted", [False, True])
def test_a_witness_learns_enough_to_play_the_blow_again(attacker, rule, acted):
    table, seen = Table(a=(attacker, 6), b=(THUG, 8)), []
    table.do(f.pass_turn if acted else f.hold, "b")
    dice = [6, 1] if rule is strike else [6]
    table.do(f.attack, f.Attack("a", tuple(at("b"))), dice=dice, witness=lambda *blow: seen.append(blow))
    [(name, arguments)] = seen
    assert (name, arguments.pop("acted"), arguments.pop("lethal")) == (rule.__name__, acted, True)
    assert rule(**arguments, dice=dice).damage == 20 - table.pds("b") == 6 - 3


def test_a_function_can_make_the_choices():
    def weakest(asked):
        return min(asked.options, key=lambda option: option.damage).key

    action = f.Attack("a", (f.Target("b"),))
    assert duel().do(f.attack, action, dice=[1, 9], choices=weakest).pds("b") == 20 - 5


def test_the_first_blow_of_a_round_fixes_the_pdef_of_one_who_is_disarmed():
    table = Table(a=(JARC, 7), b=(TOUGH, 4)).hit("a", "b", [1, 9], "disarm")
    assert table.split("b") == (2, 4)


def test_one_who_turns_on_a_friend_is_not_that_friends_ally():
    table = Table(a=(JARC, 6), a2=(JARC, 6), b=(THUG, 8)).do(f.engage, "a", "b")
    assert "jostle" not in [option.key for option in question(table, "a", "a2", [1, 9]).options]
    table.do(f.join, RHYS, "a", who="a3").do(f.engage, "a3", "b")
    assert table.hit("a", "a2", [1, 9], "jostle")["a3"].turn == "done"
