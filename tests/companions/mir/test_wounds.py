from fractions import Fraction as F

from exil_core.companions.mir import Rulebook
from exil_core.companions.mir.healing import bandage, end_scenario, healing_plan, pass_day
from exil_core.companions.mir.wounds import GRAVE, Wound, absorbing, knocked_out, suffer


def dressed(*grades):
    return tuple(Wound(grade, bandaged=True) for grade in grades)


def test_a_wound_grows_every_three_points():
    assert [absorbing(damage).aggravations for damage in range(1, 15)] == [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4]


def test_health_or_wound():
    assert suffer(9, 8)[:2] == (1, ())
    assert suffer(9, 20).dead
    assert suffer(9, 20, as_wound=True).unconscious
    assert suffer(9, 0, as_wound=True).wounds == ()
    assert suffer(9, 5, critical=1)[:2] == (4, (Wound(1),))
    assert suffer(9, 7, as_wound=True, critical=1)[:2] == (9, (Wound(1), Wound(2)))


def test_a_bandage_takes_two_successes_and_wakes():
    assert knocked_out(bandage(Wound(GRAVE), 2, dice=[7, 6]).wounds)
    assert bandage(Wound(GRAVE), 2, dice=[7, 7]).wounds == dressed(GRAVE)
    assert not knocked_out(dressed(GRAVE))
    assert not any(bandage(Wound(GRAVE), 1, dice=[face]).dead for face in (1, 12))


def test_a_night_mends_the_lightest():
    assert pass_day(dressed(3, 1, GRAVE)).wounds == dressed(3, 0, GRAVE)
    assert pass_day(dressed(3, 0), resilience=2, dice=[12, 7]).wounds == dressed(2)
    assert pass_day(dressed(3, 1), rules=Rulebook(last_night=False)).wounds == dressed(3)
    assert pass_day(dressed(1), rests=False).wounds == dressed(1)
    assert end_scenario(dressed(1, GRAVE)) == dressed(1)


def test_neglect_worsens_then_kills():
    assert pass_day([Wound(3)])[:2] == ((Wound(GRAVE),), False)
    assert pass_day([Wound(GRAVE)]).dead
    assert pass_day([*dressed(2), Wound(0)], resilience=2, dice=[12, 12]).wounds == (*dressed(1), Wound(1))
    assert [healing_plan([Wound(grade)]).death_day for grade in (0, 3, GRAVE)] == [5, 2, 1]


def test_no_good_rest_no_die_of_resilience():
    easy = Rulebook(figures={"trials.resilience.successes": 1})
    assert healing_plan(dressed(1), None, easy).closed == (0, 0, 1)
    assert healing_plan(dressed(1), 1, easy).closed == (0, F(1, 2), 1)


def test_the_plan():
    lucky = F(11, 144)  # two dice: a 12 with 7 or more
    assert healing_plan(dressed(2), 2) == ((0, 0, 1 - (1 - lucky) ** 2, 1), None)
    assert healing_plan(dressed(1, 0, GRAVE)).closed == (0, 0, 0, 1)
    assert healing_plan([*dressed(1), Wound(3)], 3) == ((0, lucky), 2)
