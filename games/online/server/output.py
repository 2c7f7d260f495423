"""The server's log on standard output, which never makes the server wait."""

import logging
import os
import queue
import sys
import threading
from contextlib import suppress

MAX_WAITING_LINES = 10_000
CLOSING_SECONDS = 1


class OutputHandler(logging.Handler):
    """A thread does the writing. While nobody reads, lines past the limit are dropped."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[bytes] = queue.Queue(MAX_WAITING_LINES)
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(f"{self.format(record)}\n".encode(errors="replace"))

    def _write(self) -> None:
        # Not through `sys.stdout`, whose lock would hold up the exit of a blocked writer.
        while line := self._lines.get():
            with suppress(OSError):
                while line:
                    line = line[os.write(sys.stdout.fileno(), line) :]

    def close(self) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(b"")
        self._writer.join(CLOSING_SECONDS)
        super().close()
