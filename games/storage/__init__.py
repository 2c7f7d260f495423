"""Saved documents: JSON files on the desktop, localStorage in a browser."""
