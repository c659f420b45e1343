"""Acting, undoing and redoing. Each is one transaction, whose cost does not depend on the length of the history."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import Path
from time import time
from typing import Any, Concatenate, ParamSpec

from exil_core.campaign import seals
from exil_core.campaign.codec import compact, decode, encode
from exil_core.campaign.documents import DRAFTS, KINDS, ONLY, RULES, Line
from exil_core.campaign.file import CampaignFile, move_head, revision_of
from exil_core.campaign.state import Key, State
from exil_core.engine.errors import ExilError
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _

P = ParamSpec("P")
Bodies = dict[Key, str | None]

BEFORE, AFTER = 2, 3  # in a stored change: kind, id, before, after


class StaleError(ExilError):
    """The campaign is no longer at the revision on which the action was decided."""

    def __init__(self) -> None:
        super().__init__(_("La campagne venait de changer : ce geste n'a pas été appliqué. La page est à jour."))


@dataclass(frozen=True)
class Entry:
    """A line of the log. Its working, and the house rules it was played under, are read when asked for."""

    number: int
    time: int
    text: Text
    _detail: str
    _file: CampaignFile

    @cached_property
    def _decoded(self) -> tuple[Line, Rulebook]:
        with self._file.decoding():
            steps, replays, rules = decode(self._detail)
            return Line(self.text, steps, replays), rules

    @property
    def line(self) -> Line:
        return self._decoded[0]

    @property
    def rules(self) -> Rulebook:
        return self._decoded[1]


class Campaign:
    """`Campaign("partie.exil")`, or `Campaign()` in memory. `state` is as of the last action or `refresh()`.

    Give `expected`, a `revision` read earlier, and nothing is written unless the campaign is still at it.
    """

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        self.file = CampaignFile(None if path is None else Path(path).absolute())
        self.state = State()
        self.revision = -1
        self.position = 0
        self.undoable: Text | None = None
        self.redoable: Text | None = None
        self._bodies: dict[Key, str] = {}
        self.refresh()

    def refresh(self) -> bool:
        """Take in what others have written, and say whether there was any."""
        with self.file.transaction() as database, self.file.decoding():
            revision, position = database.execute("SELECT revision, position FROM head").fetchone()
            if revision == self.revision:
                return False
            stored: Bodies = {
                (kind, number): body for kind, number, body in database.execute("SELECT * FROM documents")
            }
            seals.verify(database, *seals.of_state(revision, position, stored))
            neighbours = _neighbours(database, position)
        with self.file.decoding():  # after the transaction, since a writer waits for every reader
            changed = {key: body for key, body in stored.items() if self._bodies.get(key) != body}
            changed |= dict.fromkeys(self._bodies.keys() - stored.keys())
            self._take(changed, documents_of(changed), revision, position, neighbours)
        return True

    def act(self, action: Callable[Concatenate[State, P], Line], /, *args: P.args, **kwargs: P.kwargs) -> Line:
        """Play `action(state, ...)`. If it raises, nothing has changed."""
        return self.commit(lambda state: action(state, *args, **kwargs))

    def commit(
        self,
        action: Callable[[State], Line],
        expected: int | None = None,
        drafts: Mapping[int, dict[str, str]] | None = None,
    ) -> Line:
        """`drafts` are those that undoing the action will put back, if they differ from the stored ones."""
        while True:
            self._expect(expected)
            working = self.state.copy()
            line = action(working)
            before, after = self._changed(working, drafts or {})
            rules = self.state.rules.without_additions()
            entry = (
                int(time()),
                encode(line.text),
                encode((line.steps, line.replays, rules)),
                _changes_json(before, after),
            )
            if self._write(after, documents_of(after), self.position + 1, entry):
                return line

    def jot(self, scene: int, draft: dict[str, str] | None, expected: int | None = None) -> None:
        """Keep an unfinished action. It is no step of the history, and leaves what can be redone."""
        bodies = _bodies({(DRAFTS.name, scene): draft or None})
        while True:
            self._expect(expected)
            if self._write(bodies, documents_of(bodies), self.position):
                return

    def undo(self, expected: int | None = None) -> None:
        self._travel(BEFORE, expected)

    def redo(self, expected: int | None = None) -> None:
        self._travel(AFTER, expected)

    def log(self, count: int, until: int | None = None) -> list[Entry]:
        """The latest entries in force, newest first; `until` is the number of the first to give."""
        last = self.position if until is None else min(until, self.position)
        query = "SELECT number, time, text, detail FROM entries WHERE number <= ? ORDER BY number DESC LIMIT ?"
        with self.file.transaction() as database, self.file.decoding():
            rows = database.execute(query, (last, count)).fetchall()
            if len(rows) < min(last, count):
                raise LookupError("Entries are missing")
            seals.verify(database, *(seal for row in rows for seal in seals.of_entry(*row)))
            return [Entry(number, at, decode(text), detail, self.file) for number, at, text, detail in rows]

    def _expect(self, expected: int | None) -> None:
        self.refresh()
        if expected not in (None, self.revision):
            raise StaleError

    def _changed(self, working: State, drafts: Mapping[int, dict[str, str]]) -> tuple[Bodies, Bodies]:
        """The documents that an action changed, before and after it."""
        written = _bodies(working.written)
        before = {key: self._bodies.get(key) for key in written}
        before |= _bodies({(DRAFTS.name, number): draft for number, draft in drafts.items()})
        # A draft is recorded even if unchanged, so that undoing and redoing sweep away a later one.
        keys = [key for key in before if before[key] != written.get(key) or key[0] == DRAFTS.name]
        return {key: before[key] for key in keys}, {key: written.get(key) for key in keys}

    def _travel(self, side: int, expected: int | None) -> None:
        while True:
            self._expect(expected)
            if not (self.undoable if side == BEFORE else self.redoable):
                raise ExilError(_("Il n'y a rien à annuler.") if side == BEFORE else _("Il n'y a rien à rétablir."))
            number = self.position + (side == AFTER)
            with self.file.transaction() as database, self.file.decoding():
                if revision_of(database) != self.revision:
                    continue
                row = database.execute("SELECT * FROM entries WHERE number = ?", (number,)).fetchone()
                seals.verify(database, *seals.of_entry(*row))
                *__, changes = row
                bodies = _changed_bodies(changes, side)
                documents = documents_of(bodies)
            if self._write(bodies, documents, number - (side == BEFORE)):
                return

    def _write(
        self, bodies: Bodies, documents: dict[Key, Any], position: int, entry: tuple[Any, ...] | None = None
    ) -> bool:
        """False, with nothing written, if someone else wrote first."""
        with self.file.transaction(write=True) as database:
            if revision_of(database) != self.revision:
                return False
            gone = [key for key, body in bodies.items() if body is None]
            database.executemany("DELETE FROM documents WHERE kind = ? AND id = ?", gone)
            database.executemany(
                "INSERT INTO documents VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
                [(*key, body) for key, body in bodies.items() if body is not None],
            )
            if entry:
                database.execute("DELETE FROM entries WHERE number >= ?", (position,))
                database.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", (position, *entry))
                seals.affix(database, *seals.of_entry(position, *entry))
            revision = move_head(database, position)
            seals.affix(database, *seals.of_state(revision, position, {**self._bodies, **bodies}))
            with self.file.decoding():
                neighbours = _neighbours(database, position)
        self._take(bodies, documents, revision, position, neighbours)
        return True

    def _take(
        self, bodies: Bodies, documents: dict[Key, Any], revision: int, position: int, neighbours: dict[int, Text]
    ) -> None:
        self.state = self.state.with_documents(documents)
        for key, body in bodies.items():
            if body is None:
                self._bodies.pop(key, None)
            else:
                self._bodies[key] = body
        self.revision, self.position = revision, position
        self.undoable, self.redoable = neighbours.get(position), neighbours.get(position + 1)


def stored_rules(path: Path) -> Rulebook:
    """A campaign's house rules, and nothing else of it."""
    file = CampaignFile(path)
    with file.transaction() as database, file.decoding():
        row = database.execute("SELECT body FROM documents WHERE kind = ? AND id = ?", (RULES.name, ONLY)).fetchone()
        seals.verify(database, seals.of_rules(revision_of(database), row and row[0]))
        return _decoded_rules(row[0]) if row else STANDARD


