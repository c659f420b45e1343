from collections import Counter
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core import Character, ExilError, Rulebook, Seeded, Side, odds, opposition, opposition_odds, pure_action
from exil_core.engine.dice import DieNeededError
from exil_core.rules.actions import run_offs
from exil_core.rules.actions.entrants import side_of
from exil_core.rules.actions.opposition import lined_up
from exil_core.rules.actions.opposition_chances import pair_outcomes
from tests.rules.traces import cited, refusal, told

REROLL, RUN_OFF = Rulebook(all_fail="reroll"), Rulebook(run_off=True)
sides = st.builds(Side, st.integers(0, 20), st.integers(-8, 8))


@pytest.mark.parametrize(
    ("own", "obstacle", "gap", "success"),
    [("Bon", "Moy", 1, True), ("moyen", "Moy", 0, None), ("Faible", "Moy", -1, False), ("Nul", "Excellent", -4, False)],
)
def test_a_pure_action_compares_ranks(own, obstacle, gap, success):
    result = pure_action(own, obstacle)
    assert (result.gap, result.success) == (gap, success)


@pytest.mark.parametrize(
    ("dice", "winners", "lead"),
    [
        ([3, 7], (0,), 6),  # margins 8 and 2
        ([8, 12], (0,), 3),  # 3 and -3: the failure adds nothing to the lead
        ([12, 9], (1,), 0),  # -1 and 0
        ([12, 12], (0,), 0),  # -1 and -3
        ([5, 3], (0, 1), 0),
    ],
)
def test_the_best_margin_wins(dice, winners, lead):
    result = opposition([11, 9], dice=dice)
    assert (result.winners, result.lead) == (winners, lead)
    assert result.winner == (winners[0] if len(winners) == 1 else None)


def test_a_field_is_ranked_and_ties_share_a_place():
    assert opposition([8] * 5, dice=[9, 2, 5, 5, 12]).places == (4, 1, 2, 2, 5)


def test_shared_and_own_modifiers_add_up():
    result = opposition([Side(10, "délicate", modifier=-3), Side(10, 3)], modifier=-1, dice=[1, 1])
    assert [rolled.target for rolled in result.checks] == [4, 12]
    assert result.steps[0].ruling == "C7"


def test_all_fail_and_roll_again():
    result = opposition([5, 3], dice=[6, 12, 9, 1], rules=REROLL)
    assert (result.winner, result.lead) == (1, 2)
    assert "chacun relance" in str(result.steps[2])


def test_a_field_that_cannot_succeed_does_not_reroll_for_ever():
    field = [Side(0), Side(0, -2)]
    result = opposition(field, dice=[4, 4], rules=REROLL)
    assert result.winner == 0
    assert "sans fin" in str(result.steps[2])
    assert opposition_odds(field, rules=REROLL).wins == (F(89, 144), F(45, 144))


def test_only_the_tied_roll_the_run_off():
    result = opposition([9, 9, 9], dice=[3, 4, 3, 7, 7, 12, 11], rules=RUN_OFF)
    assert (result.winner, result.places, result.lead) == (2, (2, 3, 1), 0)


def test_the_missing_die_is_named():
    with pytest.raises(DieNeededError, match="Garmond"):
        opposition([9, Side(9, name="Garmond")], dice=[3])


@pytest.mark.parametrize(
    ("field", "message"),
    [([9], "participants"), ([9] * 501, "500"), ([9, 40], "Participant 2"), (9, "liste"), ([9, "9"], "entier")],
)
@pytest.mark.parametrize("rule", [opposition, opposition_odds])
def test_bad_fields_are_refused(rule, field, message):
    with pytest.raises(ExilError, match=message):
        rule(field)


def test_a_sheet_brings_its_talent_and_its_wounds():
    thief = Character("Mattheüs", {"Filou": 8, "Espion": 11}, pds=8)
    assert side_of(thief, "Espion", -2, modifier=1) == Side(11, -2, modifier=-5, name="Mattheüs")


def test_eleven_against_nine():
    chances = opposition_odds([11, 9])
    assert (chances.wins, chances.tie, chances.all_fail) == ((F(89, 144), F(45, 144)), F(10, 144), F(3, 144))
    assert chances.leads[0][10] == F(4, 144)  # a 1, against a 9 or any of three failures
    # The three double failures are one tie and two wins of the first.
    assert opposition_odds([11, 9], rules=REROLL).wins == (F(87, 141), F(45, 141))
    assert opposition_odds([11, 9], rules=RUN_OFF).wins == (F(89, 134), F(45, 134))


