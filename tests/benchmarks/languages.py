"""Opening a page in English against French, and a passage's costs in a page with ten times the passages.

    python -m tests.benchmarks.languages [PAGE...]

Each visit is a first one, with an empty browser cache, once the server has made the page's English results.
"""

import os
import sys
import time
from pathlib import Path
from statistics import median

from exil_widgets.contents import read_book
from exil_widgets.folders import scratch_environment
from exil_widgets.translation import editing
from exil_widgets.translation.pages import page_twins
from exil_widgets.translation.passages import passages
from exil_widgets.translation.shelf import language_of
from tests.benchmarks.pages import time_visit
from tests.browser import driving
from tests.toy_book import write_notebook
from tests.translation.small_book import DOMAIN, PAGE, RULE, RULE_IN_ENGLISH, write_book

ROUNDS = 7


def compare(browser, server, name):
    with browser.new_context() as context:
        panels = driving.visit(context.new_page(), server, name).locator(".exil-panel").count()
    urls = [f"{server.url(name)}&lang={code}" for code in ("en", "fr")]
    rounds = [[time_visit(browser, url, panels) for url in urls] for _ in range(ROUNDS + 1)][1:]
    english, french = ([median(moments) for moments in zip(*side, strict=True)] for side in zip(*rounds, strict=True))
    ratios = (f"{en:4.0f}/{fr:4.0f} ms = {en / fr:.2f}" for en, fr in zip(english, french, strict=True))
    print("{:26} readable {}   live {}".format(name, *ratios), flush=True)


def milliseconds(work):
    def once():
        start = time.process_time()
        work()
        return 1000 * (time.process_time() - start)

    return median(once() for _ in range(ROUNDS))


def review(folder: Path, count):
    book = read_book(write_book(folder / str(count)))
    write_notebook(book.pages[PAGE].path, *(f"{RULE} Cas {number}." for number in range(count)))
    for number, passage in enumerate(passages(book, "en", DOMAIN)):
        last = editing.propose(passage, f"{RULE_IN_ENGLISH} Case {number}.")
    drafts = (f"{RULE_IN_ENGLISH} Case {count - 1}{'!' * marks}" for marks in range(99))
    listing = milliseconds(lambda: [one.status for one in passages(book, "en", DOMAIN)])
    preview = milliseconds(lambda: editing.preview(last, next(drafts)))
    saving = milliseconds(lambda: editing.comment(last, "Vu."))
    print(f"{count:4} passages: list {listing:.1f} ms, preview {preview:.1f} ms, save {saving:.1f} ms")


def main():
    book = read_book()
    print("Target: 1.10")
    with driving.temporary_server() as server, driving.chromium() as browser:
        os.environ.update(scratch_environment(server.home))
        page_twins(book, language_of("en"), book.pages)
        for name in sys.argv[1:] or ["regles/actions", "regles/contact"]:
            compare(browser, server, name)
        for count in (60, 600):
            review(server.home, count)


if __name__ == "__main__":
    main()
