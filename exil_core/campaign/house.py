"""Actions on the campaign's house rules: switches, figures, and rows of the table's own making."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from exil_core.campaign.documents import RECORDS, Line
from exil_core.campaign.state import State
from exil_core.campaign.transfer import check_exportable
from exil_core.engine.errors import ExilError
from exil_core.engine.names import spellings
from exil_core.engine.rulings import SwitchValue
from exil_core.engine.tables import Row, Table
from exil_core.engine.trace import Step
from exil_core.rules.equipment import Armour, Weapon, gear_names
from exil_core.rules.health.ailments import DISEASES, Ailment
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, fold

_GEAR_FIELDS = ("weapon", "second_weapon", "armour", "shield")


def set_switch(state: State, name: str, value: SwitchValue) -> Line:
    changes: dict[str, Any] = {name: value}
    state.rules = state.rules.but(**changes)
    ruling = Rulebook.switch(name)
    reading = state.rules.reading(ruling)
    step = Step(_("{reading}", reading=reading.text), ruling.chapter, ruling.id)
    return Line(_("Règle maison. {title} : {label}.", title=ruling.title, label=reading.label), (step,))


def adopt(state: State, rules: Rulebook, choice: Text) -> Line:
    """Play by the readings and figures of `rules` from now on. `choice` says what differs."""
    state.rules = Rulebook(figures=rules.figures, additions=state.rules.additions, **rules.switches)
    return Line(_("Règle maison adoptée en relecture. {choice}", choice=choice))


def figure_columns(table: Table[Row]) -> list[str]:
    """The columns that hold figures, or a yes or a no."""
    rows = table.printed.values()
    return [name for name in table.file.columns if any(isinstance(getattr(row, name), int) for row in rows)]


def set_figures(state: State, table_id: str, cells: Mapping[tuple[str, str], int]) -> Line:
    """Change cells, each given by row key and column. They are checked together, as some must stay in order."""
    table, figures, steps = Rulebook.data.find_table(table_id), dict(state.rules.figures), []
    for (key, column), value in cells.items():
        if column not in figure_columns(table):
            raise ExilError(_("La colonne « {column} » de cette table ne contient pas de chiffres.", column=column))
        row, path = table.printed[key], f"{table_id}.{table.printed.key(key)}.{column}"
        figures.pop(path, None)
        if value != getattr(row, column):
            figures[path] = value
        shown = (_("oui") if value else _("non")) if isinstance(value, bool) else value
        text = _("{row}, {column} : {value}.", row=row.name, column=table.file.columns[column].label, value=shown)
        steps.append(Step(text, "principes"))
    _rebuild(state, figures, state.rules.additions)
    return Line(_("Règle maison : la table « {title} » est modifiée.", title=table.file.title), tuple(steps))


def reset_figures(state: State, table_id: str) -> Line:
    title = Rulebook.data.find_table(table_id).file.title
    figures = {path: value for path, value in state.rules.figures.items() if not path.startswith(f"{table_id}.")}
    _rebuild(state, figures, state.rules.additions)
    return Line(_("La table « {title} » retrouve ses chiffres imprimés.", title=title))


def define(state: State, row: Row, replacing: Row | None = None) -> Line:
    """Add a Weapon, Armour, Shield, Talent or Ailment. Whoever carries the piece that it replaces gets the new one."""
    additions = state.rules.additions
    namesake = next((old for old in additions if type(old) is type(row) and fold(old.name) == fold(row.name)), None)
    if _is_printed(row) or (replacing and namesake not in (None, replacing)):
        raise ExilError(_("Le nom « {name} » est déjà pris : choisissez-en un autre.", name=row.name))
    old = replacing or namesake
    rows = [row if other == old else other for other in additions] if old in additions else [*additions, row]
    _rebuild(state, state.rules.figures, rows)
    for record in state.all(RECORDS):
        carried: dict[str, Any] = {name: row for name in _GEAR_FIELDS if old and getattr(record.character, name) == old}
        if "weapon" in carried and not getattr(row, "adjustable", ""):
            carried["setting"] = None
        if carried:
            state.save(replace(record, character=replace(record.character, **carried, rules=state.rules)))
    if isinstance(row, Weapon | Armour):
        check_exportable(state)
    return Line(_("« {name} » fait partie des règles de la table.", name=row.name))


def undefine(state: State, row: Row) -> Line:
    """Those who carry the piece, or suffer from the ailment, keep it."""
    if row not in state.rules.additions:
        raise ExilError(_("« {name} » n'est pas une création de la table.", name=row.name))
    _rebuild(state, state.rules.figures, (other for other in state.rules.additions if other != row))
    return Line(_("« {name} » ne fait plus partie des règles de la table.", name=row.name))


def _is_printed(row: Row) -> bool:
    if isinstance(row, Weapon | Armour):
        kind: Any = type(row)
        return any(name in gear_names(kind) for name in spellings(row.name))
    return isinstance(row, Ailment) and any(fold(row.name) == fold(other.name) for other in DISEASES.printed.values())


def _rebuild(state: State, figures: Mapping[str, SwitchValue], additions: Iterable[Row]) -> None:
    state.rules = Rulebook(figures=figures, additions=additions, **state.rules.switches)
