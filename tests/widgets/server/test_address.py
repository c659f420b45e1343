import socket
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner

from exil_core.engine.errors import ExilError
from exil_widgets.cli import main
from exil_widgets.server import address


def pretend(monkeypatch, **interfaces):
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "down") for name in entries}
    )
    monkeypatch.setattr(socket, "socket", None)  # Finding the address opens none.


def test_the_room_s_network_is_preferred(monkeypatch):
    pretend(
        monkeypatch, lo="127.0.0.1", virbr0="192.168.122.1", down="192.168.9.9", eth0="10.0.0.4", wlan0="192.168.1.7"
    )
    assert address.local_address() == "192.168.1.7"


def test_a_public_address_is_never_chosen(monkeypatch):
    pretend(monkeypatch, lo="127.0.0.1", eth0="11.0.0.1", wlan0="169.254.3.3", docker0="172.17.0.1")
    with pytest.raises(ExilError, match="aucun réseau local"):
        address.local_address()


def test_another_computer_s_address_is_named(monkeypatch):
    def refuse(port, host):
        raise OSError

    monkeypatch.setattr(address, "bind_sockets", refuse)
    with pytest.raises(ExilError, match=r"192\.168\.1\.99"):
        address.listen_for_players(None, "192.168.1.99")


@pytest.mark.parametrize(("port", "taken"), [(None, 8867), (9000, 9001), (0, 0), (65535, 0)])
def test_players_get_the_next_port(monkeypatch, port, taken):
    monkeypatch.setattr(address, "bind_sockets", lambda *at: [SimpleNamespace(getsockname=lambda: at[::-1])])
    assert address.listen_for_players(port, "127.0.0.1")[0] == f"http://127.0.0.1:{taken}"


@pytest.mark.parametrize("arguments", ["--host 127.0.0.1", "--share --host 127.0.0.1 lab"])
def test_sharing_is_never_half_asked_for(arguments):
    result = CliRunner().invoke(main, arguments.split())
    assert (result.exit_code, "--share" in result.stderr) == (1, True)
