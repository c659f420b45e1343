"""Every table and ruling of every game is printed somewhere, where nbval then guards its figures."""

import importlib
import pkgutil
from functools import cache

import pytest
from bs4 import BeautifulSoup

from exil_core import companions
from exil_core.text import typeset
from exil_widgets.contents import read_book

PAGES = read_book().pages
GAMES = {"exil_core.rules": "regles/"} | {
    f"{companions.__name__}.{game.name}": f"compagnons/{game.name.replace('_', '-')}"
    for game in pkgutil.iter_modules(companions.__path__)
    if game.ispkg
}


@cache
def printed(prefix):
    cells = [cell for name, page in PAGES.items() if name.startswith(prefix) for cell in page.notebook.cells]
    html = "".join(output.data.get("text/html", "") for cell in cells for output in cell.get("outputs", []))
    return BeautifulSoup(html, "html.parser")


def data(package):
    return importlib.import_module(f"{package}.folder").DATA


@pytest.mark.parametrize("package", GAMES)
def test_every_ruling_is_shown(package):
    shown = {note["data-key"] for note in printed(GAMES[package]).select(".exil-ruling")}
    assert data(package).rulings.keys() - shown == set()


@pytest.mark.parametrize("package", GAMES)
def test_every_table_is_printed(package):
    shown = {caption.text for caption in printed(GAMES[package]).select(".exil-printed > figcaption")}
    missing = {table.id for table in data(package).tables.values() if typeset(table.file.title) not in shown}
    assert missing <= {"lexicon"}  # printed as a list of definitions, and holds no figure
