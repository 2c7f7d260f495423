"""Trains RPS Battle's computer, against the league and against itself."""
