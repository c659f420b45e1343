"""The players' pages. Nothing here imports the game master's."""
