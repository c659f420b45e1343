"""The numbers and signs of a text, in a form that is the same in every language."""

import re
from collections import Counter
from decimal import Decimal

_NUMBER = r"\d{1,3}(?:[GROUPS]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)?"
_SPELT = re.compile(
    r"\b(?:zéro|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingt|trente"
    r"|quarante|cinquante|soixante|cent|mille|moitié|tiers|quart|double|triple)\b"
)


def figures(text: str, group: str = "", *, hyphens_subtract: bool = False) -> Counter[str]:
    return Counter(figures_in_order(text, group, hyphens_subtract=hyphens_subtract))


def figures_in_order(text: str, group: str = "", *, hyphens_subtract: bool = False) -> list[str]:
    """−5 and -5 are the same, as are 1,5 and 1.5. `group` is the language's mark for thousands, if not a space.

    A hyphen after a word or a digit may be a range, a name or a minus: `hyphens_subtract` reads it as the last.
    """
    groups = f" \u00a0\u202f{group}"
    minus = r"-(?=\d)" if hyphens_subtract else r"(?<![\w)])-(?=\d)"
    signed = re.sub(rf"{minus}|(?<![\w)%])–(?=\d)|(?<=\s)-(?=\s)", "−", text)
    number = _NUMBER.replace("GROUPS", re.escape(groups))
    found = re.findall(rf"([+−]?)({number})(\s?%)?|([+−×÷≤≥])", signed)
    return [alone or f"{sign}{_value(digits, groups)}{percent.strip()}" for sign, digits, percent, alone in found]


def is_rule_change(before: str, after: str) -> bool:
    """Whether two French wordings differ in a figure, in digits or in words."""
    return any(read(before.lower()) != read(after.lower()) for read in (figures_in_order, _SPELT.findall))


def _value(digits: str, groups: str) -> str:
    if grouped := re.fullmatch(rf"([1-9]\d{{0,2}}(?:[{re.escape(groups)}]\d{{3}})+)([.,]\d+)?", digits):
        digits = re.sub(r"\D", "", grouped[1]) + (grouped[2] or "")
    whole, *decimals = re.split("[.,]", re.sub(r"[^\d.,]", "", digits))
    return f"{Decimal(f'{whole}.{str().join(decimals)}').normalize():f}"
