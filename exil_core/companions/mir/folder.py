"""MIR's tables and rulings."""

from pathlib import Path

from exil_core.engine.folder import DataFolder

DATA = DataFolder("exil_core.companions.mir", Path(__file__).with_name("data"))

COMBAT_PAGE = "mir-combat"
GEAR_PAGE = "mir-equipement"
WOUNDS_PAGE = "mir-blessures"
