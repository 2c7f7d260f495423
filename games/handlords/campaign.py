"""The campaign's five levels."""

from dataclasses import dataclass
from enum import Enum, auto

from games.handlords import arena
from games.handlords.match import Round
from games.handlords.opponents import ALBERT, BEATRIX, CHLOE, DIMITRI, Difficulty, Opponent

YOU = 0


@dataclass(frozen=True)
class Level:
    number: int
    arena_path: str
    opponents: tuple[Opponent, ...]

    @property
    def depends_on_difficulty(self) -> bool:
        return CHLOE in self.opponents or DIMITRI in self.opponents

    def start(self, difficulty: Difficulty, seed: int) -> Round:
        return Round(arena.built_in(self.arena_path), (None, *self.opponents), difficulty, seed)


LEVELS = (
    Level(1, "campaign/halves", (ALBERT,)),
    Level(2, "campaign/halves", (BEATRIX,)),
    Level(3, "campaign/halves", (CHLOE,)),
    Level(4, "campaign/halves", (DIMITRI,)),
    Level(5, "campaign/corners", (BEATRIX, CHLOE, DIMITRI)),
)


class Outcome(Enum):
    WON = auto()
    LOST = auto()


def outcome(match: Round) -> Outcome | None:
    if YOU not in match.alive:
        return Outcome.LOST
    return Outcome.WON if match.winner == YOU else None
