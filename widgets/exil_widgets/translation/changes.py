"""What the user has done to a language, kept in their own folder over the shipped catalogues."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from exil_core.engine.errors import ExilError
from exil_core.engine.files import Strict
from exil_core.text import _
from exil_core.text.language import normal
from exil_widgets.translation.catalogues import Entry
from exil_widgets.translation.shelf import own_root, stamp
from exil_widgets.translation.sources import Key

FORMAT = 1


@dataclass(frozen=True)
class Change(Strict):
    """All that a reviewer says about one passage. What is empty or None leaves the shipped entry as it is.

    `base` is the shipped translation that `forms` replaces, `fuzzy` says that `forms` is only a draft, and `wording`
    is proposed French.
    """

    domain: str
    context: str
    french: str
    plural: str = ""
    forms: tuple[str, ...] = ()
    base: tuple[str, ...] = ()
    fuzzy: bool = False
    wording: str = ""
    comments: tuple[str, ...] = ()
    disputed: bool | None = None
    waived: bool | None = None
    aliases: tuple[str, ...] = ()

    @property
    def key(self) -> Key:
        return self.context, normal(self.french)

    def over(self, entry: Entry | None) -> Entry:
        entry = entry or Entry(self.context, self.french, self.plural)
        if self.forms:
            previous = entry.previous if self.fuzzy else ""
            entry = replace(entry, plural=self.plural, forms=self.forms, fuzzy=self.fuzzy, previous=previous)
        return replace(
            entry,
            comments=tuple(dict.fromkeys(entry.comments + self.comments)),
            aliases=tuple(dict.fromkeys(entry.aliases + self.aliases)),
            disputed=entry.disputed if self.disputed is None else self.disputed,
            waived=entry.waived if self.waived is None else self.waived,
        )


def replaced_note(*forms: str) -> str:
    """The comment that keeps a proposal which something else has taken the place of."""
    return " ".join(str(_("Proposition remplacée : {text}", text=" | ".join(forms))).split())


def family(domain: str) -> str:
    """Sentences move between the domains of code as the code is rearranged, so those are read together."""
    return "code" if domain.startswith("code/") else domain


def changes_stamp(code: str) -> object:
    path = _path(code)
    if not path.exists():
        return None
    with _opened(code) as database:
        return stamp(path), database.execute("SELECT max(number), count(*) FROM changes").fetchone()


def stored_changes(code: str, domain: str | None = None) -> dict[Key, Change]:
    if not _path(code).exists():
        return {}
    with _opened(code) as database:
        query = "SELECT body FROM changes WHERE ?1 IS NULL OR family = ?1 ORDER BY number"
        found = [_change(body) for (body,) in database.execute(query, (domain and family(domain),))]
    return {change.key: change for change in found}


class Desk:
    """The changes, while no other tab or command can write them."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def get(self, key: Key) -> Change | None:
        row = self._database.execute("SELECT body FROM changes WHERE context = ? AND french = ?", key).fetchone()
        return _change(row[0]) if row else None

    def put(self, change: Change) -> None:
        row = (*change.key, family(change.domain), json.dumps(asdict(change)))
        self._database.execute("REPLACE INTO changes (context, french, family, body) VALUES (?, ?, ?, ?)", row)


@contextmanager
def desk(code: str) -> Iterator[Desk]:
    """Everything put in the block is kept, or nothing."""
    _path(code).parent.mkdir(parents=True, exist_ok=True)
    with _opened(code) as database, database:
        database.execute("BEGIN IMMEDIATE")
        yield Desk(database)


def _path(code: str) -> Path:
    return own_root() / code / "changes.sqlite"


@contextmanager
def _opened(code: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(_path(code), timeout=20, isolation_level=None)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise ExilError(_("« {file} » vient d'une version plus récente d'Exil.", file=_path(code)))
            if not version:
                database.executescript(
                    "CREATE TABLE IF NOT EXISTS changes (number INTEGER PRIMARY KEY AUTOINCREMENT, context TEXT,"
                    f" french TEXT, family TEXT, body TEXT, UNIQUE (context, french)); PRAGMA user_version = {FORMAT}"
                )
            yield database
    except sqlite3.DatabaseError as error:
        raise ExilError(_("Votre relecture, « {file} », est abîmée ou inaccessible.", file=_path(code))) from error


def _change(body: str) -> Change:
    try:
        return Change(**json.loads(body, object_hook=_with_tuples))
    except (ValueError, TypeError) as error:
        raise sqlite3.DatabaseError from error


def _with_tuples(fields: dict[str, object]) -> dict[str, object]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}
