"""What the journal knows of a record that its sheet does not. Both answers hold until the campaign's next revision."""

from functools import lru_cache
from zlib import crc32

from exil_core.campaign.codec import compact
from exil_core.campaign.documents import RECORDS
from exil_core.campaign.journal import Campaign


def origin(campaign: Campaign, who: int) -> str | None:
    """A mark of the action that created a record: the same under any name, and another if its id is given anew."""
    return _first_action(campaign, campaign.revision, f'["{RECORDS.name}",{who},null,')


def was_named(campaign: Campaign, who: int, name: str) -> bool:
    sheet = f'"id":{who},"character":{{"$":"Character","name":'
    spellings = compact(name), f'{{"$":"Phrase","french":{compact(name)}'
    return any(_first_action(campaign, campaign.revision, sheet + spelt) for spelt in spellings)


@lru_cache(maxsize=256)
def _first_action(campaign: Campaign, _revision: int, stored: str) -> str | None:
    query = "SELECT time, changes FROM entries WHERE instr(changes, ?) ORDER BY number LIMIT 1"
    with campaign.file.transaction() as database:
        row = database.execute(query, (stored,)).fetchone()
    return f"{row[0]}:{crc32(str(row[1]).encode())}" if row else None
