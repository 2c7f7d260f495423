"""A server in a child process, which cannot outlive the game. Its rooms can.

Each host has a folder among the saves, named after its window. In it are the server's journal and
a note of the link that is shared. Stopping on purpose deletes it, so only a crash leaves one.
"""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import games
from games.online.address import DEFAULT_PORT, links_to, socket_url
from games.online.profile import PROFILE, TICKET_SECONDS
from games.storage.backends import Folder
from games.storage.store import Store

EVERY_INTERFACE = "0.0.0.0"
FROZEN_FLAG = "--serve-for-parent"
KEPT_SECONDS = TICKET_SECONDS
_PROGRAM = """
import sys
sys.path.insert(0, sys.argv[1])
from games.serving import serve_for_parent
serve_for_parent(sys.argv[2], int(sys.argv[3]), *sys.argv[4:])
"""
_CODE = Path(games.__file__).resolve().parents[1]
_HOSTING, _NOTE = "hosting", "link.txt"


class Interrupted(NamedTuple):
    """What is left of a host that did not stop on purpose."""

    folder: Path
    link: str

    @property
    def own_url(self) -> str:
        return _own_url(self.link)


def find_interrupted(store: Store) -> Interrupted | None:
    """Return a host that no other window is running. Delete any that are too old to be wanted."""
    if not isinstance(store.backend, Folder):
        return None
    copies, found = store.copies, []
    for folder in store.backend.path.glob(f"{_HOSTING}/*.*"):
        if folder.stem == copies.own_name or not copies.is_running(folder.stem):
            with suppress(OSError, ValueError):
                used_at = max((each.stat().st_mtime for each in folder.iterdir()), default=0)
                if time.time() - used_at > KEPT_SECONDS:
                    shutil.rmtree(folder)
                else:
                    left = Interrupted(folder, (folder / _NOTE).read_text(encoding="utf-8"))
                    found.append((left.own_url, used_at, left))
    if not found:
        return None
    # Of several, the one where this window has a seat, or else the latest.
    ticket = store.load(PROFILE).ticket_for(copies)
    return max((bool(ticket and ticket.url == url), at, left) for url, at, left in found)[-1]


class Host:
    def __init__(self, store: Store | None = None, interrupted: Interrupted | None = None) -> None:
        """Without a `store`, no journal is kept. Raises OSError if no process can be started."""
        self.link: str | None = None  # To share, once the server is listening.
        self.links: list[str] = []  # One for each of this machine's addresses.
        self.folder = _take_folder(store, interrupted) if store else None
        # In a frozen program, `sys.executable` is the game and not Python.
        program = [FROZEN_FLAG] if hasattr(sys, "frozen") else ["-P", "-c", _PROGRAM, _CODE]
        port = _port_in(interrupted.link) if interrupted else DEFAULT_PORT
        command = [sys.executable, *program, EVERY_INTERFACE, port, self.folder or ""]
        self.process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, errors="replace"
        )
        earlier_link = interrupted.link if interrupted else ""
        threading.Thread(target=self._attend, args=[earlier_link], daemon=True).start()

    def _attend(self, earlier_link: str) -> None:
        if self.process.stdout:
            with self.process.stdout as output:
                with suppress(ValueError):  # It ended without a link.
                    self.links = links_to(EVERY_INTERFACE, _port_in(output.readline()))
                    self._share(earlier_link if earlier_link in self.links else self.links[0])
                output.read()
        self.process.wait()

    def _share(self, link: str) -> None:
        if self.folder:
            with suppress(OSError):
                (self.folder / _NOTE).write_text(link, encoding="utf-8")
        self.link = link

    def share_next_link(self) -> None:
        if self.link:
            self._share(self.links[(self.links.index(self.link) + 1) % len(self.links)])

    @property
    def own_url(self) -> str | None:
        """The WebSocket URL at which this machine reaches its own server."""
        return self.link and _own_url(self.link)

    @property
    def has_ended(self) -> bool:
        return self.process.returncode is not None

    def stop(self) -> None:
        """End the server and its rooms. If its input ends with nothing said, it keeps them."""
        if self.process.stdin:
            with suppress(OSError, ValueError), self.process.stdin as pipe:  # It may have ended.
                pipe.write("stop")
        if self.folder:
            shutil.rmtree(self.folder, ignore_errors=True)

    def let_go(self) -> None:
        """Close the pipe to a server that has ended, and leave its journal."""
        if self.process.stdin:
            self.process.stdin.close()


def _take_folder(store: Store, interrupted: Interrupted | None) -> Path | None:
    if not isinstance(store.backend, Folder):
        return None
    # A new name each time, since a server that was just stopped may still be deleting its own.
    folder = store.backend.path / _HOSTING / f"{store.copies.own_name}.{os.urandom(4).hex()}"
    if interrupted:
        interrupted.folder.rename(folder)
    with suppress(OSError):  # Then the server keeps its rooms in memory.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _port_in(line: str) -> int:
    """Return the port of the link that ends this line. Raises ValueError if there is none."""
    return int(line.strip().rpartition(":")[2].removesuffix("/"))


def _own_url(link: str) -> str:
    return socket_url(f"127.0.0.1:{_port_in(link)}")
