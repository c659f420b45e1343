"""The latest evening, read back from the journal."""

from exil_core.campaign.journal import Campaign, Entry

BREAK_SECONDS = 8 * 3600
_PAGE = 500


def last_evening(campaign: Campaign) -> list[Entry]:
    """The actions since the last long break, oldest first."""
    entries: list[Entry] = []
    while page := campaign.log(_PAGE, entries[-1].number - 1 if entries else None):
        for entry in page:
            if entries and entries[-1].time - entry.time > BREAK_SECONDS:
                return entries[::-1]
            entries.append(entry)
    return entries[::-1]
