"""Someone whom the server knows by their token, and their connection."""

import logging
import math
from dataclasses import dataclass
from typing import Protocol

from games.core import codec
from games.online.protocol import Missed, Presence, Reply
from games.online.server.saved import SavedMember

log = logging.getLogger("mano-a-mano")


class Peer(Protocol):
    """A connection, as the lobby sees it. No method blocks, or calls the lobby."""

    @property
    def address(self) -> str: ...

    @property
    def is_open(self) -> bool: ...

    def tell(self, text: str) -> None: ...

    def hang_up(self) -> None: ...


@dataclass(eq=False, slots=True)
class Member:
    name: str
    token: str
    address: str  # The IP address that they first came from. Limits are counted against it.
    peer: Peer | None = None
    away_since: float = math.inf
    next_emote: float = 0  # The earliest time at which they may send another.
    next_qr: float = 0
    knows: frozenset[str] = frozenset()  # The protocol's features that their client has.
    id: int = 0  # Within their room.
    watches: bool = False
    unconfirmed: tuple[Missed, ...] = ()  # See `results.py`.
    earlier_token: str = ""  # One under which some of those were waiting.

    @classmethod
    def restored(cls, saved: SavedMember, now: float) -> "Member":
        member = cls(saved.name, saved.token, saved.address, away_since=now)
        member.watches, member.unconfirmed = saved.watches, saved.unconfirmed
        return member

    def as_saved(self) -> SavedMember:
        return SavedMember(self.name, self.token, self.address, self.watches, self.unconfirmed)

    @property
    def presence(self) -> Presence:
        return Presence.HERE if self.peer else Presence.AWAY

    def tell(self, reply: Reply) -> None:
        if self.peer:
            self.peer.tell(codec.dumps(reply))
