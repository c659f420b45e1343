"""Where the table's campaign is, and the rules that the chapters and their calculators start from."""

import os
from contextvars import ContextVar
from pathlib import Path

from exil_core.engine.errors import ExilError
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _
from exil_widgets.folders import CAMPAIGN_VARIABLE, LINK_VARIABLE, user_folder

ON_TRIAL: ContextVar[Rulebook | None] = ContextVar("on_trial", default=None)  # stands in for the campaign's rules


def campaign_path() -> Path:
    return Path(os.environ.get(CAMPAIGN_VARIABLE) or user_folder() / "campagne.exil")


def is_for_a_player() -> bool:
    return LINK_VARIABLE in os.environ


def table_rules() -> Rulebook:
    """The campaign's house rules as they are now; the book's own, with a warning, if it cannot be read.

    A player gets them without the game master's creations.
    """
    if tried := ON_TRIAL.get():
        return tried
    path = campaign_path()
    try:
        if path.exists():
            from exil_core.campaign.journal import stored_rules

            rules = stored_rules(path)
            return rules.without_additions() if is_for_a_player() else rules
    except (ExilError, OSError):  # `exil` and the dashboards give the cause; the book stays readable.
        from exil_widgets.parts.calculator import CAVEATS

        CAVEATS.get(set()).add(_("Le fichier de la campagne est illisible : ce qui suit ignore ses règles maison."))
    return STANDARD
