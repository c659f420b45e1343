from types import SimpleNamespace

from exil_widgets.contents import read_book
from exil_widgets.folders import CAMPAIGN_VARIABLE
from exil_widgets.server.app import BookServer
from exil_widgets.server.players import PlayersServer
from tests.toy_book import write_book


def tab(secret):
    return SimpleNamespace(is_open=True, current_user=SimpleNamespace(username=secret))


def test_a_full_room_refuses_players_but_not_the_game_master(tmp_path):
    master = BookServer(read_book(write_book(tmp_path)), "token", {CAMPAIGN_VARIABLE: str(tmp_path / "partie.exil")})
    players = PlayersServer(master, 0)
    for number in range(20):
        assert players.has_room(tab(number))
        players.tabs[number] = tab(number)
    assert (players.has_room(tab("new")), master.has_room(tab("new"))) == (False, True)
    players.tabs[0].is_open = False
    assert players.has_room(tab("new"))
