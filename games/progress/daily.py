"""The daily challenges: the first try at each, and the days played."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from games.storage.store import Document, Store

TRIES_KEPT = 120


def today() -> date:
    """By the local calendar. Friends in other time zones share a challenge by its date."""
    return date.today()


@dataclass(frozen=True)
class Try:
    id: str  # Of the game that was begun first. No other counts.
    score: int | None = None  # None until it is over.
    helped: bool = False


@dataclass(frozen=True)
class Diary:
    tries: dict[str, Try] = field(default_factory=dict)  # By `DATE GAME`.
    # Each unbroken run of days on which a challenge was finished, as its first and last dates.
    runs: tuple[tuple[str, str], ...] = ()

    def __post_init__(self) -> None:
        for first, last in self.runs:
            if date.fromisoformat(first) > date.fromisoformat(last):
                raise ValueError("a run ends before it begins")

    def try_at(self, day: date, game: str) -> Try | None:
        return self.tries.get(f"{day} {game}")

    def begun(self, day: date, game: str, game_id: str) -> "Diary":
        return self._with(f"{day} {game}", Try(game_id), ())

    def finished(self, day: date, game: str, done: Try) -> "Diary":
        """`day` is the challenge's, whatever the clock says by now."""
        first = self.try_at(day, game)
        if first and first.id != done.id:
            return self
        return self._with(f"{day} {game}", done, ((str(day), str(day)),))

    def _with(self, key: str, new: Try, runs: tuple[tuple[str, str], ...]) -> "Diary":
        """It is kept even if a clock set back makes it the oldest."""
        diary = self.joined(Diary({key: new}, runs))
        return replace(diary, tries={key: new, **diary.tries})

    def joined(self, other: "Diary") -> "Diary":
        """Of two tries at one challenge ours stands, unless only the other was finished."""
        tries = dict(self.tries)
        for key, theirs in other.tries.items():
            if key not in tries or (tries[key].score is None and theirs.score is not None):
                tries[key] = theirs
        runs: list[tuple[str, str]] = []
        for first, last in sorted({*self.runs, *other.runs}):
            if runs and _days_between(runs[-1][1], first) <= 1:
                runs[-1] = runs[-1][0], max(runs[-1][1], last)
            else:
                runs.append((first, last))
        return Diary({key: tries[key] for key in sorted(tries)[-TRIES_KEPT:]}, tuple(runs))

    def streak(self, day: date) -> int:
        """A run lives until a whole day is missed. A clock that is set back leaves it alive."""
        alive = (run for run in self.runs if run[1] >= str(day - timedelta(days=1)))
        return max((_days_between(*run) + 1 for run in alive), default=0)

    @property
    def longest_streak(self) -> int:
        return max((_days_between(*run) + 1 for run in self.runs), default=0)


def _days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days


DIARY = Document("daily.json", Diary)


def begin(store: Store, day: date, game: str, game_id: str) -> bool:
    """Says whether this is the try that counts."""
    first = store.update(DIARY, lambda diary: diary.begun(day, game, game_id)).try_at(day, game)
    return first is not None and first.id == game_id


def finish(store: Store, day: date, game: str, done: Try) -> bool:
    """Says whether it counted."""
    return (
        store.update(DIARY, lambda diary: diary.finished(day, game, done)).try_at(day, game) == done
    )
