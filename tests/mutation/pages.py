"""nbval's comparison without a kernel: each cell of the book must print what it has stored.

Only the mutation commands collect this file, as a mutant cannot reach into a kernel.
"""

import ast
from functools import cache

import pytest

from exil_widgets.contents import read_book

PAGES = {name: page for name, page in read_book().pages.items() if not page.is_dashboard}
CELLS = {
    f"{name}-{place}": (name, cell)
    for name, page in PAGES.items()
    for place, cell in enumerate(page.notebook.cells)
    if cell.get("outputs")
}


@cache
def imports(page):
    names = {}
    for cell in PAGES[page].notebook.cells:
        if cell.cell_type == "code" and not cell.outputs:
            exec(cell.source, names)
    return names


def prints_as_stored(key):
    page, cell = CELLS[key]
    *statements, last = map(ast.unparse, ast.parse(cell.source).body)
    exec("\n".join(statements), imports(page))
    shown = eval(last, imports(page))
    html = shown._repr_html_() if hasattr(shown, "_repr_html_") else shown._repr_mimebundle_()[0]["text/html"]
    return html == cell.outputs[0].data["text/html"]


for name in PAGES:
    imports(name)  # once, before the mutants fork


@pytest.mark.parametrize("key", CELLS)
def test_cell(key):
    assert prints_as_stored(key)
