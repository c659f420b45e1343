"""The calculators of the MIR volume."""
