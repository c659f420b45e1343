"""What nbval would let through: a cell that never ran, a stored error, a page that nothing links."""

import subprocess
import sys

import pytest

from exil_widgets.commands.refresh import refresh
from exil_widgets.contents import SHIPPED_BOOK, read_book
from exil_widgets.kernels import WIDGET_VIEW
from tests.toy_book import COUNTER, code, write_notebook

PAGES = read_book().pages


def test_the_contents_list_every_notebook():
    notebooks = {path for path in SHIPPED_BOOK.rglob("*.ipynb") if not {".ipynb_checkpoints", "_build"} & {*path.parts}}
    assert notebooks == {page.path for page in PAGES.values()}


@pytest.mark.parametrize("name", PAGES)
def test_page_is_stored_as_exil_refresh_leaves_it(name):
    notebook = PAGES[name].notebook
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    outputs = [output for cell in cells for output in cell.outputs]
    assert PAGES[name].title != name
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert not [output for output in outputs if output.output_type == "error" or output.get("name") == "stderr"]
    assert not [output for output in outputs if WIDGET_VIEW in output.get("data", {})]
    assert "widgets" not in notebook.metadata
    assert not [cell for cell in cells if "nbval" in f"{cell.source}{cell.metadata}".lower()], "a cell escapes nbval"


def test_nbval_compares_a_widgets_twin(tmp_path, pytestconfig):
    same = write_notebook(tmp_path / "same.ipynb", code(COUNTER))
    refresh(same)
    stored = same.read_text(encoding="utf-8")
    (tmp_path / "changed.ipynb").write_text(stored.replace("figé", "faux", 1), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-c", pytestconfig.inipath, "-p", "no:cacheprovider", tmp_path]
    report = subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout
    assert "1 failed, 1 passed" in report
    assert "text/html" in report
