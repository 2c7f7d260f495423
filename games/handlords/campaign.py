"""The five levels, and what is remembered of them."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from games.handlords import arena
from games.handlords.match import Round
from games.handlords.opponents import ALBERT, BEATRIX, CHLOE, DIMITRI, Difficulty, Opponent
from games.storage.store import Document

YOU = 0
LOSSES_BEFORE_MENTIONING_EASY = 2
MAX_LOSSES = 99_999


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


@dataclass(frozen=True)
class Score:
    """Ticks played in one campaign. Saved, and never shown."""

    level_ticks: tuple[int, ...] = ()
    total_ticks: int = 0

    def plus(self, ticks: int) -> "Score":
        return Score((*self.level_ticks, ticks), self.total_ticks + ticks)


@dataclass(frozen=True)
class Progress:
    difficulty: Difficulty = Difficulty.NORMAL
    level_reached: int = 1
    losses_in_a_row: int = 0
    latest: dict[Difficulty, Score] = field(default_factory=dict)
    fastest_win: dict[Difficulty, Score] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 1 <= self.level_reached <= len(LEVELS):
            raise ValueError("no such level")

    def after_level(self, difficulty: Difficulty, score: Score, result: Outcome) -> "Progress":
        """The records once the last level in `score` has ended."""
        records = replace(self, latest={**self.latest, difficulty: score})
        played = len(score.level_ticks)
        if result is Outcome.LOST:
            return replace(records, losses_in_a_row=min(self.losses_in_a_row + 1, MAX_LOSSES))
        if played < len(LEVELS):
            return replace(records, level_reached=max(self.level_reached, played + 1))
        best = min(self.fastest_win.get(difficulty, score), score, key=lambda s: s.total_ticks)
        return replace(
            records, losses_in_a_row=0, fastest_win={**self.fastest_win, difficulty: best}
        )

    @property
    def should_mention_easy(self) -> bool:
        struggling = self.losses_in_a_row >= LOSSES_BEFORE_MENTIONING_EASY
        return struggling and self.difficulty is not Difficulty.EASY


RECORDS = Document("handlords.json", Progress)


# Release 1.0.0 called this by another name.
Records = Progress
