"""Wounds, healing and spending Aura, against values worked by hand."""

from fractions import Fraction as F

import pytest

from exil_core.companions.aura import Rulebook, spending
from exil_core.companions.aura.examples import showing
from exil_core.companions.aura.gauges import Gauges, heal, hurt, rest, strain, treat, treatment_odds
from tests.companions.aura.reading import told


def test_wounds_tick_one_box_and_overflow():
    ticked = [hurt(Gauges(5), damage).life.ticked for damage in (0, 5, 6, 10, 11)]
    assert ticked == [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 1, 0), (0, 0, 1)]
    assert hurt(Gauges(5, (5, 4, 0)), 1).life.ticked == (5, 4, 1)
    assert hurt(Gauges(5, (0, 0, 3)), 11).dying
    assert [Gauges(5, ticked).penalty() for ticked in ((5, 0, 0), (0, 4, 0), (0, 1, 1))] == [0, -1, -3]
    assert strain(Gauges(3, (0, 2, 1)), Gauges(4), 7).life.ticked == (1, 0, 0)


@pytest.mark.parametrize(
    ("ticked", "damage", "dying", "steps"),
    [
        ((0, 0, 0), 0, False, ["Aucun dégât : rien à cocher."]),
        ((0, 3, 0), 6, False, ["Dégâts de 6 : une case « Blessure moyenne »."]),
        (
            (5, 0, 0),
            2,
            False,
            [
                "Dégâts de 2 : une case « Égratignure ».",
                "Cette jauge est pleine : la case passe dans une jauge plus grave.",
            ],
        ),
        (
            (0, 0, 3),
            11,
            True,
            ["Dégâts de 11 : une case « Blessure grave ».", "Plus de case libre : le personnage est mourant. [A18]"],
        ),
    ],
)
def test_a_wound_says_which_box_it_ticks(ticked, damage, dying, steps):
    harm = hurt(Gauges(5, ticked), damage)
    assert (harm.dying, told(harm)) == (dying, steps)
    assert sum(harm.life.ticked) == sum(ticked) + (damage > 0 and not dying)


def test_mental_damage_fills_aura_then_life():
    fresh, spent = Gauges(2), Gauges(2, (2, 1, 0))
    cause = "Perte de 6 : une case « Éprouvé ». [A17]"
    cases = [strain(*case) for case in ((fresh, spent, 0), (fresh, fresh, 6), (spent, fresh, 6), (spent, spent, 6))]
    assert [(one.aura, one.life, one.dying, told(one)) for one in cases] == [
        (fresh, spent, False, ["Aucun dégât : rien à cocher."]),
        (Gauges(2, (0, 1, 0)), fresh, False, [cause]),
        (spent, Gauges(2, (1, 0, 0)), False, [cause, "L'Aura déborde : le corps paie le reste. [A17]"]),
        (spent, spent, True, [cause, "Plus de case libre : le personnage est mourant."]),
    ]


def test_healing():
    course = [day.ticked for day in rest(Gauges(5, (3, 2, 1)), 30)]
    assert course == [(1, 1, 1), (1, 0, 1), *[(0, 0, 1)] * 4, (0, 1, 0), (1, 0, 0), (0, 0, 0)]
    assert rest(Gauges(5, (0, 4, 0)), 1, ideal=True)[0].ticked == (2, 2, 0)
    assert rest(Gauges(5, (4, 3, 0)), 9, calm=False)[-1].ticked == (5, 2, 0)
    assert heal(Gauges(5, (0, 4, 1)), 2, 1).ticked == (0, 4, 1)
    assert [treat(base, 2, dice=[3, 5, 9]).boxes for base in (0, 1, 5, 9)] == [
        (0, 0, 0),
        (5, 0, 0),
        (5, 3, 0),
        (5, 3, 1),
    ]
    assert treatment_odds(3, 3) == [F(972, 1000), F(500, 1000), F(28, 1000)]


