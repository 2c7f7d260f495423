"""A player's end of a connection."""
