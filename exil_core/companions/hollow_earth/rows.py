"""Rows that say which of their cells can be trusted."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from exil_core.engine.tables import Figure, Row

LARGEST = 100
Modifier = Annotated[int, Interval(ge=-LARGEST, le=LARGEST)]
Amount = Annotated[int, Interval(ge=0, le=LARGEST)]
Measure = Annotated[float, Interval(gt=0, le=100_000)]


@dataclass(frozen=True, kw_only=True)
class Marked(Row):
    """Names the columns that were `inferred` from elsewhere, and those kept as read but `unconfirmed`."""

    inferred: tuple[str, ...] = ()
    unconfirmed: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MarkedFigure(Marked, Figure):
    pass


@dataclass(frozen=True, kw_only=True)
class ModifierRow(Marked):
    modifier: Modifier
