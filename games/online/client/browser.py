"""A link over the browser's WebSocket."""

from collections import deque
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import js
from pyodide.ffi import JsException, create_proxy

from games.core import codec
from games.core.language import N_, _
from games.online.client.link import LOST, UNREACHABLE, LinkError
from games.online.protocol import Idle, RoomState

INSECURE = N_(
    "This page is HTTPS, so it can only reach an https:// server. Or open the host's own link."
)
MAX_UNREAD = 1000
TITLE = "Mano a Mano"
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
        _show_turn_in_title(self._received[-1])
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
            js.document.title = TITLE


def _show_turn_in_title(text: str) -> None:
    """Put "Your turn" in the tab's title. Done on each message, as a hidden tab runs no frames."""
    with suppress(ValueError, AttributeError):
        message = codec.parse(text)
        if message.get("type") in (RoomState.TAG, Idle.TAG):
            your_turn = (message.get("match") or {}).get("your_turn")
            js.document.title = f"★ {_('Your turn')} · {TITLE}" if your_turn else TITLE
