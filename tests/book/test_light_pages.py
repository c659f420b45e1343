"""A page pays nothing for the other games."""

import ast
import subprocess
import sys

from exil_widgets.contents import read_book

PAGES = read_book().pages
HEAVY = ("exil_core.companions", "exil_widgets.companions", "exil_core.analysis.five_games", "icepool")


def heavy_modules(names, heavy=HEAVY):
    """What the imports of these pages load in a new interpreter."""
    cells = [[cell.source for cell in PAGES[name].notebook.cells if cell.cell_type == "code"] for name in names]
    imports = [
        ast.unparse(node)
        for sources in cells
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert imports
    program = "\n".join([*imports, "import sys", "print(*sys.modules)"])
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8", check=True)
    return [module for module in loaded.stdout.split() if module.startswith(heavy)]


def test_exil_pages_load_no_companion_and_no_icepool():
    names = [name for name in PAGES if name.startswith(("regles/", "apprendre/", "table/"))]
    assert heavy_modules(names) == []


def test_a_companion_page_loads_its_own_game_only():
    games = {module.split(".")[2] for module in heavy_modules(["compagnons/mir-combat"]) if module.count(".") > 1}
    assert games == {"mir"}


def test_a_companion_page_loads_none_of_exils_rules():
    names = [name for name in PAGES if name.startswith("compagnons/") and name != "compagnons/comparaison"]
    assert heavy_modules(names, "exil_core.rules") == []
