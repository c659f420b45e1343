"""The pieces that every calculator is made of. Nothing here knows a game."""
