"""Actions beyond one Talent roll: pure, opposed, retried, shared and extended."""
