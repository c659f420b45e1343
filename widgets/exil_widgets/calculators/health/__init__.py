"""Wounds, hazards, diseases and care."""
