"""A message keeps its sentence apart from its values until someone reads it."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

from exil_core.text.numbers import number, percent, signed
from exil_core.text.typography import typeset


class Text(NamedTuple):
    """A French sentence and its named fields; `str()` writes it out.

    A field holding a number may ask for its sign, `{bonus:+}`, for a percentage, `{chance:%}`,
    or for an exact fraction, `{chance:/}`.
    """

    template: str
    fields: Mapping[str, object]

    def __str__(self) -> str:
        return "".join(
            literal if name is None else literal + _shown(self.fields[name], style)
            for literal, name, style in _pieces(self.template)
        )

    def __hash__(self) -> int:
        return hash((self.template, *self.fields.values()))


def _(template: str, /, **fields: object) -> Text:
    """Mark a whole sentence for translation."""
    return Text(template, fields)


def plural(one: str, many: str, count: int | float | Fraction, /, **fields: object) -> Text:
    """The sentence that agrees with its `{count}` field. French stays singular below two."""
    return Text(one if -2 < count < 2 else many, {"count": count, **fields})


def listed(items: Iterable[object]) -> Text:
    """« a, b et c »."""
    *others, last = [_shown(item, "") for item in items] or [""]
    return _("{others} et {last}", others=", ".join(others), last=last) if others else Text("{last}", {"last": last})


@lru_cache(maxsize=4096)
def _pieces(template: str) -> tuple[tuple[str, str | None, str], ...]:
    return tuple((literal, name, style or "") for literal, name, style, __ in Formatter().parse(typeset(template)))


def _shown(value: object, style: str) -> str:
    if isinstance(value, bool) or not isinstance(value, int | float | Fraction):
        return str(value)
    match style:
        case "+":
            return signed(value)
        case "%":
            return percent(value)
        case "/":
            return str(Fraction(value))
    return number(value)
