"""Where a server listens."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address

import psutil
from tornado.netutil import bind_sockets

from exil_core.engine.errors import ExilError
from exil_core.text import _

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866
EVERYWHERE = "0.0.0.0"
# Interfaces that lead to containers, virtual machines and tunnels, not to the room.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "tun", "utun", "tailscale", "wg")


def listen(port: int | None, host: str = LOOPBACK) -> list[socket.socket]:
    """Take `port`. When none is asked for, take the usual one, or else any that is free."""
    try:
        return bind_sockets(USUAL_PORT if port is None else port, host)
    except OSError as error:
        if port is None:
            return listen(0, host)
        if error.errno == errno.EADDRINUSE:
            raise ExilError(
                _("Le port {port} est déjà pris. Choisissez-en un autre avec --port.", port=str(port))
            ) from error
        raise ExilError(
            _("Le port {port} est interdit. Choisissez-en un autre avec --port.", port=str(port))
        ) from error


def listen_for_players(port: int | None, host: str) -> tuple[str, list[socket.socket]]:
    """The address that their links start with, and its sockets: on the port after the game master's, or any other."""
    name = local_address() if host == EVERYWHERE else f"[{host}]" if ":" in host else host
    following = USUAL_PORT + 1 if port is None else port and (port + 1) % 2**16
    for wished in (following, 0):
        with suppress(OSError, UnicodeError):
            if sockets := bind_sockets(wished, host):
                return f"http://{name}:{sockets[0].getsockname()[1]}", sockets
    raise ExilError(_("« {host} » n'est pas une adresse de cet ordinateur. Corrigez --host.", host=host))


def local_address() -> str:
    """This computer's address on a private network, read from its interfaces: nothing is sent."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        address
        for name, entries in psutil.net_if_addrs().items()
        if name in running and not name.lower().startswith(VIRTUAL)
        for address in (ip_address(entry.address) for entry in entries if entry.family == socket.AF_INET)
        if address.is_private and not (address.is_loopback or address.is_link_local)
    ]
    if not found:
        raise ExilError(
            _("Cet ordinateur n'est sur aucun réseau local. Rejoignez celui des joueurs, ou précisez --host.")
        )
    return str(max(found, key=lambda address: address.packed[0]))  # 192.168 is likelier a home's than 172 or 10
