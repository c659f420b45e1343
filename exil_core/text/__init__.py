"""All that a reader sees: whole sentences with named fields, French numbers and French typography."""

from exil_core.text.messages import Text, _, listed, plural
from exil_core.text.numbers import number, percent, signed
from exil_core.text.typography import fold, typeset

__all__ = ["Text", "_", "fold", "listed", "number", "percent", "plural", "signed", "typeset"]
