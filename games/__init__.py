"""Mano a Mano, a retro cartridge for Pyxel."""

__version__ = "1.1.0"
