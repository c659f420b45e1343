"""The calculators of the companion volumes, a package for each game."""
