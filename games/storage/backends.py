"""Where saved bytes live. Every failure is an OSError."""

import os
import shutil
import stat
import sys
import time
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO, Protocol

from games.core.language import _

REPLACE_TRIES = 4
_WINDOWS = [f"window-{number}" for number in range(1, 9)]


class Copies(Protocol):
    """The running copies of the game that share these saves."""

    @property
    def own_name(self) -> str:
        """No other running copy has it. A restart or a reload tends to get the same one."""

    def is_running(self, name: str) -> bool:
        """False when there is no telling."""


class Backend(Copies, Protocol):
    def read(self, name: str, limit: int) -> bytes | None:
        """Up to `limit` bytes of a document, or None if there is none."""

    def write(self, name: str, content: bytes) -> None:
        """Replace a document, wholly or not at all."""

    def rename(self, name: str, new_name: str) -> None: ...

    def locked(self, patience: float) -> AbstractContextManager[None]:
        """Keep other running copies out between a read and its write, waiting so many seconds."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def own_name(self) -> str:
        with suppress(OSError):
            for name in _WINDOWS:
                if claim := self._claim(name):
                    self.release = weakref.finalize(self, claim.close)
                    return name
        return "window"

    def is_running(self, name: str) -> bool:
        with suppress(OSError):
            if name in _WINDOWS:
                if (claim := self._claim(name)) is None:
                    return True
                claim.close()
        return False

    def _claim(self, name: str) -> BinaryIO | None:
        """A locked file, which the system unlocks however this copy ends."""
        self.path.mkdir(parents=True, exist_ok=True)
        file = (self.path / f".{name}").open("ab")
        if _try_lock(file.fileno()):
            return file
        file.close()
        return None

    def read(self, name: str, limit: int) -> bytes | None:
        try:
            if not stat.S_ISREG((self.path / name).stat().st_mode):  # A pipe would never answer.
                raise OSError(_("it is not a file"))
            with (self.path / name).open("rb") as file:
                return file.read(limit)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, content: bytes) -> None:
        target = Path(os.path.realpath(self.path / name))  # A link stays a link.
        # One draft name will do under the lock, and a killed copy then leaves no pile of them.
        draft = target.with_name(f".{target.name}.draft")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # Windows refuses while another program reads the file, which is seldom for long.
        for _try in range(REPLACE_TRIES - 1):
            with suppress(PermissionError):
                draft.replace(target)
                return
            time.sleep(0.005)
        draft.replace(target)

    def rename(self, name: str, new_name: str) -> None:
        shutil.move(os.path.realpath(self.path / name), self.path / new_name)

    @contextmanager
    def locked(self, patience: float) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + patience
        # The system drops the lock when the file closes, so a killed copy blocks nobody.
        with (self.path / ".lock").open("ab") as file:
            while not _try_lock(file.fileno()):
                if time.monotonic() > deadline:
                    raise TimeoutError(_("another copy is holding the save folder"))
                time.sleep(0.002)
            yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


class Memory:
    """Keeps nothing past its own life."""

    own_name = "memory"

    def is_running(self, name: str) -> bool:
        return False

    def __init__(self) -> None:
        self._documents: dict[str, bytes] = {}

    def read(self, name: str, limit: int) -> bytes | None:
        return self._documents[name][:limit] if name in self._documents else None

    def write(self, name: str, content: bytes) -> None:
        self._documents[name] = content

    def rename(self, name: str, new_name: str) -> None:
        self._documents[new_name] = self._documents.pop(name)

    def locked(self, patience: float) -> AbstractContextManager[None]:
        return nullcontext()


class LocalStorage:
    PREFIX = "mano-a-mano/"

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
        return text.encode(errors="replace")[:limit] if isinstance(text, str) else None

    def write(self, name: str, content: bytes) -> None:
        with _local_storage() as storage:
            storage.setItem(self.PREFIX + name, content.decode())

    def rename(self, name: str, new_name: str) -> None:
        with _local_storage() as storage:
            storage.setItem(self.PREFIX + new_name, storage.getItem(self.PREFIX + name))
            storage.removeItem(self.PREFIX + name)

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
