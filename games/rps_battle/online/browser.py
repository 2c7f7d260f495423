"""A link over the browser's WebSocket, and what the page knows of its server."""

from collections import deque
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import js
from pyodide.ffi import JsException, create_proxy

from games.core.language import N_
from games.rps_battle.online.link import LOST, UNREACHABLE, LinkError

INSECURE = N_(
    "This page is HTTPS, so it can only reach an https:// server. Or open the host's own link."
)
MAX_UNREAD = 1000
_OPEN, _CLOSED = 1, 3


class BrowserLink:
    def __init__(self, url: str) -> None:
        self._to_send: deque[str] = deque()
        self._received: deque[str] = deque()
        self._trouble = UNREACHABLE
        self._socket: Any = None
        local = urlsplit(url).hostname in ("localhost", "127.0.0.1")
        if js.location.protocol == "https:" and url.startswith("ws:") and not local:
            self._trouble = INSECURE
            return
        with suppress(JsException):
            self._socket = js.WebSocket.new(url)
            self._socket.onmessage = self._listener = create_proxy(self._hear)

    def _hear(self, event: Any) -> None:
        self._trouble = LOST
        self._received.append(str(event.data))
        if len(self._received) > MAX_UNREAD:
            self._socket.close()

    def send(self, text: str) -> None:
        self._to_send.append(text)
        self._flush()

    def _flush(self) -> None:
        while self._to_send and self._socket and self._socket.readyState == _OPEN:
            self._socket.send(self._to_send.popleft())

    def receive(self) -> str | None:
        self._flush()
        if self._received:
            return self._received.popleft()
        if self._socket is None or self._socket.readyState == _CLOSED:
            raise LinkError(self._trouble)
        return None

    def close(self) -> None:
        if self._socket:
            self._socket.onmessage = None
            self._socket.close()
            self._listener.destroy()
            self._socket = None


def serving_address() -> str:
    """The address of the server that sent this page, if one did."""
    served = getattr(js, "servedByManoAMano", False)
    return f"{js.location.origin}{js.location.pathname}" if served else ""
