"""Bring catalogues in line with the French: new passages appear, changed ones turn fuzzy, lost ones obsolete."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from exil_widgets.contents import Book
from exil_widgets.translation import shelf
from exil_widgets.translation.catalogues import Entry, shipped, written
from exil_widgets.translation.changes import family
from exil_widgets.translation.passages import Changes, Passage, compared
from exil_widgets.translation.sources import passage_id


def updated(book: Book, code: str, names: Sequence[str], changes: Changes) -> dict[Path, bytes]:
    """An obsolete entry is kept: a journal may still hold its sentence, and the sentence may come back."""
    files = {}
    for domain in names:
        found, orphans = compared(book, code, domain, changes)
        kept = [_obsolete(entry) for entry in orphans] + _awaited_elsewhere(code, domain, found, orphans, names)
        files[shelf.catalogue_path(code, domain)] = written(code, entries_of(found), filter(_says_something, kept))
    return files


def entries_of(found: Iterable[Passage]) -> list[Entry]:
    first: dict[object, Entry] = {}
    for passage in found:
        first.setdefault(passage.source.key, passage.entry)
    return list(first.values())


def _awaited_elsewhere(
    code: str, domain: str, found: list[Passage], orphans: list[Entry], names: Sequence[str]
) -> list[Entry]:
    """Sentences that have moved to a domain which has yet to take their translation over."""
    others = [other for other in shelf.catalogue_paths(code) if other != domain and family(other) == family(domain)]
    if all(other in names for other in others) and (len(names) > 1 or family(domain) != "code"):
        return []
    settled = {passage.source.key for passage in found} | {entry.key for entry in orphans}
    settled |= {key for other in others for key, entry in shipped(code, other).items() if entry.forms}
    inherited = {alias for passage in found for alias in passage.entry.aliases}
    return [
        _obsolete(entry)
        for key, entry in shipped(code, domain).items()
        if key not in settled and passage_id(key) not in inherited
    ]


def _obsolete(entry: Entry) -> Entry:
    """Obsolete entries have no flags, so a fuzzy one goes back under the French that it translates."""
    if not entry.fuzzy:
        return entry
    return replace(entry, french=entry.previous) if entry.previous and not entry.plural else replace(entry, forms=())


def _says_something(entry: Entry) -> bool:
    return bool(entry.forms or entry.comments)
