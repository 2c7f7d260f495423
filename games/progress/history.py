"""The records of the latest finished games."""

from dataclasses import dataclass, replace
from datetime import date

from games.core.record import Record, Result
from games.storage.store import Document, Store

MAX_GAMES = 100
MAX_CHARACTERS = 300_000


@dataclass(frozen=True)
class FinishedGame:
    date: str
    result: Result
    heading: Record  # The record, without its moves.
    moves: str  # Joined by semicolons, since one string loads far faster than a list of them.

    @property
    def record(self) -> Record:
        return replace(self.heading, moves=tuple(self.moves.split(";")) if self.moves else ())

    @property
    def characters(self) -> int:
        return len(self.moves) + sum(map(len, self.heading.setup.options.values()))


@dataclass(frozen=True)
class History:
    games: tuple[FinishedGame, ...] = ()  # The oldest first.

    def plus(self, finished: FinishedGame) -> "History":
        if any(each.heading.id == finished.heading.id for each in self.games):
            return self
        return self._of([*self.games, finished])

    def joined(self, other: "History") -> "History":
        known = {each.heading.id for each in self.games}
        new = [each for each in other.games if each.heading.id not in known]
        return self._of(sorted([*new, *self.games], key=lambda each: each.date)) if new else self

    @staticmethod
    def _of(every: list[FinishedGame]) -> "History":
        games = every[-MAX_GAMES:]
        while sum(each.characters for each in games) > MAX_CHARACTERS:
            del games[0]
        return History(tuple(games))


HISTORY = Document("history.json", History)


def remember(store: Store, record: Record, result: Result) -> None:
    if any(each.heading.id == record.id for each in store.load(HISTORY).games):
        return
    heading = replace(record, moves=())
    finished = FinishedGame(date.today().isoformat(), result, heading, ";".join(record.moves))
    if finished.characters <= MAX_CHARACTERS // 2:  # Or one freak would push out all the rest.
        store.update(HISTORY, lambda history: history.plus(finished))


def finished_games(store: Store, game: str) -> list[FinishedGame]:
    """The newest first."""
    return [each for each in reversed(store.load(HISTORY).games) if each.heading.game == game]
