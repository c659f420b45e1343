"""The fight dashboard: the order on one side, and on the other a card that asks for the next thing."""
