"""What a test, an opposition and a group's roll say of themselves."""

from fractions import Fraction as F

import pytest

from exil_core.companions.aura import Grade, Rulebook, check, checks, groups
from exil_core.companions.aura.contests import contender, oppose
from exil_core.companions.aura.examples import showing
from tests.companions.aura.reading import asked, told


def test_a_plain_test_shows_its_working():
    assert told(check(9, 12, advantages=-1, dice=[8, 3, 5])) == [
        "Dés 3, 5 et 8 : on garde ▼, soit 3.",
        "Score 9, dés +3 : total 12.",
        "Contre 12, marge de 0. Statu quo. [A1]",
    ]
    assert check(9, 12, tie_succeeds=True, dice=showing(3)).success
    assert [check(9, 12, dice=showing(face)).success for face in (3, 4)] == [False, True]


def test_a_chain_of_criticals_is_told_throw_by_throw():
    assert told(check(2, 20, dice=[10, 7, 10, 10, 10, 10, 2, 3, 4])) == [
        "Dés 7, 10 et 10 : réussite critique, on part de 10. [A3]",
        "Relance 10, 10 et 10 : ◆ donne +10.",
        "Relance 2, 3 et 4 : ▲ donne +4.",
        "Score 2, dés +24 : total 26.",
        "Contre 20, marge de +6. Réussite remarquable.",
        "1 bénéfice s'ajoute au succès.",
        "Le MJ peut donner un trait temporaire à +7.",
    ]
    assert asked(check, 2, 20, dice=[10, 7, 10]) == ("Relance, dé 1", 10)


def test_a_double_one_is_told_with_its_mishap():
    assert told(check(9, 10, dice=[1, 6, 1, 2, 3, 4])) == [
        "Dés 1, 1 et 6 : échec critique, on part de −1. [A3]",
        "Relance 2, 3 et 4 : ◆ donne −3.",
        "Score 9, dés −4 : total 5.",
        "Contre 10, marge de −5. Échec remarquable.",
        "Un désagrément s'ajoute à l'échec.",
        "Le MJ peut donner un trait temporaire à −6.",
    ]


def test_a_critical_is_never_narrow():
    assert check(0, 12, dice=[10, 10, 2, *showing(3)]).grade is Grade.SUCCESS
    assert check(15, 12, dice=[1, 1, 2, *showing(3)]).grade is Grade.FAILURE


def test_momentum_puts_off_a_remarkable_result():
    ends = [told(check(10, to, dice=showing(5), rules=Rulebook(momentum=True)))[3:] for to in (10, 11, 19, 20)]
    assert ends == [
        ["La prochaine action se fera avec un avantage. [A5]"],
        [],
        [],
        ["La prochaine action se fera avec un désavantage. [A5]"],
    ]


def test_benefits_come_by_whole_fives():
    assert [check(10, to, dice=showing(5)).benefits for to in (20, 11, 10, 6, 5)] == [0, 0, 1, 1, 2]


def test_grade_odds_follow_advantage_and_ties():
    # ▲ is 5 in 61 throws, three of them beside a double 1.
    assert checks.grade_odds(5, 10, advantages=1)[Grade.STATUS_QUO] == F(58, 1000)
    assert checks.grade_odds(5, 10, tie_succeeds=True)[Grade.SUCCESS] == F(148 + 136 + 112 + 76, 1000)


def test_a_score_counts_one_trait_or_none():
    assert [checks.score_of(5), checks.score_of(5, 3), checks.score_of(5, 4, loosely=True)] == [5, 8, 7]


def test_a_performance_is_read_as_a_quality():
    assert told(checks.perform(6, advantages=1, dice=[2, 3, 7])) == [
        "Dés 2, 3 et 7 : on garde ▲, soit 7.",
        "Score 6, dés +7 : total 13.",
        "Qualité : Assez bon. [A8]",
    ]
    assert checks.perform(6, dice=[2, 4, 9]).text == "Moyen"
    assert checks.quality_odds(6, advantages=1)["Moyen"] == F(34 + 58, 1000)
    assert checks.quality_odds(6)["Moyen"] == F(136 + 148, 1000)
    assert checks.quality_odds(-4)["Légendaire"] == checks.value_odds(26)[26]
    assert checks.quality_odds(1)["Légendaire"] == F(28, 1000) ** 2


