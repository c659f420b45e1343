"""A language's catalogues, checked and compiled into one file that pages and kernels read without Babel."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import repeat
from pathlib import Path
from typing import Any

from babel.messages.plurals import get_plural
from babel.numbers import get_decimal_symbol, get_group_symbol

from exil_core.engine.names import spellings
from exil_core.text.language import FRENCH, Language, normal, read_language
from exil_widgets.translation import shelf
from exil_widgets.translation.catalogues import Entry, locale_of, shipped
from exil_widgets.translation.changes import changes_stamp, stored_changes
from exil_widgets.translation.checks import faults
from exil_widgets.translation.sources import GLOSSARY, Key, kind_of

Words = dict[str, dict[str, tuple[str, ...]]]

_MACHINERY = [shelf.stamp(path) for path in sorted(Path(__file__).parent.glob("*.py"))]


def edition(code: str) -> Language:
    """An entry that is stale or fails a check is left out."""
    files = [(domain, shelf.stamp(path)) for domain, path in shelf.catalogue_paths(code).items()]
    return _edition(
        code, shelf.compiled_path(code), _digest([_MACHINERY, shelf.languages()[code], files, changes_stamp(code)])
    )


@lru_cache
def bare_language(code: str) -> Language:
    """With its conventions and no wording."""
    return FRENCH if code == shelf.SOURCE else Language(**conventions(code))


def conventions(code: str) -> dict[str, Any]:
    """How the language writes numbers and counts, from the Unicode CLDR."""
    locale = locale_of(code)
    percent = locale.percent_formats[None]
    return {
        "code": code,
        "direction": locale.text_direction,
        "decimal": get_decimal_symbol(locale),
        "group": get_group_symbol(locale),
        "percent": f"{percent.prefix[0]}{{}}{percent.suffix[0]}",
        "plural": get_plural(locale).plural_expr,
    }


@lru_cache(maxsize=4)
def _edition(code: str, path: Path, state: str) -> Language:
    with suppress(OSError, ValueError, TypeError):
        if (kept := read_language(path)).state == state:
            return kept
    words = _words(code)
    results = {context: found for context, found in words.items() if kind_of(context) != "page"}
    about = {"status": shelf.languages()[code].status, "state": state, "results_state": _digest(results)}
    shelf.write_together({path: json.dumps(conventions(code) | about | {"words": words}).encode()})
    return read_language(path)


def _words(code: str) -> Words:
    entries: dict[Key, Entry] = {}
    for domain in shelf.catalogue_paths(code):
        entries |= {key: entry for key, entry in shipped(code, domain).items() if entry.forms and not entry.fuzzy}
    entries |= {key: change.over(None) for key, change in stored_changes(code).items() if change.forms}
    return words_of(
        entry
        for entry in entries.values()
        if not entry.fuzzy and kind_of(entry.context) != GLOSSARY
        if not faults(code, entry.context, entry.french, entry.plural, entry.forms)
    )


def words_of(entries: Iterable[Entry]) -> Words:
    """A sheet may keep half of a name, « Dague » for « Dague / Poignard »: it gets that half of the translation."""
    words: Words = {}
    for entry in entries:
        known = words.setdefault(entry.context, {})
        known.update({normal(french): entry.forms for french in (entry.french, entry.plural) if french})
        if kind_of(entry.context) == "table":
            parts, translated = spellings(entry.french), spellings(entry.forms[0])
            for part, half in zip(
                parts, translated if len(translated) == len(parts) else repeat(translated[0]), strict=False
            ):
                known.setdefault(normal(part), (half,))
    return words


def _digest(content: object) -> str:
    return sha256(repr(content).encode()).hexdigest()[:16]
