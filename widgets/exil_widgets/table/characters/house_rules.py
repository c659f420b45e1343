"""Every switch of the rules, and every figure of their tables."""

from typing import NamedTuple

from exil_core.campaign.house import figure_columns, reset_figures, set_figures, set_switch
from exil_core.engine.errors import ExilError
from exil_core.engine.rulings import Ruling, SwitchValue
from exil_core.engine.tables import Row, Table
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, fold, joined
from exil_widgets.parts.fields import parse_whole
from exil_widgets.parts.form import WIDEST, as_text
from exil_widgets.parts.views import note, ruling_note
from exil_widgets.table.desk import Desk
from exil_widgets.table.party_parts import view


class Cell(NamedTuple):
    """`printed` is given if the table plays with another figure."""

    name: str
    label: str
    text: str
    is_flag: bool
    printed: str


def switches(desk: Desk) -> None:
    desk.add(note(_("Un clic change la règle pour toute la campagne, chapitres et calculateurs compris.")))
    cards = []
    for name in Rulebook.switch_names():
        ruling, current = Rulebook.switch(name), getattr(desk.rules, name)
        choices = {f"regle-{ruling.id}-{as_text(value)}": (value, label) for value, label in _choices(ruling).items()}
        if desk.press in choices and choices[desk.press][0] != current:
            desk.act(set_switch, name, choices[desk.press][0])
        cards.append((ruling, choices, current, ruling_note(ruling.id, desk.rules)))
    desk.add(view("switches", cards))


def figures(desk: Desk) -> None:
    tables = sorted(filter(figure_columns, DATA.tables.values()), key=lambda table: fold(table.file.title))
    titles = {
        table.id: table.file.title
        if desk.rules[table] is table.printed
        else _("{title} (modifiée)", title=table.file.title)
        for table in tables
    }
    table = DATA.tables[desk.pick("table", _("Table à modifier"), titles, "melee_weapons", clamp=True)]
    columns, rows = figure_columns(table), desk.rules[table]
    cells = {(key, column): _cell(desk, table, key, column) for key in rows for column in columns}
    body = [(row.name, [cells[key, column] for column in columns]) for key, row in rows.items()]
    desk.attempt(lambda: _apply(desk, table, {place: cell for place, cell in cells.items() if cell}))
    desk.add(view("figures", [table.file.columns[column].label for column in columns], body))


def _apply(desk: Desk, table: Table[Row], cells: dict[tuple[str, str], Cell]) -> None:
    rows = desk.rules[table]
    apply = desk.button("appliquer", _("Appliquer ces chiffres"), primary=True)
    if rows is not table.printed and desk.button("imprimee", _("Revenir à la table imprimée")):
        desk.act(reset_figures, table.id)
        desk.forget("case-")
    if not apply:
        return
    typed = {
        place: cell.text == "oui" if cell.is_flag else parse_whole(cell.text, cell.label, -WIDEST, WIDEST)
        for place, cell in cells.items()
    }
    changes = {(key, column): value for (key, column), value in typed.items() if value != getattr(rows[key], column)}
    if not changes:
        raise ExilError(_("Changez d'abord un chiffre de la table."))
    if desk.act(set_figures, table.id, changes):
        desk.forget("case-")


def _choices(ruling: Ruling) -> dict[SwitchValue, str]:
    if ruling.bounds:
        return {value: str(value) for value in range(ruling.bounds[0], ruling.bounds[1] + 1)}
    return {reading.value: reading.label for reading in ruling.readings}


def _cell(desk: Desk, table: Table[Row], key: str, column: str) -> Cell | None:
    row = desk.rules[table][key]
    value, printed = getattr(row, column), getattr(table.printed[key], column)
    if not isinstance(value, int):
        return None
    name, label = f"case-{table.id}-{key}-{column}", str(joined([row.name, table.file.columns[column].label]))
    text = desk.hidden(name, as_text(value))
    return Cell(name, label, text, isinstance(value, bool), "" if value == printed else as_text(printed))
