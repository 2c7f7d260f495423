"""Versioned JSON documents that are never lost, whatever state they are found in."""

import json
import textwrap
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar, cast

from games import codec
from games.storage.backends import Backend, Copies

T = TypeVar("T")

MAX_BYTES = 1_000_000
MAX_UNWRITTEN = 100


@dataclass(frozen=True)
class Document(Generic[T]):
    """A saved file. `kind` is a frozen dataclass whose defaults are the first-run contents."""

    name: str
    kind: type[T]
    version: int = 1
    # Raises ValueError if well-formed contents make no sense, such as an illegal move.
    check: Callable[[T], object] = lambda contents: None


class _LeaveUntouchedError(Exception):
    """The file may be fine, but this release cannot tell."""


class Store:
    def __init__(self, backend: Backend, tell: Callable[[str], None]) -> None:
        self._backend = backend
        self.copies: Copies = backend
        self._tell = tell
        self._told: set[str] = set()
        # Changes that could not be written. They are replayed on what is stored, so that a later
        # save that works keeps both them and what another running copy wrote meanwhile.
        self._unwritten: dict[str, list[Callable[[Any], Any]]] = {}
        self._memory_only: dict[str, object] = {}
        # What was last written, which need not be decoded and checked again when it is read back.
        self._written: dict[str, tuple[bytes, object]] = {}

    def load(self, document: Document[T]) -> T:
        value = self._read(document)
        for change in self._unwritten.get(document.name, ()):
            value = change(value)
        return value

    def update(self, document: Document[T], change: Callable[[T], T]) -> T:
        """Apply `change`, a pure function, to the latest contents, and save the result."""
        try:
            with self._backend.locked():
                value = change(self.load(document))
                if document.name in self._memory_only:
                    self._memory_only[document.name] = value
                else:
                    content = _serialise(document, value)
                    self._backend.write(document.name, content)
                    self._written[document.name] = content, value
                self._unwritten.pop(document.name, None)
                return value
        except OSError as error:
            reason = error.strerror or str(error)
            self._tell_once("unsaved", f"Cannot save ({reason}). You can still play.")
            changes = self._unwritten.setdefault(document.name, [])
            changes.append(change)
            value = self.load(document)
            if len(changes) > MAX_UNWRITTEN:  # Or each move would take longer than the last.
                changes[:] = [lambda _: value]
            return value

    def is_written(self, document: Document[T]) -> bool:
        """Whether every change so far will still be there after a restart."""
        return document.name not in self._unwritten | self._memory_only

    def _read(self, document: Document[T]) -> T:
        name = document.name
        if name in self._memory_only:
            return cast(T, self._memory_only[name])
        try:
            try:
                content = self._backend.read(name, MAX_BYTES + 1)
                return document.kind() if content is None else self._decoded(document, content)
            except ValueError as fault:
                kept_as, cause = self._set_aside(name), _briefly(fault)
                self._tell(f"{name} was damaged ({cause}). It is kept as {kept_as}.")
                return document.kind()
        except _LeaveUntouchedError as error:
            self._tell(f"{name} {error}. It is left untouched, so changes will not be saved.")
        except OSError as error:
            reason = error.strerror or str(error)
            self._tell_once("unsaved", f"Cannot use {name} ({reason}). You can still play.")
        self._memory_only[name] = document.kind()
        return document.kind()

    def _decoded(self, document: Document[T], content: bytes) -> T:
        written, value = self._written.get(document.name, (None, None))
        return cast(T, value) if content == written else _deserialise(document, content)

    def _set_aside(self, name: str) -> str:
        names = (f"{name}.damaged-{number}" for number in count(1))
        free_name = next(each for each in names if self._backend.read(each, 1) is None)
        self._backend.rename(name, free_name)
        return free_name

    def _tell_once(self, topic: str, message: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self._tell(message)


def _briefly(fault: ValueError) -> str:
    """A fault may quote the file, which could hold anything."""
    words = (word[:24] for word in ascii(str(fault))[1:-1].split())
    return textwrap.shorten(" ".join(words), 80, placeholder="…")


def _serialise(document: Document[T], value: T) -> bytes:
    fields = {"version": document.version, **codec.encode(value)}
    return (json.dumps(fields, ensure_ascii=False) + "\n").encode()


def _deserialise(document: Document[T], content: bytes) -> T:
    if len(content) > MAX_BYTES:
        raise _LeaveUntouchedError("is over 1 MB")
    try:
        fields = codec.parse(unicodedata.normalize("NFC", _as_text(content)))
    except codec.TooDeepError:
        raise _LeaveUntouchedError("is nested too deeply") from None
    version = fields.get("version") if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("no version")
    if version > document.version:
        raise _LeaveUntouchedError("is from a newer version")
    value = codec.decode(document.kind, fields)
    document.check(value)
    return value


def _as_text(content: bytes) -> str:
    """Read any encoding that an editor's Save As offers."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252")