def test_a_three_way_run_off():
    # Of 1728 throws of 11, 9, 9: the first wins 144 + 144 + (121 + ... + 4) = 793, ties one rival in
    # 2 * (11 + ... + 2) = 130 and both in 10, which start again. Against one rival it wins 89 times in 134.
    chances = opposition_odds([11, 9, 9], rules=RUN_OFF)
    assert chances.exact
    assert chances.wins[0] == (793 + 130 * F(89, 134)) / 1718
    assert (sum(chances.wins), chances.tie) == (1, 0)


def first_throw(field, rules):
    """Every throw of the rule itself, leaving out those that it rolls again."""

    def once(dice):
        try:
            result = opposition(field, dice=[dice.roll("", 12) for __ in field], rules=rules)
        except DieNeededError:
            return None
        return result.winners, result.lead

    thrown = odds(once)
    return {outcome: chance / thrown.chance() for outcome, chance in thrown.items() if outcome}


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(sides, min_size=2, max_size=3), st.sampled_from(["reroll", "smallest_failure"]), st.booleans())
def test_odds_agree_with_every_throw(field, all_fail, equal_succeeds):
    rules = Rulebook(all_fail=all_fail, equal_succeeds=equal_succeeds)
    thrown, chances = first_throw(field, rules), opposition_odds(field, rules=rules)
    for index, leads in enumerate(chances.leads):
        assert dict(leads) == {lead: chance for (won, lead), chance in thrown.items() if won == (index,)}
        assert chances.wins[index] == sum(leads.values())
        assert chances.shares[index] == sum(c for (won, __), c in thrown.items() if index in won and len(won) > 1)
    assert sum(chances.wins) + chances.tie == sum(chances.lead.values()) == 1


@pytest.mark.parametrize("all_fail", ["reroll", "smallest_failure"])
@pytest.mark.parametrize("levels", [(14, 4, 3), (2, 3, 1), (20, 9, 2)])
def test_a_run_off_is_a_new_opposition_among_the_tied(levels, all_fail):
    rules = Rulebook(all_fail=all_fail)

    def winners(field):
        thrown = first_throw([levels[index] for index in field], rules)
        onward = [
            (tuple(field[i] for i in won), chance) for (won, __), chance in thrown.items() if len(won) < len(field)
        ]
        after = {tied: winners(tied) if len(tied) > 1 else {tied[0]: 1} for tied in dict(onward)}
        shares = Counter()
        for tied, chance in onward:
            shares.update({index: chance * share for index, share in after[tied].items()})
        return Counter({index: share / shares.total() for index, share in shares.items()})

    expected = winners((0, 1, 2))
    assert opposition_odds(levels, rules=rules.but(run_off=True)).wins == tuple(expected[index] for index in range(3))


@pytest.mark.parametrize("all_fail", ["reroll", "smallest_failure"])
@pytest.mark.parametrize("levels", [[3, 5, 6, 6, 9, 12, 14], [1, 2, 3, 4, 5, 0, 0]])
def test_a_crowded_run_off_agrees_with_fractions(levels, all_fail, monkeypatch):
    rules = RUN_OFF.but(all_fail=all_fail)
    quick = opposition_odds([*levels, 7], rules=rules)
    monkeypatch.setattr(run_offs, "MOST_EXACT_TIES", 10**6)
    slow = opposition_odds([*levels, 7], rules=rules)
    assert (quick.exact, slow.exact) == (False, True)
    assert quick.wins == pytest.approx(slow.wins, abs=1e-9)


def test_the_largest_field():
    chances = opposition_odds([index % 21 for index in range(500)])
    assert sum(chances.wins) + chances.tie == 1
    assert opposition_odds([9] * 500, rules=RUN_OFF).wins[0] == F(1, 500)
    assert len(opposition([9] * 500, dice=Seeded(1), rules=RUN_OFF).winners) == 1
    with pytest.raises(ExilError, match="barrage"):
        opposition_odds([index % 21 for index in range(500)], rules=RUN_OFF)


def test_a_lead_of_nothing_is_listed_only_if_it_can_happen():
    assert dict(opposition_odds([7, 7]).lead)[0] == F(7 + 5 * 5 + 2 * 5, 144)  # same success, no success, a bare 7
    assert min(dict(opposition_odds([20, 8]).lead)) == 1


