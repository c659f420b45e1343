"""Charts in HTML and SVG, which stretch to any width while their labels keep their size."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from exil_core.text import _, number, percent
from exil_core.text.numbers import Number
from exil_widgets.html import macros
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import Tone, evened

MOST_TICKS = 6
AXIS_CHARACTERS = 24  # What a phone has room for under a histogram.
_THIS_ROLL = _("Ce jet")


class Bar(NamedTuple):
    """`tag` says in words why a bar stands out."""

    label: Label
    value: Number
    shown: Label
    tone: Tone = "accent"
    tag: Label = ""


class Series(NamedTuple):
    """A line over the chart's x values; with `upper`, a band between the two. Each gets its own dashes."""

    label: Label
    values: Sequence[Number]
    tone: Tone = "accent"
    upper: Sequence[Number] | None = None


class Zone(NamedTuple):
    """A labelled stripe of the y axis."""

    label: Label
    lowest: Number
    highest: Number


def chance_bar(label: Label, chance: Number, tone: Tone = "accent", tag: Label = "") -> Bar:
    return Bar(label, chance, percent(chance), tone, tag)


def bars(title: Label, rows: Sequence[Bar], full: Number | None = None) -> Markup:
    """Horizontal bars. `full` is the value that fills the width: the largest, by default."""
    scale = float(full or max((row.value for row in rows), default=1) or 1)
    figures = evened([row.shown for row in rows])
    drawn = [(row, round(100 * float(row.value) / scale, 1), figure) for row, figure in zip(rows, figures, strict=True)]
    return macros("parts/charts.html").bars(title, drawn)


def histogram(
    title: Label, chances: Mapping[int, Number], axis: Label, *, marked: int | None = None, legend: Label = _THIS_ROLL
) -> Markup:
    """The chance of each whole value, without gaps. `legend` says what the `marked` value is."""
    values = range(min(chances), max(chances) + 1)
    top = float(max(chances.values())) or 1
    every = _tick_step(len(values) - 1, AXIS_CHARACTERS // max(2, len(str(values[0])), len(str(values[-1]))))
    drawn = [
        (
            number(value),
            percent(chances.get(value, 0)),
            round(100 * float(chances.get(value, 0)) / top, 1),
            value == marked,
            value % max(1, round(every)) == 0,
        )
        for value in values
    ]
    key = _("{name} : {value}", name=legend, value=marked) if marked in values else ""
    return macros("parts/charts.html").histogram(title, drawn, axis, percent(top), key)


def lines(
    title: Label,
    xs: Sequence[Number],
    series: Sequence[Series],
    axis: Label,
    *,
    top: Number | None = None,
    show: Callable[[Number], str] = number,
    marked: Number | None = None,
    zones: Sequence[Zone] = (),
    compact: bool = False,
) -> Markup:
    """Lines and bands over `xs`. `show` writes the y ticks, and `marked` draws a cursor at that x.

    Two `compact` charts fit on a phone along with their control.
    """
    every = [float(value) for line in series for value in (*line.values, *(line.upper or ()))]
    low, high = min(0.0, *every), float(top) if top else max(*every, 0.0) or 1.0
    left, right = float(xs[0]), float(xs[-1])

    def across(x: Number) -> float:
        return round(100 * (float(x) - left) / (right - left), 2) if right > left else 50.0

    def down(y: Number) -> float:
        return round(100 * (high - float(y)) / (high - low), 2)

    def points(values: Sequence[Number]) -> list[str]:
        return [f"{across(x)},{down(y)}" for x, y in zip(xs, values, strict=True)]

    def shape(line: Series) -> str:
        outline = points(line.values) + (points(line.upper)[::-1] if line.upper else [])
        return " ".join(outline * 2 if len(outline) == 1 else outline)

    def named(line: Series) -> Label:
        """A line that never leaves the axis cannot be seen, so its legend says where it is."""
        if any(line.values) or any(line.upper or ()):
            return line.label
        return _("{name} : toujours {zero}", name=line.label, zero=show(0))

    return macros("parts/charts.html").lines(
        title,
        [(line._replace(label=named(line)), shape(line)) for line in series],
        [
            (number(x), across(x))
            for x in _ticks(left, right, 2 * MOST_TICKS if right <= 20 else MOST_TICKS, whole=True)
        ],
        [(show(y), down(y)) for y in _ticks(low, high, MOST_TICKS - 1)],
        [(zone.label, down(zone.highest), round(down(zone.lowest) - down(zone.highest), 2)) for zone in zones],
        None if marked is None else across(marked),
        axis,
        compact,
    )


def _tick_step(span: float, most: int) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that cuts `span` into at most `most` steps."""
    rough = (span or 1) / most
    power: float = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * (1 - 1e-9))


def _ticks(low: float, high: float, most: int, *, whole: bool = False) -> list[float]:
    step = max(_tick_step(high - low, most), 1 if whole else 0)
    return [round(index * step, 9) for index in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]
