"""The French as it is now, side by side with a language's catalogues: what is translated, stale or missing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from rapidfuzz import fuzz, process

from exil_core.engine.errors import ExilError
from exil_core.text import Text, _
from exil_core.text.language import normal
from exil_widgets.contents import Book
from exil_widgets.translation import shelf
from exil_widgets.translation.catalogues import Entry, shipped
from exil_widgets.translation.changes import Change, family, replaced_note, stored_changes
from exil_widgets.translation.checks import faults, transpositions, visible
from exil_widgets.translation.figures import is_rule_change
from exil_widgets.translation.glossary import Terms, glossary_context, strays
from exil_widgets.translation.sources import GLOSSARY, Key, Source, code_sources, domains, passage_id, sources

Status = Literal["translated", "missing", "stale", "faulty"]
Changes = Mapping[Key, Change]

LEAST_LIKENESS = 60  # in percent: below it, a rewritten passage counts as a new one


@dataclass(frozen=True)
class Passage:
    """`entry` is the shipped one with the user's `change` over it; `terms` is the glossary of the passage's game."""

    code: str
    source: Source
    entry: Entry
    change: Change | None
    terms: Terms

    @property
    def id(self) -> str:
        return self.source.id

    @property
    def status(self) -> Status:
        """Readers get the French unless it is "translated"."""
        if self.code == shelf.SOURCE:
            return "translated"
        if not self.entry.forms:
            return "missing"
        if self.entry.fuzzy:
            return "stale"
        return "faulty" if self.faults(self.entry.forms) else "translated"

    @property
    def problems(self) -> tuple[Text, ...]:
        """Why `exil check` fails on it."""
        forms = self.entry.forms
        if self.entry.fuzzy or not forms:
            return ()
        return self.faults(forms) or (() if self.entry.waived else self.strays(forms))

    @property
    def rule_change(self) -> bool:
        """Whether a figure of the French has changed since it was translated."""
        before, after = (visible(self.source.context, text) for text in (self.entry.previous, self.source.french))
        return bool(before) and is_rule_change(before, after)

    @property
    def difference(self) -> list[tuple[str, str]]:
        return word_difference(self.entry.previous, self.source.french) if self.entry.previous else []

    def faults(self, forms: tuple[str, ...]) -> tuple[Text, ...]:
        return faults(self.code, self.source.context, self.source.french, self.source.plural, forms)

    def strays(self, forms: tuple[str, ...]) -> tuple[Text, ...]:
        """What a translator may waive: departures from the glossary, and figures in another order."""
        french, found = visible(self.source.context, self.source.french), list[Text]()
        for text in (visible(self.source.context, form) for form in forms):
            found += *strays(self.terms, french, text), *transpositions(self.code, french, text)
        return tuple(dict.fromkeys(found))


def passages(book: Book, code: str, domain: str, changes: Changes | None = None) -> list[Passage]:
    """A domain in reading order. `changes` stands in for the user's own: `{}` gives what is shipped."""
    return compared(book, code, domain, changes)[0]


def compared(book: Book, code: str, domain: str, changes: Changes | None) -> tuple[list[Passage], list[Entry]]:
    """The passages, and the domain's entries that no passage uses any more."""
    own = stored_changes(code, domain) if changes is None else changes
    own = {key: change for key, change in own.items() if family(change.domain) == family(domain)}
    found = _glossary_sources(code, own) if domain == GLOSSARY else sources(book, domain)
    entries, used = dict(shipped(code, domain)), {source.key for source in found}
    if family(domain) == "code":
        used = {source.key for group in code_sources().values() for source in group}
        elsewhere = (shipped(code, other) for other in shelf.catalogue_paths(code) if family(other) == "code")
        moved = {key: entry for other in elsewhere for key, entry in other.items() if key in used and entry.forms}
        entries = moved | {key: entry for key, entry in entries.items() if entry.forms or key not in moved}
    for key, change in own.items():
        if key in used or change.domain == domain:
            entries[key] = change.over(entries.get(key))
    _follow(found, entries, {key: change for key, change in own.items() if key not in used}, used, own)
    orphans = {key: entry for key, entry in entries.items() if key not in used}
    _hand_down(found, entries, orphans)
    for key, change in own.items():
        if change.disputed is False and key in entries:  # whatever was said of its earlier French
            entries[key] = replace(entries[key], disputed=False)
    glossary = {} if domain == GLOSSARY else _terms(code, changes)
    listed = [
        Passage(
            code,
            one,
            _current(one, entries.get(one.key)),
            own.get(one.key),
            glossary.get(glossary_context(one.game), ()),
        )
        for one in found
    ]
    return listed, list(orphans.values())


def find(book: Book, code: str, wanted: str, domain: str | None = None) -> Passage:
    """The passage that has this id, or that had it before its French changed."""
    for name in [domain] if domain else domains(book):
        for passage in passages(book, code, name):
            if wanted == passage.id or wanted in passage.entry.aliases:
                return passage
    raise ExilError(_("Le passage {id} n'existe pas, ou n'existe plus.", id=wanted[:60]))


