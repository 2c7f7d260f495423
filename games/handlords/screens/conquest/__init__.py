"""Conquest's screens: the map, and a stage's briefing, fight and result."""
