import pytest

from exil_core import Seeded, opposition
from exil_core.rules.rulebook import Rulebook
from exil_widgets.learn import fights, rolls
from exil_widgets.learn.card import player_card
from exil_widgets.learn.sparring import sparring_room
from exil_widgets.learn.toys import _thrown
from exil_widgets.parts.calculator import Calculator
from tests.driver import Driver

LESSONS = [found for module in (rolls, fights) for found in vars(module).values() if isinstance(found, Calculator)]


@pytest.mark.parametrize(
    ("guess", "right", "why"),
    [
        (rolls.roll_guess, 75, "9 faces sur douze"),
        (rolls.margin_guess, None, "1/12"),
        (rolls.opposition_guess, 62, "61,8 %"),
        (rolls.detachment_guess, 1, "91,7 % du temps, et Jonas 41,7 %"),
        (fights.attitude_guess, 5, "De 2,25 à 10,5"),
        (fights.exchange_guess, 2, "8 − 6 = 2"),
        (fights.wound_guess, 6, "Grave"),
        (fights.shot_guess, False, "83,3 %"),
    ],
)
def test_a_guess_is_answered_only_once_made(guess, right, why):
    page = Driver(guess())
    assert why not in page.text
    wrong = next(button for button in page.buttons if button != f"reponse:{right}")
    assert page.press(wrong).texts(".exil-verdict")[0].startswith("Eh non")
    assert why in page.text
    assert "Bien vu" in Driver(guess()).press(f"reponse:{right}").text


def test_throws_add_up_near_the_exact_odds_and_start_again_when_those_change():
    page = Driver(rolls.many_rolls()).press("lancer1")
    assert "Lancer n° 1" in page.text
    *__, made, missed = map(int, page.press("lancer1000").panel.view["address"]["lancers"].split("."))
    assert made + missed == 1001
    assert 650 < made < 850  # seven standard deviations
    assert "exact : 75 %" in page.text
    assert "À vous de lancer" in page.set(seuil=6).text
    assert "À vous de lancer" in page.link(lancers="1.x.2").text


def test_the_race_keeps_its_ties_and_offers_the_reroll():
    page = Driver(rolls.race())
    assert "89/144 victoire 10/144 égalité 45/144 défaite" in page.text
    assert "87/141 victoire 9/141 égalité 45/141 défaite" in page.set(relance=True).text


def test_wounds_and_shots():
    assert "9 PdS sur 20 · Grave Malus −6 PC 6" in Driver(fights.spiral()).set(perdus=11).text
    page = Driver(fights.bolt())
    assert "Touché, mais pas en plein : Jarc perd 4 PdS" in page.text
    assert "En plein : Jarc perd 15 PdS" in page.set(cible="still").text


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_lessons_hold_under_house_rules(lesson, monkeypatch):
    house = Rulebook(
        equal_succeeds=False,
        all_fail="reroll",
        run_off=True,
        mishaps="every_miss",
        stray_shots=True,
        dead_at_zero=True,
        figures={"melee_weapons.Dague.handling": -4, "melee_weapons.Rapière.handling": -5},
    )
    for module in (rolls, fights):
        monkeypatch.setattr(module, "table_rules", lambda: house)
    page = Driver(lesson())
    for button in page.buttons[:2]:
        page.send(press=button)
    assert page.text and page.problems == []


def test_a_duel_is_secret_then_revealed_kept_and_reviewed():
    page = Driver(sparring_room()).set(adversaire="solved", b_niveau=11, poff=12)
    assert "révélés" not in page.text
    assert "tours" not in page.panel.view["address"]
    page.press("declarer")
    assert "Jarc 12/0" in page.text
    assert "b_niveau" not in page.controls
    assert Driver(sparring_room()).link(**page.panel.view["address"]).text == page.text
    while "declarer" in page.buttons:
        page.press("declarer")
    assert len(page.texts("tbody tr")) == page.panel.view["address"]["tours"].count(".")
    assert "20 PdS sur 20" in page.press("revanche").text
    assert page.panel.view["address"]["adversaire"] == "solved"


def test_the_card_is_remembered_and_a_link_does_not_replace_it():
    def kept(page):
        return page.page.select_one("[data-kept]")["data-value"]

    mine = kept(Driver(player_card()).link(memoire="{damaged").set(a_nom="<b>Rhys", a_physique="Bon"))
    back = Driver(player_card()).link(memoire=mine)
    assert back.texts(".exil-card-name") == ["<b>Rhys"]
    assert "Grave 11 10 9 8 7 6 −6 6" in back.texts("tbody tr")
    linked = Driver(player_card()).link(memoire=mine, a_arme="Arbalète")
    assert linked.texts(".exil-card-name") == ["Jarc"]
    assert "Au tir." in linked.text
    assert kept(linked) == mine


def test_many_throws_fall_as_if_the_rule_ran_for_each():
    def winner(dice):
        return opposition([9, 11], dice=dice).winner

    dice = Seeded(3)
    assert _thrown(winner, 300, Seeded(3)) == [winner(dice) for _ in range(300)]
