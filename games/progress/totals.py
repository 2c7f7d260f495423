"""What each game derives from its entries, and what else the results need to know of a game."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from games.core.record import Record, Result
from games.core.thinking import Thinking, at_once
from games.progress.balances import OldTotals
from games.progress.corrections import People
from games.progress.daily import DailyResults
from games.progress.entries import LONG_AGO, PAST_GAME, Entry
from games.progress.old_saves import Converted, OldSaves
from games.progress.trophies import Trophy
from games.storage.store import Document, Store


class Totals:
    """One game's progress. It is a function of its entries alone, which it is given in order."""

    TROPHIES: ClassVar[tuple[Trophy, ...]] = ()

    def __init__(self, people: People) -> None:
        self.people = people
        self.games: list[Entry] = []  # The oldest first.
        self.trophies: dict[str, str] = {}  # By name, the date on which each was won.
        self.daily = DailyResults()

    def add(self, entry: Entry) -> None:
        """Raises ValueError or LookupError for an entry that makes no sense."""
        if entry.kind == PAST_GAME and entry.result is None:
            raise ValueError("a game has a result")
        if not {*entry.setup.people_here, *(entry.result.winners if entry.result else ())} <= {
            *range(len(entry.setup.players))
        }:
            raise ValueError("no such seat")
        self.count(entry)
        self.daily.add(entry)
        self.award(entry.day, *entry.facts.get("trophies", "").split())
        if entry.kind == PAST_GAME:
            self.games.append(entry)

    def award(self, day: str, *trophies: str) -> None:
        for name in trophies:
            if self.trophies.get(name, LONG_AGO) == LONG_AGO:
                self.trophies[name] = day

    def count(self, entry: Entry) -> None:
        """Add an entry to this game's own totals, such as its tallies."""

    @staticmethod
    def facts_of(record: Record, result: Result) -> dict[str, str]:
        """Return what `count` will need to know of a finished game's moves."""
        return {}

    @staticmethod
    def counts_of(entry: Entry) -> Counter[str]:
        """Return what a game added to the counters of old saves."""
        return Counter()

    def start_from_balance(self, balance: Counter[str], sources: Sequence[OldTotals]) -> None:
        """Start the totals from the opening balance, before any entry is added."""

    def notes_to_add(self, record_of: Callable[[Entry], Record | None]) -> Thinking[list[Entry]]:
        """Return notes that are too slow to work out as a game ends, such as its review."""
        return at_once([])

    def report(self, store: Store) -> dict[str, Any]:
        """Return the figures for `mano-a-mano stats`."""
        return {"games": len(self.games)}


T = TypeVar("T", bound=Totals)


@dataclass(frozen=True)
class GameProgress(Generic[T]):
    key: str
    totals: type[T]
    # The documents that an export carries. The contents of each have a method `joined`.
    documents: tuple[Document[Any], ...] = ()
    convert_old_saves: Callable[[OldSaves], Converted] | None = None
    old_files: tuple[str, ...] = ()