def test_ideal_conditions_halve_the_wait_for_each_grave_wound():
    assert [day.ticked[2] for day in rest(Gauges(5, (0, 0, 3)), 11, ideal=True)] == [3, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0]
    assert len(rest(Gauges(5, (0, 0, 3)), 2)) == 2


def test_a_doctor_is_offered_each_row_reached():
    care = treat(5, 2, advantages=1, earlier_trait=1, dice=[2, 4, 5])
    assert (care.total, told(care)[2:]) == (
        12,
        ["Au choix, « Égratignure » : 4 à soigner. [A20]", "Au choix, « Blessure moyenne » : 2 à soigner. [A20]"],
    )
    assert told(treat(20, 1, dice=[1, 1, 5, *showing(2)]))[-1] == "Les soins restent sans effet."
    assert treat(0, 1, dice=[10, 10, 3, *showing(2)]).boxes == (10, 3, 1)
    assert treatment_odds(2, 1, advantages=1)[1] == F(217 + 271 - 6, 1000)  # ▲ of 9 or 10, beside no double 1
    assert treat(5, 3, dice=[2, 4, 5, 7], rules=Rulebook(figures={"medicine.scratch.boxes": "1d10"})).boxes[0] == 7


def test_spending():
    assert spending.price(points=2, extra_traits=3, rerolls=2, retries=2) == 2 + 6 + 2 + 3
    aura, life = Gauges(3), Gauges(4)
    paid = spending.pay(9, aura, life, pool=2)
    assert (paid.pool, paid.strain.aura.ticked, paid.strain.life.ticked) == (0, (3, 2, 1), (1, 0, 0))
    assert spending.pay(7, aura, life, rules=Rulebook(spending="severity")).strain.aura.ticked == (0, 1, 0)
    bled = spending.pay(2, aura, life, with_life=True).strain
    assert (bled.aura, bled.life.ticked) == (aura, (2, 0, 0))
    assert spending.rescue_odds(5, 10, 2) == (F(784, 1000), F(148 + 2 * 136, 1000))
    assert spending.rescue_odds(5, 10, 2, rules=Rulebook(spend_first=True)) == (F(784, 1000), 2)
    assert spending.reroll(5, 10, [4, 9], dice=[7]).total == 12
    assert [spending.reroll_odds(5, 10, others) for others in ([4, 9], [2, 10], [1, 1])] == [F(1, 2), F(1, 2), 0]


def test_a_payment_draws_on_the_pool_first():
    aura, life = Gauges(3), Gauges(4)
    paid = spending.pay(2, aura, life, pool=5)
    assert (paid.pool, paid.strain.aura) == (3, aura)
    bled = spending.pay(3, aura, life, pool=1, with_life=True).strain
    assert (bled.dying, told(bled)) == (False, ["1 PA de la réserve, 2 du personnage. Cases cochées : 2. [A15]"])
    by_severity = Rulebook(spending="severity")
    assert [spending.pay(7, aura, life, pool=n, rules=by_severity).strain.aura.ticked for n in (2, 7)] == [
        (1, 0, 0),
        (0, 0, 0),
    ]


def test_added_points_and_rerolls_follow_advantage():
    assert spending.rescue_odds(0, 10, 1, advantages=1) == (F(268, 1000), F(268 - 28, 1000))
    assert spending.reroll(5, 10, [4, 9], advantages=1, dice=[7]).total == 14
    assert spending.reroll(5, 10, [4, 10], dice=[10, *showing(3)]).total == 5 + 13
    assert spending.reroll_odds(5, 10, [4, 5], advantages=1) == F(1, 2)
    assert spending.reroll_odds(5, 10, [6, 7]) == 1
    assert spending.reroll_odds(0, 30, [4, 10]) == F(1, 10)
    assert spending.reroll_odds(9, 10, [1, 5]) == F(9, 10)
