"""Opening a page in English against French. By default it takes one page, drawn by the seed.

Each visit is a first one, with an empty browser cache, once the server has made the page's English results.
"""

import os
from unittest.mock import patch

from exil_widgets.contents import read_book
from exil_widgets.folders import scratch_environment
from exil_widgets.translation.pages import page_twins
from exil_widgets.translation.shelf import language_of
from tests.benchmarks.pages import visit_rows
from tests.browser import driving

TARGET, ROUNDS = 1.1, 7


def rows(run):
    book = read_book()
    with driving.temporary_server() as server, driving.chromium() as browser:
        with patch.dict(os.environ, scratch_environment(server.home)):
            page_twins(book, language_of("en"), book.pages)
        for name in run.pages_of(book, sample=1):
            with browser.new_context() as context:
                panels = driving.visit(context.new_page(), server, name).locator(".exil-panel").count()
            urls = [f"{server.url(name)}&lang={code}" for code in ("en", "fr")]
            yield from visit_rows(browser, f"{name} in English", urls, panels, (TARGET, TARGET), ROUNDS)
