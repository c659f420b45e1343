"""Where the table's campaign is, and the rules that the chapters and their calculators start from."""

import os
from contextlib import suppress
from pathlib import Path

from exil_core.engine.errors import ExilError
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_widgets.folders import CAMPAIGN_VARIABLE, user_folder


def campaign_path() -> Path:
    return Path(os.environ.get(CAMPAIGN_VARIABLE) or user_folder() / "campagne.exil")


def table_rules() -> Rulebook:
    """The campaign's house rules as they are now; the book's own if there is no campaign that can be read."""
    path = campaign_path()
    with suppress(ExilError, OSError):  # `exil` and the dashboards report a bad file; the book stays readable.
        if path.exists():
            from exil_core.campaign.journal import stored_rules

            return stored_rules(path)
    return STANDARD
