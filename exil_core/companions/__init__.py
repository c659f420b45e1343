"""Four other French games, each with its own types and data. No game imports another."""