def test_the_oracle_throws_a_statu_quo_again():
    assert told(checks.oracle(dice=showing(5, 7)))[2:4] == ["Contre 10, marge de 0. Statu quo. [A1]", "On relance."]


@pytest.mark.parametrize(
    ("faces", "margin", "last"),
    [
        (showing(5, 5), 0, "Égalité. [A6]"),
        (showing(5, 7), 2, "L'adversaire l'emporte, avec une marge de 2."),
        ([2, 5, 8, 3, 5, 8], 0, "L'adversaire l'emporte aux dés, à totaux égaux. [A6]"),
        ([2, 5, 8, 4, 5, 7], 0, "Le personnage l'emporte aux dés, à totaux égaux. [A6]"),
    ],
)
def test_an_opposition_names_its_winner(faces, margin, last):
    contest = oppose(contender(5), contender(5), dice=faces)
    assert (contest.margin, told(contest)[-1], len(contest.steps)) == (margin, last, 5)
    assert [result.total - result.roll.value for result in contest.results] == [5, 5]


def test_a_critical_wins_an_opposition_on_a_lower_total_with_no_margin():
    contest = oppose(contender(0), contender(20), dice=[10, 10, 2, *showing(3, 5)])
    assert told(contest)[-1] == "Le personnage l'emporte, avec une marge de 0. [A6]"


def test_a_group_keeps_its_best_total_and_adds_its_aura():
    result = groups.group_check([8, 6], 14, aura=2, dice=[2, 3, 4, 2, 3, 7])
    assert told(result)[2:] == [
        "N° 2 — Dés 2, 3 et 7 : on garde ▲, soit 7.",
        "N° 2 — Score 6, dés +7 : total 13.",
        "Le groupe retient 13 et ajoute 2 PA : 15.",
        "Contre 14, marge de +1. Réussite de justesse.",
    ]
    assert groups.group_check([8], 14, aura=2, dice=[2, 3, 9]).total == 8 + 3 + 2


WEAK_CRITICAL = [10, 10, 2, *showing(2)]  # worth 12


def test_a_weak_helpers_critical_does_not_lower_the_groups_total():
    assert groups.group_check([0, 12], 14, dice=[*WEAK_CRITICAL, *showing(9)]).total == 21
    assert groups.group_check([0, 6], 14, aura=1, dice=[*WEAK_CRITICAL, *showing(8)]).total == 15
    assert groups.work([0, 12], 14, 20, dice=[*WEAK_CRITICAL, *showing(9)]).points == 7
    # The strong member falls short of 10 points only on a double 1; the weak one then needs dice worth 20.
    alone, helped = (groups.completion_odds(scores, 10, 10, 1)[0] for scores in ([20], [20, 0]))
    assert helped == alone + F(28, 1000) * checks.value_odds(20, advantages=1)[20]


def test_a_group_prefers_a_success_to_a_higher_total_that_fails():
    saved = groups.group_check([0, 6], 14, dice=[*WEAK_CRITICAL, *showing(8)])
    assert (saved.success, told(saved)[-3]) == (True, "Le groupe retient 12. [A3]")
    fumbled = groups.group_check([20, 2], 14, dice=[1, 1, 5, *showing(2, 3)])
    assert (fumbled.total, fumbled.roll.critical) == (5, 0)


def test_a_race_places_only_those_who_pass():
    race = groups.race([5, 9, 0], 12, dice=[*showing(7, 4), *WEAK_CRITICAL])
    assert race.order == ((2,), (1,))
    assert told(race)[0] == "N° 1 — Dés 7, 7 et 7 : on garde ◆, soit 7."


def test_a_long_task_ends_on_its_goal():
    hours = [groups.work([10], 14, 6, 3, dice=showing(face)) for face in (6, 7)]
    assert [(hour.points, hour.done) for hour in hours] == [(5, False), (6, True)]
    assert told(hours[0])[-1] == "La tâche avance de 2 : 5 sur 6. [A7]"
    assert groups.completion_odds([30], 2, 1, 1) == [F(972, 1000)]


def test_the_middle_die_breaks_a_tie_before_the_low_one():
    assert oppose(contender(5, 1), contender(5, 1), dice=[2, 6, 8, 4, 5, 8]).winner == 0


def test_a_double_one_that_equals_the_difficulty_still_fails():
    assert check(15, 12, dice=[1, 1, 2, *showing(2)]).grade is Grade.FAILURE
