"""The calculators of Uchronia 1890."""
