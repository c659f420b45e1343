"""Calculators of the Aura Engine volume. Their text is under CC BY-SA 3.0 FR, after Alexis Flamand."""
