"""What is remembered of online play: a name, a server, and the way back into a game."""

import time
from dataclasses import dataclass, field, replace

from games.core import names
from games.core.language import _
from games.online.address import socket_url
from games.online.page import serving_address
from games.storage.backends import RunningWindows
from games.storage.store import Document

MAX_TICKETS = 4
TICKET_SECONDS = 3 * 3600  # So that one for a server that has vanished is not offered for ever.


@dataclass(frozen=True)
class Ticket:
    url: str
    token: str
    issued: int = field(default=0, compare=False)  # In seconds since 1970.

    def __post_init__(self) -> None:
        if socket_url(self.url) != self.url:
            raise ValueError("not a server's WebSocket")


@dataclass(frozen=True)
class Profile:
    name: str = "Guest"
    address: str = ""
    # By window or tab, so that two playing each other each come back to their own seat.
    tickets: dict[str, Ticket] = field(default_factory=dict)

    def __post_init__(self) -> None:
        names.check(self.name)
        if self.address:
            socket_url(self.address)

    @property
    def shown_name(self) -> str:
        """Someone who has given no name is a guest, in their own language."""
        return _("Guest") if self.name == Profile.name else self.name

    @property
    def server(self) -> str:
        """The address that was entered, or else that of the server that sent this page."""
        return self.address or serving_address()

    def ticket_for(self, copies: RunningWindows) -> Ticket | None:
        """This copy's own ticket, or else the latest that no running copy holds."""
        if not self.tickets:  # Return early, since `own_name` creates a lock file.
            return None
        spare = [copy for copy in reversed(self.tickets) if not copies.is_running(copy)]
        tickets = (self.tickets.get(copy) for copy in (copies.own_name, *spare))
        recent = time.time() - TICKET_SECONDS
        return next((each for each in tickets if each and each.issued > recent), None)

    def holding(self, copy: str, ticket: Ticket) -> "Profile":
        tickets = {**self.without(ticket).tickets, copy: ticket}
        return replace(self, tickets=dict(list(tickets.items())[-MAX_TICKETS:]))

    def is_doubtful(self, ticket: Ticket, copies: RunningWindows) -> bool:
        """Whether this ticket is another copy's, which may still be using it."""
        return not copies.knows_who_runs and self.tickets.get(copies.own_name) != ticket

    def without(self, ticket: Ticket) -> "Profile":
        return replace(self, tickets={k: v for k, v in self.tickets.items() if v != ticket})


PROFILE = Document("online.json", Profile)
