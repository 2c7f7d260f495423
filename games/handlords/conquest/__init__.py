"""Conquest: stages on a map, each with an idea of its own."""
