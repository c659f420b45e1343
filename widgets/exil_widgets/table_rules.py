"""Where the table's campaign is, and the rules that the chapters and their calculators start from."""

import os
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

from exil_core.engine.errors import ExilError
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_widgets.folders import CAMPAIGN_VARIABLE, LINK_VARIABLE, user_folder

ON_TRIAL: ContextVar[Rulebook | None] = ContextVar("on_trial", default=None)  # stands in for the campaign's rules


def campaign_path() -> Path:
    return Path(os.environ.get(CAMPAIGN_VARIABLE) or user_folder() / "campagne.exil")


def is_for_a_player() -> bool:
    return LINK_VARIABLE in os.environ


def table_rules() -> Rulebook:
    """The campaign's house rules as they are now; the book's own if there is no campaign that can be read.

    A player gets them without the game master's creations.
    """
    if tried := ON_TRIAL.get():
        return tried
    path = campaign_path()
    with suppress(ExilError, OSError):  # `exil` and the dashboards report a bad file; the book stays readable.
        if path.exists():
            from exil_core.campaign.journal import stored_rules

            rules = stored_rules(path)
            return rules.without_additions() if is_for_a_player() else rules
    return STANDARD
