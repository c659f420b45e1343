"""A table's own version of a game: other readings, other figures, and rows of its own."""

from collections.abc import Iterable, Mapping
from numbers import Real
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from exil_core.engine.arguments import bounded, finite
from exil_core.engine.errors import ExilError, one_of, quoted, wrong_kind
from exil_core.engine.files import validated
from exil_core.engine.folder import DataFolder
from exil_core.engine.rulings import Reading, Ruling, SwitchValue
from exil_core.engine.tables import Figure, Row, Rows, Table
from exil_core.text import _

T = TypeVar("T")
R = TypeVar("R", bound=Row)


class Switch(Generic[T]):
    """An attribute whose choices and default come from a ruling's record."""

    def __init__(self, ruling: str) -> None:
        self.ruling = ruling

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, rules: "HouseRules", owner: type) -> T:
        if rules is None:
            return self
        value = rules.switches.get(self._name, rules.data.ruling(self.ruling).default)
        vars(rules)[self._name] = value  # later reads are plain attribute reads
        return cast(T, value)


class HouseRules:
    """Immutable and hashable. A game subclasses it with its data folder and its switches.

    `figures` replaces cells, each named "table.row.column"; `additions` are rows of the table's own making.
    """

    data: ClassVar[DataFolder]
    switches: Mapping[str, SwitchValue]
    figures: Mapping[str, SwitchValue]
    additions: tuple[Row, ...]
    _rows: dict[Table[Any], Rows[Any]]
    _identity: tuple[object, ...]
    _hash: int

    def __init__(
        self,
        *,
        figures: Mapping[str, SwitchValue] | None = None,
        additions: Iterable[Row] = (),
        **switches: SwitchValue,
    ) -> None:
        chosen = {name: self.switch(name).accept(value) for name, value in switches.items()}
        chosen = {name: value for name, value in chosen.items() if value != self.switch(name).default}
        figures = {self._cell(path): value for path, value in _given_figures(figures).items()}
        rows = self._changed_tables(figures)
        added = tuple(checked_row(row) for row in _given_rows(additions))
        identity = (frozenset(chosen.items()), frozenset(figures.items()), added)
        vars(self).update(
            switches=MappingProxyType(chosen),
            figures=MappingProxyType(figures),
            additions=added,
            _rows=rows,
            _identity=identity,
            _hash=hash(identity),
        )

    def __getitem__(self, table: Table[R]) -> Rows[R]:
        return self._rows.get(table) or table.printed

    def figure(self, table: Table[Figure], key: str) -> int:
        return self[table][key].value

    def added(self, kind: type[R]) -> list[R]:
        return [row for row in self.additions if type(row) is kind]

    def but(
        self,
        *,
        figures: Mapping[str, SwitchValue] | None = None,
        additions: Iterable[Row] = (),
        **switches: SwitchValue,
    ) -> Self:
        """These rules with some more changes."""
        return type(self)(
            figures={**self.figures, **_given_figures(figures)},
            additions=(*self.additions, *_given_rows(additions)),
            **{**self.switches, **switches},
        )

    def without_additions(self) -> Self:
        return type(self)(figures=self.figures, additions=(), **self.switches) if self.additions else self

    def under(self, ruling: Ruling, reading: Reading) -> Self:
        """These rules with one of a ruling's readings in force."""
        contested = {path for other in ruling.readings for path in other.figures}
        kept = {path: value for path, value in self.figures.items() if path not in contested}
        switches = {**self.switches, **({ruling.switch: reading.value} if ruling.switch else {})}
        return type(self)(figures=kept | reading.figures, additions=self.additions, **switches)

    def reading(self, ruling: Ruling) -> Reading:
        """The reading in force."""
        for reading in ruling.readings:
            if reading.figures and reading.figures.items() <= self.figures.items():
                return reading
        value = self.switches.get(ruling.switch, ruling.default)
        unlisted = Reading(str(_("Valeur choisie par la table : {value}.", value=value)), value, str(value))
        return next((reading for reading in ruling.readings if reading.value == value), unlisted)

    @classmethod
    def switch_names(cls) -> list[str]:
        return [name for name, member in vars(cls).items() if isinstance(member, Switch)]

    @classmethod
    def switch(cls, name: str) -> Ruling:
        """The ruling behind a switch."""
        return cls.data.ruling(vars(cls)[one_of(name, _("Règle maison"), cls.switch_names())].ruling)

    def _cell(self, path: str) -> str:
        """`path` with its row given by key, so that a cell has one name."""
        if not isinstance(path, str) or path.count(".") != 2:
            raise ExilError(_("Règle maison : « {path} » doit s'écrire table.ligne.colonne.", path=quoted(path)))
        table, row, column = path.split(".")
        return f"{table}.{self.data.find_table(table).printed.key(row)}.{column}"

    def _changed_tables(self, figures: Mapping[str, SwitchValue]) -> dict[Table[Any], Rows[Any]]:
        cells: dict[Table[Any], dict[tuple[str, str], object]] = {}
        for path, value in figures.items():
            table, row, column = path.split(".")
            cells.setdefault(self.data.find_table(table), {})[row, column] = value
        return {table: table.changed(changes) for table, changes in cells.items()}

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable: use .but({name}=...)")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        parts = {**self.switches, "figures": dict(self.figures), "additions": self.additions}
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in parts.items() if v not in ({}, ()))})"


def _given_figures(figures: object) -> Mapping[str, SwitchValue]:
    if not isinstance(figures, Mapping | None):
        raise wrong_kind(figures, "figures", _("un dictionnaire"))
    for path, value in (figures or {}).items():
        if not isinstance(value, Real | str):
            raise wrong_kind(value, str(quoted(path)), _("un nombre entier ou un texte"))
    return figures or {}


def _given_rows(additions: object) -> tuple[Row, ...]:
    if isinstance(additions, str) or not isinstance(additions, Iterable):
        raise wrong_kind(additions, "additions", _("une liste"))
    return bounded(additions, "additions")


def checked_row(row: R) -> R:
    """A row written in Python, held to the same bounds as a printed one."""
    if not isinstance(row, Row):
        raise ExilError(_("« {row} » n'est pas une ligne de table.", row=quoted(row)))
    cells = {name: finite(value, name) for name, value in vars(row).items()}
    return validated(type(row), cells, _("« {name} »", name=quoted(row.name)))