_decoded_rules: Callable[[str], Rulebook] = lru_cache(maxsize=4)(decode)


def documents_of(bodies: Bodies) -> dict[Key, Any]:
    """Also run on what is about to be written, so that nothing goes in that could not be read back."""
    documents = {key: None if body is None else decode(body) for key, body in bodies.items()}
    for (kind, __), document in documents.items():
        if not isinstance(document, KINDS[kind].type | None):
            raise TypeError(f"Not a {kind}: {document!r}")
    return documents


def _bodies(documents: Mapping[Key, object]) -> Bodies:
    return {key: None if document is None else encode(document) for key, document in documents.items()}


def _changes_json(before: Bodies, after: Bodies) -> str:
    """Spliced, as the bodies are JSON already."""
    changes = (
        f'["{kind}",{number},{before[kind, number] or "null"},{body or "null"}]'
        for (kind, number), body in after.items()
    )
    return f"[{','.join(changes)}]"


def _changed_bodies(changes: str, side: int) -> Bodies:
    """An entry's documents as they were `BEFORE` or `AFTER` it."""
    documents = {(change[0], change[1]): change[side] for change in json.loads(changes)}
    return {key: None if document is None else compact(document) for key, document in documents.items()}


def _neighbours(database: sqlite3.Connection, position: int) -> dict[int, Text]:
    query = "SELECT number, time, text FROM entries WHERE number IN (?, ?)"
    rows = database.execute(query, (position, position + 1)).fetchall()
    seals.verify(database, *(seal for row in rows for seal in seals.of_entry(*row)))
    return {number: decode(text) for number, __, text in rows}
