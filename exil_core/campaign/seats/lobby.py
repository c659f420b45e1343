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
from exil_core.campaign.journal import Campaign
from exil_core.campaign.seats.lineage import origin, was_named
from exil_core.campaign.seats.sights import players
from exil_core.campaign.state import State
from exil_core.engine.errors import ExilError
from exil_core.rules.combat.splits import Split
from exil_core.text import _

SCREEN = 0  # holds the second screen's link; every other holder is a record's id
SECRET_BYTES = 16
FORMAT = 2  # 1 had no origins
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS links (holder INTEGER PRIMARY KEY, name TEXT NOT NULL, secret TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS declarations (holder INTEGER PRIMARY KEY, mark TEXT, scene INTEGER, poff INT, pdef INT);
CREATE TABLE IF NOT EXISTS origins (holder INTEGER PRIMARY KEY, origin TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Declaration(NamedTuple):
    """`mark` tells it from every other, even one of the same split."""

    mark: str
    scene: int
    split: Split


class Link(NamedTuple):
    holder: int
    name: str
    secret: str
    origin: str | None


class Lobby:
    """After an undo or a restoration an id may be someone else's, so a link also knows its holder's name and origin."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def issue(self, campaign: Campaign) -> dict[int, str]:
        """Everyone's secret, made for those who have none."""
        names, links = _names(campaign.state), self._links()
        for holder, name in names.items():
            link = links.get(holder)
            if not link or link.name != name or link.origin is None:
                ended = link.secret if link and not _lets_in(campaign, link, name) else None
                self._bind(
                    Link(holder, name, secrets.token_urlsafe(SECRET_BYTES), origin(campaign, holder) or ""), ended
                )
        return {holder: secret for secret, holder in self.holders(campaign).items()}

    def holders(self, campaign: Campaign) -> dict[str, int]:
        """Whom each secret in force lets in."""
        names = _names(campaign.state)
        links = (link for link in self._links().values() if link.holder in names)
        return {link.secret: link.holder for link in links if _lets_in(campaign, link, names[link.holder])}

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

    def _links(self) -> dict[int, Link]:
        return {row[0]: Link(*row) for row in self._rows("links LEFT JOIN origins USING (holder)")}

    def _bind(self, link: Link, ended: str | None) -> None:
        """A secret already there is kept, unless it is the `ended` one, which takes its declaration with it."""
        with self._database() as database:
            database.execute(
                "DELETE FROM declarations WHERE holder IN (SELECT holder FROM links WHERE secret = ?)", (ended,)
            )
            database.execute("DELETE FROM links WHERE secret = ?", (ended,))
            database.execute(
                "INSERT INTO links VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name", link[:3]
            )
            database.execute("REPLACE INTO origins VALUES (?, ?)", (link.holder, link.origin))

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
                if database.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
                    database.executescript(SCHEMA)
                yield database
        except (sqlite3.Error, OSError) as error:
            message = _(
                "Les liens des joueurs, gardés dans « {file} », sont inaccessibles. "
                "Supprimez ce fichier pour en obtenir de nouveaux.",
                file=self.path,
            )
            raise ExilError(message) from error


def _lets_in(campaign: Campaign, link: Link, name: str) -> bool:
    """Whether the record that now has the link's id, and this name, is the one that it was made for."""
    if link.name == name:
        return True
    if link.origin is None:  # a link of format 1; a former name proves less, as blank sheets all start with the same
        return was_named(campaign, link.holder, link.name)
    return link.origin == origin(campaign, link.holder)


def _names(state: State) -> dict[int, str]:
    return {SCREEN: ""} | {record.id: str(record.name) for record in players(state)}
