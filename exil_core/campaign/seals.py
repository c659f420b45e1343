"""Checksums, as SQLite keeps none: a flipped bit would otherwise read as another number of PdS.

A seal bears the `stamp` of the write that made it, so what was written without one is simply not checked.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from exil_core.campaign.documents import ONLY, RULES
from exil_core.campaign.state import Key


class Seal(NamedTuple):
    number: int
    part: str
    stamp: int
    checksum: int


def of_state(revision: int, position: int, bodies: Mapping[Key, str | None]) -> tuple[Seal, Seal]:
    total = position + sum(_checksum(*key, body) for key, body in bodies.items() if body is not None)
    return Seal(ONLY, "state", revision, total), of_rules(revision, bodies.get((RULES.name, ONLY)))


def of_rules(revision: int, body: str | None) -> Seal:
    return Seal(ONLY, "rules", revision, _checksum(body))


def of_entry(number: int, time: int, *columns: Any) -> Iterator[Seal]:
    """For as many of an entry's long columns as were read."""
    for part, column in zip(("text", "detail", "changes"), columns, strict=False):
        yield Seal(number, part, time, _checksum(column))


def affix(database: sqlite3.Connection, *seals: Seal) -> None:
    database.executemany("REPLACE INTO seals VALUES (?, ?, ?, ?)", seals)


def verify(database: sqlite3.Connection, *seals: Seal) -> None:
    query = "SELECT 1 FROM seals WHERE number = ? AND part = ? AND stamp = ? AND checksum != ?"
    if any(database.execute(query, seal).fetchone() for seal in seals):
        raise ValueError("A seal is broken")


def _checksum(*values: object) -> int:
    return crc32(" ".join(map(str, values)).encode())
