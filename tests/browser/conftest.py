import os
from contextlib import ExitStack

import pytest

from tests.browser import driving

# Each new context would start renderers for an address bar that nobody sees, and a spare one.
UNUSED_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]
# Chromium reads only the last --disable-features, so ours must repeat Playwright's.
PLAYWRIGHT_DISABLES = [
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
]


@pytest.fixture(scope="session")
def browser():
    if driving.CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with driving.chromium(f"--disable-features={','.join(UNUSED_FEATURES + PLAYWRIGHT_DISABLES)}") as browser:
        yield browser


@pytest.fixture(scope="session")
def server():
    """The shipped book, shared by all tests."""
    with driving.temporary_server() as server:
        yield server


@pytest.fixture
def start_server(tmp_path):
    """start_server("--book", folder, port=0): a test's own server. Those of one test share their user's folders."""
    with ExitStack() as servers:
        yield lambda *arguments, port=0: servers.enter_context(driving.Server(tmp_path / "home", *arguments, port=port))


@pytest.fixture
def new_page(browser):
    """new_page(width=360, has_touch=True): a blank page. The test fails if it asks for anything beyond loopback."""
    pages = []

    def new(**options):
        pages.append(driving.new_page(browser, **options))
        return pages[-1]

    yield new
    for page in pages:
        page.context.close()
    assert [url for page in pages for url in page.outside] == []


@pytest.fixture
def open_page(new_page, request):
    """open_page("regles/actions", width=360): the live page, from the shared server unless given `server=`."""

    def visit(name, server=None, **options):
        return driving.visit(new_page(**options), server or request.getfixturevalue("server"), name)

    return visit
