"""Loads and saves documents, and loses nothing, whatever state they are found in."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, TypeVar

from games.core.language import _, reason_for
from games.storage.backends import Backend, RunningWindows
from games.storage.document import MAX_BYTES, Document, UnreadableError

__all__ = ["Document", "Store"]

T = TypeVar("T")

LOCK_PATIENCE_SECONDS = 2.0


@dataclass
class _Cached(Generic[T]):
    """What this window knows of a document."""

    document: Document[T]
    value: T  # The stored contents, with the unwritten changes applied.
    content: bytes | None = None  # The bytes last read or written.
    # These are replayed if another window writes first, so that both windows' work is kept.
    unwritten: list[Callable[[T], T]] = field(default_factory=list)
    readable: bool = True


class Store:
    def __init__(self, backend: Backend, tell: Callable[[str], None]) -> None:
        self.backend, self.tell = backend, tell
        self.copies: RunningWindows = backend
        self.changes = 0  # Goes up whenever this window changes anything.
        self._told: set[str] = set()
        self._cache: dict[str, _Cached[Any]] = {}

    def load(self, document: Document[T]) -> T:
        """The latest contents or, while they cannot be read, the last that were known."""
        cached = self._cached(document)
        self._refresh(cached, locked=False)
        return cached.value

    def update(self, document: Document[T], change: Callable[[T], T]) -> T:
        """Apply `change`, a pure function, to the latest contents, and save the result."""
        cached = self._cached(document)
        # Wait for the lock once, at the cost of a long frame, but not again with every move.
        patience = 0 if cached.unwritten else LOCK_PATIENCE_SECONDS
        try:
            with self.backend.locked(patience):
                self._refresh(cached, locked=True)
                self._apply(cached, change)
                self._write(cached)
        except OSError as error:  # From the lock: the calls inside it deal with their own.
            self._refresh(cached, locked=False)
            self._apply(cached, change)
            self._tell_unsaved(error)
        return cached.value

    def check(self, document: Document[T]) -> None:
        """Load a document, but raise ValueError or UnreadableError in place of repairing it."""
        cached, content = self._cached(document), self.backend.read(document.name, MAX_BYTES + 1)
        if content is not None:
            cached.content, cached.value = content, document.decode(document.fields_in(content))

    def remove(self, document: Document[T]) -> None:
        self._cache.pop(document.name, None)
        with suppress(OSError):
            self.backend.remove(document.name)

    def retry(self) -> None:
        """Try each failed read and write again."""
        for cached in self._cache.values():
            if cached.unwritten:
                with suppress(OSError), self.backend.locked(0):
                    self._refresh(cached, locked=True)
                    self._write(cached)
            elif not cached.readable:
                self._refresh(cached, locked=False)

    def is_written(self, document: Document[T]) -> bool:
        """Whether every change so far will still be there after a restart."""
        return not self._cached(document).unwritten

    def is_readable(self, document: Document[T]) -> bool:
        return self._cached(document).readable

    @property
    def unreadable(self) -> list[str]:
        """The names of the documents that could not be read when they were last wanted."""
        return [name for name, cached in self._cache.items() if not cached.readable]

    @property
    def all_written(self) -> bool:
        return not any(cached.unwritten for cached in self._cache.values())

    def _cached(self, document: Document[T]) -> _Cached[T]:
        if document.name not in self._cache:
            self._cache[document.name] = _Cached(document, document.kind())
        return self._cache[document.name]

    def _apply(self, cached: _Cached[T], change: Callable[[T], T]) -> None:
        value = change(cached.value)
        if value != cached.value or not cached.readable:
            self.changes += 1
            cached.value = value
            cached.unwritten.append(change)

    def _write(self, cached: _Cached[T]) -> None:
        if not (cached.unwritten and cached.readable):  # What was not read must not be replaced.
            return
        content = cached.document.to_bytes(cached.value)
        try:
            self.backend.write(cached.document.name, content)
        except OSError as error:
            self._tell_unsaved(error)
        else:
            cached.content, cached.unwritten = content, []
            if self.all_written:
                self._told.discard("unsaved")  # So that a new failure is told of.

    def _refresh(self, cached: _Cached[T], *, locked: bool) -> None:
        name = cached.document.name
        cached.readable = False
        try:
            self._read(cached, locked=locked)
        except UnreadableError as error:
            advice = _("It is left untouched, so changes will not be saved.")
            self._tell_once(name, f"{_(error.reason, file=name)} {advice}")
        except OSError as error:
            self._tell_once(
                "unsaved",
                _(
                    "Cannot use {file} just now ({reason}). You can still play.",
                    file=name,
                    reason=reason_for(error),
                ),
            )
        else:
            cached.readable = True

    def _read(self, cached: _Cached[T], *, locked: bool) -> None:
        document = cached.document
        content = self.backend.read(document.name, MAX_BYTES + 1)
        if content == cached.content:
            return
        try:
            if content is None:
                value = document.kind()
            else:
                value = document.decode(document.fields_in(content))
        except ValueError:
            if locked:
                self._repair(document, content or b"")
                self._read(cached, locked=True)
            else:
                with self.backend.locked(0):  # Another window may be repairing it too.
                    self._read(cached, locked=True)
            return
        for change in cached.unwritten:
            value = change(value)
        cached.content, cached.value = content, value

    def _repair(self, document: Document[T], content: bytes) -> None:
        """Set a damaged file aside, and keep what is sound in it."""
        name = document.name
        # An earlier try that failed halfway may have left its copy already.
        names = (f"{name}.damaged-{number}" for number in count(1))
        kept_as = next(
            each for each in names if self.backend.read(each, MAX_BYTES) in (None, content)
        )
        try:
            fields = document.fields_in(content)
        except ValueError as fault:
            self.backend.rename(name, kept_as)
            if isinstance(fault, json.JSONDecodeError):
                self.tell(
                    _(
                        "{file} was damaged at line {line}, column {column}. It is kept as {copy}.",
                        file=name,
                        line=fault.lineno,
                        column=fault.colno,
                        copy=kept_as,
                    )
                )
            elif isinstance(fault, UnicodeDecodeError):
                self.tell(
                    _(
                        "{file} was not saved as UTF-8. It is kept as {copy}.",
                        file=name,
                        copy=kept_as,
                    )
                )
            else:
                self.tell(_("{file} was damaged. It is kept as {copy}.", file=name, copy=kept_as))
            return
        self.backend.write(kept_as, content)
        self.backend.write(name, document.to_bytes(document.salvage(fields)))
        self.tell(
            _(
                "Part of {file} was damaged, and the rest is in use. The old file is {copy}.",
                file=name,
                copy=kept_as,
            )
        )

    def _tell_unsaved(self, error: OSError) -> None:
        self._tell_once(
            "unsaved", _("Cannot save ({reason}). You can still play.", reason=reason_for(error))
        )

    def _tell_once(self, topic: str, message: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self.tell(message)
