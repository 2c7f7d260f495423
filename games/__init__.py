"""Mano a Mano, a retro cartridge for Pyxel."""

import sys

from games.core import codec, names, players

__version__ = "1.1.0"

# Programs written for release 1.0.0 import these three from here.
robots = players
sys.modules.update({"games.codec": codec, "games.names": names, "games.robots": robots})
