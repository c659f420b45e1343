"""Talent rolls, oppositions, retries, cooperation and extended actions."""
