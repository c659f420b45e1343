"""Numbers as the reader's language prints them, with a true minus sign."""

from fractions import Fraction

from exil_core.text.language import current_language

Number = int | float | Fraction

_NUDGE = 1 + 1e-13  # A half rounds up, as at school, whatever the last bits of a float.


def number(value: Number, decimals: int = 2) -> str:
    """At most `decimals` decimals, without trailing zeros."""
    rounded = value if isinstance(value, int) else round(float(value) * _NUDGE, decimals)
    digits = f"{rounded:,}" if rounded % 1 else f"{int(rounded):,}"
    return digits.translate(current_language().digits)


def typed(value: Number, decimals: int = 2) -> str:
    """A number for a box or an address, where a comma or a point can only be the decimal mark."""
    return number(value, decimals).replace(current_language().group.strip(), "")


def signed(value: Number, decimals: int = 2) -> str:
    shown = number(value, decimals)
    return f"+{shown}" if value > 0 and shown != "0" else shown


def percent(chance: Number) -> str:
    """A chance in percent. Only what is impossible shows 0, and only what is certain 100."""
    share, pattern = float(chance), current_language().percent
    if 1e-12 < share < 0.0005:
        return "<\u00a0" + pattern.format(number(0.1))
    if 1e-12 < 1 - share < 0.0005:
        return ">\u00a0" + pattern.format(number(99.9))
    return pattern.format(number(100 * share, 1))
