"""What is remembered of online play: a name, a server, and the way back into a game."""

import sys
from dataclasses import dataclass, field, replace

from games import names
from games.rps_battle.online.address import socket_url
from games.storage.store import Document

MAX_TICKETS = 4


@dataclass(frozen=True)
class Ticket:
    url: str
    token: str

    def __post_init__(self) -> None:
        if socket_url(self.url) != self.url:
            raise ValueError("not a server's WebSocket")


@dataclass(frozen=True)
class Profile:
    name: str = "Guest"
    address: str = ""
    # By browser tab, so that two tabs playing each other each come back to their own seat.
    tickets: dict[str, Ticket] = field(default_factory=dict)

    def __post_init__(self) -> None:
        names.check(self.name)
        if self.address:
            socket_url(self.address)

    @property
    def server(self) -> str:
        """The address that was entered, or else that of the server that sent this page."""
        if sys.platform == "emscripten" and not self.address:
            from games.rps_battle.online.browser import serving_address

            return serving_address()
        return self.address

    @property
    def ticket(self) -> Ticket | None:
        return self.tickets.get(_tab()) or next(reversed(self.tickets.values()), None)

    def holding(self, ticket: Ticket) -> "Profile":
        tickets = {**self.without(ticket).tickets, _tab(): ticket}
        return replace(self, tickets=dict(list(tickets.items())[-MAX_TICKETS:]))

    def without(self, ticket: Ticket) -> "Profile":
        return replace(self, tickets={k: v for k, v in self.tickets.items() if v != ticket})


def _tab() -> str:
    if sys.platform == "emscripten":
        from games.rps_battle.online.browser import tab_name

        return tab_name()
    return "desktop"


PROFILE = Document("online.json", Profile)
