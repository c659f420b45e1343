"""What readers see of the rules: calculators, dashboards, and the commands that serve them."""
