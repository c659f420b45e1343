"""A copy of the book whose pages also hold a bare slider and a bare button, each bound to a label.

Ours and the bare control then share a server, a kernel and a browser, and take turns.
"""

from contextlib import contextmanager
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

import nbformat

from exil_widgets.contents import SHIPPED_BOOK, read_book
from tests.browser import driving

BARE_CONTROLS = """
import ipywidgets

bare_slider, bare_button, bare_label = ipywidgets.IntSlider(max=100_000), ipywidgets.Button(), ipywidgets.Label("0")
bare_slider.observe(lambda change: setattr(bare_label, "value", str(change.new)), "value")
bare_button.on_click(lambda button: setattr(bare_label, "value", str(int(bare_label.value) + 1)))
ipywidgets.HBox([bare_slider, bare_button, bare_label.add_class("bare-label")]).add_class("bare")
"""


def script(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def add_bare_controls(path):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(BARE_CONTROLS))
    nbformat.write(notebook, path)


@contextmanager
def staged_book(*only):
    with TemporaryDirectory() as scratch:
        book = read_book(copytree(SHIPPED_BOOK, Path(scratch, "book")))
        for name in only or [name for name, page in book.pages.items() if page.has_code]:
            add_bare_controls(book.pages[name].path)
        yield book


def with_stopwatch(page):
    page.evaluate(script("stopwatch.js"))
    return page


@contextmanager
def opened(browser, server, name):
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:  # Routes would slow the loading.
        page = driving.visit(context.new_page(), server, name)
        page.add_style_tag(content=".bare { position: fixed; bottom: 0; z-index: 9; }")
        page.locator(".bare-label").wait_for()
        yield with_stopwatch(page)
