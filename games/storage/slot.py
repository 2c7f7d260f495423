"""A game's unfinished play, which several windows may be saving at once."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, Protocol, TypeVar

from games.storage.store import Document, Store

MAX_OTHERS = 20
MAX_FINISHED = 100


class Identified(Protocol):
    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Identified)


class SaveSlot(Generic[R]):
    """The document has three fields for this.

    `game` is the record played last. `others` are unfinished games that other windows began, and
    `finished` holds the ids of recent games, so that none comes back or counts twice.
    """

    def __init__(self, store: Store, document: Document[Any]) -> None:
        self.store, self.document = store, document

    def records(self) -> list[R]:
        """Every unfinished game, the one played last first."""
        return _records(self.store.load(self.document))

    def find(self, game_id: str) -> R | None:
        return next((record for record in self.records() if record.id == game_id), None)

    def is_behind(self, record: R) -> bool:
        """Whether the game has been played on, or finished, since this record of it."""
        return _is_behind(self.store.load(self.document), record)

    def is_saved(self, record: R) -> bool:
        """Whether this very record will be there after a restart."""
        self.store.retry()
        return self.store.is_written(self.document) and self.find(record.id) == record

    def save(self, before: R, after: R, also: Callable[[Any], Any] = lambda saved: saved) -> None:
        """Move a game on, unless another window has moved it on from `before`."""

        def change(saved: Any) -> Any:
            if _is_behind(saved, before):
                return saved
            return also(_holding(saved, [after, *_without(_records(saved), before.id)]))

        self.store.update(self.document, change)

    def finish(self, record: R, count: Callable[[Any], Any] = lambda saved: saved) -> None:
        """Take a saved game out, and `count` its result in the same write."""

        def change(saved: Any) -> Any:
            records = _records(saved)
            if record not in records:
                return saved
            finished = (*saved.finished, record.id)[-MAX_FINISHED:]
            return count(replace(_holding(saved, _without(records, record.id)), finished=finished))

        self.store.update(self.document, change)

    def discard(self, record: R) -> None:
        """Forget a game, unless it has been played on since this record was seen."""
        self.store.update(
            self.document,
            lambda saved: _holding(saved, [each for each in _records(saved) if each != record]),
        )


def _records(saved: Any) -> list[Any]:
    return [record for record in (saved.game, *saved.others) if record]


def _is_behind(saved: Any, record: Identified) -> bool:
    changed = any(each.id == record.id and each != record for each in _records(saved))
    return changed or record.id in saved.finished


def _without(records: list[R], game_id: str) -> list[R]:
    return [record for record in records if record.id != game_id]


def _holding(saved: Any, records: list[Any]) -> Any:
    others = tuple(records[1 : 1 + MAX_OTHERS])
    return replace(saved, game=records[0] if records else None, others=others)
