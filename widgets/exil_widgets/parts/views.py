"""Results as HTML. Tones are `good`, `bad`, `accent`, `cool` and `muted`, and never carry a meaning alone."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from markupsafe import Markup

from exil_core.engine.house_rules import HouseRules
from exil_core.engine.trace import Step
from exil_core.text import _, number, percent, shown
from exil_core.text.language import current_language
from exil_widgets.caching import cache_by_language
from exil_widgets.html import macros
from exil_widgets.parts.fields import Label

Tone = Literal["good", "bad", "accent", "cool", "muted"]

LONGEST_DENOMINATOR = 99_999
TEMPLATE = "parts/views.html"
_FIGURE = re.compile(r"([+−]?\d(?:[\d\s.,]*\d)?)(\s?%)?")
RULING_KINDS = {
    "misprint": _("Coquille"),
    "contradiction": _("Contradiction"),
    "gap": _("Lacune"),
    "option": _("Règle optionnelle"),
}


class Stat(NamedTuple):
    label: Label
    value: Label
    detail: Label = ""
    tone: Tone = "accent"


class Face(NamedTuple):
    """What one face of a die leads to. Faces with the same `meaning` share a line of the legend."""

    tone: Tone
    meaning: Label
    caption: Label = ""


def verdict(text: Label, tone: Tone = "accent") -> Markup:
    """The answer in one sentence, which screen readers announce."""
    return macros(TEMPLATE).verdict(text, tone)


def heading(text: Label) -> Markup:
    return macros(TEMPLATE).heading(text)


def note(text: Label) -> Markup:
    return macros(TEMPLATE).note(text)


def warning(text: Label) -> Markup:
    return macros(TEMPLATE).warning(text)


def link(text: Label, url: str) -> Markup:
    return macros(TEMPLATE).link(text, url)


def chance_stat(label: Label, chance: Fraction, tone: Tone = "accent", *, longest: int = LONGEST_DENOMINATOR) -> Stat:
    """A chance in percent and, if that says more and is short enough to read, as a fraction."""
    readable = 1 < chance.denominator <= longest
    return Stat(label, percent(chance), _("soit {chance:/}", chance=chance) if readable else "", tone)


def stats(*figures: Stat) -> Markup:
    """A row of large figures."""
    return macros(TEMPLATE).stats(figures)


def trace(steps: Iterable[Step], rules: HouseRules) -> Markup:
    """The working, line by line. Each ruling opens under the first line that relied on it."""
    seen: set[str | None] = set()
    lines = []
    for step in steps:
        lines.append((step.text, ruling_note(step.ruling, rules) if step.ruling and step.ruling not in seen else ""))
        seen.add(step.ruling)
    return macros(TEMPLATE).trace(lines)


@cache_by_language(512)
def ruling_note(key: str, rules: HouseRules) -> Markup:
    ruling = rules.data.ruling(key)
    return macros(TEMPLATE).ruling(ruling, RULING_KINDS[ruling.kind], rules.reading(ruling))


def faces(outcome: Callable[[int], Face], rolled: int | None = None, sides: int = 12) -> Markup:
    """Every face of the die, marked with what it would give."""
    drawn = [outcome(face) for face in range(1, sides + 1)]
    legend = Counter((face.tone, shown(face.meaning)) for face in drawn)
    return macros(TEMPLATE).faces(drawn, rolled, legend)


def grid(
    header: Sequence[Label], rows: Iterable[Sequence[object]], caption: Label = "", *, marked: int | None = None
) -> Markup:
    """A computed table, whose first column names the rows. `marked` is the index of a row to bring out."""
    cells = [[number(cell) if isinstance(cell, int | float) else cell for cell in row] for row in rows]
    columns = [evened(column) if place else column for place, column in enumerate(zip(*cells, strict=True))]
    return macros(TEMPLATE).grid(header, list(zip(*columns, strict=True)), caption, marked)


def evened(column: Sequence[object]) -> Sequence[object]:
    """The column with as many decimals in each of its figures or percentages: « 5,00 », « 5,19 », « 4,50 »."""
    mark = current_language().decimal
    figures = {
        place: (*found[1].partition(mark), found[2] or "")
        for place, cell in enumerate(column)
        if type(cell) is str and (found := _FIGURE.fullmatch(cell))
    }
    most = max((len(decimals) for __, __, decimals, __ in figures.values()), default=0)
    cells = list(column)
    if most:
        for place, (whole, __, decimals, unit) in figures.items():
            cells[place] = f"{whole}{mark}{decimals:0<{most}}{unit}"
    return cells
