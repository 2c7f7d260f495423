"""A server in a child process, which cannot outlive the game."""

import subprocess
import sys
import threading
from pathlib import Path

import games
from games.online.address import DEFAULT_PORT, socket_url

EVERY_INTERFACE = "0.0.0.0"
FROZEN_FLAG = "--serve-for-parent"
_PROGRAM = """
import sys
sys.path.insert(0, sys.argv[1])
from games.serving import serve_for_parent
serve_for_parent(sys.argv[2], int(sys.argv[3]))
"""
_CODE = Path(games.__file__).resolve().parents[1]


class Host:
    def __init__(self) -> None:
        """Raises OSError if no process can be started."""
        self.link: str | None = None  # To share, once the server is listening.
        # In a frozen program, `sys.executable` is the game and not Python.
        program = [FROZEN_FLAG] if hasattr(sys, "frozen") else ["-P", "-c", _PROGRAM, _CODE]
        command = [sys.executable, *program, EVERY_INTERFACE, DEFAULT_PORT]
        self.process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, errors="replace"
        )
        threading.Thread(target=self._attend, daemon=True).start()

    def _attend(self) -> None:
        if self.process.stdout:
            with self.process.stdout as output:
                self.link = output.readline().rpartition(" ")[2].strip() or None
                output.read()
        self.process.wait()

    @property
    def own_url(self) -> str | None:
        """The WebSocket URL at which this machine reaches its own server."""
        return self.link and socket_url(f"127.0.0.1:{self.link.rpartition(':')[2]}")

    @property
    def has_ended(self) -> bool:
        return self.process.returncode is not None

    def stop(self) -> None:
        if self.process.stdin:
            self.process.stdin.close()
