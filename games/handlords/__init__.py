"""Handlords: real-time, one-button rock-paper-scissors between armies."""
