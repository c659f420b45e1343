"""Cells of text, to and from xlsx."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date, datetime, time
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

from exil_core.campaign.roster.grids import Cell, Grid, Line, bounded, guarded, typed
from exil_core.engine.errors import ExilError
from exil_core.text import _

MOST_UNPACKED_MEGABYTES = 40
MOST_CELLS = 3_000_000  # empty ones included
WIDEST_COLUMN = 40

# What XML cannot hold, and text that would be mistaken for the format's escape for it.
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_FORMULA_TAG = re.compile(rb"[<:]f[\s>/]")


def read_xlsx(data: bytes) -> list[Grid]:
    """The visible sheets, with the result that each formula had when the file was saved."""
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of each feature that it does not keep
            formulas = _formula_cells(data) if _holds_formulas(data) else set()
            return [Grid(title, bounded(_lines(title, rows, formulas))) for title, rows in _sheets(data, results=True)]
    except ExilError:
        raise
    except Exception:  # a damaged archive can fail anywhere in zipfile, the XML parser or openpyxl
        raise ExilError(_("Ce classeur est abîmé, ou n'est pas au format xlsx.")) from None


def write_xlsx(title: str, rows: Sequence[Sequence[Cell]]) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for column, values in enumerate(zip(*rows, strict=True), 1):
        width = min(max(len(str(value)) for value in values) + 3, WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(column)].width = width
        for row, value in enumerate(values, 1):
            if isinstance(value, int):
                sheet.cell(row, column, value)
            elif value:
                text = guarded(value) if value.startswith("'") else value  # or reading would take one off
                cell = sheet.cell(row, column, _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text))
                cell.data_type, cell.number_format = "s", "@"  # never a formula, even once edited
        sheet.cell(1, column).font = Font(bold=True)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _holds_formulas(data: bytes) -> bool:
    """Also refuses, before unpacking anything, an archive that would unpack to too much."""
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED_MEGABYTES * 2**20:
            raise ExilError(_("Une fois décompressé, ce classeur dépasse {most} Mo.", most=MOST_UNPACKED_MEGABYTES))
        return any(_FORMULA_TAG.search(archive.read(part)) for part in parts if part.filename.endswith(".xml"))


def _sheets(data: bytes, *, results: bool) -> Iterator[tuple[str, Iterator[Sequence[Any]]]]:
    left = MOST_CELLS

    def rows(sheet: Any) -> Iterator[Sequence[Any]]:
        nonlocal left
        sheet.reset_dimensions()  # some programs declare a wrong size, which would cut the sheet short
        for row in sheet.iter_rows():
            if (left := left - len(row) - 1) < 0:
                raise ExilError(_("Ce classeur compte plus de {most} cellules, vides ou non.", most=MOST_CELLS))
            yield row

    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)) as book:
        yield from ((sheet.title, rows(sheet)) for sheet in book.worksheets if sheet.sheet_state == "visible")


def _formula_cells(data: bytes) -> set[tuple[str, int, int]]:
    return {
        (title, cell.row, cell.column)
        for title, rows in _sheets(data, results=False)
        for row in rows
        for cell in row
        if cell.data_type == "f"
    }


def _lines(title: str, rows: Iterator[Sequence[Any]], formulas: set[tuple[str, int, int]]) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        cells, broken = {}, set()
        for column, cell in enumerate(row, 1):
            uncomputed = cell.value is None and cell.data_type != "str" and (title, number, column) in formulas
            if uncomputed or cell.data_type == "e":
                broken.add(column)
                cells[column] = cell.value or "="
            elif cell.value is not None and (text := _written(cell.value)):
                cells[column] = text
        if cells:
            yield Line(number, cells, frozenset(broken))


def _written(value: object) -> str:
    """A cell as a French spreadsheet shows it."""
    match value:
        case bool():
            return "VRAI" if value else "FAUX"
        case float():
            return f"{value:.15g}".replace(".", ",")
        case datetime() if value.time() != time():
            return f"{value:%d/%m/%Y %H:%M}"
        case date():
            return f"{value:%d/%m/%Y}"
    return typed(unescape(str(value)))
