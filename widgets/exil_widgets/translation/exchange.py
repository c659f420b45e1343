"""Work that leaves and comes back: PO files for Poedit or Weblate, and a whole review as one file."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Literal, NamedTuple

from exil_core.engine.errors import ExilError
from exil_core.engine.files import Strict, validated
from exil_core.engine.names import nearest
from exil_core.text import Text, _, joined
from exil_core.text.language import normal
from exil_widgets.contents import Book
from exil_widgets.translation import shelf
from exil_widgets.translation.catalogues import Entry, locale_of, malformed, parse, shipped, written
from exil_widgets.translation.changes import Change, Desk, desk, replaced_note, stored_changes
from exil_widgets.translation.checks import faults
from exil_widgets.translation.decisions import Decision, decisions, record
from exil_widgets.translation.editing import blank_change, complaint, start_language, tidied, translated
from exil_widgets.translation.passages import Passage, passages
from exil_widgets.translation.sources import Key, domains
from exil_widgets.translation.updating import entries_of

MARK, VERSION = "exil-review", 1
MOST_BYTES = 50_000_000
MOST_LISTED = 20

_DOMAIN = re.compile(r"glossary|(?:book|data|code)(?:/[\w-]+)+")


@dataclass(frozen=True)
class Review(Strict):
    format: Literal["exil-review"]
    version: int
    language: str
    changes: tuple[Change, ...]
    decisions: tuple[Decision, ...] = ()


class Received(NamedTuple):
    """How many passages a file changed, and what the user should know about it."""

    code: str
    changed: int
    remarks: list[Text | str]


def export_po(book: Book, code: str, names: Sequence[str] = ()) -> bytes:
    """These domains, or the whole book, as one catalogue that includes the user's changes."""
    code = shelf.known_code(code)
    found = (_stamped(one) for name in names or domains(book) for one in passages(book, code, name))
    return written(code, entries_of(found))


def import_po(book: Book, content: bytes, name: str) -> Received:
    """Take over what a catalogue changes. If one translation fails its checks, nothing is."""
    declared, entries = parse(_bounded(content, name), name)
    if not entries or not declared:
        raise ExilError(_("« {file} » est vide, ou son en-tête ne dit pas sa langue.", file=name))
    code = shelf.tidy_code(declared)
    if code == shelf.SOURCE:
        raise ExilError(_("« {file} » n'est pas une traduction en « {code} ».", file=name, code=code))
    locale_of(code)  # refuses a code that is no language's
    known = {one.source.key: one for domain in domains(book) for one in passages(book, code, domain)}
    entries = {key: _own_part(entry, known.get(key)) for key, entry in entries.items()}
    new = [(known[key], entry) for key, entry in entries.items() if key in known and _adds(known[key], entry)]
    checked = [(one, one.faults(tidied(one, entry.forms))) for one, entry in new if entry.forms and not entry.fuzzy]
    refuse_all(name, [complaint(one, found) for one, found in checked if found])
    lost = [entry for key, entry in entries.items() if key not in known and (entry.forms or entry.comments)]
    remarks: list[Text | str] = [outdated(entry.french) for entry in lost]
    with desk(start_language(code)) as changes:
        for one, entry in new:
            remarks += _merge(changes, _taken(one, entry))
        for entry in lost:  # Its French has changed since the export: it will show as stale beside the new one.
            if entry.french.strip() and (heir := _heir(known, entry)):
                change = Change(heir, entry.context, entry.french, entry.plural, entry.forms, comments=entry.comments)
                is_draft = entry.fuzzy or bool(_unsound(code, change))  # or the review could not be sent
                remarks += _merge(changes, replace(change, fuzzy=is_draft, disputed=entry.disputed or None))
    return Received(code, len(new), remarks)


def outdated(french: str) -> Text:
    return _("Le français a changé depuis : « {start} ».", start=french[:60])


