"""A printed table: a data file that an editor can read, checked when it is first used."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar

from annotated_types import Len

from exil_core.engine.errors import ExilError, one_of, whole
from exil_core.engine.files import Strict, read_toml, validated
from exil_core.engine.names import Names
from exil_core.engine.wording import marked_table
from exil_core.text import Text, _


@dataclass(frozen=True, kw_only=True)
class Row(Strict):
    """What every row has. Its note and rulings are printed under the table."""

    name: Annotated[str, Len(1, 120)]
    note: str = ""
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Figure(Row):
    """A figure that the text gives outside any table, with the bounds within which the rules still work."""

    value: int
    unit: str = ""
    lowest: int = 0
    highest: int = 999

    def __post_init__(self) -> None:
        whole(self.value, self.name, self.lowest, self.highest)


@dataclass(frozen=True)
class Column(Strict):
    """`band` marks lower bounds, which rise down the table and print as ranges: 1–3, 4–6, 7+."""

    label: str
    format: Literal["plain", "signed", "band"] = "plain"
    unit: str = ""


@dataclass(frozen=True)
class TableFile(Strict):
    """A file's contents. Only the fields named under `columns` are printed."""

    title: str
    columns: dict[str, Column]
    rows: Annotated[dict[str, dict[str, Any]], Len(1)]
    note: str = ""
    rulings: tuple[str, ...] = ()


R = TypeVar("R", bound=Row, covariant=True)


class Rows(Mapping[str, R]):
    """A table's rows in printed order, by key. A row's name works as its key, however it is typed."""

    def __init__(self, title: str, rows: dict[str, R], band: str | None) -> None:
        self._title = title
        self._rows = rows
        self._bands = [(getattr(row, band), row) for row in rows.values()] if band else []

    def __getitem__(self, key: str) -> R:
        return self._rows.get(key) or self._rows[self.key(key)]

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def key(self, name: str) -> str:
        return name if name in self._rows else self._keys[name]

    def band(self, value: int) -> R:
        """The row whose band holds `value`; the first row if it is below them all."""
        return next((row for lowest, row in reversed(self._bands) if lowest <= value), self._bands[0][1])

    @cached_property
    def _keys(self) -> Names[str]:
        return Names(self._title, ((row.name, key) for key, row in self._rows.items()))


def row_names(rows: Mapping[str, Row]) -> dict[str, str]:
    """Each row's name by its key, as a list of choices wants them."""
    return {key: row.name for key, row in rows.items()}


class Table(Generic[R]):
    """Where a table's file is and what its rows hold. `rules[TABLE]` gives the rows, house rules applied."""

    def __init__(self, path: Path, row: type[R], required: tuple[str, ...] = ()) -> None:
        self.id = path.stem
        self.path = path
        self.row = row
        self._required = required

    @cached_property
    def file(self) -> TableFile:
        data = marked_table(read_toml(self.path), self.path)
        contents = validated(TableFile, data, _("Fichier {file}", file=self.path))
        for key in self._required:
            if key not in contents.rows:
                raise ExilError(_("Fichier {file} — il manque la ligne « {key} ».", file=self.path, key=key))
        for name in contents.columns:
            one_of(name, _("Fichier {file}, colonne", file=self.path), self.row.__dataclass_fields__)
        return contents

    @cached_property
    def printed(self) -> Rows[R]:
        return self._rows({}, _("Fichier {file}", file=self.path))

    @property
    def cited_rulings(self) -> list[str]:
        return list(dict.fromkeys([*self.file.rulings, *(key for row in self.printed.values() for key in row.rulings)]))

    def changed(self, figures: Mapping[tuple[str, str], object]) -> Rows[R]:
        """The rows with some figures replaced, each given by row key and column."""
        changes: dict[str, dict[str, object]] = {}
        for (row, column), value in figures.items():
            changes.setdefault(row, {})[column] = value
        return self._rows(changes, _("Règle maison de la table « {title} »", title=self.file.title))

    def _rows(self, changes: Mapping[str, Mapping[str, object]], where: Text) -> Rows[R]:
        rows = {
            key: validated(
                self.row, {**cells, **changes.get(key, {})}, _("{where}, ligne « {key} »", where=where, key=key)
            )
            for key, cells in self.file.rows.items()
        }
        band = next((name for name, column in self.file.columns.items() if column.format == "band"), None)
        if band and any(getattr(low, band) >= getattr(high, band) for low, high in pairwise(rows.values())):
            raise ExilError(_("{where} — les tranches doivent aller en croissant.", where=where))
        return Rows(self.file.title, rows, band)
