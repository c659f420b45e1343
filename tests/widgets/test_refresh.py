import json

from click.testing import CliRunner

from exil_widgets.cli import main
from exil_widgets.commands.refresh import refresh
from exil_widgets.folders import user_folder
from tests.toy_book import COUNTER, TWIN, code, write_notebook


def test_the_same_sources_give_the_same_bytes(tmp_path):
    first, second = (write_notebook(tmp_path / name, "# Titre", code(COUNTER), "a", "a") for name in ("a", "b"))
    assert first.read_bytes() != second.read_bytes()
    assert CliRunner().invoke(main, ["refresh", str(first), str(second)]).exit_code == 0
    assert first.read_bytes() == second.read_bytes()
    assert not refresh(first)
    [output] = json.loads(first.read_bytes())["cells"][1]["outputs"]
    assert output["data"] == {"text/html": [TWIN], "text/plain": ["Compteur"]}


def test_a_failure_is_named_and_leaves_the_file_alone(tmp_path):
    path = write_notebook(tmp_path / "panne.ipynb", code("1 / 0"))
    before = path.read_bytes()
    result = CliRunner().invoke(main, ["refresh", str(path)])
    assert result.exit_code == 1
    assert "panne.ipynb" in result.stderr
    assert "ZeroDivisionError" in result.stderr
    assert path.read_bytes() == before


def test_cells_do_not_see_the_users_folder(tmp_path):
    source = "from exil_widgets.folders import user_folder\n(user_folder() / 'trace').touch()"
    assert refresh(write_notebook(tmp_path / "a.ipynb", code(source)))
    assert not (user_folder() / "trace").exists()
