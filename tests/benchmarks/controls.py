"""From a control to its painted result, for every panel, against a bare slider bound to a label.

    python -m tests.benchmarks.controls [PAGE...]

The slider is added to a copy of each page, so both share a server, a kernel and a browser, and they take turns.
The first control of each kind in a panel is timed. Target: a ratio of medians of at most 2.
"""

import sys
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

from exil_widgets.contents import SHIPPED_BOOK, read_book
from tests.browser import driving

ROUNDS = 21
STOPWATCH = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
BARE_SLIDER = """
import ipywidgets

bare_slider, bare_label = ipywidgets.IntSlider(max=100_000), ipywidgets.Label("0").add_class("bare-label")
bare_slider.observe(lambda change: setattr(bare_label, "value", str(change.new)), "value")
ipywidgets.VBox([bare_slider, bare_label])
"""


def add_bare_slider(path):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(BARE_SLIDER))
    nbformat.write(notebook, path)


def time_page(browser, server, name):
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = driving.visit(context.new_page(), server, name)
        for panel in page.locator(".exil-panel").all():
            title = panel.inner_text().strip().partition("\n")[0][:36]
            for kind, pairs in panel.evaluate(STOPWATCH, ROUNDS).items():
                ours, bare = map(median, zip(*pairs, strict=True))
                yield ours / bare, f"{ours:5.1f}/{bare:4.1f} ms  {name:24} {title:36} {kind}"


def main():
    with TemporaryDirectory() as scratch:
        book = read_book(copytree(SHIPPED_BOOK, Path(scratch, "book")))
        names = sys.argv[1:] or [name for name, page in book.pages.items() if page.has_code]
        for name in names:
            add_bare_slider(book.pages[name].path)
        with driving.temporary_server("--book", book.folder) as server, driving.chromium() as browser:
            rows = [row for name in names for row in time_page(browser, server, name)]
    for ratio, line in sorted(rows, reverse=True):
        print(f"{ratio:4.2f}  {line}")


if __name__ == "__main__":
    main()
