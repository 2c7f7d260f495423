"""Who sits in a seat, and the three computer players that the table games share."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Player:
    name: str = ""  # Empty where the game does not ask for names.
    computer: str | None = None  # Which of the game's computer players, or None for a person.


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def robot(self) -> str:
        """The player's name, which in lower case also names its portrait."""
        return {"easy": "Bolt", "normal": "Gizmo", "hard": "Oracle"}[self]
