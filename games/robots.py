"""The three computer players, who sit in at both table games."""

from enum import StrEnum


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def robot(self) -> str:
        """The player's name, which in lower case also names its portrait."""
        return {"easy": "Bolt", "normal": "Gizmo", "hard": "Oracle"}[self]
