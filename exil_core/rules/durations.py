"""Spans of time, counted in whole seconds so that adding them is exact."""

from exil_core.engine.errors import real
from exil_core.text import Text, _, plural

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
UNITS = {"seconds": 1, "minutes": MINUTE, "hours": HOUR, "days": DAY}
UNIT_NAMES = {"seconds": _("Secondes"), "minutes": _("Minutes"), "hours": _("Heures"), "days": _("Jours")}
LONGEST_SPAN = 36_500 * DAY


def in_seconds(**amounts: float) -> int:
    """`in_seconds(days=2, hours=6)`"""
    return sum(
        round(real(amount, UNIT_NAMES[unit], 0, LONGEST_SPAN // UNITS[unit]) * UNITS[unit])
        for unit, amount in amounts.items()
    )


def duration(seconds: int) -> Text:
    """In the unit that a table would use, to a tenth."""
    if seconds > 2 * DAY or (seconds and seconds % DAY == 0):
        return plural("{count} jour", "{count} jours", round(seconds / DAY, 1))
    if seconds >= HOUR:
        return plural("{count} heure", "{count} heures", round(seconds / HOUR, 1))
    if seconds > 2 * MINUTE or (seconds and seconds % MINUTE == 0):
        return plural("{count} minute", "{count} minutes", round(seconds / MINUTE, 1))
    return plural("{count} seconde", "{count} secondes", seconds)
