"""A damaged data file is reported by name, with its cause."""

import pytest

from exil_core.engine.errors import ExilError
from exil_core.engine.rulings import read_rulings
from exil_core.engine.tables import Table
from exil_core.rules.checks import Degree
from exil_core.rules.folder import DATA

TABLE = """title = "Degrés"
[columns]
lowest = { label = "Marge", format = "band" }
[rows]
low = { name = "petit", lowest = 1 }
high = { name = "très grand", lowest = 4 }
"""


def load(folder, text, encoding="utf-8"):
    path = folder / "degrees.toml"
    path.write_text(text, encoding=encoding)
    return Table(path, Degree, required=("low",)).printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_rows_are_found_by_key_name_and_band(tmp_path, encoding):
    rows = load(tmp_path, TABLE, encoding)
    assert rows["high"] == rows["TRES GRAND"] == rows.band(4) == rows.band(99)
    assert rows.band(3) == rows.band(0) == rows["low"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lowest = 4", "lowest = ", "ligne 6"),
        ("lowest = 4", 'lowest = "quatre"', "high.*nombre entier.*quatre"),
        ("lowest = 4", "lowest = 4.5", "nombre entier"),
        ("lowest = 4", "lowest = -4", "minimum"),
        ("lowest = 4", "lowest = 400", "maximum"),
        ("lowest = 4", "lowest = 1", "croissant"),
        ("lowest = 4", "lowest = 4, lowets = 5", "lowets"),
        (", lowest = 4", "", "il manque.*lowest"),
        ("low =", "other =", "il manque la ligne.*low"),
        ('title = "Degrés"', "", "il manque.*title"),
        ("lowest = {", "lwest = {", "colonne.*lwest"),
        ("4 }\n", "4", "tronqué"),
    ],
)
def test_a_damaged_table(tmp_path, old, new, cause):
    with pytest.raises(ExilError, match=cause) as error:
        load(tmp_path, TABLE.replace(old, new))
    assert "degrees.toml" in str(error.value)


def test_a_table_in_another_encoding(tmp_path):
    with pytest.raises(ExilError, match="UTF-8"):
        load(tmp_path, TABLE, "cp1252")


def test_a_missing_table(tmp_path):
    with pytest.raises(ExilError, match=r"absent\.toml est introuvable"):
        Table(tmp_path / "absent.toml", Degree).printed  # noqa: B018


def test_a_damaged_ruling(tmp_path):
    path = tmp_path / "principes.toml"
    path.write_text('[C1]\nkind = "gap"\n', encoding="utf-8")
    with pytest.raises(ExilError, match=r"principes\.toml, arbitrage C1.*il manque.*section"):
        read_rulings(path)


def test_every_table_file_is_declared_and_sound():
    DATA.check()
    assert set(DATA.tables) == {path.stem for path in (DATA.path / "tables").iterdir()}
