"""The computer opponent. It is given a view, and never the game."""
