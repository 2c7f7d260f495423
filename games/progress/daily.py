"""The daily challenges: the try that counts at each, and the streak of days played."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from games.progress.entries import Entry


def today() -> date:
    """Return the local date. Friends in any time zone get the same challenge for a date."""
    return date.today()


class Try(NamedTuple):
    id: str  # Of its game.
    score: int | None = None  # None until it is over.
    helped: bool = False


def facts_for(day: date, score: int | None = None, *, helped: bool = False) -> dict[str, str]:
    """Return the facts that make an entry a try that counts. With no score, it has just begun."""
    facts = {
        "daily": str(day),
        "score": "" if score is None else str(score),
        "helped": "yes" * helped,
    }
    return {name: fact for name, fact in facts.items() if fact}


@dataclass
class DailyResults:
    """One game's first try at each daily challenge, and the days on which one was finished."""

    tries: dict[date, Try] = field(default_factory=dict)
    # Days on which a challenge was finished, as the ordinals of each run's first and last.
    runs: list[tuple[int, int]] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        """If two devices each had a first try, the one that was finished first stands."""
        if "days" in entry.facts:
            first, last = (
                date.fromisoformat(day).toordinal() for day in entry.facts["days"].split()
            )
            self.runs.append((first, last))
        if "daily" not in entry.facts:
            return
        day = date.fromisoformat(entry.facts["daily"])
        known = self.tries.setdefault(day, Try(entry.game_id))
        if "score" in entry.facts and known.score is None:
            self.tries[day] = Try(entry.game_id, int(entry.facts["score"]), "helped" in entry.facts)
            self.runs.append((day.toordinal(), day.toordinal()))


class Streaks(NamedTuple):
    current: int
    longest: int


def streaks(every_game: Iterable[DailyResults], day: date) -> Streaks:
    """Return the current and longest runs of days played, ignoring days after tomorrow."""
    tomorrow = day.toordinal() + 1  # It has come already in some time zones.
    start = end = longest = 0
    for first, last in sorted(run for each in every_game for run in each.runs):
        if first <= tomorrow:
            start = first if first > end + 1 else start
            end = max(end, min(last, tomorrow))
            longest = max(longest, end - start + 1)
    return Streaks(end - start + 1 if end >= day.toordinal() - 1 else 0, longest)
