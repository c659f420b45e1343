"""All that a reader sees: whole sentences with named fields, in the reader's language, numbers and typography."""

from exil_core.text.messages import Text, _, few, joined, listed, plural
from exil_core.text.numbers import number, percent, signed
from exil_core.text.phrases import phrase, shown
from exil_core.text.typography import fold, typeset

__all__ = [
    "Text",
    "_",
    "few",
    "fold",
    "joined",
    "listed",
    "number",
    "percent",
    "phrase",
    "plural",
    "shown",
    "signed",
    "typeset",
]
