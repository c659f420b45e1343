"""Spans of time, counted in whole seconds so that adding them is exact."""

from typing import Literal

from exil_core.engine.errors import real
from exil_core.text import Text, _, plural

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
Unit = Literal["seconds", "minutes", "hours", "days"]
UNITS: dict[Unit, int] = {"seconds": 1, "minutes": MINUTE, "hours": HOUR, "days": DAY}
UNIT_NAMES: dict[Unit, Text] = {
    "seconds": _("Secondes"),
    "minutes": _("Minutes"),
    "hours": _("Heures"),
    "days": _("Jours"),
}
LONGEST_SPAN = 36_500 * DAY


def in_seconds(amount: float, unit: Unit) -> int:
    return round(real(amount, UNIT_NAMES[unit], 0, LONGEST_SPAN // UNITS[unit]) * UNITS[unit])


def duration(seconds: int) -> Text:
    """In the unit that a table would use, to a tenth."""
    if seconds >= DAY:
        return plural("{count} jour", "{count} jours", round(seconds / DAY, 1))
    if seconds >= HOUR:
        return plural("{count} heure", "{count} heures", round(seconds / HOUR, 1))
    if seconds >= MINUTE and seconds % MINUTE:
        return _("{minutes} min {seconds} s", minutes=seconds // MINUTE, seconds=seconds % MINUTE)
    if seconds >= MINUTE:
        return plural("{count} minute", "{count} minutes", seconds // MINUTE)
    return plural("{count} seconde", "{count} secondes", seconds)
