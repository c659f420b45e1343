"""Forecasts built on the rules: duels, encounters and convalescences."""
