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


def counted(count: float, unit: Unit) -> Text:
    match unit:
        case "days":
            return plural("{count}\u00a0jour", "{count}\u00a0jours", count)
        case "hours":
            return plural("{count}\u00a0heure", "{count}\u00a0heures", count)
        case "minutes":
            return plural("{count}\u00a0minute", "{count}\u00a0minutes", count)
    return plural("{count}\u00a0seconde", "{count}\u00a0secondes", count)


def largest_unit(seconds: int) -> Unit:
    return next((unit for unit in reversed(UNITS) if seconds >= UNITS[unit]), "seconds")


def amount_of(unit: Unit, seconds: int) -> float:
    return round(seconds / UNITS[unit], 1)


def duration(seconds: int) -> Text:
    """As a table would say it: « 3,5 jours », « 1 h 10 min », « 15 secondes »."""
    unit = largest_unit(seconds)
    if unit == "hours" and seconds % HOUR >= MINUTE:
        return _("{hours}\u00a0h\u00a0{minutes}\u00a0min", hours=seconds // HOUR, minutes=seconds % HOUR // MINUTE)
    if unit == "minutes" and seconds % MINUTE:
        return _("{minutes}\u00a0min\u00a0{seconds}\u00a0s", minutes=seconds // MINUTE, seconds=seconds % MINUTE)
    return counted(amount_of(unit, seconds), unit)
