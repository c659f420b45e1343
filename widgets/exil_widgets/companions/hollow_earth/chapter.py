"""The volume's tables, with a mark on each cell that is inferred or unconfirmed, its rulings and its exercises."""

import pandas as pd
from markupsafe import Markup

from exil_core.companions.hollow_earth.exercises import TOPICS
from exil_core.companions.hollow_earth.manoeuvres import Manoeuvre
from exil_core.companions.hollow_earth.rows import Marked, MarkedFigure
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.tables import Table
from exil_core.text import _, joined
from exil_widgets.learn.drills import drill
from exil_widgets.parts.blocks import Block, Chapter
from exil_widgets.parts.frames import frame, printed_table
from exil_widgets.parts.views import note

INFERRED, UNCONFIRMED, UNKNOWN_PENALTY = "†", "‡", "\u00a0−\u00a0?"
LEGENDS = {
    "inferred": _("† : déduit d'une autre source ou des cases voisines."),
    "unconfirmed": _("‡ : lu sur l'original, sans recoupement."),
}
LEGEND = joined(LEGENDS.values(), " ")

rulings = Chapter(Rulebook).rulings
practice = drill("hollow-earth-exercices", _("À vous de jouer"), TOPICS, Rulebook, game="hollow-earth")


def marked_frame(source: Table[Marked]) -> pd.DataFrame:
    written = frame(source, STANDARD)
    marks = pd.DataFrame(
        [[mark(row, name) for name in source.file.columns] for row in STANDARD[source].values()],
        columns=written.columns,
    )
    if source.row is MarkedFigure:  # « 2 dés† » reads better than a column of units
        __, value, unit = written.columns
        written[value] += "\u00a0" + written.pop(unit)
    return written + marks[written.columns]


def table(*tables: Table[Marked]) -> Block:
    html = Markup("").join(printed_table(one, STANDARD, marked_frame(one)) for one in tables)
    rows = [row for one in tables for row in STANDARD[one].values()]
    if used := [legend for kind, legend in LEGENDS.items() if any(getattr(row, kind) for row in rows)]:
        html += Markup('<div class="exil-rulings">{}</div>').format(note(joined(used, " ")))
    return Block(" ; ".join(one.file.title for one in tables), html)


def mark(row: Marked, column: str) -> str:
    if isinstance(row, Manoeuvre) and row.unknown_penalty and column == "attack":
        return UNKNOWN_PENALTY
    return INFERRED * (column in row.inferred) + UNCONFIRMED * (column in row.unconfirmed)
