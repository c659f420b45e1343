"""Aura's tables and rulings."""

from pathlib import Path

from exil_core.engine.folder import DataFolder

DATA = DataFolder("exil_core.companions.aura", Path(__file__).with_name("data"))
