"""Records as a roster that reads back the same. Wounds and experience belong to the campaign, and are left out."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from exil_core.campaign.documents import Record
from exil_core.campaign.roster.columns import (
    ENGLISH_PREFIXES,
    KNOWN,
    ONLY_IF_USED,
    PREFIXES,
    Column,
    Known,
    holds_levels,
    is_empty,
    misspelt,
    named,
)
from exil_core.campaign.roster.grids import Cell, write_csv
from exil_core.campaign.roster.limits import check_columns, check_rows, check_size
from exil_core.campaign.roster.merging import homonyms
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.rules.talent_names import talent_name, typed_talent
from exil_core.text import _, fold, shown
from exil_core.text.language import current_language

T = TypeVar("T")


def roster_csv(records: Sequence[Record], talents: Collection[str] = (), rules: Rulebook = STANDARD) -> bytes:
    """Refuses records that are past a roster's limits. `talents` are names that a reader would take for Talents."""
    separator = "," if _is_english() else ";"  # as the reader's spreadsheet expects
    data = write_csv(_rows(records, talents, rules), separator)
    check_size(len(data))
    return data


def roster_xlsx(records: Sequence[Record], talents: Collection[str] = (), rules: Rulebook = STANDARD) -> bytes:
    from exil_core.campaign.roster.workbooks import write_xlsx  # openpyxl is slow to import

    data = write_xlsx(str(_("Personnages")), _rows(records, talents, rules))
    check_size(len(data))
    return data


def _is_english() -> bool:
    return current_language().code == "en"


def _rows(records: Sequence[Record], known_talents: Collection[str], rules: Rulebook) -> list[tuple[Cell, ...]]:
    check_rows(len(records))
    english = _is_english()
    prefixes = ENGLISH_PREFIXES if english else PREFIXES
    columns: list[list[Cell]] = []
    for field, known in KNOWN.items():
        cells = _ranks(records) if field == "homonym" else _cells(known, [_value(one, field) for one in records], rules)
        used = any(one.shelf for one in records) if field == "shelf" else any(cell != "" for cell in cells)
        if used or field not in ONLY_IF_USED:
            columns.append([known.headers[english], *cells])
    talents = _spread(record.character.talents for record in records)
    notes = _spread(record.notes for record in records)
    check_columns(len(columns) + len(talents) + len(notes))
    taken = {*talents, *map(fold, known_talents)}
    for key, (name, levels) in talents.items():
        plain = named(name).kind == "unknown" and key not in notes and not misspelt(name, numeric=True)
        header = name if plain and typed_talent(name) == name else prefixes["talent"] + name
        if english and header == name and fold(translated := shown(talent_name(name))) not in taken | notes.keys():
            header = translated
        columns.append([header, *(levels.get(row, "") for row in range(len(records)))])
    for key, (title, texts) in notes.items():
        header = title if key not in taken and _reads_as_note(title, texts.values()) else prefixes["note"] + title
        columns.append([header, *(texts.get(row, "") for row in range(len(records)))])
    return list(zip(*columns, strict=True))


def _cells(known: Known, values: list[object], rules: Rulebook) -> list[Cell]:
    if known.in_english and _is_english():
        words = {value: known.in_english(value, rules) for value in set(values)}
        return [words[value] for value in values]
    return [known.write(value) for value in values]


def _value(record: Record, field: str) -> object:
    return getattr(record if field == "shelf" else record.character, field)


def _ranks(records: Sequence[Record]) -> list[Cell]:
    cells: list[Cell] = [""] * len(records)
    for rows in homonyms(record.name for record in records).values():
        for rank, row in enumerate(rows if len(rows) > 1 else (), 1):
            cells[row] = rank
    return cells


def _spread(rows: Iterable[Mapping[str, T]]) -> dict[str, tuple[str, dict[int, T]]]:
    """For each name, its first spelling and its value on the rows that have one."""
    columns: dict[str, tuple[str, dict[int, T]]] = {}
    for row, values in enumerate(rows):
        for name, value in values.items():
            columns.setdefault(fold(name), (name, {}))[1][row] = value
    return columns


def _reads_as_note(title: str, texts: Collection[str]) -> bool:
    if named(title).kind != "unknown":
        return named(title) == Column("note", title)
    return typed_talent(title) == title and not (
        holds_levels(texts) or is_empty(texts) or misspelt(title, numeric=False)
    )
