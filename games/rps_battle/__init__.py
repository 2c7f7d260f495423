"""RPS Battle: a board game of hidden pieces."""
