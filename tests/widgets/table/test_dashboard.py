"""Which campaign the book uses, and what it never touches."""

import os
import subprocess
import sys

import pytest

from exil_core.campaign import Campaign, line_up
from exil_core.campaign.sample import sample_campaign
from exil_core.rules.checks import DIFFICULTIES, check
from exil_core.rules.rulebook import STANDARD
from exil_widgets import chapter
from exil_widgets.calculators.combat.tables import variable_figures
from exil_widgets.calculators.forecasts.encounter import encounter_forecast
from exil_widgets.calculators.health.tables import ailment_cards
from exil_widgets.folders import CAMPAIGN_VARIABLE, scratch_environment
from exil_widgets.table.fight.board import fight_board
from exil_widgets.table.log import log_book
from exil_widgets.table_rules import campaign_path, table_rules
from tests.driver import Driver


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv(CAMPAIGN_VARIABLE, str(tmp_path / "partie.exil"))
    return tmp_path / "partie.exil"


def test_the_book_follows_the_house_rules_as_they_change(path):
    assert table_rules() is STANDARD
    Driver(fight_board())
    assert not path.exists()
    campaign = sample_campaign(Campaign(path))
    assert table_rules().adrenaline
    campaign.undo()
    assert not table_rules().adrenaline


@pytest.mark.parametrize("dashboard", [fight_board, log_book])
def test_the_stored_page_shows_the_sample_and_never_the_campaign(path, dashboard):
    empty = dashboard()._repr_mimebundle_()[0]["text/html"]
    Campaign(path).act(line_up.open_fight, "Guet-apens secret")
    panel = dashboard()
    assert "Guet-apens secret" in panel.view["html"]
    assert panel._repr_mimebundle_()[0]["text/html"] == empty
    assert "Malandrin" in empty


def test_refreshing_the_book_does_not_inherit_a_campaign(path, tmp_path, monkeypatch):
    for name, value in scratch_environment(tmp_path / "scratch").items():
        monkeypatch.setenv(name, value)
    assert campaign_path() != path


def test_a_bad_file_is_reported_and_the_page_recovers_with_it(path):
    path.write_text("Recettes")
    board = Driver(fight_board())
    assert "n'est pas une campagne" in board.problems[0]
    board.send(press="nouveau")
    assert (path.read_text(), table_rules()) == ("Recettes", STANDARD)
    command = [sys.executable, "-m", "exil_widgets", "--no-browser", "--campaign", path]
    refused = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ, timeout=60, check=False)
    assert (refused.returncode, "pas une campagne" in refused.stderr) == (1, True)
    path.unlink()
    assert "nouveau" in board.send(poll=True).buttons


def test_a_calculator_says_when_it_could_not_read_the_house_rules(path):
    path.write_text("Recettes")
    calculator = Driver(encounter_forecast())
    assert "ignore ses règles maison" in calculator.texts(".exil-warning")[0]
    path.unlink()
    assert "ignore ses règles maison" not in calculator.set(graine=1).text


def test_so_does_each_table_example_and_ruling_of_a_chapter(path):
    blocks = (
        lambda: chapter.table(DIFFICULTIES),
        lambda: chapter.example(check(9, dice=[3]).steps),
        lambda: chapter.rulings("C1"),
        variable_figures,
        ailment_cards,
    )
    path.write_text("Recettes")
    assert [block().html.count("ignore ses règles maison") for block in blocks] == [1] * 5
    path.unlink()
    assert not any("ignore ses règles maison" in block().html for block in blocks)


def test_polling_sends_nothing_until_something_changes(path):
    campaign = sample_campaign(Campaign(path))
    board = Driver(fight_board())
    view = board.panel.view
    assert board.send(poll=True).panel.view is view
    campaign.act(line_up.open_fight)
    assert len(board.send(poll=True).texts(".fight-row")) == 4
