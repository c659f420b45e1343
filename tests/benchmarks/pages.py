"""Opening a page: against stock Voilà on the same notebook, then its weight, its memory and 50 reloads.

By default it takes two pages, drawn by the seed. Each visit is a first one, with an empty cache. Stock Voilà's requests
to a CDN fail at once.
"""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from exil_widgets.contents import read_book
from exil_widgets.folders import scratch_environment
from tests.benchmarks.measure import Row, medians
from tests.browser import driving
from tests.browser.relay import Relay

SAMPLE, RELOADS = 2, 50
MOST_SENT_MEGABYTES, MOST_KERNEL_MEGABYTES = 1.5, 150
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


def visit_rows(browser, what, urls, panels, targets, count):
    """Readable and live, for the first address against the second. The first round only warms the servers."""
    rounds = [[time_visit(browser, url, panels) for url in urls] for _ in range(count + 1)][1:]
    for place, (moment, target) in enumerate(zip(("readable", "live"), targets, strict=True)):
        yield medians(f"{what}, {moment}", [(ours[place], peer[place]) for ours, peer in rounds], target)


def page_rows(run, browser, server, book, name):
    sent, memory, panels = weigh(browser, server, name)
    yield Row(f"{name}, sent", sent / 1e6, MOST_SENT_MEGABYTES, unit="MB")
    yield Row(f"{name}, kernel", memory / 1e6, MOST_KERNEL_MEGABYTES, unit="MB")
    with stock_voila(book, server.home) as stock:  # One for each page, as its kernels pile up.
        urls = server.url(name), f"{stock}/{name}.ipynb"
        yield from visit_rows(browser, name, urls, panels, (0.5, 1), 7 if run.everything else 3)


def kernels_after_reloads(browser, server, name):
    with browser.new_context() as context:
        page = driving.visit(context.new_page(), server, name)
        for reload in range(1, RELOADS + 1):
            page.reload()
            if reload % 5 == 0:  # The others interrupt a kernel that is still starting.
                driving.wait_until_live(page)
        return len(server.kernels())


def rows(run):
    book = read_book()
    names = run.pages_of(book, SAMPLE)
    with driving.temporary_server() as server, driving.chromium() as browser:
        for name in names:
            yield from page_rows(run, browser, server, book, name)
        kernels = kernels_after_reloads(browser, server, names[0])
        yield Row(f"kernels after {RELOADS} reloads of one tab", kernels, 1, unit="")
