"""Calculators and the game master's screen for Hollow Earth Expedition."""
