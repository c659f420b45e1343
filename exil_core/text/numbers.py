"""Numbers as French prints them: a decimal comma and a true minus sign."""

from fractions import Fraction

Number = int | float | Fraction

_FRENCH = str.maketrans({"-": "−", ".": ",", ",": "\u202f"})


def number(value: Number, decimals: int = 2) -> str:
    """At most `decimals` decimals, without trailing zeros."""
    rounded = value if isinstance(value, int) else round(float(value), decimals)
    digits = f"{rounded:,}" if rounded != int(rounded) else f"{int(rounded):,}"
    return digits.translate(_FRENCH)


def signed(value: Number, decimals: int = 2) -> str:
    shown = number(value, decimals)
    return f"+{shown}" if value > 0 and shown != "0" else shown


def percent(chance: Number) -> str:
    """A chance in percent. Only what is impossible shows 0, and only what is certain 100."""
    share = float(chance)
    if 1e-12 < share < 0.0005:
        return "<\u00a00,1\u00a0%"
    if 1e-12 < 1 - share < 0.0005:
        return ">\u00a099,9\u00a0%"
    return f"{number(100 * share, 1)}\u00a0%"
