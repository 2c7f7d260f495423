"""What a player's finished runs add up to: their record, and what is open to them."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from games.progress.entries import Entry

RUN = "run"  # The kind of a run's entry.
LEVELS = 5


@dataclass(frozen=True)
class Summary:
    """What is kept of a finished run."""

    seed: int
    level: int
    is_won: bool
    reached: int  # The last step of the run that was begun, from 1.
    best: int  # The figure of its best moment.
    build: tuple[str, ...]  # The keys of what was held at the end.
    used: tuple[str, ...]  # Those of whatever else took part, such as the bosses that were beaten.
    feats: tuple[str, ...]

    def facts(self) -> dict[str, str]:
        numbers = {name: str(getattr(self, name)) for name in ("seed", "level", "reached", "best")}
        lists = {name: " ".join(getattr(self, name)) for name in ("build", "used", "feats")}
        return numbers | lists

    @classmethod
    def of(cls, entry: Entry) -> "Summary":
        """Raises ValueError or LookupError for an entry that makes no sense."""
        seed, level, reached, best = (
            int(entry.facts[name]) for name in ("seed", "level", "reached", "best")
        )
        if not (1 <= level <= LEVELS and 0 < reached < 100 and 0 <= best < 10**18 and seed >= 0):
            raise ValueError("an impossible run")
        build, used, feats = (
            tuple(entry.facts.get(name, "").split()) for name in ("build", "used", "feats")
        )
        is_won = bool(entry.result and entry.result.winners)
        return cls(seed, level, is_won, reached, best, build, used, feats)


class RunCareer:
    def __init__(self) -> None:
        self.runs: list[Summary] = []  # The oldest first.
        self.feats: set[str] = set()
        self.wins_with = Counter[str]()  # By a thing's key.
        self.wins = self.level_won = self.best = 0

    def add(self, entry: Entry) -> None:
        run = Summary.of(entry)
        self.runs.append(run)
        self.feats |= {*run.feats}
        self.best = max(self.best, run.best)
        if run.is_won:
            self.wins, self.level_won = self.wins + 1, max(self.level_won, run.level)
            self.wins_with.update({*run.build, *run.used})

    @property
    def level_open(self) -> int:
        return min(self.level_won + 1, LEVELS)

    def report(self) -> dict[str, Any]:
        return {
            "runs": len(self.runs),
            "wins": self.wins,
            "level_won": self.level_won,
            "best": self.best,
            "feats": sorted(self.feats),
        }
