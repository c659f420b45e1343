"""The Talent roll, alone and from a sheet."""

from fractions import Fraction as F

import pytest

from exil_core import Character, Rulebook, check, check_odds
from exil_core.rules.attempts import attempt, encumbrance, sheet_modifier
from exil_core.rules.checks import check_target
from tests.rules.traces import cited, refusal, source, told

GUARD = Character("Garde", {"Sportif": 12}, armour="Cuir renforcé", shield="Pavois scov", pds=12)


def test_nothing_weighs_on_a_roll_by_default():
    assert (check_target(9), check(9, dice=[9]).complete, check_odds(9)) == (9, True, F(9, 12))
    assert attempt(Character("A", {"Marin": 9}, armour="Cuir renforcé"), "Marin", dice=[9]).complete


def test_the_odds_count_modifiers_and_the_minimum_margin():
    assert check_odds(9, "aisée", modifier=-1, minimum_margin=3) == F(9 + 2 - 1 - 3, 12)


@pytest.mark.parametrize(
    ("level", "die", "ruling"), [(0, 1, "C2"), (1, 2, None), (1, 1, "C1"), (11, 1, None), (11, 12, None), (12, 1, "C2")]
)
def test_a_foregone_or_level_roll_cites_its_ruling(level, die, ruling):
    assert cited(check(level, dice=[die]).steps, "Le dé donne") == ruling


def test_the_working_separates_difficulty_from_modifiers():
    assert "Talent 9, difficulté −2, modificateurs +3 : seuil de 10." in told(check(9, -2, modifier=3).steps)


@pytest.mark.parametrize(("die", "complete", "words"), [(5, True, "est atteinte"), (6, False, "reste incomplète")])
def test_meeting_the_minimum_margin_is_enough(die, complete, words):
    result = check(9, minimum_margin=4, dice=[die])
    assert (result.success, result.complete) == (True, complete)
    assert source(result.steps, words) == ("actions-avancees", "C8")


def test_armour_weighs_on_physical_rolls_and_wounds_on_all():
    assert (encumbrance(GUARD), sheet_modifier(GUARD)[0]) == (-3 - 1, -3)
    result = attempt(GUARD, "Sportif", modifier=1, minimum_margin=2, physical=True, dice=[5])
    assert (result.target, result.success, result.complete) == (12 + 1 - 3 - 4, True, False)
    assert source(result.steps, "Garde est dans un état Sérieux : −3.") == ("sante", "C57")
    assert source(result.steps, "Encombrement des protections : −4.") == ("armes", "C53")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: check(9, 100), "Difficulté : il faut un nombre entier de −99 à 99"),
        (lambda: check(9, minimum_margin=-1), "Marge minimale : il faut un nombre entier de 0 à 99"),
        (lambda: check(9, dice=[]), "Jet de Talent"),
        (lambda: attempt(GUARD, "Sportif", dice=[]), "Jet de Sportif de Garde"),
        (lambda: attempt(Character("Jarc", pds=-1), "Marin"), "Jarc a perdu la vie"),
    ],
)
def test_a_refusal_names_its_cause(call, words):
    assert words in refusal(call)


@pytest.mark.parametrize(
    ("margins", "degree"),
    [
        ((0, 0), "action réussie de justesse"), ((1, 3), "action réussie"), ((4, 6), "belle réussite"),
        ((7, 9), "superbe réussite"), ((10, 11), "réussite extraordinaire"), ((-1, -3), "échec mineur"),
        ((-4, -6), "échec conséquent"), ((-7, -9), "échec total"), ((-10, -11), "désastre"),
    ],
)  # fmt: skip
def test_degrees(margins, degree):
    assert {check(6, margin, dice=[6]).degree for margin in margins} == {degree}


def test_the_minimum_margin_is_told_only_of_a_success_that_had_one():
    assert len(check(9, dice=[1]).steps) == len(check(9, minimum_margin=4, dice=[12]).steps) == 3


def test_a_table_may_count_a_level_die_as_a_failure():
    assert cited(check(9, dice=[9], rules=Rulebook(equal_succeeds=False)).steps, "le seuil : c'est raté") == "C1"
