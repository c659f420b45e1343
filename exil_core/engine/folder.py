"""A game's data: the tables and rulings kept in its package."""

import importlib
import pkgutil
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from exil_core.engine.errors import ExilError
from exil_core.engine.rulings import Ruling, read_rulings
from exil_core.engine.tables import Row, Table
from exil_core.text import _

R = TypeVar("R", bound=Row)


class DataFolder:
    """`data/tables/<id>.toml` and `data/rulings/<chapter>.toml`, read when first needed."""

    def __init__(self, package: str, path: Path) -> None:
        self._package = package
        self.path = path
        self._declared: dict[str, Table[Row]] = {}

    def table(self, name: str, row: type[R], required: tuple[str, ...] = ()) -> Table[R]:
        """Declare a table, beside the rule that reads it. `required` lists the keys that the code relies on."""
        table = Table(self.path / "tables" / f"{name}.toml", row, required)
        self._declared[name] = table
        return table

    def find_table(self, name: str) -> Table[Row]:
        """A table by id; the game's other modules are only imported if it is not declared yet."""
        if name not in self._declared and name not in self.tables:
            choices = ", ".join(self.tables)
            raise ExilError(_("Table inconnue : « {name} ». Au choix : {choices}.", name=name, choices=choices))
        return self._declared[name]

    @cached_property
    def tables(self) -> dict[str, Table[Row]]:
        for module in pkgutil.walk_packages([str(self.path.parent)], f"{self._package}."):
            importlib.import_module(module.name)
        return dict(sorted(self._declared.items()))

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        files = sorted((self.path / "rulings").glob("*.toml"))
        return {ruling.id: ruling for file in files for ruling in read_rulings(file)}

    def ruling(self, key: str) -> Ruling:
        if key not in self.rulings:
            raise ExilError(_("L'arbitrage {key} manque dans {folder}.", key=key, folder=self.path / "rulings"))
        return self.rulings[key]

    def check(self) -> None:
        """Read everything now, so that a damaged file is reported before anyone plays."""
        for table in self.tables.values():
            for key in table.cited_rulings:
                self.ruling(key)
