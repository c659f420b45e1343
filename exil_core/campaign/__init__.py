"""The game master's campaign: small documents, and a journal of the actions that changed them."""

from exil_core.campaign.documents import Line, Record
from exil_core.campaign.dump import dump, restore
from exil_core.campaign.journal import Campaign, Entry, StaleError
from exil_core.campaign.state import State

__all__ = ["Campaign", "Entry", "Line", "Record", "StaleError", "State", "dump", "restore"]
