"""Health tables that read better rearranged, and the diseases' cards."""

import pandas as pd
from markupsafe import Markup

from exil_core.rules.health import PENALTIES, STATE_FLOORS, STATES, state_ranges
from exil_core.rules.health.ailments import DISEASES, MALIGNITIES, known_ailments
from exil_core.rules.health.durations import DAY, duration
from exil_core.rules.health.patient import Condition
from exil_core.rules.health.recovery import CARE_RECOVERY, NATURAL_HEALING, natural_range
from exil_core.rules.ranks import HIGHEST_LEVEL
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, listed, shown
from exil_widgets.calculators.health.views import ailment_card, countdown, incubation_text
from exil_widgets.parts.blocks import Block, with_caveats
from exil_widgets.parts.fields import Label
from exil_widgets.table_rules import table_rules


def states_by_range(rules: Rulebook) -> pd.DataFrame:
    rows = [
        [row.name, *(countdown(state_ranges(physique, rules)[state]) for state in STATES[1:])]
        for physique, row in rules[STATE_FLOORS].items()
    ]
    return _frame([_("Physique"), *(rules[PENALTIES][state].name for state in STATES[1:])], rows)


def recovery_by_day(rules: Rulebook) -> pd.DataFrame:
    rows = [
        [row.name, str(_("{pds} PdS en {time}", pds=row.pds, time=duration(row.days * DAY)))]
        for row in rules[CARE_RECOVERY].values()
    ]
    return _frame([_("Physique"), _("Récupération")], rows)


def healing_by_activity(rules: Rulebook) -> pd.DataFrame:
    conditions = Condition("rest"), Condition("active"), Condition("bed_rest", HIGHEST_LEVEL)
    rows = [
        [row.name, *(_days(*natural_range(state, condition, rules)) for condition in conditions)]
        for state, row in rules[NATURAL_HEALING].items()
    ]
    return _frame([_("Gravité"), _("Au repos"), _("Vie active"), _("Alité et suivi")], rows)


def diseases_in_brief(rules: Rulebook) -> pd.DataFrame:
    rows = [
        [
            row.name,
            str(incubation_text(row)),
            str(duration(row.seconds(row.period))) if row.period else "—",
            rules[MALIGNITIES][row.severity].name,
        ]
        for row in rules[DISEASES].values()
    ]
    return _frame([_("Maladie"), _("Incubation"), _("Périodicité"), _("Malignité")], rows)


@with_caveats
def ailment_cards() -> Block:
    """The printed diseases, and the table's own ailments."""
    rules = table_rules()
    ailments = known_ailments(rules)
    cards = Markup("").join(ailment_card(ailment, rules) for ailment in ailments)
    return Block(str(listed(ailment.name for ailment in ailments)), cards)


def _days(shortest: int, longest: int) -> str:
    return str(_("{shortest}–{longest}\u00a0j", shortest=shortest / DAY, longest=longest / DAY))


def _frame(header: list[Label], rows: list[list[str]]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=[shown(label) for label in header])
