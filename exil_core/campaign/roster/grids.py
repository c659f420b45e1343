"""Cells of text, to and from CSV. Nothing here knows what a column means."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from charset_normalizer import from_bytes

from exil_core.campaign.roster.limits import check_columns, check_rows
from exil_core.engine.errors import ExilError
from exil_core.text import _

HEADER_WITHIN = 50

Cell = str | int

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SEPARATORS = ";,\t|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
# A spreadsheet would run these as formulas, or rewrite them as numbers and dates (007, 1/2), which it does not do to a
# plain integer. An apostrophe in front keeps them text, and is taken off on reading.
_UNSAFE = re.compile(r"'*(?:[=+\-@]|(?![1-9]\d{0,10}\Z|0\Z)\d[\d .,:/%eE+-]*\Z)")
# Outside Unicode, one byte is « … » for Windows and « à » for MS-DOS, and nothing in a file says which it means.
# So a sign is believed only if there is also an accented letter, and never if it is what an « é » turns into.
_DOUBTFUL = re.compile(r"[ƒ‚Ž]|Ã[\xa0-\xbf]")
_ACCENT = re.compile("[à-ü]")
_SIGN = re.compile(r"[^\0-\x7f\xa0«»°’–—ÀÂÇÈÉÊÎÔŒœ]|(?<=[a-z])[–—Œ]")


class Line(NamedTuple):
    """A row that is not empty. Rows and columns count from 1, as a spreadsheet shows them.

    `broken` are the columns of formulas without a result. `width` counts a CSV row's fields, empty ones included.
    """

    number: int
    cells: dict[int, str]
    broken: frozenset[int] = frozenset()
    width: int = 0


class Grid(NamedTuple):
    title: str
    lines: list[Line]


def tidy(text: str) -> str:
    """Text as a cell keeps it."""
    return normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n").strip()


def guarded(text: str) -> str:
    return f"'{text}" if _UNSAFE.match(text) else text


def typed(field: str) -> str:
    """What was meant by a cell, even one that went through another spreadsheet with its guard on."""
    cell = tidy(field)
    return cell[1:] if cell.startswith("'") and _UNSAFE.match(cell) else cell


def bounded(lines: Iterable[Line]) -> list[Line]:
    """Stops at the first row past a limit."""
    kept: list[Line] = []
    for line in lines:
        kept.append(line)
        check_rows(len(kept), spare=2 * HEADER_WITHIN)
        check_columns(len(line.cells))
    return kept


def read_csv(data: bytes, header_score: Callable[[Line], int]) -> Grid:
    """The separator is the one under which some row looks most like a header."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    decoded = min(readings, key=lambda one: one.encoding == "cp1252", default=None)  # which nearly any bytes fit
    if decoded is None:
        raise ExilError(_("Ce fichier n'est pas un tableau lisible : enregistrez-le en CSV UTF-8 ou en xlsx."))
    text, separators = str(decoded), _SEPARATORS
    if decoded.encoding == "cp1252":
        _check_accents(text)
    if declared := _DECLARED_SEPARATOR.match(text):
        text = text[declared.end() :]
        separators = declared[1] if declared[1] in _SEPARATORS else _SEPARATORS

    def score(separator: str) -> int:
        best = 0
        with suppress(ExilError):  # under a wrong separator, a sound row can be one endless cell
            for line in islice(_lines(text, separator), HEADER_WITHIN):
                best = max(best, header_score(line))
        return best

    separator = max(separators, key=score)
    lines = bounded(_lines(text, separator))
    _check_quotes(text, separator)
    # Only a comma can be both the separator and part of a number.
    return Grid("", lines if separator == "," else [line._replace(width=0) for line in lines])


def write_csv(rows: Iterable[Sequence[Cell]], separator: str) -> bytes:
    """With a byte-order mark, or Excel would not take it for UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _fields(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        for number, row in enumerate(rows, 1):
            yield number, row
    except csv.Error:
        message = _("Ligne {row} : une cellule est démesurée, ou un guillemet n'est pas refermé.", row=str(number + 1))
        raise ExilError(message) from None


def _lines(text: str, separator: str) -> Iterator[Line]:
    for number, row in _fields(text, separator):
        if any(row) and (cells := {at: cell for at, field in enumerate(row, 1) if field and (cell := typed(field))}):
            yield Line(number, cells, width=len(row))


def _check_accents(text: str) -> None:
    if garbled := (_DOUBTFUL if _ACCENT.search(text) else _SIGN).search(text):
        message = _(
            "Les accents de ce fichier sont illisibles (« {sample} ») : enregistrez-le en CSV UTF-8 ou en xlsx.",
            sample=" ".join(text[max(0, garbled.start() - 10) : garbled.end() + 10].split()),
        )
        raise ExilError(message)


def _check_quotes(text: str, separator: str) -> None:
    """An open quote swallows the rest of the file, and so would swallow a row added after it."""
    if '"' in text:
        number, last = max(_fields(f"{text}\nend", separator))
        if last != ["end"]:
            raise ExilError(_("Ligne {row} : un guillemet est ouvert et jamais refermé.", row=str(number)))
