from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from exil_core.analysis.yardsticks import YARDSTICKS
from exil_core.campaign import Campaign, house
from exil_core.rules.examples import EXAMPLES
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD
from exil_widgets.contents import read_book
from exil_widgets.review.errata import companion_errata, errata, printed_examples
from exil_widgets.review.games import companions, load
from exil_widgets.table_rules import campaign_path
from tests.driver import Driver, plain


def page(block):
    return BeautifulSoup(block.html, "html.parser")


def shifts(key):
    return [plain(line.get_text(" ")) for line in page(errata()).select(f"#arbitrage-{key} .review-shifts li")]


def test_every_ruling_and_example_is_listed():
    assert {one["id"] for one in page(errata()).select("article")} == {f"arbitrage-{key}" for key in DATA.rulings}
    assert {one["id"] for one in page(printed_examples()).select("tbody")} == {f"exemple-{key}" for key in EXAMPLES}


def test_a_discrepancy_is_flagged_beside_the_printed_value():
    examples = page(printed_examples())
    assert [plain(cell.text) for cell in examples.select("#exemple-B16 .review-apart td")][1:] == ["4", "≠ 5"]
    assert not examples.select("#exemple-B3 :is(.review-apart, .review-flag)")


def test_other_readings_are_computed():
    assert "Réussir un jet de niveau 9 75 % → 66,7 %" in shifts("C1")  # 9 faces, then 8
    assert "La riposte de Jarc B16 Dommages, avant la passe 5 → 4 imprimé : 4" in shifts("C24")
    assert shifts("C73")[0].endswith("298 → 290")  # one level at 29 instead of 37


@pytest.mark.parametrize("key", ["C24", "C48", "C73", "C74", "C75", "C76"])
def test_a_contested_figure_can_be_played_and_put_back(key):
    ruling = DATA.ruling(key)
    ours, other = ruling.readings
    changed = STANDARD.under(ruling, other)
    assert (changed.reading(ruling), STANDARD.reading(ruling)) == (other, ours)
    assert changed.under(ruling, ours) == STANDARD
    assert shifts(key)


def test_a_reading_leaves_other_house_rules_alone():
    ruling, table = DATA.ruling("C24"), STANDARD.but(adrenaline=True, figures={"armours.civils.value": 1})
    assert table.under(ruling, ruling.readings[1]).under(ruling, replace(ruling.readings[0])) == table


def test_every_yardstick_can_be_measured():
    assert all(0 <= one.measure(STANDARD) <= 1 for one in YARDSTICKS if one.is_chance)
    assert all(one.measure(STANDARD) for one in YARDSTICKS if not one.is_chance)


def test_the_errata_ignore_the_tables_house_rules():
    before = errata().html, printed_examples().html
    Campaign(campaign_path()).act(house.set_switch, "equal_succeeds", False)
    assert (errata().html, printed_examples().html) == before


@pytest.mark.parametrize("key", companions(read_book()))
def test_a_companions_errata_are_whole(key):
    shown, game = Driver(companion_errata()).set(jeu=key).finish().page, load(read_book(), key)
    assert len(shown.select("article")) == len(game.rules.data.rulings)
    assert len(shown.select(".review-examples tbody")) == len(game.examples)
    assert shown.select(".review-move ins")
