"""What a trophy is. Each game's totals say which of its trophies are won."""

from typing import NamedTuple

# Winning these turns a game's cartridge gold, and gives it a crown.
BEATEN, MASTERED = "beaten", "mastered"


class Trophy(NamedTuple):
    name: str  # After the game's key, it names the trophy in `stats` and its emblem's sprite.
    title: str  # This and `about` are marked with `N_`.
    about: str
    shape: str = "medal"  # Or "shield" or "cup".
