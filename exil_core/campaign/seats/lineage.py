"""What the journal knows of a record that its sheet does not. Both answers hold until the campaign's next revision."""

from functools import lru_cache
from weakref import WeakKeyDictionary
from zlib import crc32

from exil_core.campaign.codec import compact
from exil_core.campaign.documents import RECORDS
from exil_core.campaign.journal import Campaign

# The entry in which each text was last found. It is tried first, or every action would read the journal again.
_FOUND_AT = WeakKeyDictionary[Campaign, dict[str, int]]()


def origin(campaign: Campaign, who: int) -> str | None:
    """A mark of the action that created a record: the same under any name, and another if its id is given anew."""
    return _action_with(campaign, campaign.revision, f'["{RECORDS.name}",{who},null,')


def was_named(campaign: Campaign, who: int, name: str) -> bool:
    sheet = f'"id":{who},"character":{{"$":"Character","name":'
    spellings = compact(name), f'{{"$":"Phrase","french":{compact(name)}'
    return any(_action_with(campaign, campaign.revision, sheet + spelt) for spelt in spellings)


@lru_cache(maxsize=256)
def _action_with(campaign: Campaign, _revision: int, stored: str) -> str | None:
    query = "SELECT number, time, changes FROM entries WHERE instr(changes, ?)"
    found_at = _FOUND_AT.setdefault(campaign, {})
    with campaign.file.transaction() as database:
        row = database.execute(f"{query} AND number = ?", (stored, found_at.get(stored))).fetchone()
        row = row or database.execute(f"{query} LIMIT 1", (stored,)).fetchone()
    if not row:
        return None
    found_at[stored], time, changes = row
    return f"{time}:{crc32(str(changes).encode())}"
