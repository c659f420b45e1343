"""Dice, odds, traces, tables and rulings. Nothing here knows a game."""
