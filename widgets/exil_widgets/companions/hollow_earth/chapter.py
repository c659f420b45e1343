"""The volume's tables, with a mark on each cell that is inferred or unconfirmed, its rulings and its exercises."""

import pandas as pd
from markupsafe import Markup

from exil_core.companions.hollow_earth.exercises import TOPICS
from exil_core.companions.hollow_earth.rows import Marked
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.tables import Table
from exil_core.text import _
from exil_widgets.learn.drills import drill
from exil_widgets.parts.blocks import Block, Chapter
from exil_widgets.parts.frames import frame, printed_table
from exil_widgets.parts.views import note

INFERRED, UNCONFIRMED = "†", "‡"
LEGEND = _("† déduit d'une autre source ou des cases voisines ; ‡ lu sur l'original, sans recoupement.")

rulings = Chapter(Rulebook).rulings
practice = drill("hollow-earth-exercices", _("À vous de jouer"), TOPICS, Rulebook, game="hollow-earth")


def marked_frame(source: Table[Marked]) -> pd.DataFrame:
    marks = [
        [INFERRED * (name in row.inferred) + UNCONFIRMED * (name in row.unconfirmed) for name in source.file.columns]
        for row in STANDARD[source].values()
    ]
    written = frame(source, STANDARD)
    return written + pd.DataFrame(marks, columns=written.columns)


def table(*tables: Table[Marked]) -> Block:
    html = Markup("").join(printed_table(one, STANDARD, marked_frame(one)) for one in tables)
    if any(row.inferred or row.unconfirmed for one in tables for row in STANDARD[one].values()):
        html += Markup('<div class="exil-rulings">{}</div>').format(note(LEGEND))
    return Block(" ; ".join(one.file.title for one in tables), html)