@pytest.mark.parametrize(
    ("own", "words", "ruling"),
    [("Bon", "l'action réussit", None), ("Moy", "l'Administrateur tranche", "C5"), ("Fai", "l'action échoue", "C5")],
)
def test_a_pure_action_is_told(own, words, ruling):
    assert cited(pure_action(own, "Moy").steps, words) == ruling


def test_armour_weighs_on_a_physical_side_only():
    guard = Character("Garde", {"Sportif": 9}, armour="Cuir souple")
    assert [side_of(guard, "Sportif").target(), side_of(guard, "Sportif", physical=True).target()] == [9, 8]


@pytest.mark.parametrize(
    ("dice", "rules", "words", "ruling"),
    [
        ([3, 7], {}, "Participant 1 l'emporte, avec une avance de 8 − 2 = 6.", None),
        ([12, 9], {}, "Participant 2 signe la seule réussite", None),
        ([12, 9], {}, "Participant 2 : seuil de 9, dé 9, marge de réussite de 0.", "C1"),
        ([12, 9], {}, "Participant 1 : seuil de 11, dé 12, marge d'échec de 1.", None),
        ([12, 12], {}, "Tout le monde échoue : on compare", "C6"),
        ([12, 12], {}, "Participant 1 a le plus petit échec", "C6"),
        ([12, 12, 1, 1], {"all_fail": "reroll"}, "chacun relance", "C6"),
        ([5, 3], {}, "Participant 1 et Participant 2 ont la même marge", "C6b"),
        ([5, 3, 9, 1], {"run_off": True}, "un barrage les départage", "C6b"),
        ([5, 3, 9, 1], {"run_off": True}, "Participant 2 remporte le barrage", "C6b"),
    ],
)
def test_an_opposition_is_told(dice, rules, words, ruling):
    assert cited(opposition([11, 9], dice=dice, rules=Rulebook(**rules)).steps, words) == ruling


def test_an_outright_win_is_no_dead_heat():
    assert "ex æquo" not in told(opposition([11, 9], dice=[3, 7]).steps)


def test_a_field_that_can_just_succeed_rolls_again():
    assert opposition([0, 1], dice=[5, 5, 5, 1], rules=REROLL).checks[1].success


def test_the_odds_count_the_shared_modifier_and_their_throws():
    chances = opposition_odds([11, 9], modifier=-2)
    assert (chances.targets, chances.out_of, chances.exact) == ((9, 7), 144, True)
    assert [opposition_odds([11, 9], rules=rules).out_of for rules in (REROLL, RUN_OFF)] == [144 - 3, 144 - 10]
    assert "Modificateur commun" in refusal(opposition_odds, [11, 9], modifier=100)


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (Rulebook(), {"first": 89, "second": 45, "tie": 10}),
        (REROLL, {"first": 87, "second": 45, "tie": 9, "reroll": 3}),
    ],
)
def test_every_pair_of_dice(rules, counts):
    assert Counter(outcome for row in pair_outcomes(11, 9, rules) for outcome in row) == counts


def test_a_side_that_is_out_of_reach_has_no_share_of_a_run_off():
    assert opposition_odds([20, 20, 8], rules=RUN_OFF).wins == (F(1, 2), F(1, 2), 0)


def test_shares_and_failures_among_equals():
    chances = opposition_odds([Side(11, "délicate"), 9])
    assert (chances.shares, chances.all_fail) == ((F(12, 144),) * 2, F(3 * 3, 144))


@pytest.mark.parametrize("levels", [[11, 9, 9], [14, 9, 4, 3, 3], [20, 9]])
def test_arrays_agree_with_fractions_to_nine_decimals(levels, monkeypatch):
    exact = opposition_odds(levels, rules=RUN_OFF)
    monkeypatch.setattr(run_offs, "MOST_EXACT_TIES", 0)
    rounded = opposition_odds(levels, rules=RUN_OFF)
    assert not rounded.exact
    assert rounded.wins == pytest.approx(exact.wins, abs=1e-9)


def test_the_best_die_of_the_weakest_side_can_force_a_run_off():
    assert opposition_odds([20, 9], rules=RUN_OFF).wins == (1, 0)
    assert opposition_odds([20, 10], rules=RUN_OFF).wins == (F(141, 142), F(1, 142))  # 1 beats 12; 1-11 and 2-12 tie


def test_a_field_is_a_list_of_named_sides():
    assert "donnez la liste" in refusal(lined_up, "119")
    assert "Side(name) : il faut un texte" in refusal(Side, 9, name=3)
    assert "Nom du participant" in refusal(opposition, [9, Side(9, name=" ")])
