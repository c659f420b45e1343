"""The links and the declared splits, in a file of their own.

Kept out of the campaign, they are in none of its copies, undoing brings no link back, and a player who declares does
not outdate the game master's page.
"""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from exil_core.campaign.file import WAIT_SECONDS
from exil_core.campaign.seats.sights import players
from exil_core.campaign.state import State
from exil_core.engine.errors import ExilError
from exil_core.rules.combat.splits import Split
from exil_core.text import _

SCREEN = 0  # holds the second screen's link; every other holder is a record's id
SECRET_BYTES = 16
SCHEMA = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS links (holder INTEGER PRIMARY KEY, name TEXT NOT NULL, secret TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS declarations (holder INTEGER PRIMARY KEY, mark TEXT, scene INTEGER, poff INT, pdef INT);
PRAGMA user_version = 1;
COMMIT;
"""


class Declaration(NamedTuple):
    """`mark` tells it from every other, even one of the same split."""

    mark: str
    scene: int
    split: Split


class Lobby:
    """A link is for one id under one name: after an undo or a restoration, the id alone may be someone else's."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def issue(self, state: State) -> dict[int, str]:
        """Everyone's secret, made for those who have none."""
        names = _names(state)
        if missing := names.keys() - self.holders(state).values():
            with self._database() as database:
                database.executemany(
                    "INSERT INTO links VALUES (?, ?, ?) ON CONFLICT DO UPDATE"
                    " SET name = excluded.name, secret = excluded.secret WHERE name != excluded.name",
                    [(holder, names[holder], secrets.token_urlsafe(SECRET_BYTES)) for holder in missing],
                )
        return {holder: secret for secret, holder in self.holders(state).items()}

    def holders(self, state: State) -> dict[str, int]:
        """Whom each secret in force lets in."""
        names = _names(state)
        return {secret: holder for holder, name, secret in self._rows("links") if names.get(holder) == name}

    def revoke(self, holder: int | None = None) -> None:
        """End one link, or all, with what was declared through them."""
        with self._database() as database:
            for table in ("links", "declarations"):
                database.execute(f"DELETE FROM {table} WHERE holder = coalesce(?, holder)", (holder,))

    def declare(self, secret: str, scene: int, split: Split) -> None:
        """For the holder of `secret`, if it still has one."""
        with self._database() as database:
            database.execute(
                "INSERT OR REPLACE INTO declarations SELECT holder, ?, ?, ?, ? FROM links WHERE secret = ?",
                (secrets.token_hex(8), scene, *split, secret),
            )

    def declarations(self) -> dict[int, Declaration]:
        """Each player's latest, whether or not it has been taken in."""
        rows = self._rows("declarations")
        return {holder: Declaration(mark, scene, Split(*split)) for holder, mark, scene, *split in rows}

    def _rows(self, table: str) -> list[sqlite3.Row]:
        if not self.path.exists():
            return []
        with self._database() as database:
            return database.execute(f"SELECT * FROM {table}").fetchall()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self.path.exists():
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            with closing(sqlite3.connect(self.path, timeout=WAIT_SECONDS)) as database, database:
                if not database.execute("PRAGMA user_version").fetchone()[0]:
                    database.executescript(SCHEMA)
                yield database
        except (sqlite3.Error, OSError) as error:
            message = _(
                "Les liens des joueurs, gardés dans « {file} », sont inaccessibles. "
                "Supprimez ce fichier pour en obtenir de nouveaux.",
                file=self.path,
            )
            raise ExilError(message) from error


def _names(state: State) -> dict[int, str]:
    return {SCREEN: ""} | {record.id: str(record.name) for record in players(state)}
