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
from typing import BinaryIO, Protocol

from games.core.language import _

REPLACE_TRIES = 4
_WINDOWS = [f"window-{number}" for number in range(1, 9)]


class RunningWindows(Protocol):
    """The running copies of the game that share these saves."""

    knows_who_runs: bool  # A browser's tab cannot tell whether another is open.

    @property
    def own_name(self) -> str:
        """A name for this running copy alone. It usually gets the same one after a restart."""

    def is_running(self, name: str) -> bool:
        """Whether a copy with this name is running. False if that cannot be known."""


class Backend(RunningWindows, Protocol):
    def read(self, name: str, limit: int) -> bytes | None:
        """Up to `limit` bytes of a document, or None if there is none."""

    def write(self, name: str, content: bytes) -> None:
        """Replace a document, wholly or not at all."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def names_in(self, folder: str) -> list[str]:
        """Return the names, such as `results/0001.json`, of the documents in a folder."""

    def has_space(self, characters: int) -> bool:
        """Whether that much more can be saved. Only a browser sets a limit that is soon met."""

    def locked(self, patience: float) -> AbstractContextManager[None]:
        """Keep other running copies out between a read and its write, waiting so many seconds."""


class Folder:
    knows_who_runs = True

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
        """Lock and return the file for this name, or None if another running copy has it."""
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
        if "/" in name:
            target.parent.mkdir(exist_ok=True)
        # One draft name will do under the lock, and a killed copy then leaves no pile of them.
        draft = target.with_name(f".{target.name}.draft")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            draft.unlink(missing_ok=True)  # It would keep a full disk full.
            raise
        # Windows refuses while another program reads the file, which is seldom for long.
        for _try in range(REPLACE_TRIES - 1):
            with suppress(PermissionError):
                draft.replace(target)
                return
            time.sleep(0.005)
        draft.replace(target)

    def rename(self, name: str, new_name: str) -> None:
        shutil.move(os.path.realpath(self.path / name), self.path / new_name)

    def remove(self, name: str) -> None:
        (self.path / name).unlink()

    def names_in(self, folder: str) -> list[str]:
        try:
            return [f"{folder}/{each.name}" for each in os.scandir(self.path / folder)]
        except (FileNotFoundError, NotADirectoryError):
            return []

    def has_space(self, characters: int) -> bool:
        return True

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


class MemoryBackend:
    """A backend that keeps documents in memory only."""

    own_name, knows_who_runs = "memory", True

    def is_running(self, name: str) -> bool:
        return False

    def __init__(self) -> None:
        self.documents: dict[str, bytes] = {}

    def read(self, name: str, limit: int) -> bytes | None:
        return self.documents[name][:limit] if name in self.documents else None

    def write(self, name: str, content: bytes) -> None:
        self.documents[name] = content

    def rename(self, name: str, new_name: str) -> None:
        self.documents[new_name] = self.documents.pop(name)

    def remove(self, name: str) -> None:
        self.documents.pop(name, None)

    def names_in(self, folder: str) -> list[str]:
        return [name for name in self.documents if name.startswith(f"{folder}/")]

    def has_space(self, characters: int) -> bool:
        return True

    def locked(self, patience: float) -> AbstractContextManager[None]:
        return nullcontext()
