"""A maintainer takes a review into the project: its translations into the catalogues, its French into the sources."""

import json
import tomllib
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from exil_core.text import Text, _
from exil_widgets.contents import Book
from exil_widgets.pages.cells import MARKDOWN
from exil_widgets.pages.prose import anchor
from exil_widgets.translation import markdown, shelf
from exil_widgets.translation.catalogues import shipped
from exil_widgets.translation.changes import Change, family
from exil_widgets.translation.checks import form_faults, visible
from exil_widgets.translation.editing import new_about
from exil_widgets.translation.exchange import outdated, read_review, refuse_all
from exil_widgets.translation.figures import is_rule_change
from exil_widgets.translation.sources import GLOSSARY, Source, code_sources, domains, kind_of, sources
from exil_widgets.translation.updating import updated

# Other strings of a data file may be names, which sheets and code rely on.
_FREE_FIELDS = {"title", "label", "note", "text", "question", "why", "section", "definition", "description", "effect"}


class Applied(NamedTuple):
    """`remarks` hold all that is left for the maintainer to read or to do."""

    files: list[Path]
    remarks: list[Text]


def apply_review(book: Book, content: bytes, name: str, *, force: bool = False) -> Applied:
    """All or nothing. Without `force`, a translation that has changed since the review began stops it."""
    review = read_review(content, name)
    code, known = review.language, domains(book)
    review = replace(review, changes=_rehoused(review.changes))
    changes = {change.key: change for change in review.changes if change.domain in known}
    remarks = [
        _remark(change, _("ce catalogue n'existe plus.")) for change in review.changes if change.domain not in known
    ]
    files: dict[Path, bytes] = {}
    if code == shelf.SOURCE:
        remarks += _french_remarks(review.changes)
    else:
        refuse_all(name, [] if force else [found for change in changes.values() for found in _conflict(code, change)])
        names = list(dict.fromkeys(change.domain for change in changes.values()))
        files = updated(book, code, names, {key: _one_line_comments(change) for key, change in changes.items()})
        current = {one.key for domain in names if domain != GLOSSARY for one in sources(book, domain)}
        remarks += [
            outdated(one.french) for key, one in changes.items() if key not in current and one.domain != GLOSSARY
        ]
        if not (about := shelf.SHIPPED / code / shelf.ABOUT).exists():
            files[about] = new_about(code)
    remarks += [_reword(book, change, files) for change in changes.values() if change.wording]
    remarks += [decision.summary for decision in review.decisions]
    return Applied(shelf.write_together(files), remarks)


def _rehoused(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """A sentence of the code may have moved to another domain since it was reviewed."""
    if all(family(change.domain) != "code" for change in changes):
        return changes
    homes = {source.key: domain for domain, found in code_sources().items() for source in found}
    return tuple(replace(change, domain=homes.get(change.key, change.domain)) for change in changes)


def _one_line_comments(change: Change) -> Change:
    return replace(change, comments=tuple(" ".join(line.split()) for line in change.comments))


def _remark(change: Change, what: object) -> Text:
    return _("{domain}, « {start} » — {what}", domain=change.domain, start=change.french[:60], what=what)


def _french_remarks(changes: tuple[Change, ...]) -> Iterator[Text]:
    """French has no catalogue to keep them in."""
    for change in changes:
        yield from (
            _remark(change, line) for line in (*change.comments, *([_("contesté.")] if change.disputed else []))
        )


def _conflict(code: str, change: Change) -> list[Text]:
    entry = shipped(code, change.domain).get(change.key)
    if not change.forms or not entry or entry.fuzzy or entry.forms in ((), change.base, change.forms):
        return []
    return [_remark(change, _("la traduction a changé depuis cette relecture ; --force la remplace quand même."))]


def _reword(book: Book, change: Change, files: dict[Path, bytes]) -> Text:
    """Put the proposed French in `files`, if it stands in one place and nothing else changes with it."""
    found = [] if change.domain == GLOSSARY else [one for one in sources(book, change.domain) if one.key == change.key]
    source, content = next(iter(found), None), None
    if len(found) == 1 and source and source.file and not form_faults(change.context, change.french, change.wording):
        text = files.get(source.file, source.file.read_bytes()).decode("utf-8-sig")
        content = (_in_notebook if kind_of(change.context) == "page" else _in_data)(text, source, change.wording)
    if not source or not source.file or content is None:
        return _remark(change, _("à reporter à la main : {wording}", wording=change.wording))
    files[source.file] = content.encode()
    if is_rule_change(visible(change.context, change.french), visible(change.context, change.wording)):
        return _remark(
            change, _("reformulé, et un nombre change : vérifiez la règle. {wording}", wording=change.wording)
        )
    return _remark(change, _("reformulé : {wording}", wording=change.wording))


def _in_notebook(text: str, source: Source, wording: str) -> str | None:
    notebook = nbformat.reads(text, as_version=nbformat.NO_CONVERT)
    cell = notebook.cells[source.cell]
    before = markdown.blocks(cell.source)
    raw = next((block.raw for block in before if block.french == source.french), "")
    reworded = cell.source.replace(raw, wording, 1)
    wanted = [wording if block.french == source.french else block.french for block in before]
    if (
        not raw
        or [block.french for block in markdown.blocks(reworded)] != wanted
        or _shape(reworded) != _shape(cell.source)
    ):
        return None
    if source.role[1:].isdigit() and anchor(markdown.parts(wording).text) != anchor(markdown.parts(source.french).text):
        return None  # Links lead to this heading.
    cell.source = reworded
    return f"{nbformat.writes(notebook)}\n"


def _shape(cell: str) -> list[tuple[str, str]]:
    return [(token.type, token.tag) for token in MARKDOWN.parse(cell)]


def _in_data(text: str, source: Source, wording: str) -> str | None:
    if source.place[-1] not in _FREE_FIELDS:
        return None
    wanted = holder = deepcopy(tomllib.loads(text))
    for step in source.place[:-1]:
        inner: Any = holder[int(step) - 1] if isinstance(holder, list) else holder[step]
        holder = inner
    holder[source.place[-1]] = wording
    old, new = (json.dumps(one, ensure_ascii=False) for one in (source.french, wording))
    reworded = text.replace(old, new)
    return reworded if tomllib.loads(reworded) == wanted else None