def export_review(code: str) -> bytes:
    """All that the user has proposed, said and disputed in a language, and their decisions on the rules."""
    code = shelf.known_code(code)
    blank = asdict(Change("", "", ""))
    changes = [
        {name: value for name, value in asdict(change).items() if value != blank[name] or name == "context"}
        for change in stored_changes(code).values()
    ]
    review = {"format": MARK, "version": VERSION, "language": code, "changes": changes}
    if taken := decisions():
        review["decisions"] = [asdict(decision) for decision in taken]
    return json.dumps(review, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n"


def import_review(content: bytes, name: str) -> Received:
    """Add a review to the user's own. Where both propose a text, the file's wins and the other becomes a comment."""
    review = read_review(content, name)
    remarks: list[Text | str] = []
    with desk(start_language(review.language)) as changes:
        for theirs in review.changes:
            remarks += _merge(changes, theirs)
        record(*review.decisions)
    return Received(review.language, len(review.changes), remarks)


def read_review(content: bytes, name: str) -> Review:
    """A review whose every translation passes the checks against the French that it was made for."""
    content = _bounded(content, name)
    try:
        data = json.loads(content)
        json.dumps(data, ensure_ascii=False).encode()  # JSON can spell half a character, which no file can hold.
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and MARK in error.doc and error.doc.endswith("\n}\n"):
            raise malformed(name, error.lineno) from None  # whole, but edited by hand
        data = None
    if not isinstance(data, dict) or data.get("format") != MARK:
        raise ExilError(_("« {file} » n'est pas une relecture exportée par Exil, ou il en manque la fin.", file=name))
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise ExilError(_("« {file} » vient d'une version plus récente d'Exil.", file=name))
    review = validated(Review, data, name)
    code = shelf.tidy_code(review.language)
    locale_of(code)
    refuse_all(name, [problem for change in review.changes for problem in _unsound(code, change)])
    return replace(review, language=code)


def refuse_all(name: str, problems: list[Text]) -> None:
    if problems:
        listed = joined(problems[:MOST_LISTED], "\n")
        message = _(
            "Rien n'est repris de « {file} ». Passages à corriger : {n}.\n{listed}",
            file=name,
            n=len(problems),
            listed=listed,
        )
        raise ExilError(message)


def _merge(changes: Desk, theirs: Change) -> list[str]:
    """Add to what is stored, and give the comments that keep what was replaced. No file settles the user's dispute."""
    mine = changes.get(theirs.key) or theirs
    pairs = (mine.forms, theirs.forms), ((mine.wording,), (theirs.wording,))
    replaced = [replaced_note(*old) for old, new in pairs if any(old) and any(new) and old != new]
    merged = replace(
        theirs if theirs.forms else mine,
        wording=theirs.wording or mine.wording,
        comments=tuple(dict.fromkeys((*mine.comments, *theirs.comments, *replaced))),
        aliases=tuple(dict.fromkeys(mine.aliases + theirs.aliases)),
        disputed=mine.disputed if mine.disputed or theirs.disputed is None else theirs.disputed,
        waived=theirs.waived if theirs.forms or theirs.waived else mine.waived,
    )
    changes.put(merged)
    return replaced


def _unsound(code: str, change: Change) -> list[Text]:
    found: Sequence[Text] = ()
    if not _DOMAIN.fullmatch(change.domain) or not change.french.strip():
        found = [_("Il n'y a pas de catalogue « {domain} ».", domain=change.domain[:60])]
    elif change.forms and not change.fuzzy:
        found = faults(code, change.context, change.french, change.plural, change.forms)
    return [_("« {start} » — {problem}", start=change.french[:60], problem=problem) for problem in found[:1]]


def _bounded(content: bytes, name: str) -> bytes:
    if len(content) > MOST_BYTES:
        raise ExilError(_("« {file} » dépasse {most} Mo.", file=name, most=MOST_BYTES // 10**6))
    return content


def _heir(known: dict[Key, Passage], entry: Entry) -> str:
    """The domain where the entry's French now stands."""
    near = {key[1]: one for key, one in known.items() if key[0] == entry.context}
    return near[nearest(entry.french, near)].source.domain if near else ""


def _stamped(passage: Passage) -> Passage:
    entry, change = passage.entry, passage.change
    if not entry.forms or (change and change.forms) or _is_inherited(passage):
        return passage
    return replace(passage, entry=replace(entry, sent=entry.fingerprint))


def _is_inherited(passage: Passage) -> bool:
    """Whether its stale translation may be the user's own, made for earlier French."""
    return passage.entry.fuzzy and passage.source.key not in shipped(passage.code, passage.source.domain)


def _own_part(entry: Entry, passage: Passage | None) -> Entry:
    """A translation that comes back as it was shipped is nobody's work, and must not undo a later one."""
    if entry.sent == entry.fingerprint:
        return replace(entry, forms=(), fuzzy=False)
    is_stale = passage and normal(entry.plural) != normal(passage.source.plural)
    return replace(entry, fuzzy=True) if is_stale else entry


def _adds(passage: Passage, entry: Entry) -> bool:
    now = passage.entry
    return (
        _retranslates(passage, entry)
        or bool(set(entry.comments) - set(now.comments))
        or entry.disputed > now.disputed
        or entry.waived > now.waived
    )


def _retranslates(passage: Passage, entry: Entry) -> bool:
    now = passage.entry
    return bool(entry.forms) and (tidied(passage, entry.forms), entry.fuzzy) != (tidied(passage, now.forms), now.fuzzy)


def _taken(passage: Passage, entry: Entry) -> Change:
    change = replace(blank_change(passage), waived=entry.waived or None)
    if _retranslates(passage, entry):
        change = translated(passage, change, tidied(passage, entry.forms), waived=entry.waived)
        change = replace(change, fuzzy=entry.fuzzy)
    comments = tuple(dict.fromkeys(change.comments + entry.comments))
    return replace(change, comments=comments, disputed=entry.disputed or change.disputed)
