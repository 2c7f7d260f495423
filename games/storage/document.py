"""A saved document, and how it turns into bytes and back."""

import json
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from games.core import codec
from games.core.language import N_

T = TypeVar("T")
Fields = dict[str, Any]

MAX_BYTES = 1_000_000


class UnreadableError(Exception):
    """The file may be fine, so it is left untouched. `reason` is for the player."""

    reason: str


class TooLargeError(UnreadableError):
    reason = N_("{file} is over 1 MB or nested too deeply.")


class NewerVersionError(UnreadableError):
    reason = N_("{file} is from a newer version.")


@dataclass(frozen=True)
class Document(Generic[T]):
    """A saved file. `kind` is a frozen dataclass whose defaults are the first-run contents."""

    name: str
    kind: type[T]
    version: int = 1
    # Raises ValueError if well-formed contents make no sense, such as an illegal move.
    check: Callable[[T], object] = lambda contents: None
    # The first takes the fields of version 1 to version 2, the next to version 3, and so on.
    migrations: tuple[Callable[[Fields], Fields], ...] = ()

    def __post_init__(self) -> None:
        if len(self.migrations) != self.version - 1:
            raise TypeError(f"{self.name} needs a migration from each older version")

    def to_bytes(self, value: T) -> bytes:
        """Return the file's contents, in ASCII so that an editor's code page cannot matter."""
        return (codec.dumps({"version": self.version, **codec.fields_of(value)}) + "\n").encode()

    def fields_in(self, content: bytes) -> Fields:
        """The fields, brought up to this version. Raises ValueError if there are none."""
        if len(content) > MAX_BYTES:
            raise TooLargeError
        try:
            fields = codec.parse(content)
        except codec.TooDeepError:
            raise TooLargeError from None
        # An editor may write an accent apart from its letter, as it is or as an escape.
        if not content.isascii() or rb"\u03" in content:
            fields = json.loads(
                unicodedata.normalize("NFC", json.dumps(fields, ensure_ascii=False))
            )
        version = fields.get("version") if isinstance(fields, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("no version")
        if version > self.version:
            raise NewerVersionError
        try:
            for migrate in self.migrations[version - 1 :]:
                fields = migrate(fields)
        except (
            LookupError,
            TypeError,
            AttributeError,
        ) as fault:
            raise ValueError("cannot be migrated") from fault
        return dict(fields)

    def decode(self, fields: Fields) -> T:
        """Raises ValueError if any part is damaged."""
        value = codec.decode(self.kind, fields)
        self.check(value)
        return value

    def salvage(self, fields: Fields) -> T:
        """The contents without each damaged field, and each damaged entry of a list or table."""
        sound: Fields = {}
        for name, content in fields.items():
            if not self._is_sound({name: content}):
                content = self._sound_entries(name, content)
            if self._is_sound({**sound, name: content}):
                sound[name] = content
        return self.decode(sound)

    def _sound_entries(self, name: str, content: object) -> object:
        if isinstance(content, list):
            return [entry for entry in content if self._is_sound({name: [entry]})]
        if isinstance(content, dict):
            entries = content.items()
            return {key: entry for key, entry in entries if self._is_sound({name: {key: entry}})}
        return content

    def _is_sound(self, fields: Fields) -> bool:
        try:
            self.decode(fields)
        except ValueError:
            return False
        return True
