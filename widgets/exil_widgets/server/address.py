"""Where a server listens."""

import errno
import socket

from tornado.netutil import bind_sockets

from exil_core.engine.errors import ExilError
from exil_core.text import _

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866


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
