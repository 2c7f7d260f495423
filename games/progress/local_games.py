"""The unfinished games of one turn-based game, which several windows may be saving at once."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Generic

from games.core import names
from games.core.contract import Event, Intent, State, TurnGame, View
from games.core.record import Record, Result
from games.core.session import LocalSession
from games.core.thinking import finish
from games.progress.entries import PAST_GAME
from games.progress.results import Results
from games.progress.totals import GameProgress
from games.storage.store import Document


@dataclass(frozen=True)
class Unfinished:
    games: tuple[Record, ...] = ()  # The one played last is first.

    def find(self, game_id: str) -> Record | None:
        return next((each for each in self.games if each.id == game_id), None)

    def without(self, game_id: str) -> "Unfinished":
        return Unfinished(tuple(each for each in self.games if each.id != game_id))

    def joined(self, other: "Unfinished") -> "Unfinished":
        """Merge two lists. A game in both keeps the longer moves, and the options of both."""
        games = {each.id: each for each in self.games}
        for theirs in other.games:
            both = games.get(theirs.id, theirs), theirs
            behind, ahead = sorted(both, key=lambda each: (len(each.moves), each.moves))
            options = behind.setup.options | ahead.setup.options
            games[theirs.id] = replace(ahead, setup=replace(ahead.setup, options=options))
        return Unfinished(tuple(games.values()))


@cache
def unfinished_document(game: TurnGame[Any, Any, Any, Any]) -> Document[Unfinished]:
    def check(saved: Unfinished) -> None:
        for record in saved.games:
            for name in filter(None, (player.name for player in record.setup.players)):
                names.check(name)
            if record.game != game.key:
                raise ValueError("it is of another game")
            if record.rules <= game.version:
                game.replay(record)

    name = game.key if game.kind == PAST_GAME else f"{game.key}-{game.kind}"
    return Document(f"unfinished-{name}.json", Unfinished, check=check)


class LocalGames(Generic[State, Intent, View, Event]):
    def __init__(
        self,
        results: Results,
        game: TurnGame[State, Intent, View, Event],
        progress: GameProgress[Any],
    ) -> None:
        self.results, self.store, self.game, self.progress = results, results.store, game, progress
        self.document = unfinished_document(game)
        results.totals(progress)  # Old saves may hold a game too.

    def find(self, game_id: str) -> Record | None:
        return self.store.load(self.document).find(game_id)

    def unfinished(self) -> Record | None:
        """Return the game to continue. One that ended just before an interruption is counted."""
        for record in self.store.load(self.document).games:
            if record.rules > self.game.version:  # It was begun by a newer release.
                continue
            if result := self.game.rules.result(self.game.replay(record)):
                self.finish(record, result)
            elif self.results.is_over(record.id):
                self.discard(record)
            else:
                return record
        return None

    def open(self, record: Record) -> LocalSession[State, Intent, View, Event]:
        """Return a session for a game, and save the game first if it is new."""
        saver = _Saver(self, record)
        if self.find(record.id) is None:
            saver.save(record)
        return LocalSession(self.game, record, saver)

    def discard(self, record: Record) -> None:
        """Forget a game, unless another window has played it on since this record was seen."""
        self.store.update(
            self.document,
            lambda saved: saved.without(record.id) if record in saved.games else saved,
        )

    def finish(self, record: Record, result: Result) -> None:
        self.results.finish(self.progress, record, result, kind=self.game.kind)
        if self.results.log.is_written(record.id):  # Else keep the record, or the game is lost.
            self.discard(record)


class _Saver:
    def __init__(self, games: LocalGames[Any, Any, Any, Any], record: Record) -> None:
        self._games, self._record = games, record

    def save(self, record: Record) -> None:
        is_behind, before, self._record = self.is_behind(), self._record, record

        def change(saved: Unfinished) -> Unfinished:
            if saved.find(record.id) not in (None, before):
                return saved
            return Unfinished((record, *saved.without(record.id).games))

        if not is_behind:
            self._games.store.update(self._games.document, change)

    def finish(self, record: Record, result: Result) -> None:
        self._games.finish(record, result)

    def is_behind(self) -> bool:
        if saved := self._games.find(self._record.id):
            return saved != self._record
        finish(self._games.results.log.reading())
        return self._games.results.is_over(self._record.id)

    def is_saved(self) -> bool:
        games = self._games
        games.store.retry()
        return (
            games.store.is_written(games.document) and games.find(self._record.id) == self._record
        )
