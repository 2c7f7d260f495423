"""Saves in a browser's localStorage. Every failure is an OSError."""

import base64
import os
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from games.core.language import _

# A browser gives about 5 MB, so the many documents that are in folders are deflated.
DEFLATED = "deflate:"


class LocalStorage:
    PREFIX = "mano-a-mano/"
    knows_who_runs = False

    @property
    def own_name(self) -> str:
        import js

        js.name = js.name or os.urandom(4).hex()  # A tab keeps its name across a reload.
        return str(js.name)

    def is_running(self, name: str) -> bool:
        return False

    def read(self, name: str, limit: int) -> bytes | None:
        with _local_storage() as storage:
            text = storage.getItem(self.PREFIX + name)
        # A missing item is JavaScript's null, which is not None in every Pyodide.
        if not isinstance(text, str):
            return None
        if text.startswith(DEFLATED):
            with suppress(ValueError, zlib.error):  # The store will find it damaged.
                packed = base64.b64decode(text.removeprefix(DEFLATED))
                return zlib.decompressobj().decompress(packed, limit)
        return text.encode(errors="replace")[:limit]

    def write(self, name: str, content: bytes) -> None:
        text = content.decode(errors="replace")
        if "/" in name:
            text = DEFLATED + base64.b64encode(zlib.compress(content)).decode()
        with _local_storage() as storage:
            storage.setItem(self.PREFIX + name, text)

    def rename(self, name: str, new_name: str) -> None:
        with _local_storage() as storage:
            storage.setItem(self.PREFIX + new_name, storage.getItem(self.PREFIX + name))
            storage.removeItem(self.PREFIX + name)

    def remove(self, name: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(self.PREFIX + name)

    def names_in(self, folder: str) -> list[str]:
        with _local_storage() as storage:
            keys = [storage.key(at) for at in range(storage.length)]
        start = f"{self.PREFIX}{folder}/"
        return [key.removeprefix(self.PREFIX) for key in keys if key.startswith(start)]

    def has_space(self, characters: int) -> bool:
        """A browser does not say what is left, so this tries it."""
        try:
            self.write("room", b" " * characters)
            self.remove("room")
        except OSError:
            return False
        return True

    def locked(self, patience: float) -> AbstractContextManager[None]:
        # Browsers have no blocking lock; the read and the write happen within one frame.
        return nullcontext()


@contextmanager
def _local_storage() -> Iterator[Any]:
    import js
    from pyodide.ffi import JsException

    try:
        yield js.localStorage
    except (JsException, AttributeError) as error:
        raise OSError(_("the browser's storage is blocked or full")) from error
