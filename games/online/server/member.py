"""Someone whom the server knows by their token, and how it speaks to them."""

import logging
import math
from dataclasses import dataclass
from typing import Protocol

from games.core import codec
from games.online import protocol
from games.online.protocol import Presence, Reply, Request

log = logging.getLogger("mano-a-mano")


class Peer(Protocol):
    """A connection, as the lobby sees it. Neither call waits, or calls back."""

    @property
    def address(self) -> str: ...

    @property
    def is_open(self) -> bool: ...

    def tell(self, text: str) -> None: ...

    def hang_up(self) -> None: ...


class Dialect:
    """A version of the protocol. This is today's, and an adapter for an older one overrides it."""

    version = protocol.VERSION
    # Set if its clients know nothing but duels of one game.
    only_game: str | None = None

    def read(self, data: object) -> Request:
        """Raises ValueError for what is no request."""
        return protocol.read_request(data)

    def write(self, reply: Reply) -> str:
        return codec.dumps(reply)


@dataclass(eq=False, slots=True)
class Member:
    name: str
    token: str
    address: str  # The one that they first came from, which their place counts against.
    dialect: Dialect
    peer: Peer | None = None
    away_since: float = math.inf
    next_emote: float = 0
    next_qr: float = 0

    @property
    def presence(self) -> Presence:
        return Presence.HERE if self.peer else Presence.AWAY

    def tell(self, reply: Reply) -> None:
        if self.peer:
            self.peer.tell(self.dialect.write(reply))
