"""A loopback link between the browser and the server, which counts what it carries and can be cut."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread


class Relay(ThreadingTCPServer):
    """While `flowing` is clear, bytes are held up as on a failing Wi-Fi, and all arrive once it is set again."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Link)
        self.target = server
        self.flowing = Event()
        self.flowing.set()
        self.downloads = []
        Thread(target=self.serve_forever, daemon=True).start()

    def url(self, page):
        return self.target.url(page).replace(self.target.origin, f"http://127.0.0.1:{self.server_address[1]}")

    def __exit__(self, *error):
        self.flowing.set()
        self.shutdown()
        super().__exit__(*error)


class _Link(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.target.port)) as upstream:
            Thread(target=self._carry, args=[self.request, upstream, []], daemon=True).start()
            self._carry(upstream, self.request, self.server.downloads)

    def _carry(self, source, sink, sizes):
        with suppress(OSError):
            while self.server.flowing.wait() and (chunk := source.recv(65536)):
                self.server.flowing.wait()
                sizes.append(len(chunk))
                sink.sendall(chunk)
            self.server.flowing.wait()
            sink.shutdown(socket.SHUT_WR)
