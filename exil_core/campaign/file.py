"""The campaign's one SQLite file.

It is open only for the length of a transaction, with a rollback journal: at any other time the file alone is the
whole campaign, and may be copied, moved or replaced.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import time_ns

from exil_core.engine.errors import ExilError
from exil_core.text import Text, _

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Exil")
WAIT_SECONDS = 5

# `position` is the last entry in force: those after it have been undone. `changes` comes last, as it is long.
SCHEMA = (
    "CREATE TABLE head (revision INTEGER NOT NULL, position INTEGER NOT NULL)",
    "CREATE TABLE documents (kind TEXT NOT NULL, id INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, id))",
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, time INTEGER NOT NULL,"
    " text TEXT NOT NULL, detail TEXT NOT NULL, changes TEXT NOT NULL)",
    "CREATE TABLE seals (number INTEGER, part TEXT, stamp INTEGER, checksum INTEGER, PRIMARY KEY (number, part))"
    " WITHOUT ROWID",
    "INSERT INTO head VALUES (0, 0)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)
_HEADER = struct.Struct(">16s44xi4xi")  # magic, user_version, application_id


class CampaignFile:
    """Without a path, the campaign is in memory. A missing file reads as empty, and the first write creates it."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._memory = None if path else sqlite3.connect(":memory:", isolation_level=None)

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection(write) as database, database:
                database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                if not database.execute("PRAGMA application_id").fetchone()[0]:
                    for statement in SCHEMA:
                        database.execute(statement)
                yield database
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:  # SQLite may quote damaged bytes in its message
            raise ExilError(self._cause(error)) from error

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Whatever goes wrong with stored text is damage to the file."""
        try:
            yield
        except ExilError as error:  # a sheet names a weapon that was edited out of the book's tables, say
            message = _(
                "« {file} » ne s'accorde pas avec ce livre et reste tel quel. {cause}",
                file=self.path,
                cause=error.message,
            )
            raise ExilError(message) from error
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
            raise ExilError(self._damaged()) from error

    @contextmanager
    def _connection(self, write: bool) -> Iterator[sqlite3.Connection]:
        if self._memory:
            yield self._memory
            return
        assert self.path
        exists = self._check_header(self.path)
        if write and not exists:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path if exists or write else ":memory:", timeout=WAIT_SECONDS)) as database:
            database.isolation_level = None
            yield database

    def _check_header(self, path: Path) -> bool:
        """Read before SQLite gets the file, since merely opening another program's database can rewrite it."""
        try:
            with path.open("rb", buffering=0) as file:
                header = file.read(_HEADER.size)
        except FileNotFoundError:
            return False
        if not header:
            return False
        magic, version, application = _HEADER.unpack(header.ljust(_HEADER.size))
        if (magic, application) != (b"SQLite format 3\0", APPLICATION_ID):
            raise ExilError(_("« {file} » n'est pas une campagne d'Exil. Le fichier est laissé tel quel.", file=path))
        if version > FORMAT:
            raise newer(path)
        return True

    def _damaged(self) -> Text:
        return _(
            "La campagne « {file} » est endommagée. Le fichier est laissé tel quel : reprenez une copie plus ancienne.",
            file=self.path,
        )

    def _cause(self, error: Exception) -> Text:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                text = _("Le disque est plein ou ne répond plus : « {file} » garde son état précédent.", file=self.path)
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                text = _("Un autre programme retient « {file} » : fermez-le, puis recommencez.", file=self.path)
            case code if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, OSError):
                text = _(
                    "Impossible de lire ou d'écrire « {file} » : vérifiez ce chemin et ses droits.", file=self.path
                )
            case _:
                text = self._damaged()
        return text


def newer(source: object) -> ExilError:
    message = _(
        "« {file} » vient d'une version plus récente d'Exil : mettez le livre à jour. Le fichier est laissé tel quel.",
        file=source,
    )
    return ExilError(message)


def move_head(database: sqlite3.Connection, position: int) -> int:
    """Give the campaign a new revision. It follows the clock, so that a copy put back never passes for this file."""
    database.execute("UPDATE head SET revision = max(revision + 1, ?), position = ?", (time_ns() // 1000, position))
    return revision_of(database)


def revision_of(database: sqlite3.Connection) -> int:
    revision: int = database.execute("SELECT revision FROM head").fetchone()[0]
    return revision
