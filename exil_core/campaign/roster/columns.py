"""What a column's header, and the cells under it, say that it holds."""

import re
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Literal, NamedTuple

from rapidfuzz.distance import OSA

from exil_core.campaign.roster.cells import (
    as_number,
    english_gear,
    is_blank,
    read_flag,
    read_gear,
    read_whole,
    write_gear,
)
from exil_core.campaign.roster.grids import Cell
from exil_core.campaign.roster.limits import MOST_ROWS
from exil_core.rules.checks import LARGEST_MODIFIER
from exil_core.rules.d12 import D12
from exil_core.rules.equipment import Armour, Shield, Weapon
from exil_core.rules.ranks import rank
from exil_core.rules.rulebook import Rulebook
from exil_core.text import fold

ENGLISH_NAME = ("Name", "Names", "Character name")
_ENGLISH_RANKS = {"Nul": "Nil", "Fai": "Poor", "Moy": "Average", "Bon": "Good", "Exc": "Excellent"}
_FRENCH_RANKS = {fold(english): french for french, english in _ENGLISH_RANKS.items()} | {"avg": "Moy"}


class Known(NamedTuple):
    """A column of the sheet itself. Its `headers` start with the two that are written: French, then English."""

    headers: tuple[str, ...]
    read: Callable[[str, Rulebook], Any]
    write: Callable[[Any], Cell] = lambda value: "" if value is None else value
    numeric: bool = False
    in_english: Callable[[Any, Rulebook], Cell] | None = None


def _whole(lowest: int, highest: int, *headers: str) -> Known:
    return Known(headers, lambda text, __: read_whole(text, lowest, highest), numeric=True)


def _rank(*headers: str) -> Known:
    return Known(
        headers,
        lambda text, __: rank(_FRENCH_RANKS.get(fold(text), text)),
        in_english=lambda value, __: _ENGLISH_RANKS[value],
    )


def _flag(*headers: str) -> Known:
    return Known(
        headers,
        lambda text, __: read_flag(text),
        lambda value: "oui" if value else "non",
        in_english=lambda value, __: "yes" if value else "no",
    )


def _gear(kind: type[Any], *headers: str) -> Known:
    return Known(headers, partial(read_gear, kind), write_gear, in_english=partial(english_gear, kind))


# By field of Character or Record. These words are the file's format, which no catalogue changes.
KNOWN = {
    "name": Known(("Nom", *ENGLISH_NAME, "Noms", "Nom du personnage"), lambda text, __: text),
    "homonym": _whole(1, MOST_ROWS, "Homonyme", "Namesake"),
    "player": _flag("PJ", "Player character", "PJ ou PNJ", "PJ/PNJ", "PC/NPC"),
    "shelf": _flag("Étagère", "Shelf"),
    "physique": _rank("Physique", "Physique", "Phy"),
    "mental": _rank("Mental", "Mental", "Men"),
    "social": _rank("Social", "Social", "Soc"),
    "adaptability": _rank("Adaptabilité", "Adaptability", "Ada"),
    "realisation": _rank("Réalisation", "Realisation", "Réa", "Realization"),
    "weapon": _gear(Weapon, "Arme", "Weapon", "Armes", "Arme principale", "Arme 1"),
    "setting": _whole(-LARGEST_MODIFIER, LARGEST_MODIFIER, "Réglage", "Setting"),
    "second_weapon": _gear(Weapon, "Seconde arme", "Second weapon", "Deuxième arme", "Arme secondaire", "Arme 2"),
    "armour": _gear(Armour, "Protection", "Armour", "Protections", "Armure", "Armor"),
    "shield": _gear(Shield, "Bouclier", "Shield"),
    "detachment": _whole(0, D12, "Détachement", "Detachment"),
}
EQUIPMENT = ("weapon", "setting", "second_weapon", "armour", "shield")
ONLY_IF_USED = ("homonym", "shelf", "setting", "second_weapon", "shield")

Kind = Literal["known", "talent", "note", "derived", "unknown"]
PREFIXES = {"talent": "Talent : ", "note": "Note : "}
ENGLISH_PREFIXES = {"talent": "Talent: ", "note": "Note: "}

_PREFIXED = re.compile(r"(talent|note)\s*:\s*(.+)", re.IGNORECASE | re.DOTALL)
_NOTES = {"note", "notes", "joueur", "joueuse", "remarque", "remarques", "commentaire", "commentaires", "description"}
_DERIVED = {"pds", "pc", "points de sante", "potentiel de combat", "hp", "cp"}


class Column(NamedTuple):
    """`name` is a key of `KNOWN`, a Talent's name or a note's title."""

    kind: Kind
    name: str


def header_key(header: str) -> str:
    return fold(header.replace("_", " ")).replace(" ", "")


_FIELDS = {header_key(header): field for field, known in KNOWN.items() for header in known.headers}


def named(header: str) -> Column:
    """What the header says by itself."""
    if prefixed := _PREFIXED.fullmatch(header):
        return Column("talent" if prefixed[1].lower() == "talent" else "note", prefixed[2])
    if field := _FIELDS.get(header_key(header)):
        return Column("known", field)
    return Column("note" if fold(header) in _NOTES else "derived" if fold(header) in _DERIVED else "unknown", header)


def is_french_export(headers: Collection[str]) -> bool:
    """Whether these hold all the French headers that an export always writes."""
    always = {header_key(known.headers[0]) for field, known in KNOWN.items() if field not in ONLY_IF_USED}
    return always <= set(map(header_key, headers))


def holds_levels(cells: Collection[str]) -> bool:
    """One number is enough, or one mistyped number: a slip must not turn a Talent into a note."""
    return any(as_number(cell) is not None or (len(cell) <= 3 and re.search(r"\d", cell)) for cell in cells)


def is_empty(cells: Collection[str]) -> bool:
    return all(map(is_blank, cells))


def close_to(header: str, others: Collection[str]) -> str | None:
    """The one of `others` that a slip or two of the fingers would turn into `header`."""
    typed = header_key(header)
    for other in others:
        meant = header_key(other)
        if len(meant) > 2 and typed != meant and OSA.distance(typed, meant, score_cutoff=2) <= 1 + (len(meant) > 6):
            return other
    return None


def misspelt(header: str, numeric: bool) -> str | None:
    """The field whose header this one seems to miss. « Métal » over numbers is a Talent, not a slip for « Mental »."""
    fields = {known.headers[0]: field for field, known in KNOWN.items() if known.numeric == numeric}
    return fields.get(close_to(header, fields) or "")
