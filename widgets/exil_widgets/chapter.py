"""What a chapter's cells call to print a table, a worked example or a ruling."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import pandas as pd
from markupsafe import Markup

from exil_core.engine.tables import Row, Table
from exil_core.engine.trace import Step
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _
from exil_widgets.html import macros
from exil_widgets.parts.frames import frame, printed_table
from exil_widgets.parts.views import ruling_note, trace
from exil_widgets.table_rules import table_rules


@dataclass(frozen=True)
class Block:
    """HTML for a notebook to display, under a plain title that stays the same from run to run."""

    title: str
    html: Markup

    def _repr_html_(self) -> str:
        return str(self.html)

    def __repr__(self) -> str:
        return self.title


def table(*tables: Table[Row], layout: Callable[[Rulebook], pd.DataFrame] | None = None) -> Block:
    """Tables from the data. `layout` gives another frame for one that reads better rearranged."""
    rules = table_rules()
    printed = [printed_table(one, rules, layout(rules) if layout else frame(one, rules)) for one in tables]
    return Block(" ; ".join(one.file.title for one in tables), Markup("").join(printed))


def example(steps: Iterable[Step], title: str = "") -> Block:
    """A result's working. Pass `rules=table_rules()` to the rule that gave it."""
    heading = title or str(_("Exemple"))
    return Block(heading, macros("parts/views.html").example(heading, trace(steps, table_rules())))


def rulings(*keys: str) -> Block:
    notes = [ruling_note(key, table_rules()) for key in keys]
    return Block(", ".join(keys), macros("parts/views.html").rulings(notes))
