"""The whole campaign as JSON, history included, and back."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from exil_core.campaign import seals
from exil_core.campaign.codec import compact
from exil_core.campaign.file import FORMAT, CampaignFile, move_head, newer
from exil_core.campaign.journal import Campaign, documents_of
from exil_core.campaign.state import Key
from exil_core.engine.errors import ExilError
from exil_core.text import _

MARK = "exil-campaign"


def dump(campaign: Campaign) -> bytes:
    with campaign.file.transaction() as database, campaign.file.decoding():
        pieces, digest = [], sha256()
        for piece in map(str.encode, _pieces(database)):
            pieces.append(piece)
            digest.update(piece)
    head = compact({"format": MARK, "version": FORMAT, "sha256": digest.hexdigest()}).removesuffix("}")
    return b"".join([f'{head},"campaign":'.encode(), *pieces, b"}"])


def _pieces(database: sqlite3.Connection) -> Iterator[str]:
    """The campaign's compact JSON, an entry at a time, so that a long history is read and written only once."""
    revision, position = database.execute("SELECT revision, position FROM head").fetchone()
    rows = database.execute("SELECT * FROM documents ORDER BY kind, id").fetchall()
    seals.verify(database, *seals.of_state(revision, position, {(kind, number): body for kind, number, body in rows}))
    documents = [[kind, number, json.loads(body)] for kind, number, body in rows]
    yield compact({"position": position, "documents": documents, "entries": []}).removesuffix("]}")
    for index, entry in enumerate(database.execute("SELECT * FROM entries ORDER BY number")):
        seals.verify(database, *seals.of_entry(*entry))
        # The history stays as stored, in JSON strings: parsed, a long one would fill the memory.
        yield "," * bool(index) + compact(entry)
    yield "]}"


def restore(campaign: Campaign, dumped: bytes, source: str = "JSON") -> Path | None:
    """Make `campaign` what `dump` gave. What it held is first saved beside it, in the file returned.

    `source` names the dump in messages.
    """
    content = _content(dumped, source)
    with CampaignFile(Path(source)).decoding():
        bodies = {(kind, number): compact(body) for kind, number, body in content["documents"]}
        documents_of(dict(bodies))
    campaign.refresh()
    with campaign.file.transaction(write=True) as database:
        used = database.execute("SELECT EXISTS (SELECT 1 FROM entries)").fetchone()[0]
        kept = _set_aside(campaign.file.path) if used and campaign.file.path else None
        database.execute("DELETE FROM documents")
        database.execute("DELETE FROM entries")
        database.executemany("INSERT INTO documents VALUES (?, ?, ?)", [(*key, body) for key, body in bodies.items()])
        database.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", content["entries"])
        revision = move_head(database, content["position"])
        seals.affix(database, *_seals(revision, content["position"], bodies, content["entries"]))
    campaign.refresh()
    return kept


def _seals(revision: int, position: int, bodies: dict[Key, str], entries: list[Any]) -> list[seals.Seal]:
    return [*seals.of_state(revision, position, bodies), *(seal for row in entries for seal in seals.of_entry(*row))]


def _content(dumped: bytes, source: str) -> Any:
    try:
        data = json.loads(dumped)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != MARK:
        raise ExilError(_("« {file} » n'est pas une campagne exportée par Exil, ou il en manque la fin.", file=source))
    if isinstance(data.get("version"), int) and data["version"] > FORMAT:
        raise newer(source)
    if data.get("sha256") != _digest(data.get("campaign")):
        raise ExilError(_("« {file} » a été modifié ou abîmé depuis son export : rien n'est importé.", file=source))
    return data["campaign"]


def _digest(content: object) -> str:
    return sha256(compact(content).encode()).hexdigest()


def _set_aside(path: Path) -> Path:
    stem = f"{path.stem}-avant-import-{datetime.now():%Y-%m-%d}"
    names = (path.with_name(f"{stem}-{number}{path.suffix}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    with closing(sqlite3.connect(path)) as original, closing(sqlite3.connect(kept)) as copy:
        original.backup(copy)
    return kept
