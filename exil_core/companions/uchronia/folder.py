"""The tables and rulings of Uchronia 1890."""

from pathlib import Path

from exil_core.engine.folder import DataFolder

DATA = DataFolder("exil_core.companions.uchronia", Path(__file__).with_name("data"))
