"""Begins, saves and resumes the local sessions of any turn-based game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic

from games.core.contract import Event, Intent, State, TurnGame, View
from games.core.record import Record, Result
from games.core.session import LocalSession
from games.progress import history
from games.storage.slot import R, SaveSlot
from games.storage.store import Document, Store


class SaveFormat(ABC, Generic[R]):
    """How a game's file holds its records."""

    document: Document[Any]

    @abstractmethod
    def pack(self, record: Record) -> R: ...

    @abstractmethod
    def unpack(self, saved: R) -> Record: ...

    def save(self, slot: SaveSlot[R], before: R, after: R) -> None:
        slot.save(before, after)

    def finish(self, slot: SaveSlot[R], saved: R, result: Result) -> None:
        """Count the result, if the game keeps a count, and take the game out of its slot."""
        slot.finish(saved)


@dataclass(frozen=True)
class SavedGames:
    game: Record | None = None
    others: tuple[Record, ...] = ()
    finished: tuple[str, ...] = ()


class PlainFormat(SaveFormat[Record]):
    """For a game with no format of its own: `KEY.json` holds the records as they are."""

    def __init__(self, game: TurnGame[Any, Any, Any, Any]) -> None:
        def check(saved: SavedGames) -> None:
            for record in filter(None, (saved.game, *saved.others)):
                game.replay(record)

        self.document = Document(f"{game.key}.json", SavedGames, check=check)

    def pack(self, record: Record) -> Record:
        return record

    def unpack(self, saved: Record) -> Record:
        return saved


class LocalGames(Generic[State, Intent, View, Event]):
    def __init__(
        self,
        store: Store,
        game: TurnGame[State, Intent, View, Event],
        save_format: SaveFormat[Any] | None = None,
        *,
        keeps_history: bool = True,
    ) -> None:
        self.store, self.game, self.keeps_history = store, game, keeps_history
        self.format = save_format or PlainFormat(game)
        self.slot = SaveSlot[Any](store, self.format.document)

    def unfinished(self) -> Record | None:
        """The game to continue. One that ended just before an interruption is counted instead."""
        for saved in self.slot.records():
            record = self.format.unpack(saved)
            result = self.game.rules.result(self.game.replay(record))
            if result is None:
                return record
            _SlotKeeper(self, saved).finish(record, result)
        return None

    def open(self, record: Record) -> LocalSession[State, Intent, View, Event]:
        """A new game is saved at once. One that is saved already is left as it is."""
        stored = self._stored(record)
        keeper = _SlotKeeper(self, stored or self.format.pack(record))
        if self.slot.find(record.id) is None:
            keeper.save(record)
        return LocalSession(self.game, record, keeper)

    def discard(self, record: Record | None) -> None:
        """Forget a game, unless it has been played on since this record was seen."""
        if record and (stored := self._stored(record)):
            self.slot.discard(stored)

    def is_current(self, record: Record) -> bool:
        """Whether the saved game is still as this record has it."""
        return self._stored(record) is not None

    def _stored(self, record: Record) -> Any:
        """The record as its file has it, or None if the file has moved on."""
        stored = self.slot.find(record.id)
        return stored if stored and self.format.unpack(stored) == record else None


class _SlotKeeper:
    def __init__(self, games: LocalGames[Any, Any, Any, Any], saved: Any) -> None:
        self._games, self._saved = games, saved

    def save(self, record: Record) -> None:
        before, self._saved = self._saved, self._games.format.pack(record)
        self._games.format.save(self._games.slot, before, self._saved)

    def finish(self, record: Record, result: Result) -> None:
        # The slot is cleared last, so whatever an interruption leaves undone is done on return.
        if self._games.keeps_history:
            history.remember(self._games.store, record, result)
        self._games.format.finish(self._games.slot, self._saved, result)

    def is_behind(self) -> bool:
        return self._games.slot.is_behind(self._saved)

    def is_saved(self) -> bool:
        return self._games.slot.is_saved(self._saved)
