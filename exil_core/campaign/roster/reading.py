"""A roster's bytes as checked rows, or one error that names every bad cell."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from exil_core.campaign.roster.cells import as_number, is_blank, read_whole
from exil_core.campaign.roster.columns import (
    ENGLISH_NAME,
    EQUIPMENT,
    KNOWN,
    PREFIXES,
    Column,
    close_to,
    holds_levels,
    is_empty,
    is_french_export,
    misspelt,
    named,
)
from exil_core.campaign.roster.grids import HEADER_WITHIN, Grid, Line, read_csv
from exil_core.campaign.roster.limits import LONGEST_CELL, check_columns, check_rows, check_size
from exil_core.campaign.roster.problems import Place, RosterError
from exil_core.engine.errors import ExilError
from exil_core.rules.character import checked_name
from exil_core.rules.ranks import HIGHEST_LEVEL
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.rules.talent_names import typed_talent
from exil_core.text import Text, _, fold
from exil_core.text.language import FRENCH, Language, current_language, speaking

Edition = Callable[[], Language]

_NAME = Column("known", "name")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass
class Entry:
    """What one row says. None takes a Talent or a piece of equipment away, and an empty note is removed."""

    place: Place
    values: dict[str, Any] = field(default_factory=dict)
    talents: dict[str, int | None] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)


class Roster(NamedTuple):
    """`remarks` say what was left out or looks odd."""

    entries: list[Entry]
    remarks: list[Text]


def read_roster(
    data: bytes,
    rules: Rulebook = STANDARD,
    talents: Collection[str] = (),
    notes: Collection[str] = (),
    english: Edition = current_language,
) -> Roster:
    """CSV or xlsx, told apart by their contents. `talents` and `notes` are the names that are in use already.

    Weapons and Talents may be named in French, and in the reader's language or, under a « Name » header, in `english`.
    Under the headers of a French export, Talents are named in French alone.
    """
    check_size(len(data))
    reader = _Reader(rules, talents, notes)
    for grid in _rosters(_grids(data), reader.remarks):
        headers = set(map(fold, grid.lines[0].cells.values()))
        with speaking(english() if headers.intersection(map(fold, ENGLISH_NAME)) else current_language()):
            reader.read(grid)
    if reader.problems:
        raise RosterError(reader.problems)
    return Roster(reader.entries, reader.remarks)


def _grids(data: bytes) -> list[Grid]:
    if data.startswith(_OLD_EXCEL) or (data.startswith(_ZIP) and b"opendocument" in data[:100]):
        raise ExilError(_("Ce classeur est au format xls ou ods, ou a un mot de passe : enregistrez-le en xlsx."))
    if data.startswith(_ZIP):
        from exil_core.campaign.roster.workbooks import read_xlsx  # openpyxl is slow to import

        return read_xlsx(data)
    return [read_csv(data, _header_score)]


def _header_score(line: Line) -> int:
    """0 without a Nom, and else more for each other column of the sheet."""
    columns = [named(cell) for cell in line.cells.values() if len(cell) < 30]
    return sum(column.kind == "known" for column in set(columns)) if _NAME in columns else 0


def _rosters(grids: list[Grid], remarks: list[Text]) -> list[Grid]:
    """The sheets that list characters, each from its header down."""
    found: dict[int, tuple[int, Grid]] = {}
    for index, grid in enumerate(grids):
        scores = [_header_score(line) for line in grid.lines[:HEADER_WITHIN]]
        if any(scores):
            found[index] = max(scores), grid._replace(lines=grid.lines[scores.index(max(scores)) :])
    if not found:
        raise ExilError(_missing_header(grids))
    if len(found) > 1:
        titles = ", ".join(grid.title for __, grid in found.values())
        found = {index: (score, grid) for index, (score, grid) in found.items() if score > 1}
        if not found:
            message = _(
                "Plusieurs feuilles ont une colonne « Nom » ({titles}) :"
                " ajoutez une colonne « PJ » à celles des personnages.",
                titles=titles,
            )
            raise ExilError(message)
    skipped = (grid.title for index, grid in enumerate(grids) if grid.lines and index not in found)
    remarks += (_("La feuille « {title} » ne liste pas de personnages : ignorée.", title=title) for title in skipped)
    return [grid for __, grid in found.values()]


def _missing_header(grids: list[Grid]) -> Text:
    cells = [cell for grid in grids for line in grid.lines[:HEADER_WITHIN] for cell in line.cells.values()]
    if not cells:
        return _("Ce fichier est vide.")
    return _(
        "Il manque une colonne intitulée « Nom », seule obligatoire. Le fichier commence par « {start} ».",
        start="".join(filter(str.isprintable, cells[0][:60])),
    )


class _Reader:
    def __init__(self, rules: Rulebook, talents: Collection[str], notes: Collection[str]) -> None:
        self._rules = rules
        self._talents = {fold(name): name for name in talents}
        self._notes = set(map(fold, notes))
        self._talent_language = FRENCH
        self.entries: list[Entry] = []
        self.remarks: list[Text] = []
        self.problems: list[tuple[Place, Text]] = []

    def read(self, grid: Grid) -> None:
        header, *lines = grid.lines
        lines = [line for line in lines if line.cells != header.cells]
        self._talent_language = FRENCH if is_french_export(header.cells.values()) else current_language()
        columns = self._columns(grid.title, header, lines)
        widths = Counter(line.width for line in lines)
        for line in lines:
            place = Place(grid.title, line.number)
            if line.width > header.width and _splits_a_number(line, widths):
                text = _("cette ligne a trop de virgules. Mettez entre guillemets une valeur qui en contient.")
                self.problems.append((place, text))
            elif _is_footer(line, columns):
                self.remarks.append(_("{place} : ce n'est pas un personnage, la ligne est ignorée.", place=place.text))
            else:
                check_rows(len(self.entries) + 1)
                self.entries.append(self._entry(place, line, header, columns))

    def _columns(self, title: str, header: Line, lines: list[Line]) -> dict[int, Column]:
        under: dict[int, list[str]] = {at: [] for at in header.cells}
        for line in lines:
            for at, cell in line.cells.items():
                under.setdefault(at, []).append(cell)
        check_columns(len(under))
        present = {named(text) for text in header.cells.values()}
        columns: dict[int, Column] = {}
        seen: dict[tuple[str, str], Place] = {}
        for at, cells in sorted(under.items()):
            place = Place(title, header.number, at, header.cells.get(at, ""))
            try:
                columns[at] = column = self._column(place, cells, present)
            except ExilError as error:
                self.problems.append((place, error.message))
                continue
            if (first := seen.setdefault((column.kind, fold(column.name)), place)) != place and column.name:
                self.problems.append((place, _("elle fait double emploi avec la colonne {other}.", other=first.letter)))
        return columns

    def _column(self, place: Place, cells: list[str], present: set[Column]) -> Column:
        if not place.header:
            if is_empty(cells) or _counts_rows(cells):
                return Column("derived", "")
            raise ExilError(_("cette colonne contient « {value} », mais n'a pas de titre.", value=cells[0][:60]))
        column = named(place.header)
        checked_name(column.name, _("Titre de colonne"))
        if column.kind == "derived":
            self.remarks.append(_("La colonne « {name} » est ignorée : la table tient ce compte.", name=column.name))
        if column.kind != "unknown":
            return column
        key, levels = fold(column.name), holds_levels(cells)
        if key in self._talents and (levels or key not in self._notes):
            return Column("talent", self._talents[key])
        if key in self._notes:
            return Column("note", column.name)
        if (french := typed_talent(column.name)) != column.name:
            if self._talent_language is not FRENCH:
                return Column("talent", french)
            if levels:
                self._tell_apart(column.name, str(french))
        meant = misspelt(column.name, levels)
        if meant and Column("known", meant) not in present and not is_empty(cells):
            message = _(
                "vouliez-vous dire « {nearest} » ? Sinon, intitulez-la « {header} ».",
                nearest=KNOWN[meant].headers[0],
                header=PREFIXES["talent" if levels else "note"] + column.name,
            )
            raise ExilError(message)
        if levels and (near := close_to(column.name, self._talents.values())):
            self._tell_apart(column.name, near)
        return Column("talent" if levels or is_empty(cells) else "note", column.name)

    def _tell_apart(self, name: str, near: str) -> None:
        self.remarks.append(_("« {name} » devient un Talent distinct de « {near} ».", name=name, near=near))

    def _entry(self, place: Place, line: Line, header: Line, columns: dict[int, Column]) -> Entry:
        entry = Entry(place)
        for at, column in columns.items():
            try:
                if at in line.broken and column.kind != "derived":
                    raise ExilError(_("cette formule n'a pas de résultat. Recalculez le classeur et enregistrez-le."))
                self._fill(entry, column, line.cells.get(at, ""), header.cells.get(at, ""))
            except ExilError as error:
                self.problems.append((place.at(at, header.cells[at]), error.message))
            if column.kind == "known":
                entry.places[column.name] = place.at(at, header.cells[at])
        return entry

    def _fill(self, entry: Entry, column: Column, text: str, header: str) -> None:
        if len(text) > LONGEST_CELL:
            raise ExilError(_("ce texte dépasse {most} caractères.", most=LONGEST_CELL))
        if column == _NAME:
            entry.values["name"] = checked_name(text, _("Nom du personnage"))
        elif column.kind == "note":
            entry.notes[column.name] = text
        elif column.kind == "talent":
            entry.talents[column.name] = self._level(text, header) if text else None
        elif column.kind == "known":
            known = KNOWN[column.name]
            if not is_blank(text) or (column.name in EQUIPMENT and not known.numeric):
                # A custom piece's figures name its Talent.
                with speaking(self._talent_language if text.endswith("}") else current_language()):
                    entry.values[column.name] = known.read(text, self._rules)
            elif column.name in EQUIPMENT:
                entry.values[column.name] = None

    def _level(self, text: str, header: str) -> int | None:
        try:
            return None if is_blank(text) else read_whole(text, 0, HIGHEST_LEVEL)
        except ExilError as error:
            if named(header).kind == "talent" or fold(header) in self._talents:
                raise
            message = _(
                "{cause} Si cette colonne n'est pas un Talent, intitulez-la « {header} ».",
                cause=error.message,
                header=PREFIXES["note"] + header,
            )
            raise ExilError(message) from None


def _splits_a_number(line: Line, widths: Counter[int]) -> bool:
    """Extra commas are harmless at the end of every row, but on some rows only they may have shifted the cells."""
    return len(widths) > 1 and any(cell.isdigit() for cell in line.cells.values())


def _counts_rows(cells: Iterable[str]) -> bool:
    numbers = [as_number(cell) for cell in cells]
    return len(numbers) > 1 and any(numbers == list(range(start, start + len(numbers))) for start in (0, 1))


def _is_footer(line: Line, columns: dict[int, Column]) -> bool:
    """A total under the table, a comment, or a rule drawn with signs."""
    first, *others = line.cells.values()
    if fold(first) in ("total", "totaux", "total general", "moyenne"):
        return bool(others) and all(cell == "=" or as_number(cell) is not None for cell in others)
    return (first.startswith("# ") or not fold(first)) and not others and len(columns) > 1
