"""One cell's text as a value of a character's sheet, and back."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, fields
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from exil_core.engine.errors import ExilError
from exil_core.engine.files import validated
from exil_core.engine.names import Names
from exil_core.rules.equipment import Armour, Gear, Weapon, gear_names
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.talent_names import typed_talent
from exil_core.text import _, fold, shown

_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d{0,30})?(e[-+]?\d{1,2})?", re.IGNORECASE)
_NOTHING = {"aucun", "aucune", "sans", "rien", "neant", "n a", "na", "nan", "null", "none"}
_DASHES = "-–—−/. "
_YES_OR_NO = Names(
    _("Oui ou non"),
    [("oui / o / x / vrai / true / yes / 1 / PJ / PC", True), ("non / n / faux / false / no / 0 / PNJ / NPC", False)],
)

# A custom piece is written as its name, then its figures under these words.
_FIGURES = {
    "talent": "talent",
    "handling": "maniabilité",
    "lethality": "létalité",
    "uses_physique": "physique",
    "short": "courte",
    "medium": "moyenne",
    "long": "longue",
    "extreme": "extrême",
    "magazine": "munitions",
    "value": "valeur",
    "encumbrance": "encombrement",
}
_FIELDS = {fold(word): field for field, word in _FIGURES.items()}


def as_number(text: str) -> Decimal | None:
    plain = "".join(normalize("NFKC", text).split()).replace("−", "-").replace(",", ".").removeprefix("'")
    return Decimal(plain) if _NUMBER.fullmatch(plain) else None


def is_blank(text: str) -> bool:
    """Empty, or one of the ways in which people write « nothing »."""
    return not text.strip(_DASHES) or (fold(text) in _NOTHING and not text.startswith("#"))


def read_whole(text: str, lowest: int, highest: int) -> int:
    value = as_number(text)
    if value is not None and value == int(value) and lowest <= value <= highest:
        return int(value)
    values = {"value": text[:60], "lowest": lowest, "highest": highest}
    if value is None and not text.startswith("#") and (digits := re.search(r"\d{1,9}", text.replace("O", "0"))):
        value = Decimal(digits[0])
    if value is None:
        raise ExilError(_("« {value} » n'est pas un entier de {lowest} à {highest}.", **values))
    message = _(
        "« {value} » n'est pas un entier de {lowest} à {highest}. Vouliez-vous dire {nearest} ?",
        nearest=min(max(round(value), lowest), highest),
        **values,
    )
    raise ExilError(message)


def read_flag(text: str) -> bool:
    return _YES_OR_NO["0" if as_number(text) == 0 else "1" if as_number(text) == 1 else text]


def read_gear(kind: type[Gear], text: str, rules: Rulebook) -> str | Gear | None:
    """A name that the book or the table knows, or a custom piece with its figures."""
    names = gear_names(kind, rules)
    if text.endswith("}"):
        return _custom_gear(kind, text)
    if is_blank(text) and text not in names:
        return None
    return names[text] if names[text] in rules.additions else names.spelling(text)


def write_gear(gear: str | Weapon | Armour | None, words: Mapping[str, str] = _FIGURES) -> str:
    if gear is None or isinstance(gear, str):
        return gear or ""
    figures = {
        words.get(field.name, field.name): getattr(gear, field.name)
        for field in fields(gear)
        if field.name != "name" and (field.default is MISSING or getattr(gear, field.name) != field.default)
    }
    return f"{gear.name} {json.dumps(figures, ensure_ascii=False)}"


def english_gear(kind: type[Gear], gear: str | Gear | None, rules: Rulebook) -> str:
    """A name stays French where its translation would be read back as another piece."""
    if isinstance(gear, str):
        with suppress(ExilError):
            if read_gear(kind, shown(gear), rules) == gear:
                return shown(gear)
    return write_gear(gear, {})


def _custom_gear(kind: type[Gear], text: str) -> Gear:
    for brace in re.finditer(r'\{\s*"', text[:200]):
        try:
            figures: dict[str, Any] = json.loads(text[brace.start() :])
        except (ValueError, RecursionError):
            continue
        name = text[: brace.start()].strip()
        named = {_FIELDS.get(fold(word), word): value for word, value in figures.items()}
        if isinstance(talent := named.get("talent"), str):
            named["talent"] = str(typed_talent(talent))
        return validated(kind, named | {"name": name}, _("« {name} »", name=name))
    raise ExilError(_('Un équipement sur mesure s\'écrit ainsi : Harpon {{"talent": "Tireur", "létalité": 3}}.'))
