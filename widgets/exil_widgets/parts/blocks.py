"""What a chapter's cells call to print a table, a worked example or a ruling."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

import pandas as pd
from markupsafe import Markup

from exil_core.engine.house_rules import HouseRules
from exil_core.engine.tables import Row, Table
from exil_core.engine.trace import Step
from exil_core.text import Text, _, shown
from exil_widgets.html import macros
from exil_widgets.parts.calculator import CAVEATS
from exil_widgets.parts.frames import frame, printed_table
from exil_widgets.parts.views import ruling_note, trace, warning

P = ParamSpec("P")
R = TypeVar("R", bound=HouseRules)


@dataclass(frozen=True)
class Block:
    """HTML for a notebook to display, under a plain title that stays the same from run to run."""

    title: str
    html: Markup

    def _repr_html_(self) -> str:
        return str(self.html)

    def __repr__(self) -> str:
        return self.title


def with_caveats(make: Callable[P, Block]) -> Callable[P, Block]:
    """For whatever reads the table's rules: its block starts with the same warnings as a calculator would."""

    @wraps(make)
    def made(*arguments: P.args, **named: P.kwargs) -> Block:
        token = CAVEATS.set(set())
        try:
            block = make(*arguments, **named)
            return replace(block, html=Markup("").join([*map(warning, CAVEATS.get()), block.html]))
        finally:
            CAVEATS.reset(token)

    return made


@dataclass(frozen=True)
class Chapter(Generic[R]):
    """One game's blocks. `rules` gives its rules as they stand: a Rulebook class will do."""

    rules: Callable[[], R]

    @with_caveats
    def table(self, *tables: Table[Row], layout: Callable[[R], pd.DataFrame] | None = None) -> Block:
        """Tables from the data. `layout` gives another frame for one that reads better rearranged."""
        rules = self.rules()
        printed = [printed_table(one, rules, layout(rules) if layout else frame(one, rules)) for one in tables]
        return Block(" ; ".join(shown(one.file.title) for one in tables), Markup("").join(printed))

    @with_caveats
    def example(self, steps: Iterable[Step], title: Text | str = "") -> Block:
        """A result's working, which must come from the same rules."""
        heading = shown(title or _("Exemple"))
        return Block(heading, macros("parts/views.html").example(heading, trace(steps, self.rules())))

    @with_caveats
    def rulings(self, *keys: str) -> Block:
        rules = self.rules()
        return Block(", ".join(keys), macros("parts/views.html").rulings([ruling_note(key, rules) for key in keys]))
