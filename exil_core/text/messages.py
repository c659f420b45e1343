"""A message keeps its sentence apart from its values until someone reads it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from numbers import Real
from operator import add
from string import Formatter
from typing import NamedTuple

from exil_core.text.language import FRENCH, Language, current_language
from exil_core.text.numbers import number, percent, signed
from exil_core.text.phrases import Phrase, shown
from exil_core.text.typography import repunctuated, typeset, typeset_french

MOST_NAMED = 12
_FIELD = re.compile(r"\{[^{}]*\}")
_WORDING = re.compile(r"[^\W\d_]|«")  # Each language has its own quotation marks.
_VOWELS = frozenset("aàâeéèêiîoôœu")
_CONTRACTED = {("de", "Le"): "du", ("de", "Les"): "des", ("à", "Le"): "au", ("à", "Les"): "aux"}


class Text(NamedTuple):
    """A French sentence and its named fields; `str()` writes it out in the reader's language.

    A field holding a number may ask for its sign, `{bonus:+}`, for a percentage, `{chance:%}`,
    or for an exact fraction, `{chance:/}`.
    """

    template: str
    fields: Mapping[str, object]

    def __str__(self) -> str:
        join, written = _elided if current_language() is FRENCH else add, ""
        for literal, name, style in _pieces(self._wording() or _french(self.template)):
            written += literal if name is None else join(literal, _shown(self.fields[name], style))
        return written

    def __hash__(self) -> int:
        return hash((self.template, *self.fields.values()))

    def _wording(self) -> str | None:
        language = current_language()
        if language is FRENCH:
            return _french(self.template)
        count = self.fields.get("count")
        return _translated(self.template, language, float(count) if isinstance(count, Real) else None, *self.fields)


def _(template: str, /, **fields: object) -> Text:
    """Mark a whole sentence for translation."""
    return Text(template, fields)


def plural(one: str, many: str, count: int | float | Fraction, /, **fields: object) -> Text:
    """The sentence that agrees with its `{count}` field. French stays singular below two."""
    return Text(one if -2 < count < 2 else many, {"count": count, **fields})


def listed(items: Iterable[object]) -> Text:
    """« a, b et c »."""
    *others, last = [item if isinstance(item, Text | str | Real) else str(item) for item in items] or [""]
    return _("{others} et {last}", others=joined(others), last=last) if others else Text("{last}", {"last": last})


def few(names: Sequence[str]) -> Text:
    """« a, b et c », cut short if there are many."""
    if len(names) <= MOST_NAMED + 1:
        return listed(names)
    return _("{names} et {count} autres", names=", ".join(names[:MOST_NAMED]), count=len(names) - MOST_NAMED)


def joined(items: Iterable[object], separator: str = ", ") -> Text:
    """`separator.join(items)`, with each item left to be translated."""
    fields = {f"n{place}": item for place, item in enumerate(items)}
    return Text(separator.join(f"{{{name}}}" for name in fields), fields)


def has_words(template: str) -> bool:
    return bool(_WORDING.search(_FIELD.sub("", template)))


def left_in_french(value: object) -> bool:
    """Whether this is the book's wording, and lacks a translation that the reader needs."""
    if isinstance(value, Text):
        return value._wording() is None
    return isinstance(value, Phrase) and current_language() is not FRENCH and value.translation is None


_french = lru_cache(maxsize=4096)(typeset_french)


@lru_cache(maxsize=8192)
def _translated(template: str, language: Language, count: float | None, *names: str) -> str | None:
    translation = language.message(template, count)
    if translation and all(name is None or name in names for __, name, __ in _pieces(translation)):
        return typeset(translation)
    return None if has_words(template) else repunctuated(template)


@lru_cache(maxsize=4096)
def _pieces(template: str) -> tuple[tuple[str, str | None, str], ...]:
    return tuple((literal, name, style or "") for literal, name, style, __ in Formatter().parse(template))


def _elided(words: str, value: str) -> str:
    """« Médecin d'Isaac » and « Poff du chef », though the sentence says « de {name} »."""
    if value.startswith(("Le ", "Les ")):
        start, space, last = words.rstrip(" ").rpartition(" ")
        article, __, noun = value.partition(" ")
        if noun[:1].islower() and (last, article) in _CONTRACTED:  # « de Le Corbusier » stays
            return f"{start}{space}{_CONTRACTED[last, article]} {noun}"
    if words.endswith((" de ", " que ")) and value[:1].lower() in _VOWELS:
        return f"{words[:-2]}’{value}"
    return words + value


def _shown(value: object, style: str) -> str:
    if isinstance(value, (str, bool)) or not isinstance(value, (int, float, Fraction)):
        return shown(value)
    match style:
        case "+":
            return signed(value)
        case "%":
            return percent(value)
        case "/":
            return str(Fraction(value))
    return number(value)
