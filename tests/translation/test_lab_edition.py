"""The copy that JupyterLab opens, in another language."""

import nbformat

from exil_core.text.language import speaking
from exil_widgets.commands.lab import update_copy
from exil_widgets.contents import read_book
from exil_widgets.translation.markdown import blocks, translated_source
from exil_widgets.translation.shelf import english
from tests.translation.small_book import PAGE, RULE_IN_ENGLISH, ship


def test_prose_and_results_are_translated_once(book, tmp_path):
    ship(book)
    with speaking(english()):
        update_copy(book, tmp_path / "copy")
        assert update_copy(book, tmp_path / "copy") == []
    notebook = nbformat.read(tmp_path / "copy" / f"{PAGE}.ipynb", as_version=4)
    nbformat.validate(notebook)
    opening, cell, rest = notebook.cells
    assert opening.source == f"# Weapons\n\n{RULE_IN_ENGLISH}"
    assert "Chance: 12.5%" in cell.outputs[0].data["text/html"]
    assert rest.source.startswith("## A weapon's lethality\n\n| Weapon | 2,5 % |\n|---|---|\n\n- A *rapier* pierces.")


def test_every_passage_of_the_book_is_found_in_its_markdown():
    pages = read_book().pages.values()
    for source in (cell.source for page in pages for cell in page.notebook.cells if cell.cell_type == "markdown"):
        wording = {block.french: f"{block.french} bis" for block in blocks(source)}
        translated = blocks(translated_source(source, wording.get))
        assert [(one.role, one.french) for one in translated] == [
            (one.role, wording[one.french]) for one in blocks(source)
        ]
