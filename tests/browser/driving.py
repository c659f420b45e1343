"""Start the book's server and read it in Chromium. Shared by the tests and the benchmarks."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import sync_playwright

from exil_widgets.folders import scratch_environment

EXIL = [sys.executable, "-m", "exil_widgets"]
CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
ELSEWHERE = re.compile(r"^(https?|wss?)://(?!127\.0\.0\.1[:/])")


class Server:
    """`exil` with `arguments`, on a free loopback port unless given one, with its user's folders in `home`."""

    def __init__(self, home, *arguments, port=0):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self._errors = self.home / "stderr.txt"
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*EXIL, *map(str, arguments), "--no-browser", "--port", str(port)],
                env=os.environ | scratch_environment(self.home),
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            )
        self.line = self.process.stdout.readline()
        assert "http://" in self.line, self.errors
        self.address = self.line.split()[-1]
        self.port = urlsplit(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.token = self.address.partition("token=")[2]

    @property
    def errors(self):
        return self._errors.read_text(encoding="utf-8")

    def url(self, page):
        """The address, with the token, of "regles/contact" or "regles/contact?a.b=1#anchor"."""
        parts = urlsplit(page)
        query = "&".join(filter(None, [parts.query, f"token={self.token}"]))
        return f"{self.origin}/{parts._replace(path=f'{parts.path}.ipynb', query=query).geturl()}"

    def kernels(self):
        return psutil.Process(self.process.pid).children()

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=30)

    def kill(self):
        """End the server as a crash would. Its kernels must then notice by themselves."""
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        with suppress(ValueError):  # Already stopped.
            self.stop()


@contextmanager
def temporary_server(*arguments):
    with TemporaryDirectory() as home, Server(home, *arguments) as server:
        yield server


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, NO_OTHER_HOST, *flags])
        yield browser
        browser.close()


def new_page(browser, width=1366, height=None, dark=False, **options):
    """A first visit. Requests beyond loopback are aborted and listed in `page.outside`, errors in `page.errors`."""
    context = browser.new_context(
        viewport={"width": width, "height": height or (740 if width < 700 else 768)},
        color_scheme="dark" if dark else "light",
        locale="fr-FR",
        **options,
    )
    page = context.new_page()
    page.outside, page.errors = [], []
    context.route(ELSEWHERE, lambda route: (page.outside.append(route.request.url), route.abort()))
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    return page


def keep_lifeless(page, times=None):
    """The page asks for no kernel, and shows its stored outputs: for so many loads, or for all."""
    page.route("**/live.js", lambda route: route.fulfill(body=""), times=times)


def wait_until_live(page):
    _wait_until_none(page, "html[data-state]:not([data-state=live]), .exil-panel:not([data-live])")


def wait_until_answered(page):
    """Wait until no panel is waiting for the kernel."""
    _wait_until_none(page, ".exil-panel[aria-busy]")


def _wait_until_none(page, selector):
    """At a steady pace, where a locator would look less and less often."""
    is_none = "(selector) => document.readyState !== 'loading' && !document.querySelector(selector)"
    page.wait_for_function(is_none, arg=selector, polling=25, timeout=60_000)


def visit(page, server, name):
    page.goto(server.url(name))
    wait_until_live(page)
    return page
