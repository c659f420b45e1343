"""Forecasts built on the rules: duels, encounters and convalescences.

Names are imported when first used, so that a page which needs no NumPy does not wait for it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from exil_core.analysis.duels import duel_grid, duel_odds
    from exil_core.analysis.encounters import encounter_odds
    from exil_core.analysis.line_up import Participant, Tactics
    from exil_core.analysis.strategy import best_play
    from exil_core.analysis.threats import one_shot_kills

__all__ = ["Participant", "Tactics", "best_play", "duel_grid", "duel_odds", "encounter_odds", "one_shot_kills"]

_MODULES = {
    "duels": ("duel_grid", "duel_odds"),
    "encounters": ("encounter_odds",),
    "line_up": ("Participant", "Tactics"),
    "strategy": ("best_play",),
    "threats": ("one_shot_kills",),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
