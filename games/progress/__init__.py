"""Saved progress: unfinished games, results, and the totals that are derived from them."""