def word_difference(before: str, after: str) -> list[tuple[str, str]]:
    """Runs of words, each "same", "removed" or "added"."""
    old, new = (re.findall(r"\S+\s*", f"{normal(text)} ") for text in (before, after))
    runs = []
    for verb, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        gone, come = "".join(old[start:end]), "".join(new[new_start:new_end])
        runs += [("same", gone)] if verb == "equal" else [("removed", gone), ("added", come)]
    return [run for run in runs if run[1]]


def _current(source: Source, entry: Entry | None) -> Entry:
    entry = entry or Entry(source.context, source.french)
    if entry.forms and normal(entry.plural) != normal(source.plural):
        entry = replace(entry, fuzzy=True)
    return replace(entry, french=source.french, plural=source.plural, notes=source.notes)


def _follow(found: list[Source], entries: dict[Key, Entry], outdated: Changes, used: set[Key], own: Changes) -> None:
    """Work on French that has changed joins the entry that has since been translated in its place, if there is one."""
    if not outdated:
        return
    here = {source.key for source in found}
    translated = [key for key, entry in entries.items() if entry.forms and (key in here or key not in used)]
    ranked = sorted(translated, key=lambda key: (key in here, len(entries[key].aliases)))
    successors = {alias: key for key in ranked for alias in entries[key].aliases if alias != passage_id(key)}
    for key, change in outdated.items():
        old = entries.get(key) or change.over(None)
        if change.wording and (change.context, normal(change.wording)) not in used:
            old = replace(old, comments=tuple(dict.fromkeys((*old.comments, replaced_note(change.wording)))))
        heir = successors.get(passage_id(key))
        if heir in entries and heir is not None:
            entries[heir] = _joined(entries[heir], old, change, own.get(heir))
            entries.pop(key, None)
        elif key in entries:
            entries[key] = old


def _joined(heir: Entry, old: Entry, change: Change, later: Change | None) -> Entry:
    is_overtaken = change.forms not in ((), heir.forms) and not (later and later.forms)
    said = (*heir.comments, *old.comments, *([replaced_note(*change.forms)] if is_overtaken else []))
    return replace(
        heir,
        comments=tuple(dict.fromkeys(said)),
        disputed=heir.disputed or old.disputed,
        previous=heir.previous or (old.french if heir.fuzzy else ""),
    )


def _hand_down(found: list[Source], entries: dict[Key, Entry], orphans: dict[Key, Entry]) -> None:
    """Give each entry whose French is gone to the untranslated passage that is most like it."""
    bare: dict[str, list[str]] = {}
    for context, french in dict.fromkeys(source.key for source in found) if orphans else ():
        if (context, french) not in entries or not entries[context, french].forms:
            bare.setdefault(context, []).append(french)
    pairs = [
        (likeness, key, (key[0], french))
        for key in orphans
        for french, likeness, __ in process.extract(
            key[1], bare.get(key[0], []), scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS, limit=3
        )
    ]
    heirs = set()
    for __, old, new in sorted(pairs, reverse=True):
        if old in orphans and new not in heirs:
            heirs.add(new)
            entries[new] = _inherited(orphans.pop(old), new, entries.get(new))


def _inherited(old: Entry, key: Key, new: Entry | None) -> Entry:
    made_for = old.previous if old.fuzzy else old.french
    fuzzy = bool(old.forms) and normal(made_for) != key[1]
    return replace(
        old,
        fuzzy=fuzzy,
        previous=made_for if fuzzy else "",
        aliases=tuple(dict.fromkeys((*old.aliases, passage_id(old.key)))),
        comments=tuple(dict.fromkeys(old.comments + (new.comments if new else ()))),
        disputed=old.disputed or bool(new and new.disputed),
    )


def _terms(code: str, changes: Changes | None) -> dict[str, Terms]:
    entries = dict(shipped(code, GLOSSARY))
    for key, change in (stored_changes(code, GLOSSARY) if changes is None else changes).items():
        if change.domain == GLOSSARY:
            entries[key] = change.over(entries.get(key))
    terms: dict[str, Terms] = {}
    for entry in entries.values():
        if entry.forms and not entry.fuzzy:
            terms[entry.context] = (*terms.get(entry.context, ()), (entry.french, entry.forms[0]))
    return terms


def _glossary_sources(code: str, own: Changes) -> list[Source]:
    """A language is offered every term that any language has settled."""
    keys = [key for other in (code, *shelf.languages()) for key in shipped(other, GLOSSARY)]
    return [term_source(context.partition(":")[2], french) for context, french in dict.fromkeys([*keys, *own])]


def term_source(game: str, french: str) -> Source:
    return Source(GLOSSARY, glossary_context(game), french, game=game)
