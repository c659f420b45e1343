"""The players' side of a campaign: what they may see, their links, and the splits that they declare."""
