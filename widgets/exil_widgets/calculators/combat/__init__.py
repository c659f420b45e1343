"""Blows, shots, attitudes and equipment."""
