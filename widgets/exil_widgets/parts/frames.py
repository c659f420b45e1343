"""A table's data as a pandas frame, and that frame as the book prints it."""

from typing import Any

import pandas as pd
from markupsafe import Markup

from exil_core.engine.house_rules import HouseRules
from exil_core.engine.tables import Column, Row, Table
from exil_core.text import _, number, shown, signed, typeset
from exil_widgets.html import macros
from exil_widgets.parts.views import ruling_note
from exil_widgets.places import as_plain

LONGEST_CENTRED = 40


def frame(table: Table[Row], rules: HouseRules) -> pd.DataFrame:
    """The printed columns under their labels, each cell written out."""
    rows = rules[table].values()
    return pd.DataFrame(
        {
            typeset(column.label): _written([getattr(row, name) for row in rows], column)
            for name, column in table.file.columns.items()
        }
    )


def printed_table(table: Table[Row], rules: HouseRules, cells: pd.DataFrame) -> Markup:
    """`cells` under the table's title, followed by its notes and rulings."""
    notes = [(row.name, row.note) for row in rules[table].values() if row.note]
    if table.file.note:
        notes.insert(0, ("", table.file.note))
    if rules[table] is not table.printed:
        notes.insert(0, ("", str(_("Une règle maison modifie cette table."))))
    wordy = cells.shape[1] > 1 and max(len(str(cell)) for cell in cells.iloc[:, -1]) > LONGEST_CENTRED
    worded = cells.map(as_plain).rename(columns=as_plain)
    body = Markup(worded.to_html(index=False, border=0, justify="unset", classes="exil-wordy" if wordy else None))
    rulings = [ruling_note(key, rules) for key in table.cited_rulings]
    return macros("parts/views.html").printed_table(table.file.title, body, notes, rulings)


def span(lowest: int, highest: int | None) -> str:
    """« 4–6 », « 4 » or, without an end, « 4+ »."""
    if highest is None:
        return f"{number(lowest)}+"
    return number(lowest) if lowest == highest else f"{number(lowest)}–{number(highest)}"


def _written(cells: list[Any], column: Column) -> list[str]:
    if column.format == "band":
        return [span(low, high) for low, high in zip(cells, [*(low - 1 for low in cells[1:]), None], strict=True)]
    return [_cell(cell, column) for cell in cells]


def _cell(cell: object, column: Column) -> str:
    if isinstance(cell, bool):
        return str(_("oui") if cell else _("non"))
    if isinstance(cell, tuple):
        return ", ".join(_cell(part, column) for part in cell)
    if not isinstance(cell, int | float):
        return "—" if cell is None else typeset(shown(cell))
    written = signed(cell) if column.format == "signed" else number(cell)
    return f"{written}\u00a0{shown(column.unit)}" if column.unit else written
