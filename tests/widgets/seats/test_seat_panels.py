"""The seat and the game master's pages, without a browser."""

import subprocess
import sys

import pytest

from exil_core.campaign import Campaign, dump, fights, party, restore
from exil_core.campaign.documents import RECORDS
from exil_widgets.contents import read_book
from exil_widgets.folders import CAMPAIGN_VARIABLE, LINK_VARIABLE
from exil_widgets.seats.links import SHARE_VARIABLE, lobby_of
from exil_widgets.seats.pages import OWN_PAGES, players_book
from exil_widgets.seats.seat import seat
from exil_widgets.table.fight.board import fight_board
from exil_widgets.table.sharing import sharing
from exil_widgets.table_rules import table_rules
from tests.browser.sharing import MARKER, ambush
from tests.driver import Driver


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    campaign = Campaign(tmp_path / "partie.exil")
    campaign.scene, _ids = ambush(campaign)
    campaign.lobby = lobby_of(campaign.file.path)
    monkeypatch.setenv(CAMPAIGN_VARIABLE, str(campaign.file.path))
    monkeypatch.setenv(SHARE_VARIABLE, "http://127.0.0.1:1")
    return campaign


@pytest.fixture
def jarc(campaign, monkeypatch):
    monkeypatch.setenv(LINK_VARIABLE, campaign.lobby.issue(campaign)[1])
    return Driver(seat())


def test_a_declaration_does_not_outdate_the_game_master_s_press(campaign, jarc):
    board, revision = Driver(fight_board()), str(campaign.revision)
    jarc.press("attitude:9:3")
    board.send(poll=True)
    assert "A déclaré" in board.texts('.fight-row[data-key="1"]')[0]
    assert board.texts('.fight-row[data-key="1"] .fight-split') == ["6 / 6"]
    board.send(set={"revision": revision}, press="tour")
    assert (board.texts(".exil-problem"), board.texts('.fight-row[data-key="1"] .fight-split')) == ([], ["9 / 3"])
    jarc.panel.look()
    assert (jarc.texts(".seat-kept b"), jarc.texts(".seat-declared")) == (["9"], [])


@pytest.mark.parametrize("press", ["attitude:12:12", "attitude:9:3:2", "annuler", "poff:3"])
def test_only_an_offered_split_is_declared(campaign, jarc, press):
    jarc.send(press=press)
    assert (campaign.lobby.declarations(), len(jarc.texts(".exil-problem"))) == ({}, 1)


def test_a_split_for_a_pc_that_has_changed_is_refused(campaign, jarc):
    campaign.act(fights.adjust, campaign.scene, "1", modifier=-2)
    jarc.press("attitude:9:3")
    assert (campaign.lobby.declarations(), len(jarc.buttons)) == ({}, 11)


def test_nothing_that_the_browser_says_chooses_the_character(campaign, jarc):
    jarc.send(set={"qui": "2", "holder": "2", "secret": campaign.lobby.issue(campaign)[2]}, press="attitude:9:3")
    assert (list(campaign.lobby.declarations()), jarc.texts(".seat-head b")) == ([1], ["Jarc"])


def test_a_secret_split_does_not_pass_to_whoever_gets_its_id(campaign, jarc, monkeypatch):
    jarc.press("attitude:9:3")
    other = Campaign()
    monkeypatch.setattr("exil_core.campaign.journal.time", lambda: 0)
    ambush(other)
    other.act(party.edit_character, 1, name="Boris")
    restore(campaign, dump(other))
    assert "A déclaré" not in Driver(fight_board()).texts('.fight-row[data-key="1"]')[0]
    monkeypatch.setenv(LINK_VARIABLE, campaign.lobby.issue(campaign)[1])
    boris = Driver(seat())
    assert (boris.texts(".seat-head b"), boris.texts(".seat-declared")) == (["Boris"], [])


def test_a_damaged_campaign_is_not_named_to_a_player(campaign, jarc):
    campaign.file.path.write_bytes(b"abime")
    jarc.panel.look()
    assert "illisible" in jarc.texts(".exil-problem")[0]
    assert "partie.exil" not in jarc.panel.view["html"]


def test_a_player_s_chapters_follow_the_house_rules_without_the_creations(campaign, jarc):
    assert campaign.state.rules.additions
    assert (table_rules().additions, table_rules().adrenaline, len(table_rules().figures)) == ((), True, 1)


def test_the_sharing_page_quotes_no_log_and_can_show_one_code(campaign):
    campaign.act(fights.adjust, campaign.scene, str(campaign.state.all(RECORDS)[-1].id), pds=3)
    page = Driver(sharing())
    assert MARKER not in page.panel.view["html"]
    assert len(page.page.select(".sharing-code svg")) == 5
    assert page.link(seul=2).texts(".sharing-cards .desk-title") == ["Rhys"]


def test_unshared_the_page_gives_no_link(campaign, monkeypatch):
    monkeypatch.delenv(SHARE_VARIABLE)
    assert Driver(sharing()).texts("code") == ["exil --share"]
    assert not campaign.lobby.path.exists()


def test_players_pages_import_no_dashboard_and_seats_no_numpy(jarc):
    def sources(pages):
        return [cell.source for page in pages for cell in page.notebook.cells if cell.cell_type == "code"]

    pages = players_book(read_book()).pages
    script = f"""
import ast, sys
for source in {sources(pages[name] for name in OWN_PAGES)!r}:
    exec(source)
print(sorted({{"numpy", "pandas"}} & sys.modules.keys()))
for source in {sources(pages.values())!r}:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            exec(ast.unparse(node))
print("exil_widgets.table" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-"], input=script, capture_output=True, encoding="utf-8")
    assert run.stdout.split() == ["[]", "False"], run.stderr
