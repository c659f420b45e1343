"""Controls that many of Exil's calculators share."""

from collections.abc import Mapping

from exil_core.engine.tables import Table
from exil_core.rules.checks import DIFFICULTIES, ModifierRow
from exil_core.rules.ranks import HIGHEST_LEVEL, RANK_NAMES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.table_rules import table_rules

WIDEST_MODIFIER = 20


def house_rules(form: Form, *switches: str) -> Rulebook:
    """The table's rules, with these switches offered to the reader. Every calculator starts here."""
    return form.house_rules(table_rules(), *switches)


def level(form: Form, default: int, name: str = "niveau", label: Label | None = None) -> int:
    return form.slider(name, label or _("Niveau de Talent"), 0, HIGHEST_LEVEL, default)


def attribute(form: Form, name: str, label: Label, default: str = "Moy") -> str:
    return form.pick(name, label, RANK_NAMES, default)


def modifier(form: Form, name: str = "modificateur", label: Label | None = None, default: int = 0) -> int:
    return form.whole(name, label or _("Autres modificateurs"), -WIDEST_MODIFIER, WIDEST_MODIFIER, default)


def with_modifier(name: Label, value: int) -> Text:
    return _("{name} ({value:+})", name=name, value=value)


def modifier_labels(rows: Mapping[str, ModifierRow]) -> dict[str, Text]:
    return {key: with_modifier(row.name, row.modifier) for key, row in rows.items()}


def modifier_row(
    form: Form, name: str, label: Label, table: Table[ModifierRow], rules: Rulebook, default: str | None = None
) -> str:
    """The key of a row, chosen from a list that shows each one's modifier."""
    return form.pick(name, label, modifier_labels(rules[table]), default)


def difficulty(form: Form, rules: Rulebook, default: str = "moyenne", name: str = "difficulte") -> str:
    return modifier_row(form, name, _("Difficulté"), DIFFICULTIES, rules, default)
