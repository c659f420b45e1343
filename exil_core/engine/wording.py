"""Which strings of a game's data files are wording, to be shown in the reader's language."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, TypeVar

from exil_core.text.phrases import Phrase, phrase

T = TypeVar("T")

TALENT = "name:talent"  # A Talent has one translation, in whichever table or sheet it stands.

_NEVER = frozenset({"rulings", "format", "kind", "switch", "chapter"})
_ALWAYS = frozenset({"name", "note", "unit", "also", "title", "label", "section", "text"})
_IDENTIFIER = re.compile(r"[a-z0-9_./#-]+")
_LETTER = re.compile(r"[^\W\d_]")


def marked_table(data: dict[str, Any], path: Path) -> dict[str, Any]:
    """Whatever is printed, or does not look like a key, is wording."""
    columns = data.get("columns")
    printed = _ALWAYS | set(columns if isinstance(columns, dict) else ())
    marked: dict[str, Any] = _marked(data, "", printed, f"table:{_game(path)}/{path.stem}")
    return marked


def marked_rulings(data: dict[str, Any], path: Path) -> dict[str, Any]:
    return {key: _marked(record, "", _ALWAYS, f"ruling:{_game(path)}/{key}") for key, record in data.items()}


def phrases_in(data: object, place: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Phrase]]:
    """Each phrase of marked data, with the keys that lead to it."""
    if isinstance(data, Phrase):
        yield place, data
    elif isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data, 1):
            yield from phrases_in(item, (*place, str(key)))


def remarked(checked: T, given: Any) -> T:
    """Validation turns phrases into plain strings: give `checked` back those of the data that it came from."""
    value: Any = checked
    if isinstance(given, Phrase):
        value = given if given == checked else checked
    elif isinstance(given, Mapping) and (isinstance(value, dict) or is_dataclass(value)):
        held = value if isinstance(value, dict) else vars(value)
        held.update({key: remarked(held[key], item) for key, item in given.items() if key in held})
    elif isinstance(given, list | tuple) and type(value) in (list, tuple) and len(value) == len(given):
        value = type(value)(map(remarked, value, given))
    result: T = value
    return result


def _game(path: Path) -> str:
    """The package that holds `data/tables/<file>`."""
    package = path.parent.parent.parent.name
    return "exil" if package == "rules" else package


def _marked(value: Any, field: str, printed: frozenset[str], context: str) -> Any:
    if isinstance(value, dict):
        return {key: _marked(item, key, printed, context) for key, item in value.items()}
    if isinstance(value, list):
        return [_marked(item, field, printed, context) for item in value]
    if not isinstance(value, str) or (field in _NEVER and field not in printed) or not _LETTER.search(value):
        return value
    if field not in printed and _IDENTIFIER.fullmatch(value):
        return value
    is_talent = field == "talent" or (field, context) == ("name", "table:exil/talents")
    return phrase(value, TALENT if is_talent and context.startswith("table:exil/") else context)
