"""A connection to a server, the same on the desktop and in a browser. No call ever waits."""

import sys
from importlib.util import find_spec
from typing import Protocol

from games.core.language import N_, _

CAN_HOST = sys.platform != "emscripten"
UNREACHABLE = N_("No server answered there. Check the address, and that the server is running.")
LOST = N_("The connection to the server was lost.")
NONSENSE = N_("The server sent something that this game cannot understand.")


class LinkError(Exception):
    """The connection has failed or ended. The message is for the player."""


class Link(Protocol):
    def send(self, text: str) -> None:
        """Send a message, or queue it until the connection is open."""

    def receive(self) -> str | None:
        """Return the next message or None. Raise LinkError once closed with none left."""

    def close(self) -> None: ...


def what_is_missing() -> str | None:
    if sys.platform != "emscripten" and find_spec("websockets") is None:
        return _("Online play needs one more package. Install it with: pip install websockets")
    return None
