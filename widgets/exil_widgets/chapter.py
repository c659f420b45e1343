"""The tables, examples and rulings of Exil's chapters, under the table's house rules."""

from exil_widgets.parts.blocks import Chapter
from exil_widgets.table_rules import table_rules

_EXIL = Chapter(table_rules)
table, example, rulings = _EXIL.table, _EXIL.example, _EXIL.rulings
