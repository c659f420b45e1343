"""Resistance and survival, against values worked by hand."""

from dataclasses import replace
from fractions import Fraction

import pytest

from exil_core.companions.uchronia import Pool, Rulebook
from exil_core.companions.uchronia.examples import faces
from exil_core.companions.uchronia.shots import Shot, shot_odds
from exil_core.companions.uchronia.wounds import (
    Body,
    Fate,
    Harm,
    by_peril,
    end_scene,
    fate_odds,
    harm_of,
    harm_text,
    resist,
    resistance_hand,
    resistance_odds,
    revive,
    survival_hand,
    survival_odds,
)
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import Distribution
from tests.companions.uchronia.reading import told
from tests.driver import plain

PUNCH, CUT, GASH, DEATH = Harm("stun", 10), Harm("wound", 10), Harm("grave", 15), Harm("fatal", 20)
ALREADY_OUT = "Le personnage était déjà Hors de Combat, et il le reste."


def test_resistance():
    punch = Harm("stun", 10)
    assert resist(Body(1), punch, dice=[5, 5, 5, 5]).body == Body(1)
    assert resist(Body(2), Harm("grave", 15), dice=[5] * 5).body == Body(2, graves=1, deferred=1)
    felled = resist(Body(), punch, dice=[3, 3, 3]).body
    assert (felled.status, revive(felled)) == ("knocked_out", Body(stuns=1))
    spent = resist(Body(hero=True, stuns=2), punch, dice=[6, 5]).body
    assert spent.status == "knocked_out"
    for body in (spent, resist(Body(), Harm("wound", 10), dice=[3, 3, 3]).body):
        with pytest.raises(ExilError, match="ranime"):
            revive(body)


def test_survival():
    assert [survival_odds(Body(graves=graves)) for graves in range(5)] == [1, Fraction(5, 8), Fraction(5, 54), 0, 0]
    hero = Body(hero=True, graves=3)
    assert float(survival_odds(hero)) == pytest.approx(0.0502, abs=1e-4)
    assert survival_odds(hero, rules=Rulebook(survival_bonus=False)) == 0
    assert survival_odds(replace(hero, graves=4), True) == 0
    hurt = Body(stuns=1, wounds=1, graves=1, deferred=1)
    assert end_scene(hurt, dice=[3, 3, 3]).body.status == "dead"
    assert end_scene(hurt, True, dice=[3, 3, 3, 1]).body == Body(wounds=2)


def test_the_chain_from_a_shot_to_death():
    # 3d6: 115 throws in 216 wound and 20 wound gravely; 20 in 216 resist at 15, none at 20; 3 in 8 then die.
    fate = fate_odds(shot_odds(Shot()).map(lambda hit: hit.harm), Body())
    grave = Fraction(20, 216)
    assert fate == Fate(Fraction(5, 8), Fraction(115, 216) * (1 - grave) + grave, 0, grave * Fraction(3, 8))


def test_first_aid_adds_a_die_to_survival():
    assert survival_odds(Body(graves=1), True) == 1 - Fraction(126, 6**4)  # C(9, 4) throws of four dice stay under 10


@pytest.mark.parametrize(
    ("body", "harm", "total", "after", "text", "ruling"),
    [
        (Body(1), PUNCH, 20, Body(1), "Résistance héroïque : le coup ne laisse aucune trace.", None),
        (Body(1), PUNCH, 19, Body(1, stuns=1), "Le personnage tient debout : Sonné, il perd un dé.", None),
        (
            Body(1, wounds=1, deferred=1),
            CUT,
            20,
            Body(1, wounds=2, deferred=2),
            "Résistance héroïque : Blessé, mais",
            "U31",
        ),
        (
            Body(graves=1),
            GASH,
            12,
            Body(graves=2, status="down"),
            "Le personnage s'effondre : Grièvement Blessé,",
            None,
        ),
        (
            Body(hero=True, stuns=2),
            Harm("wound", 5),
            5,
            Body(0, True, 2, 1, status="down"),
            "Blessé, et à bout de",
            "U30",
        ),
        (Body(1, wounds=1, status="down"), PUNCH, 12, Body(1, False, 1, 1, status="down"), ALREADY_OUT, None),
        (Body(1, stuns=1, status="knocked_out"), CUT, 12, Body(1, False, 1, 1, status="down"), ALREADY_OUT, None),
        (Body(), DEATH, 3, Body(status="dead"), "La mort est immédiate", None),
        (Body(status="dead"), PUNCH, 3, Body(status="dead"), "La mort est immédiate", None),
    ],
)
def test_what_a_blow_leaves(body, harm, total, after, text, ruling):
    result = resist(body, harm, dice=faces((resistance_hand(body).pool.dice, total)))
    assert (result.body, told(result)[-1][0][: len(text)], result.steps[-1].ruling) == (after, text, ruling)


