"""What is kept of play: unfinished games, and the history of finished ones."""
