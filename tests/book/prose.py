"""Ties each figure in a page's prose to the data, to the core or to what a cell prints.

A claim is a tuple: a piece of prose with `#` for its figures, then where they come from, in order. A source is a
number, or a piece of the first output after that prose to contain it, again with `#`. nbval holds outputs to the code.
"""

import re

from bs4 import BeautifulSoup

from exil_widgets.contents import read_book
from tests.driver import plain

# Smaller words are left to grammar: « un seul dé », « les deux ».
WORDS = {"quatre": 4, "cinq": 5, "six": 6, "sept": 7, "huit": 8, "neuf": 9, "dix": 10, "onze": 11, "douze": 12}
WORDS |= {"quinze": 15, "vingt": 20, "trente": 30, "cent": 100}
FIGURE = rf"(\d+|\b(?:{'|'.join(WORDS)})\b)"
MARKUP = r"\]\([^)]*\)|[*\[]|(?m:^(> )?\d\. )|\b[dC]\d+\b"


def pages(*prefixes):
    return [name for name in read_book().pages if name.startswith(prefixes)]


def find(template, text):
    return re.search(re.escape(template).replace(r"\#", FIGURE), text, re.IGNORECASE)


def figures(match):
    return [WORDS.get(figure.lower()) or int(figure) for figure in match.groups()]


def shown(cell):
    html = "".join(output.data.get("text/html", "") for output in cell.get("outputs", []))
    page = BeautifulSoup(html, "html.parser")
    for unchosen in page.select(".exil-choices > i"):
        unchosen.decompose()
    return plain(page.get_text(" "))


def unclaimed_figures(name, claims, no_claim):
    """Checks the claims, and returns the figures left that the pattern `no_claim` does not excuse."""
    cells = read_book().pages[name].notebook.cells
    prose = [plain(re.sub(MARKUP, "", cell.source)) if cell.cell_type == "markdown" else "" for cell in cells]
    outputs = [shown(cell) for cell in cells]
    for claim, *sources in claims:
        at, said = next(((at, said) for at, text in enumerate(prose) if (said := find(claim, text))), (0, None))
        assert said, f"« {claim} » has left the page"
        expected = []
        for source in sources:
            if isinstance(source, int):
                expected.append(source)
                continue
            found = find(source, " ".join(outputs[at:] + outputs[:at]))
            assert found, f"no output shows « {source} »"
            expected += figures(found)
        assert figures(said) == expected, f"« {said[0]} » should say {expected}"
        prose[at] = prose[at].replace(said[0], re.sub(FIGURE, "…", said[0], flags=re.IGNORECASE), 1)
    left = re.sub(no_claim, "", " ".join(prose))
    return re.findall(rf"(.{{0,30}}{FIGURE}.{{0,20}})", left, re.IGNORECASE)
