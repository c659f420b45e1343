"""The combat chapters leave out no ruling and no table."""

import tomllib

import pytest
from bs4 import BeautifulSoup

from exil_core.rules.folder import DATA
from exil_core.text import typeset
from exil_widgets.contents import read_book

TABLES = {
    "contact": "combat_figures melee_pass_tiers melee_passes",
    "tir": "range_bands shooter_movements shot_figures minimum_margins ranged_pass_tiers ranged_passes"
    " stray_shot_tiers stray_shot_victims firearm_mishaps",
    "combat-avance": "called_shots physique_damage",
    "armes": "melee_weapons missile_weapons improvised_weapons firearms armours shields",
}


@pytest.mark.parametrize("chapter", TABLES)
def test_a_chapter_prints_its_rulings_and_tables(chapter):
    cells = read_book().pages[f"regles/{chapter}"].notebook.cells
    html = "".join(output.data["text/html"] for cell in cells for output in cell.get("outputs", []))
    page = BeautifulSoup(html, "html.parser")
    recorded = tomllib.loads((DATA.path / "rulings" / f"{chapter}.toml").read_text(encoding="utf-8"))
    assert recorded.keys() <= {note["data-key"] for note in page.select(":is(.exil-printed, .exil-rulings) details")}
    titles = {typeset(DATA.tables[name].file.title) for name in TABLES[chapter].split()}
    assert titles <= {caption.text for caption in page.select(".exil-printed > figcaption")}
