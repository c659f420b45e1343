"""Hollow Earth Expedition's tables and rulings."""

from pathlib import Path

from exil_core.engine.folder import DataFolder

DATA = DataFolder("exil_core.companions.hollow_earth", Path(__file__).with_name("data"))

ACTIONS_PAGE = "hollow-earth-actions"
COMBAT_PAGE = "hollow-earth-combat"
WORLD_PAGE = "hollow-earth-monde"
