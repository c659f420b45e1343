"""Whole duels and encounters, as `exil_core.analysis` foresees them."""
