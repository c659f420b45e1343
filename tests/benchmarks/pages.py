"""Opening a page: against stock Voilà on the same notebook, then its weight, its memory and 50 reloads.

    python -m tests.benchmarks.pages [PAGE...]

Each visit is a first one, with an empty cache. Stock Voilà's requests to a CDN fail at once.
"""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import median

from exil_widgets.contents import read_book
from exil_widgets.folders import scratch_environment
from tests.browser import driving
from tests.browser.relay import Relay

ROUNDS = 5
RELOADS = 50
STOPWATCH = """
window.moments = {};
(function look() {
  if (document.querySelector("h1")?.checkVisibility()) moments.readable ??= performance.now();
  const panels = [...document.querySelectorAll(".exil-panel[data-live]")].filter((panel) => panel.checkVisibility());
  if (moments.readable && panels.length >= PANELS) moments.live ??= performance.now();
  moments.live ? console.log("timed") : requestAnimationFrame(look);
})();
"""


@contextmanager
def stock_voila(book, home):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "voila", book.folder, "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    with (home / "voila.txt").open("w+") as log:
        process = subprocess.Popen(command, env=os.environ | scratch_environment(home), stdout=log, stderr=log)
        try:
            while "running at" not in (home / "voila.txt").read_text() and process.poll() is None:
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/voila/render"
        finally:
            process.terminate()
            process.wait()


def time_visit(browser, url, panels):
    """Milliseconds until the title shows, and until every panel is live."""
    with browser.new_context() as context:  # No routes: they would slow every request down.
        page = context.new_page()
        page.add_init_script(STOPWATCH.replace("PANELS", str(panels)))
        with page.expect_console_message(lambda message: message.text == "timed", timeout=120_000):
            page.goto(url, wait_until="commit")
        return page.evaluate("[moments.readable, moments.live]")


def weigh(browser, server, name):
    """A first visit's bytes on the wire, sockets included; its kernel's resident bytes; its number of panels."""
    with Relay(server) as link, browser.new_context() as context:
        page = driving.visit(context.new_page(), link, name)
        page.wait_for_timeout(500)
        kernel = max(server.kernels(), key=lambda process: process.create_time())
        return sum(link.downloads), kernel.memory_info().rss, page.locator(".exil-panel").count()


def compare(browser, server, book, name):
    sent, memory, panels = weigh(browser, server, name)
    with stock_voila(book, server.home) as stock:  # One for each page, as its kernels pile up.
        urls = (server.url(name), f"{stock}/{name}.ipynb")
        rounds = [[time_visit(browser, url, panels) for url in urls] for _ in range(ROUNDS + 1)][1:]
    (readable, live), (stock_readable, stock_live) = (
        map(median, zip(*side, strict=True)) for side in zip(*rounds, strict=True)
    )
    print(
        f"{name:26} readable {readable:4.0f}/{stock_readable:4.0f} ms = {readable / stock_readable:.2f}"
        f"   live {live:4.0f}/{stock_live:4.0f} ms = {live / stock_live:.2f}"
        f"   sent {sent / 1e6:.2f} MB   kernel {memory / 1e6:3.0f} MB",
        flush=True,
    )


def kernels_after_reloads(browser, server, name):
    with browser.new_context() as context:
        page = driving.visit(context.new_page(), server, name)
        for reload in range(1, RELOADS + 1):
            page.reload()
            if reload % 5 == 0:  # The others interrupt a kernel that is still starting.
                driving.wait_until_live(page)
        return len(server.kernels())


def main():
    book = read_book()
    names = sys.argv[1:] or [name for name, page in book.pages.items() if page.has_code]
    print("Targets: readable 0.50, live 1.00, sent 1.5 MB, kernel 150 MB, 1 kernel after the reloads")
    with driving.temporary_server() as server, driving.chromium() as browser:
        for name in names:
            compare(browser, server, book, name)
        print(f"Kernels after {RELOADS} reloads of one tab: {kernels_after_reloads(browser, server, names[0])}")


if __name__ == "__main__":
    main()