def test_each_letter_costs_a_die_of_resistance():
    own = resistance_hand(Body(3, True, stuns=1, wounds=2, graves=3, deferred=2))
    assert own.pool == Pool(2, True)
    assert (plain(own.step), own.step.ruling) == (
        "Résistance : 2 dés (base 3, Atouts +3, dommages déjà subis −4).",
        "U30",
    )


def test_light_damage_and_the_worst_perils():
    assert plain(harm_text(harm_of("firearm", "light"))) == "Dommages légers, sans effet"
    assert (by_peril(PUNCH), by_peril(GASH)) == (Harm("stun", 20), Harm("grave", 20))


@pytest.mark.parametrize(
    ("refused", "cause"),
    [
        (lambda: Body(4), "Atouts de résistance.* de 0 à 3"),
        (lambda: Body(stuns=-1), "Lettres S"),
        (lambda: Body(wounds=-1), "Lettres B"),
        (lambda: Body(graves=-1), "Lettres G"),
        (lambda: Body(stuns=5, wounds=2, graves=1, deferred=4), "ignorées.* de 0 à 3"),
        (lambda: harm_of("blunt", "mortel"), "Dommages"),
    ],
)
def test_what_is_refused(refused, cause):
    with pytest.raises(ExilError, match=cause):
        refused()


def test_the_odds_of_resisting():
    assert resistance_odds(Body(), PUNCH) == {
        Body(stuns=1): Fraction(5, 8),
        Body(stuns=1, status="knocked_out"): Fraction(3, 8),
    }
    assert resistance_odds(Body(), DEATH) == resistance_odds(Body(status="dead"), CUT) == {Body(status="dead"): 1}


def test_survival_ignores_assets_and_letters():
    aided = survival_hand(Body(3, wounds=2, graves=1), True)
    assert (plain(aided.step), aided.step.ruling) == ("Survie : 4 dés (base 3, premiers soins +1).", "U34")
    assert survival_hand(Body()).pool == Pool(3)
    assert survival_odds(Body(graves=1, status="dead")) == survival_odds(Body(status="dead")) == 0


def test_the_end_of_a_scene():
    assert told(end_scene(Body(stuns=2))) == [("Le personnage est indemne.", None)]
    assert end_scene(Body(2, True, stuns=1, wounds=1, status="down")).body == Body(2, True, wounds=1)
    assert told(end_scene(Body(graves=4))) == [
        ("Blessures graves dans la scène : 4.", "U33"),
        ("C'est plus qu'un corps n'en supporte : on ne lance pas les dés.", None),
        ("Le personnage meurt.", None),
    ]
    assert [len(end_scene(Body(graves=graves, status="dead")).steps) for graves in (0, 1)] == [1, 2]


def test_a_heros_survival_cites_its_ruling():
    def cited(body, rules):
        return [text for text, ruling in told(end_scene(body, dice=[4] * 3, rules=rules)) if ruling == "U32"]

    hero = Body(hero=True, graves=1)
    assert cited(hero, Rulebook()) == ["Un héros garde ici son dé de bonus."]
    assert cited(hero, Rulebook(survival_bonus=False)) == ["Un héros perd ici son dé de bonus."]
    assert cited(Body(graves=1), Rulebook()) == []


def test_first_aid_counts_in_the_chain():
    assert fate_odds(Distribution([(GASH, Fraction(1))]), Body(), True).dead == Fraction(126, 6**4)
